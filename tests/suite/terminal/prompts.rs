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
    game.answer(prompt::MENU, "01")
        .answer(prompt::SIZE, "3")
        .sees(&format!("{} 01\nEnter a square", prompt::MENU));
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

#[test]
fn enter_at_the_menu_after_yes_starts_a_round_of_the_same_kind_and_size() {
    let home = Home::new();
    Pty::start(&home, "")
        .choose(option::ENTER_A_SQUARE)
        .answer(prompt::SIZE, "4")
        .answer(prompt::VALUE, "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16")
        .answer(prompt::PLAY_AGAIN, "y")
        .sees("Press Enter to fill another 4×4 square.")
        .choose("")
        .answer(prompt::VALUE, "16 3 2 13 5 10 11 8 9 6 7 12 4 15 14 1")
        .answer(prompt::PLAY_AGAIN, option::PRESETS)
        .answer(prompt::PRESET, "1")
        .answer(prompt::PLAY_AGAIN, "y")
        .choose("")
        .answer(prompt::PRESET, "2")
        .sees(&phrase::score(2, 2));
}

#[test]
fn in_plain_mode_enter_at_the_menu_starts_another_round_too() {
    let home = Home::new();
    let mut game = Pty::start(&home, "--plain");
    game.choose(option::PRESETS).answer(prompt::PRESET, "1").answer(prompt::PLAY_AGAIN, "y");
    game.sees("Press Enter to pick another preset.").choose("");
    game.answer(prompt::PRESET, "quit").ends(0);
}

#[test]
fn in_a_small_window_the_menu_waits_until_the_instructions_are_read() {
    let home = Home::new();
    let mut game = Pty::start(&home, "");
    game.sees(prompt::MENU).resize(60, 20).choose(option::INSTRUCTIONS);
    assert!(game.frame(phrase::PRESS_ENTER).contents().contains(phrase::INSTRUCTIONS));
    game.keys("\r").choose(option::QUIT).ends(0);
}
