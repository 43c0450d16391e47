//! The size of the window: what fits in it, and what happens when it changes.

use magic_square::Square;

use super::{KEYS, PUZZLE, entering};
use crate::support::pty::*;
use crate::support::*;

#[test]
fn keys_do_nothing_behind_a_window_that_is_too_small() {
    let home = Home::new();
    let mut game = Pty::start(&home, PUZZLE);
    game.sees(KEYS).resize(30, 9).sees("too small").keys("16??!!q").sees("Choose an option");
    Pty::start(&home, PUZZLE).sees(KEYS).resize(30, 9).sees("too small").keys("\x04").ends(0);
    assert!(!home.path("data").exists());
}

#[test]
fn a_9x9_and_its_verdict_fit_in_80x24() {
    let magic = rows(&Square::magic(9).unwrap()).concat();
    let mut swapped = magic.clone();
    swapped.swap(0, 44);
    for (values, verdict) in [(magic, MAGIC), (swapped, NOT_MAGIC), ((1..=81).collect(), NOT_MAGIC)]
    {
        let home = Home::new();
        let mut game = entering(&home, "9");
        game.answer("value", &format!("{values:?}")).sees("Play again?");
        assert!(
            ["Here is your square:", "╭", "🐢", verdict, "Wins: "]
                .iter()
                .all(|piece| game.text().contains(piece)),
            "{}",
            game.text()
        );
    }
}

#[test]
fn a_narrow_window_gets_the_small_turtle_above_the_square() {
    let home = Home::new();
    let mut game = Pty::spawn(&home, [PROGRAM], (30, 40));
    let screen = game.answer("option", "2").keys("8\r").frame("Play again?").contents();
    assert!(
        screen.find('🐢') < screen.find("Here is your square:") && screen.contains("dances"),
        "{screen}"
    );
}

#[test]
fn the_instructions_and_the_menu_share_one_screen() {
    let home = Home::new();
    Pty::start(&home, "")
        .answer("option", "6")
        .sees("Typos cost nothing")
        .answer("option", "")
        .wait_until("both", |screen| screen.contains("How to play") && screen.contains("q  Quit"));
}

#[test]
fn the_board_follows_the_window() {
    let home = Home::new();
    let mut game = Pty::start(&home, "play --size 9 --level expert --seed 1");
    game.sees(KEYS).sees("Free numbers").keys("??").sees("So row");
    game.resize(40, 10).sees("too small").shrink_unseen(1, 1).resize(62, 24).sees("Free numbers: ");
    game.resize(120, 40)
        .wait_until("the panel", |screen| {
            !screen.contains("Free numbers:") && screen.contains(KEYS)
        })
        .sees("So row");
    game.keys("q\r")
        .sees("ID:\n9-")
        .sees("kept")
        .answer("option", "c")
        .sees(KEYS)
        .keys("\x04")
        .ends(0);
}

#[test]
fn a_prompt_survives_a_window_of_one_column() {
    let home = Home::new();
    let mut game = Pty::start(&home, "");
    game.sees("Choose an option:")
        .keys("12")
        .sees("12")
        .shrink_unseen(1, 24)
        .keys("\x7fq\r")
        .ends(0);
}
