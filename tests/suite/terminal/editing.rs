//! The line editor at the prompts of options 2 and 7.

use nix::sys::signal::Signal;

use crate::support::pty::*;
use crate::support::*;

/// Waits until the screen ends with the prompt and exactly this line, however it wraps.
#[track_caller]
fn shows_line(game: &mut Pty, line: &str) {
    let end = format!("your own: {line}").replace(' ', "");
    game.wait_until(line, |screen| screen.replace([' ', '\n'], "").ends_with(&end));
}

fn at_a_wrapped_line(home: &Home) -> (Pty, String) {
    let line = run("make 7", "").out.split_whitespace().collect::<Vec<_>>().join(" ");
    let mut game = Pty::start(home, "");
    game.choose(option::PRESETS).sees(prompt::PRESET).keys(&line);
    shows_line(&mut game, &line);
    (game, line)
}

#[test]
fn a_wrapped_line_is_edited_with_the_usual_keys_and_sent_as_shown() {
    let home = Home::new();
    let (mut game, line) = at_a_wrapped_line(&home);
    for (name, keys, expected) in [
        ("Backspace over two edges", "\x7f".repeat(110), line[..line.len() - 110].to_string()),
        ("Ctrl-U", format!("\x15x{line} junk"), format!("x{line} junk")),
        ("Ctrl-W", "\x17\x7f".into(), format!("x{line}")),
        ("Home and Delete", "\x1b[H\x1b[3~y".into(), format!("y{line}")),
        ("Ctrl-A and Ctrl-D", "\x01\x04\x1b[F ab".into(), format!("{line} ab")),
        ("Ctrl-Left", "\x1b[1;5Dz".into(), format!("{line} zab")),
        ("unknown keys, then Ctrl-K", "\x1b[15~\x1b[1;2A\x1bx\x07\x7f\x0b".into(), line.clone()),
    ] {
        println!("{name}");
        game.keys(&keys);
        shows_line(&mut game, &expected);
        assert_eq!(game.text().matches(prompt::PRESET).count(), 1, "{name}");
    }
    game.keys("\r").sees(MAGIC);
}

#[test]
fn the_line_survives_a_resize_and_a_window_that_is_too_short_for_it() {
    let home = Home::new();
    let (mut game, line) = at_a_wrapped_line(&home);
    game.resize(50, 24).keys(" x");
    shows_line(&mut game, &format!("{line} x"));
    game.keys(&format!("{}end", " ".repeat(2000))).sees("end");
    game.keys("\x17\x17\r").sees(MAGIC);
}

#[test]
fn every_way_out_of_a_half_typed_line_restores_the_terminal() {
    let home = Home::new();
    at_a_wrapped_line(&home).0.keys("\x01\x03").ends(130);
    at_a_wrapped_line(&home).0.keys("\x15\x04").ends(0);
    at_a_wrapped_line(&home).0.signal(Signal::SIGTERM).ends(143);
}
