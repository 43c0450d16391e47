//! What the game waits for.

use std::io;

use console::Key;

use crate::game::Stop;

pub(super) const SIGINT: u8 = 2;

pub(super) enum InputEvent {
    Line(String),
    Key(Key),
    /// The window has changed.
    Redraw,
    /// The game was stopped, and has the terminal again.
    #[cfg_attr(not(unix), expect(dead_code, reason = "only signals cause it"))]
    Resumed,
    Stop(Stop),
}

impl From<io::Error> for InputEvent {
    fn from(error: io::Error) -> Self {
        Self::Stop(match error.kind() {
            // console reports Ctrl-C so, and the signal that it raises never leaves its thread.
            io::ErrorKind::Interrupted => Stop::Signal(SIGINT),
            io::ErrorKind::UnexpectedEof => Stop::Quit,
            _ => Stop::Io(error),
        })
    }
}
