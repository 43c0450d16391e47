//! Prompts of one line, in a pseudo-terminal.

use crate::support::pty::*;
use crate::support::*;

#[test]
fn a_pasted_table_keeps_its_tabs() {
    let home = Home::new();
    Pty::start(&home, "")
        .answer("option", "2")
        .answer("preset", "4\t9\t2\t3\t5\t7\t8\t1\t6")
        .sees(MAGIC);
}

#[test]
fn an_answer_that_wraps_is_shown_once_and_erases_nothing_above_it() {
    // With the prompt, these end just before the window's edge, at it, and past it.
    for length in [61, 62, 63, 150] {
        let (home, answer) = (Home::new(), "z".repeat(length));
        let mut game = Pty::start(&home, "");
        let text = game.answer("option", &answer).frame(INVALID).contents();
        assert!(text.contains(&format!("Quit\nChoose an option: {answer}\n")), "{text}");
    }
}

#[test]
fn plain_mode_leaves_the_echo_to_the_terminal() {
    let home = Home::new();
    let mut game = Pty::start(&home, "--plain");
    game.answer("option", "01").answer("size", "3").sees("option: 01\nEnter the size");
}

#[test]
fn plain_may_stand_before_play() {
    let home = Home::new();
    assert!(!Pty::start(&home, "--plain play").sees("Your move:").raw().contains('\x1b'));
}

#[test]
fn a_command_says_what_it_is_waiting_for() {
    let home = Home::new();
    Pty::start(&home, "check")
        .sees("Waiting for a square")
        .keys("4 9 2\r3 5 7\r8 1 6\r\x04")
        .ends(0)
        .sees("↘ 15 ✓");
    home.write("square.in", "3\n5\n");
    Pty::start(&home, "adjacent").ends(0).sees("40");
}
