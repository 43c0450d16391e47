//! However the game is stopped or ended, it gives the terminal back as it found it.

use nix::sys::signal::Signal;
use serde_json::Value;

use super::PUZZLE;
use crate::support::pty::*;
use crate::support::*;

/// A shell function that ends the stopped job and waits until it is gone. The shell then reports
/// its exit code.
const END: &str = "end() { pid=$(jobs -p); kill %1; while kill -0 $pid 2>&-; do sleep 0.02; done; jobs; echo ended $(same); }";

/// A shell with job control, in which `same` says whether the terminal's settings are as at first.
fn shell(home: &Home, script: &str) -> Pty {
    let script = format!(
        "set -m; game='{PROGRAM}'; before=$(stty -g); same() {{ [ $before = $(stty -g) ] && echo same; }}; {END}; {script}"
    );
    Pty::spawn(home, ["bash", "-c", &script], (80, 24))
}

#[test]
fn every_way_out_restores_the_terminal() {
    let cases = [("", prompt::MENU), (PUZZLE, phrase::BOARD_KEYS), ("--plain", prompt::MENU)];
    in_parallel(cases, |(arguments, ready)| {
        let home = Home::new();
        let started = || {
            let mut game = Pty::start(&home, arguments);
            game.sees(ready);
            game
        };
        started().keys("\x03").ends(130).sees(phrase::GOODBYE).sees(&phrase::score(0, 0));
        for signal in [Signal::SIGINT, Signal::SIGTERM, Signal::SIGHUP, Signal::SIGQUIT] {
            started().signal(signal).ends(128 + signal as u32).sees(phrase::GOODBYE);
        }
    });
    let home = Home::new();
    Pty::start(&home, PUZZLE).sees(phrase::BOARD_KEYS).keys("\x04").ends(0);
    Pty::start(&home, PUZZLE).sees(phrase::BOARD_KEYS).keys("menu\r").choose(option::QUIT).ends(0);
}

#[test]
fn a_signal_during_fast_typing_restores_the_terminal() {
    let home = Home::new();
    for _ in 0..30 {
        let mut game = Pty::start(&home, "");
        game.sees(prompt::MENU)
            .keys(&"1".repeat(1500))
            .sees("111")
            .signal(Signal::SIGTERM)
            .ends(143);
    }
}

#[test]
fn ctrl_z_hands_the_terminal_to_the_shell_and_takes_it_back() {
    let home = Home::new();
    let script = format!(
        "set -m; before=$(stty -g); '{PROGRAM}' {PUZZLE}; [ $before = $(stty -g) ] && echo handed back; read; fg"
    );
    let mut game = Pty::spawn(&home, ["bash", "-c", &script], (80, 24));
    game.sees(phrase::BOARD_KEYS).keys("16\x1a").sees("handed back");
    assert!(!game.screen().alternate_screen() && !game.screen().hide_cursor());
    game.keys("\r").sees("[16*]").keys("<").sees(phrase::TOOK_BACK);
    assert!(game.screen().alternate_screen() && game.screen().bracketed_paste());
    game.keys("\x04").ends(0);
}

#[test]
fn sigterm_ends_a_game_in_the_background_or_stopped() {
    let cases = ["", "--plain", PUZZLE];
    in_parallel(cases, |arguments| {
        let home = Home::new();
        shell(&home, &format!("set +m; timeout 0.3 $game {arguments}; echo ended $? $(same)"))
            .sees("ended 124 same")
            .ends(0);
        let script = format!("$game {arguments} & wait %1; end");
        shell(&home, &script).sees("ended same").sees("Exit 143").ends(0);
    });
    let home = Home::new();
    let script = format!("$game {PUZZLE}; bg; wait %1; echo stopped again $(same); end");
    shell(&home, &script)
        .sees(phrase::BOARD_KEYS)
        .keys("\x1a")
        .sees("stopped again same")
        .sees("ended same")
        .sees("Exit 143")
        .ends(0);
}

#[test]
fn a_game_that_starts_in_the_background_plays_once_it_is_in_front() {
    let home = Home::new();
    shell(&home, &format!("$game {PUZZLE} & wait %1; fg"))
        .sees(phrase::BOARD_KEYS)
        .keys("16")
        .sees("[16*]")
        .keys("\x04")
        .ends(0);
}

#[test]
fn sigtstp_from_another_program_hands_the_terminal_back() {
    let home = Home::new();
    let mut game = shell(&home, &format!("$game {PUZZLE}; echo stopped $? $(same); read; fg"));
    game.sees(phrase::BOARD_KEYS).signal_foreground(Signal::SIGTSTP).sees("stopped 148 same");
    assert!(
        !game.screen().alternate_screen()
            && !game.screen().hide_cursor()
            && !game.screen().bracketed_paste()
    );
    game.keys("\r").sees(phrase::BOARD_KEYS).keys("16").sees("[16*]").keys("\x04").ends(0);

    let mut alone = Pty::start(&home, PUZZLE);
    alone
        .sees(phrase::BOARD_KEYS)
        .signal(Signal::SIGTSTP)
        .sees(phrase::WELCOME)
        .wait_until_stopped()
        .signal(Signal::SIGCONT)
        .sees(phrase::BOARD_KEYS)
        .keys("\x04")
        .ends(0);
}

#[test]
fn the_clock_stops_under_ctrl_z() {
    let cases = [
        ("", phrase::BOARD_KEYS, "16\x1a", "\x04"),
        ("--plain", prompt::MOVE, "1 2 16\r", "quit\r"),
    ];
    in_parallel(cases, |(arguments, ready, first, last)| {
        let (home, started) = (Home::new(), std::time::Instant::now());
        let mut game = shell(&home, &format!("$game {PUZZLE} {arguments}; sleep 1; echo back; fg"));
        game.sees(ready).keys(first);
        if !arguments.is_empty() {
            game.sees("16 13  3").keys("\x1a");
        }
        game.wait_until_written("back")
            .sees(if arguments.is_empty() { phrase::BOARD_KEYS } else { "--plain" })
            .keys(last)
            .ends(0);
        let kept: Value = home.kept(PUZZLE.trim_start_matches("play "));
        // However slow the machine is, the second that was slept is missing.
        assert!(
            u128::from(kept["milliseconds"].as_u64().unwrap()) + 900
                < started.elapsed().as_millis()
        );
    });
}

#[test]
fn closing_the_terminal_ends_the_game_with_code_129() {
    // The shell ignores the hangup and passes none on, so the game learns of it by reading.
    for (arguments, ready) in
        [("", prompt::MENU), ("--plain", prompt::MENU), (PUZZLE, prompt::MOVE)].repeat(20)
    {
        let home = Home::new();
        let script = format!("trap '' HUP; '{PROGRAM}' {arguments}; exit $?");
        assert_eq!(
            exit_code_after_closing(&home, &["bash", "-c", &script], ready),
            129,
            "{arguments}"
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_signal_that_was_ignored_at_the_start_stays_ignored() {
    let home = Home::new();
    let script = format!("trap '' HUP; exec '{PROGRAM}' {PUZZLE}");
    let mut game = Pty::spawn(&home, ["bash", "-c", &script], (80, 24));
    game.sees(phrase::BOARD_KEYS).signal(Signal::SIGHUP).keys("16").sees("[16*]");
    game.signal(Signal::SIGTERM).ends(143);
}
