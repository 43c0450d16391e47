//! The two front ends of the game: plain lines, and a terminal with a board.

mod alternate;
mod arrival;
mod board;
mod controls;
mod inbox;
mod keys;
#[cfg(any(test, not(unix)))]
#[cfg_attr(unix, expect(dead_code, reason = "it is here only to be tested"))]
mod other;
mod plain;
mod prompt;
mod terminal;
#[cfg(unix)]
mod unix;
mod write;

#[cfg(not(unix))]
use other as system;
pub(super) use plain::Plain;
pub(super) use terminal::Terminal;
#[cfg(unix)]
use unix as system;
use write::{write, write_lines};
