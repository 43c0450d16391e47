//! Changes the terminal's settings for the game, and restores them whenever the game is suspended
//! or ends.

use std::io;
use std::os::fd::{AsFd, OwnedFd};
use std::sync::{Mutex, MutexGuard, PoisonError};

use nix::sys::termios::{
    self, InputFlags, LocalFlags, SetArg, SpecialCharacterIndices as Special, Termios,
};
use nix::unistd::{dup2_stdin, getpgrp, tcgetpgrp};

use crate::terminal::alternate_screen;

/// The terminal, while a [`TerminalGuard`] exists. It is static because the signal thread uses it.
static HELD: Mutex<Option<HeldTerminal>> = Mutex::new(None);

struct HeldTerminal {
    /// A duplicate of standard input, which still reaches the terminal after [`divert_reader`].
    terminal: OwnedFd,
    original_settings: Termios,
    /// Whether the terminal has been handed back to the shell because the game is suspended.
    is_lent: bool,
}

fn held() -> MutexGuard<'static, Option<HeldTerminal>> {
    HELD.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Whether standard input is a terminal that another job is using.
pub(crate) fn is_background() -> bool {
    belongs_to_another_job(io::stdin())
}

fn belongs_to_another_job(terminal: impl AsFd) -> bool {
    tcgetpgrp(terminal).is_ok_and(|group| group.as_raw() > 0 && group != getpgrp())
}

impl HeldTerminal {
    /// Applies the settings, unless another job has the terminal. A failure is ignored, because a
    /// terminal that has gone needs no settings.
    fn apply(&self, settings: &Termios) {
        if !belongs_to_another_job(&self.terminal) {
            let _ = termios::tcsetattr(&self.terminal, SetArg::TCSANOW, settings);
        }
    }

    /// Applies the game's settings: no echo, no line buffering and no Ctrl-S flow control.
    fn take_over(&self) {
        let mut settings = self.original_settings.clone();
        // Keys that are typed ahead must not be echoed, and must be readable before Enter.
        settings.local_flags.remove(LocalFlags::ECHO | LocalFlags::ICANON);
        settings.input_flags.remove(InputFlags::IXON);
        settings.control_chars[Special::VMIN as usize] = 1;
        settings.control_chars[Special::VTIME as usize] = 0;
        // Ctrl-Z arrives as a key rather than a signal, so that the game can restore the terminal
        // before it suspends itself.
        settings.control_chars[Special::VSUSP as usize] = termios::_POSIX_VDISABLE;
        self.apply(&settings);
    }
}

/// Restores the normal screen and the original settings for the shell. Returns whether the game
/// held the terminal until now.
pub(super) fn lend() -> bool {
    let mut held = held();
    let Some(held) = held.as_mut().filter(|held| !held.is_lent) else {
        return false;
    };
    alternate_screen::leave_temporarily();
    held.apply(&held.original_settings);
    held.is_lent = true;
    true
}

/// Takes the terminal again after the game resumes. The settings are applied even if [`lend`] was
/// not called, because the shell may have put back its own.
pub(super) fn reclaim() {
    if let Some(held) = held().as_mut() {
        held.take_over();
        if std::mem::take(&mut held.is_lent) {
            alternate_screen::enter_again();
        }
    }
}

/// Cuts the reading thread off from the terminal, and restores the original settings.
///
/// The `console` crate changes the settings around every key that it reads, and a read may be under
/// way. Replacing standard input with a spare pseudo-terminal keeps those changes away from the
/// real one.
pub(super) fn divert_reader() {
    let held = held();
    let Some(held) = held.as_ref() else { return };
    if let Ok(spare) = nix::pty::openpty(None, None) {
        let _ = dup2_stdin(&spare.slave);
        // This Enter ends the pending read, once the change of settings below has woken it.
        let _ = nix::unistd::write(&spare.master, b"\n");
        std::mem::forget(spare.master);
    }
    held.apply(&held.original_settings);
}

/// Holds the terminal in the game's settings, and restores it however the game ends.
pub(crate) struct TerminalGuard(());

impl TerminalGuard {
    pub fn new() -> io::Result<Self> {
        let terminal = io::stdin().as_fd().try_clone_to_owned()?;
        let original_settings = termios::tcgetattr(&terminal)?;
        held().insert(HeldTerminal { terminal, original_settings, is_lent: false }).take_over();
        Ok(Self(()))
    }

    /// Ends any read that is under way. Nothing can be read afterwards. Returns whether the
    /// read's end is worth waiting for.
    pub fn divert_reader(&self) -> bool {
        divert_reader();
        true
    }
}

impl Drop for TerminalGuard {
    fn drop(&mut self) {
        if let Some(held) = held().take() {
            held.apply(&held.original_settings);
        }
    }
}
