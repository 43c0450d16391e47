//! Text that is pasted into the game. It fills cells, and never acts as a command key.

use super::{PUZZLE, start_entering};
use crate::support::pty::*;
use crate::support::*;

#[test]
fn a_pasted_spreadsheet_keeps_its_tabs_and_rows() {
    let home = Home::new();
    start_entering(&home, "3")
        .keys("8\t1\t6\r\n3\t5\t7\r\n4\t9\t2\r\n")
        .sees(MAGIC)
        .answer(prompt::PLAY_AGAIN, "n")
        .ends(0);
}

#[test]
fn a_refusal_discards_the_rest_of_a_paste() {
    let home = Home::new();
    let mut game = start_entering(&home, "3");
    game.keys("8\t1\t6\r\n3\tx\t7\r\n4\t9\t2\r\n").sees(phrase::NOTHING_PLACED);
    game.answer(prompt::VALUE, "3 5 7")
        .sees(&phrase::row(3))
        .answer(prompt::VALUE, "4 9 2")
        .sees(MAGIC);
}

#[test]
fn pasted_text_is_never_a_command() {
    let home = Home::new();
    let mut game = Pty::start(&home, PUZZLE);
    game.sees(phrase::BOARD_KEYS)
        .paste("Great!! quux 16\r")
        .sees(&format!("{} Great!! quux 16", phrase::YOU_TYPED));
    game.keys("\x1b]11;rgb:1!!/q\x1b\\\x1b]10;!!\x07\x1b[M!!q\x1b[<0;1;6M\x1b[3$")
        .keys("5\r")
        .sees("[ 5*]");

    let mut game = start_entering(&home, "3");
    game.paste("8\t1\t6\r\nquit\r\n4\t9\t2\r\n")
        .sees(&format!("{} quit", phrase::YOU_TYPED))
        .sees(&phrase::cell(2, 1));
    game.paste("undo")
        .sees(&format!("{} undo", prompt::VALUE))
        .keys("\r")
        .sees(&format!("{} 6", phrase::TOOK_BACK));
    game.paste("6\r3 5 7\r4 9 2\rn\r")
        .sees(MAGIC)
        .answer(prompt::PLAY_AGAIN, "y")
        .choose(option::QUIT)
        .ends(0);

    let mut game = Pty::start(&home, "play small-x-x-8-7-11-15-x-x-x");
    game.sees(phrase::BOARD_KEYS)
        .paste("!!q\r")
        .sees(&format!("{} !!q", phrase::YOU_TYPED))
        .paste("12\r13\r")
        .sees("13*");
    assert_eq!(home.stats()["losses"], 0);
}

#[test]
fn pasted_homework_keeps_its_empty_cells_and_its_letters() {
    let home = Home::new();
    let mut game = Pty::start(&home, "");
    game.choose(option::HOMEWORK)
        .answer(prompt::HOMEWORK, "\ta\t8")
        .answer(prompt::NEXT_ROW, "7\t11\t15")
        .answer(prompt::NEXT_ROW, "\t\t");
    game.sees("│  a  │  8  │").answer(prompt::MOVE, "a = 13").sees("│ 13* │  8  │");
}

#[test]
fn the_up_arrow_brings_back_a_square_that_was_typed_in_rows() {
    let home = Home::new();
    let mut game = Pty::start(&home, "");
    game.choose(option::HOMEWORK).sees("square of your own:").keys("_ _ 30\r");
    game.sees("Next row:").keys("7 11 15\r_ _\r").sees(INVALID);
    game.answer("Choose the numbers, or type a square of your own:", &format!("{UP} _"));
    game.sees(phrase::OWN_SQUARE_TITLE).sees(phrase::CHECK_COPY);
}

#[test]
fn a_table_that_is_brought_back_keeps_its_rows_and_its_board_takes_a_sum() {
    let home = Home::new();
    let mut game = Pty::start(&home, "");
    game.choose(option::HOMEWORK).sees("square of your own:").keys("_\t_\t8\r");
    game.sees("Next row:").keys("7\t11\t15\r_\t_\t_ sum 30\r").sees(phrase::NO_ANSWER);
    let without_sum = format!("{UP}{}", "\x7f".repeat(" sum 30".len()));
    game.answer("square of your own:", &without_sum).sees(phrase::OWN_SQUARE_TITLE);
    game.keys("sum 33\r").sees(phrase::SUM_TAKEN).sees("add up to 33");
}
