//! The events that end a wait for input: a line, a key, a change of the window, or a signal.

use std::io;

use console::Key;

use crate::game::Stop;

/// The number of the signal that Ctrl-C sends.
pub(super) const SIGINT: u8 = 2;

pub(super) enum InputEvent {
    Line(String),
    Key(Key),
    /// The screen must be drawn again, usually because the window was resized.
    Redraw,
    /// The game was suspended, as by Ctrl-Z, and is now in the foreground again.
    #[cfg_attr(not(unix), expect(dead_code, reason = "only signals cause it"))]
    Resumed,
    /// The game must end.
    Stop(Stop),
}

impl From<io::Error> for InputEvent {
    fn from(error: io::Error) -> Self {
        Self::Stop(match error.kind() {
            // The `console` crate reports Ctrl-C as this error. It also raises SIGINT, but only on
            // the reading thread, so the signal thread never receives it.
            io::ErrorKind::Interrupted => Stop::Signal(SIGINT),
            io::ErrorKind::UnexpectedEof => Stop::Quit,
            _ => Stop::Io(error),
        })
    }
}
