//! Hints on the board, where the player can answer a hint by typing just a number.

use crate::support::pty::*;
use crate::support::*;

#[test]
fn the_answer_to_a_hint_lands_in_its_cell_and_only_the_players_numbers_get_a_star() {
    let home = Home::new();
    let mut game = Pty::start(&home, "play 3-49xx5xxxx");
    game.sees(phrase::BOARD_KEYS)
        .keys(&arrows("↓.?"))
        .sees("1 │  4  │  9  │[ ? ]")
        .keys("2")
        .sees("│  2* │");
    game.keys("??").sees(phrase::HINT_CONCLUSION).sees("( 1 )").keys("quit\r").ends(0);
    Pty::start(&home, "").choose(option::CONTINUE).sees("│  2* │").sees("│  1  │");
}

#[test]
fn the_answer_to_a_hint_about_the_sum_lands_in_no_cell() {
    let home = Home::new();
    let mut game = Pty::start(&home, "play small-x-x-8-7-11-15-x-x-x");
    game.sees(phrase::BOARD_KEYS)
        .keys("?")
        .sees("The sum of each line")
        .keys("33\r")
        .sees(phrase::RIGHT);
    game.sees(&phrase::must_add_up_to("33")).sees("1 │[ · ]│");
}

#[test]
fn a_refused_line_leaves_the_hint_on_the_screen() {
    let home = Home::new();
    let mut game = Pty::start(&home, "play 3-49xx5xxxx");
    game.sees(phrase::BOARD_KEYS).keys("?").sees(phrase::LOOK_AT).keys("zzz\r");
    let screen = game.frame(INVALID).contents();
    assert!(screen.contains(phrase::LOOK_AT) && screen.contains("[ ? ]"), "{screen}");
}

#[test]
fn enter_nudges_and_the_next_number_replaces_a_wrong_answer() {
    let home = Home::new();
    let mut game = Pty::start(&home, "play 3-49xx5xxxx");
    game.sees(phrase::BOARD_KEYS).keys("?\r").sees("4 + 9 = 13").keys("7").sees("Not 7.");
    game.keys("2").sees("2*").keys("quit\r").ends(0);
}
