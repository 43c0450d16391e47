//! The two front ends of the game: plain lines, and a terminal with a board.

mod arrival;
mod board;
mod controls;
mod inbox;
mod keys;
mod plain;
mod prompt;
#[cfg_attr(unix, path = "system_unix.rs")]
#[cfg_attr(not(unix), path = "system_other.rs")]
mod system;
mod terminal;

use std::io::{self, Write};

pub(super) use plain::Plain;
pub(super) use terminal::Terminal;

use crate::game::Stop;

/// Writes in one piece and at once, so that a frame never shows half drawn.
fn write(text: &str) -> Result<(), Stop> {
    let mut out = io::stdout().lock();
    out.write_all(text.as_bytes()).and_then(|()| out.flush()).map_err(Stop::Io)
}

fn write_lines(text: &[String]) -> Result<(), Stop> {
    write(&text.iter().flat_map(|line| [line, "\n"]).collect::<String>())
}
