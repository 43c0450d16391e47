//! Correcting a square that is full but wrong, and where the mark goes after a number.

use crate::support::pty::*;
use crate::support::*;

#[test]
fn a_lost_square_is_fixed_with_arrows_and_numbers_alone() {
    let home = Home::new();
    let mut game = Pty::start(&home, "");
    game.choose(option::ENTER_A_SQUARE)
        .answer(prompt::SIZE, "3")
        .answer(prompt::VALUE, "4 9 2 3 5 7 6 1 8");
    game.answer(prompt::PLAY_AGAIN, "f").sees("│  6  │  1  │[ 8 ]│");
    game.keys(&arrows("←←8\r")).sees(phrase::FIXED);
}

#[test]
fn a_wrong_exercise_is_put_right_by_typing_the_correction() {
    let home = Home::new();
    let mut game = Pty::start(&home, "play own-x-x-8-7-11-15-x-x-x");
    game.sees(phrase::BOARD_KEYS).keys("12\r31\r14\r9\r10\r").sees("[31*]");
    game.keys("3\r").sees("Replaced 31 with 3 in row 1, column 2.").keys("13\r").sees(MAGIC);
}

#[test]
fn from_size_4_the_mark_stays_until_tab_or_space() {
    let home = Home::new();
    let mut game = Pty::start(&home, "play 4-02x1303x09xxxxxxx04xx");
    game.sees(phrase::BOARD_KEYS).keys("16").sees("[16*]").keys(" 7").sees("Press Enter for 7.");
    game.keys("\r").sees("[ 7*]").keys("\t5 ").sees("│  7* │  9  │  5* │[ · ]│");
}
