//! What the program writes to a terminal: colours, the animation, or plain text.

use crate::support::pty::*;
use crate::support::*;

#[test]
fn no_color_counts_only_when_it_is_not_empty_and_then_wins() {
    for (setting, has_colour) in [
        ("NO_COLOR=", true),
        ("NO_COLOR=1 CLICOLOR_FORCE=1", false),
        ("CLICOLOR=0", false),
        ("CLICOLOR=0 CLICOLOR_FORCE=1", true),
    ] {
        let home = Home::new();
        let words =
            ["env"].into_iter().chain(setting.split(' ')).chain([PROGRAM, "check", "492357816"]);
        assert_eq!(
            Pty::spawn(&home, words, (80, 24)).ends(0).sees(MAGIC).raw().contains("\x1b[32m"),
            has_colour,
            "{setting}"
        );
    }
}

#[test]
fn plain_mode_sends_no_escape_codes_and_no_color_no_colours() {
    let home = Home::new();
    let plain: [(&[&str], _); 3] = [
        (&[PROGRAM, "--plain"], (80, 24)),
        (&["env", "TERM=dumb", PROGRAM], (80, 24)),
        (&[PROGRAM], (20, 2)),
    ];
    for (words, size) in plain {
        let mut game = Pty::spawn(&home, words.iter().copied(), size);
        game.keys(&from_menu().check_preset(1).stop_playing().input().replace('\n', "\r")).ends(0);
        assert!(game.raw().contains("4 9 2\r\n3 5 7") && !game.raw().contains('\x1b'));
    }
    let mut game =
        Pty::spawn(&home, ["env", "NO_COLOR=1", PROGRAM, "play", "3-49xx5xxxx"], (80, 24));
    game.sees(phrase::BOARD_KEYS)
        .keys("2")
        .keys(DOWN)
        .sees("│  4  │  9  │  2* │")
        .sees("│[ · ]│")
        .keys("?")
        .sees("▲")
        .keys("!!")
        .sees(prompt::PLAY_AGAIN);
    assert!(!game.raw().split("\x1b[").skip(1).any(|code| {
        code.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';').starts_with('m')
    }));
}

#[test]
fn the_turtle_walks_unless_keys_are_waiting() {
    let home = Home::new();
    let turtles = |answers: &str| {
        let mut game = Pty::start(&home, "");
        game.choose(option::PRESETS)
            .answer(prompt::PRESET, answers)
            .sees(prompt::PLAY_AGAIN)
            .raw()
            .matches('🐢')
            .count()
    };
    // However slow the machine is, the first frame and the last are drawn.
    assert!(turtles("1") >= 2 && turtles("1\r ") == 1);
}
