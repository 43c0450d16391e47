//! Text that is pasted into the game. It fills cells, and never acts as a command key.

use super::{KEYS, PUZZLE, entering};
use crate::support::pty::*;
use crate::support::*;

#[test]
fn a_pasted_spreadsheet_keeps_its_tabs_and_rows() {
    let home = Home::new();
    entering(&home, "3")
        .keys("8\t1\t6\r\n3\t5\t7\r\n4\t9\t2\r\n")
        .sees(MAGIC)
        .answer("Play again?", "n")
        .ends(0);
}

#[test]
fn a_refusal_discards_the_rest_of_a_paste() {
    let home = Home::new();
    let mut game = entering(&home, "3");
    game.keys("8\t1\t6\r\n3\tx\t7\r\n4\t9\t2\r\n").sees("Nothing was placed");
    game.answer("value", "3 5 7").sees("Row 3").answer("value", "4 9 2").sees(MAGIC);
}

#[test]
fn pasted_text_is_never_a_command() {
    let home = Home::new();
    let mut game = Pty::start(&home, PUZZLE);
    game.sees(KEYS).paste("Great!! quux 16\r").sees("You typed: Great!! quux 16");
    game.keys("\x1b]11;rgb:1!!/q\x1b\\\x1b]10;!!\x07\x1b[M!!q\x1b[<0;1;6M\x1b[3$")
        .keys("5")
        .sees("[ 5*]");

    let mut game = entering(&home, "3");
    game.paste("8\t1\t6\r\nquit\r\n4\t9\t2\r\n").sees("You typed: quit").sees("Row 2, column 1");
    game.paste("undo").sees("square: undo").keys("\r").sees("Took back 6");
    game.paste("6\r3 5 7\r4 9 2\rn\r")
        .sees(MAGIC)
        .answer("Play again?", "y")
        .answer("option", "q")
        .ends(0);

    let mut game = Pty::start(&home, "play small-x-x-8-7-11-15-x-x-x");
    game.sees(KEYS).paste("!!q\r").sees("You typed: !!q").paste("12\r13\r").sees("13*");
    assert_eq!(home.stats()["losses"], 0);
}

#[test]
fn a_paste_that_never_ends_is_forgotten_after_a_pause() {
    let home = Home::new();
    let mut game = Pty::start(&home, PUZZLE);
    game.sees(KEYS).keys("\x1b[200~");
    std::thread::sleep(std::time::Duration::from_millis(1500));
    game.keys("5").sees("[ 5*]");
}

#[test]
fn on_a_terminal_too_and_letters_stay_on_the_board() {
    let home = Home::new();
    let mut game = Pty::start(&home, "");
    game.answer("option", "7")
        .answer("numbers", "\ta\t8")
        .answer("row", "7\t11\t15")
        .answer("row", "\t\t");
    game.sees("│  a  │  8  │").answer("move", "a = 13").sees("│ 13* │  8  │");
}
