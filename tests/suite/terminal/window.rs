//! The size of the window: what fits in it, and what happens when it changes.

use magic_square::Square;

use super::{PUZZLE, start_entering};
use crate::support::pty::*;
use crate::support::*;

#[test]
fn keys_do_nothing_behind_a_window_that_is_too_small() {
    let home = Home::new();
    let mut game = Pty::start(&home, PUZZLE);
    game.sees(phrase::BOARD_KEYS)
        .resize(30, 7)
        .sees(phrase::TOO_SMALL)
        .keys("16??!!q")
        .sees(prompt::MENU);
    Pty::start(&home, PUZZLE)
        .sees(phrase::BOARD_KEYS)
        .resize(30, 7)
        .sees(phrase::TOO_SMALL)
        .keys("\x04")
        .ends(0);
    assert!(!home.path("data").exists());
}

#[test]
fn a_9x9_and_its_verdict_fit_in_80x24() {
    let magic = rows(&Square::magic(9).unwrap()).concat();
    let mut swapped = magic.clone();
    swapped.swap(0, 44);
    let cases = [(magic, MAGIC), (swapped, NOT_MAGIC), ((1..=81).collect(), NOT_MAGIC)];
    in_parallel(cases, |(values, verdict)| {
        let home = Home::new();
        let mut game = start_entering(&home, "9");
        game.answer(prompt::VALUE, &format!("{values:?}")).sees(prompt::PLAY_AGAIN);
        let score = if verdict == MAGIC { phrase::score(1, 0) } else { phrase::score(0, 1) };
        assert!(
            [phrase::YOUR_SQUARE, "╭", "🐢", verdict, &score]
                .iter()
                .all(|piece| game.text().contains(piece)),
            "{}",
            game.text()
        );
    });
}

#[test]
fn a_narrow_window_gets_the_small_turtle_above_the_square() {
    let home = Home::new();
    let mut game = Pty::spawn(&home, [PROGRAM], (30, 40));
    let screen = game.choose(option::PRESETS).keys("8\r").frame(prompt::PLAY_AGAIN).contents();
    assert!(
        screen.find('🐢') < screen.find(phrase::YOUR_SQUARE)
            && screen.contains(phrase::TURTLE_DANCES),
        "{screen}"
    );
}

#[test]
fn the_instructions_and_the_menu_share_one_screen() {
    let home = Home::new();
    Pty::start(&home, "")
        .choose(option::INSTRUCTIONS)
        .sees(phrase::END_OF_INSTRUCTIONS)
        .answer(prompt::MENU, "")
        .wait_until("both", |screen| {
            screen.contains(phrase::INSTRUCTIONS) && screen.contains(phrase::END_OF_MENU)
        });
}

#[test]
fn the_board_follows_the_window() {
    let home = Home::new();
    let mut game = Pty::start(&home, "play --size 9 --level expert --seed 1");
    game.sees(phrase::BOARD_KEYS)
        .sees(phrase::FREE_NUMBERS)
        .keys("??")
        .sees(phrase::HINT_CONCLUSION);
    game.resize(40, 10)
        .sees(phrase::TOO_SMALL)
        .resize_for_program_only(1, 1)
        .resize(62, 24)
        .sees(&format!("{}:", phrase::FREE_NUMBERS));
    game.resize(120, 40)
        .wait_until("the panel", |screen| {
            !screen.contains(&format!("{}:", phrase::FREE_NUMBERS))
                && screen.contains(phrase::BOARD_KEYS)
        })
        .sees(phrase::HINT_CONCLUSION);
    game.keys("q\r")
        .sees("Saved. Type c")
        .choose(option::CONTINUE)
        .sees(phrase::BOARD_KEYS)
        .keys("\x04")
        .ends(0);
}

#[test]
fn a_prompt_survives_a_window_of_one_column() {
    let home = Home::new();
    let mut game = Pty::start(&home, "");
    game.sees(prompt::MENU)
        .keys("12")
        .sees("12")
        .resize_for_program_only(1, 24)
        .keys("\x7fq\r")
        .ends(0);
}

#[test]
fn homework_keeps_its_letters_in_a_window_too_small_for_the_frame() {
    let home = Home::new();
    let mut game = Pty::start(&home, "");
    game.choose(option::HOMEWORK).answer(prompt::HOMEWORK, "a b 8 / 7 11 15 / _ _ _");
    game.sees(phrase::BOARD_KEYS).resize(40, 8).sees("a  b  8\n");
}
