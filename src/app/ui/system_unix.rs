//! Signals and the terminal's settings, on Unix.

use std::io;
use std::os::fd::{AsFd, OwnedFd};
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use nix::poll::{PollFd, PollFlags, PollTimeout, poll};
use nix::sys::signal::{SigSet, Signal, kill};
use nix::sys::termios::{
    self, FlushArg, InputFlags, LocalFlags, SetArg, SpecialCharacterIndices as Special, Termios,
};
use nix::unistd::{Pid, dup2_stdin};

use super::arrival::Arrival;
use crate::game::Stop;

/// How long the game has to end by itself after a signal. It may be stuck on a full pipe.
const GRACE: Duration = Duration::from_secs(3);

struct Settings {
    terminal: OwnedFd,
    found: Mutex<Termios>,
}

impl Settings {
    /// Sets them as they were found, after `change`. A terminal that is gone needs no settings.
    fn apply(&self, change: impl FnOnce(&mut Termios)) {
        if let Ok(mut settings) = self.found.lock().map(|found| found.clone()) {
            change(&mut settings);
            let _ = termios::tcsetattr(&self.terminal, SetArg::TCSANOW, &settings);
        }
    }

    fn take_over(&self) {
        self.apply(|settings| {
            // Keys typed ahead must wait unseen, and be noticed before their line is complete.
            settings.local_flags.remove(LocalFlags::ECHO | LocalFlags::ICANON);
            settings.input_flags.remove(InputFlags::IXON);
            settings.control_chars[Special::VMIN as usize] = 1;
            settings.control_chars[Special::VTIME as usize] = 0;
            // Ctrl-Z is always a key, so the terminal is handed back before the game stops.
            settings.control_chars[Special::VSUSP as usize] = termios::_POSIX_VDISABLE;
        });
    }

    /// console changes the settings around every key, and a read may be under way. With a spare
    /// terminal in the place of standard input, it can no longer reach the real one.
    fn divert_reader(&self) {
        if let Ok(spare) = nix::pty::openpty(None, None) {
            let _ = dup2_stdin(&spare.slave);
            // An Enter there ends the read, once the change of settings below has woken it.
            let _ = nix::unistd::write(&spare.master, b"\n");
            std::mem::forget(spare.master);
        }
        self.hand_back();
    }

    fn hand_back(&self) {
        self.apply(|_| {});
    }
}

/// Holds the terminal in the game's settings, and restores it however the game ends.
pub(super) struct Guard(Arc<Settings>);

impl Guard {
    pub fn new() -> io::Result<Self> {
        block_signals()?;
        let terminal = io::stdin().as_fd().try_clone_to_owned()?;
        let found = Mutex::new(termios::tcgetattr(&terminal)?);
        let settings = Arc::new(Settings { terminal, found });
        settings.take_over();
        Ok(Self(settings))
    }

    /// Ends any read that is under way. Nothing can be read afterwards.
    pub fn divert_reader(&self) {
        self.0.divert_reader();
    }

    /// Does what Ctrl-Z does, and returns when the shell resumes the game.
    pub fn suspend(&self) {
        self.0.hand_back();
        let _ = kill(Pid::from_raw(0), Signal::SIGTSTP);
        self.0.take_over();
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        self.0.hand_back();
    }
}

/// Signals are blocked and waited for, never handled: console takes a handled one for Ctrl-C.
fn block_signals() -> io::Result<SigSet> {
    use Signal::*;
    let signals: SigSet =
        [SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGWINCH, SIGCONT, SIGXFSZ].into_iter().collect();
    signals.thread_block()?;
    Ok(signals)
}

pub(super) fn forward_signals(inbox: Sender<Arrival>, guard: Option<&Guard>) -> io::Result<()> {
    let signals = block_signals()?;
    let settings = guard.map(|guard| Arc::downgrade(&guard.0)).unwrap_or_default();
    std::thread::Builder::new().spawn(move || {
        while let Ok(signal) = signals.wait() {
            match signal {
                // Past a limit on file size, the write fails too, and that is reported.
                Signal::SIGXFSZ => {}
                Signal::SIGWINCH => _ = inbox.send(Arrival::Redraw),
                Signal::SIGCONT => {
                    // While the game was stopped, the shell has put back its own settings.
                    settings.upgrade().inspect(|settings| settings.take_over());
                    let _ = inbox.send(Arrival::Redraw);
                }
                _ => {
                    let _ = inbox.send(Arrival::Stop(Stop::Signal(signal as u8)));
                    std::thread::sleep(GRACE);
                    settings.upgrade().inspect(|settings| settings.divert_reader());
                    std::process::exit(128 + signal as i32);
                }
            }
        }
    })?;
    Ok(())
}

fn input_arrives_within(milliseconds: u8) -> bool {
    let stdin = io::stdin();
    let mut watched = [PollFd::new(stdin.as_fd(), PollFlags::POLLIN)];
    poll(&mut watched, PollTimeout::from(milliseconds)).is_ok_and(|ready| ready > 0)
}

pub(super) fn is_input_waiting() -> bool {
    input_arrives_within(0)
}

/// Discards what has been typed or pasted ahead. A long paste arrives in bursts.
pub(super) fn discard_input() {
    for _ in 0..100 {
        if termios::tcflush(io::stdin(), FlushArg::TCIFLUSH).is_err() || !input_arrives_within(25) {
            return;
        }
    }
}
