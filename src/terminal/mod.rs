//! The game's two user interfaces: [`PlainUi`] reads and prints plain lines, and [`ScreenUi`] adds
//! colour and an interactive board.
//!
//! `system` is `unix` or `windows`, whichever suits the platform. Both offer the same functions.

mod alternate_screen;
mod board;
mod classic_console;
mod controls;
mod event_queue;
mod input_event;
mod keys;
mod line_editor;
mod message;
pub(crate) mod output;
mod plain;
mod prompt;
mod screen;
#[cfg(unix)]
mod unix;
#[cfg(any(test, not(unix)))]
#[cfg_attr(unix, expect(dead_code, reason = "it is here only to be tested"))]
mod windows;

pub(crate) use plain::PlainUi;
pub(crate) use screen::ScreenUi;
#[cfg(unix)]
use unix as system;
#[cfg(not(unix))]
use windows as system;
