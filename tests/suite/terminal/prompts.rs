//! Prompts that take one line, such as the menu's, and commands that read from the terminal.

use crate::support::pty::*;
use crate::support::*;

#[test]
fn a_pasted_table_keeps_its_tabs() {
    let home = Home::new();
    Pty::start(&home, "")
        .choose(option::PRESETS)
        .answer(prompt::PRESET, "4\t9\t2\t3\t5\t7\t8\t1\t6")
        .sees(MAGIC);
}

#[test]
fn an_answer_that_wraps_is_shown_once_and_erases_nothing_above_it() {
    let to_the_edge = 80 - prompt::MENU.len() - 1;
    for length in [to_the_edge - 1, to_the_edge, to_the_edge + 1, 150] {
        let (home, answer) = (Home::new(), "z".repeat(length));
        let mut game = Pty::start(&home, "");
        let text = game.answer(prompt::MENU, &answer).frame(INVALID).contents();
        assert!(
            text.contains(&format!("{}\n{} {answer}\n", phrase::END_OF_MENU, prompt::MENU)),
            "{text}"
        );
    }
}

#[test]
fn plain_mode_leaves_the_echo_to_the_terminal() {
    let home = Home::new();
    let mut game = Pty::start(&home, "--plain");
    game.answer(prompt::MENU, "01").answer(prompt::SIZE, "3").sees(&format!(
        "{} 01\n{}",
        prompt::MENU,
        prompt::SIZE
    ));
}

#[test]
fn plain_may_stand_before_play() {
    let home = Home::new();
    assert!(!Pty::start(&home, "--plain play").sees(prompt::MOVE).raw().contains('\x1b'));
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
