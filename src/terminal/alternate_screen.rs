//! The alternate screen, on which pasted text is marked as such.

use std::sync::atomic::{AtomicBool, Ordering};

use super::output::write;
use crate::game::Stop;

const ENTER: &str = "\x1b[?1049h\x1b[?2004h";
const LEAVE: &str = "\x1b[?2004l\x1b[?25h\x1b[?1049l";

/// Shared with the thread that hears signals.
static IS_IN_USE: AtomicBool = AtomicBool::new(false);

/// While there is one, the terminal is on its alternate screen.
pub(super) struct AlternateScreen(());

impl AlternateScreen {
    pub fn enter() -> Result<Self, Stop> {
        IS_IN_USE.store(true, Ordering::SeqCst);
        write(ENTER).map(Self)
    }
}

impl Drop for AlternateScreen {
    fn drop(&mut self) {
        leave_temporarily();
        IS_IN_USE.store(false, Ordering::SeqCst);
    }
}

/// Shows the normal screen. A terminal that cannot be written to has no screen to restore.
pub(super) fn leave_temporarily() {
    if IS_IN_USE.load(Ordering::SeqCst) {
        let _ = write(LEAVE);
    }
}

#[cfg(unix)]
pub(super) fn enter_again() {
    if IS_IN_USE.load(Ordering::SeqCst) {
        let _ = write(ENTER);
    }
}
