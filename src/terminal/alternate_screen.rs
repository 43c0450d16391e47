//! Switches to and from the alternate screen: the terminal's second screen, which a full-screen
//! program draws on so that the shell's text comes back afterwards.
//!
//! Bracketed paste is switched on with it, so the terminal marks the start and end of pasted text.

use std::sync::atomic::{AtomicBool, Ordering};

use super::output::write;
use crate::game::Stop;

/// Switches on the alternate screen (1049) and bracketed paste (2004).
const ENTER: &str = "\x1b[?1049h\x1b[?2004h";
/// Switches off bracketed paste, shows the text cursor (25) and returns to the normal screen.
const LEAVE: &str = "\x1b[?2004l\x1b[?25h\x1b[?1049l";

/// Whether an `AlternateScreen` exists. It is static because the thread that handles Unix signals
/// reads it too.
static IS_IN_USE: AtomicBool = AtomicBool::new(false);

/// A guard that keeps the terminal on its alternate screen until it is dropped.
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

/// Shows the normal screen, if the alternate one is in use. A failed write is ignored, because then
/// there is no terminal left to restore.
pub(super) fn leave_temporarily() {
    if IS_IN_USE.load(Ordering::SeqCst) {
        let _ = write(LEAVE);
    }
}

/// Undoes [`leave_temporarily`] when a suspended game resumes.
#[cfg(unix)]
pub(super) fn enter_again() {
    if IS_IN_USE.load(Ordering::SeqCst) {
        let _ = write(ENTER);
    }
}
