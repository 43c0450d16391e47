//! The terminal's settings: taken over for the game, and handed back whenever it stops or ends.

use std::io;
use std::os::fd::{AsFd, OwnedFd};
use std::sync::{Mutex, MutexGuard, PoisonError};

use nix::sys::termios::{
    self, InputFlags, LocalFlags, SetArg, SpecialCharacterIndices as Special, Termios,
};
use nix::unistd::{dup2_stdin, getpgrp, tcgetpgrp};

use crate::terminal::alternate_screen;

/// Shared with the thread that hears signals.
static HELD: Mutex<Option<HeldTerminal>> = Mutex::new(None);

struct HeldTerminal {
    terminal: OwnedFd,
    original_settings: Termios,
    /// The shell has the terminal for now.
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
    /// A terminal that is gone needs no settings, and another job's are not ours to change.
    fn apply(&self, settings: &Termios) {
        if !belongs_to_another_job(&self.terminal) {
            let _ = termios::tcsetattr(&self.terminal, SetArg::TCSANOW, settings);
        }
    }

    fn take_over(&self) {
        let mut settings = self.original_settings.clone();
        // Keys typed ahead must wait unseen, and be noticed before their line is complete.
        settings.local_flags.remove(LocalFlags::ECHO | LocalFlags::ICANON);
        settings.input_flags.remove(InputFlags::IXON);
        settings.control_chars[Special::VMIN as usize] = 1;
        settings.control_chars[Special::VTIME as usize] = 0;
        // Ctrl-Z is always a key, so the terminal is handed back before the game stops.
        settings.control_chars[Special::VSUSP as usize] = termios::_POSIX_VDISABLE;
        self.apply(&settings);
    }
}

/// Hands the terminal back before the game stops. Says whether the game had it until now.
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

/// Takes the terminal again. Even if it was never lent, a shell may have put back its own settings.
pub(super) fn reclaim() {
    if let Some(held) = held().as_mut() {
        held.take_over();
        if std::mem::take(&mut held.is_lent) {
            alternate_screen::enter_again();
        }
    }
}

/// console changes the settings around every key, and a read may be under way. With a spare
/// terminal in the place of standard input, it can no longer reach the real one.
pub(super) fn divert_reader() {
    let held = held();
    let Some(held) = held.as_ref() else { return };
    if let Ok(spare) = nix::pty::openpty(None, None) {
        let _ = dup2_stdin(&spare.slave);
        // An Enter there ends the read, once the change of settings below has woken it.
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

    /// Ends any read that is under way. Nothing can be read afterwards.
    pub fn divert_reader(&self) {
        divert_reader();
    }
}

impl Drop for TerminalGuard {
    fn drop(&mut self) {
        if let Some(held) = held().take() {
            held.apply(&held.original_settings);
        }
    }
}
