//! Receives Unix signals on one dedicated thread, and turns them into events for the game.
//!
//! The signals are blocked and waited for, rather than handled, because the `console` crate
//! mistakes a read that a handler interrupts for Ctrl-C. The job control signals are blocked too,
//! so only this thread suspends the game, and it cannot miss a signal that ends the game.

use std::io;
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use nix::sys::signal::Signal::{self, *};
use nix::sys::signal::{SigSet, kill, raise};
use nix::unistd::{Pid, getpgrp, getsid};

use super::settings::{self, is_background};
use crate::game::Stop;
use crate::terminal::input_event::InputEvent;

/// How long the game has to exit by itself after a signal, before the signal thread ends the
/// process. The game may be stuck writing to a full pipe.
const GRACE_PERIOD: Duration = Duration::from_secs(3);

/// The time that the game has spent suspended, as by Ctrl-Z.
struct Suspensions {
    /// The total length of the suspensions that have ended.
    ended: Duration,
    /// The start of the present suspension, if there is one.
    since: Option<Instant>,
}

static SUSPENSIONS: Mutex<Suspensions> =
    Mutex::new(Suspensions { ended: Duration::ZERO, since: None });

fn suspensions() -> MutexGuard<'static, Suspensions> {
    SUSPENSIONS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The total time for which the game has been suspended.
pub(crate) fn time_suspended() -> Duration {
    let Suspensions { ended, since } = *suspensions();
    ended + since.map_or(Duration::ZERO, |since| since.elapsed())
}

/// Blocks the signals and starts the thread that waits for them. It must be called before any other
/// thread starts, so that every thread inherits the blocked signals.
pub(crate) fn forward_signals(events: Sender<InputEvent>) -> io::Result<()> {
    let ignored = ignored_at_start();
    let endings =
        [SIGINT, SIGTERM, SIGHUP, SIGQUIT].into_iter().filter(|&signal| !ignored.contains(signal));
    let signals: SigSet =
        endings.chain([SIGWINCH, SIGCONT, SIGTSTP, SIGTTIN, SIGTTOU, SIGXFSZ]).collect();
    signals.thread_block()?;
    // macOS discards a signal that is ignored by default, unless it has a handler. These handlers
    // never run, because the signals are blocked.
    for signal in [SIGWINCH, SIGCONT] {
        signal_hook::flag::register(signal as i32, Arc::default())?;
    }
    std::thread::Builder::new().spawn(move || {
        while let Ok(signal) = signals.wait() {
            match signal {
                // SIGXFSZ means that a file has reached its size limit. The write fails too, and
                // that failure is reported.
                SIGXFSZ => {}
                SIGWINCH => _ = events.send(InputEvent::Redraw),
                SIGCONT | SIGTTIN | SIGTTOU if !is_background() => resume(&events),
                SIGCONT | SIGTTIN | SIGTTOU | SIGTSTP => suspend_this_process(&events),
                _ => end(signal, &events),
            }
        }
    })?;
    Ok(())
}

/// Returns the signals that the game was told to ignore, as `nohup` does with SIGHUP. Only Linux
/// tells this without unsafe code, so elsewhere there are none.
fn ignored_at_start() -> SigSet {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:")).unwrap_or_default();
    // Bit 0 of the mask stands for signal 1.
    let mask = u128::from_str_radix(mask.trim(), 16).unwrap_or(0);
    Signal::iterator().filter(|&signal| mask >> (signal as u32 - 1) & 1 == 1).collect()
}

/// Hands the terminal back and suspends the process. Returns when the process is continued.
fn suspend_this_process(events: &Sender<InputEvent>) {
    let had_terminal = settings::lend();
    // Holding the lock on standard output keeps the game from drawing over the shell.
    let output = io::stdout().lock();
    suspensions().since.get_or_insert_with(Instant::now);
    // If no shell controls the game, SIGTSTP does nothing. That is right for Ctrl-Z, as nobody
    // could resume the game. A program that sends SIGTSTP will also send SIGCONT, though, so then
    // SIGSTOP is used, which always suspends.
    // Ctrl-Z hands the terminal back before its signal arrives, so a game that still had the
    // terminal was signalled by a program. No shell controls a group that leads its session.
    let needs_sigstop = had_terminal && getsid(None) == Ok(getpgrp());
    let suspend_signal = SigSet::from(SIGTSTP);
    let _ =
        suspend_signal.thread_unblock().and(raise(if needs_sigstop { SIGSTOP } else { SIGTSTP }));
    let _ = suspend_signal.thread_block();
    drop(output);
    if !is_background() {
        resume(events);
    }
}

/// Records the end of any suspension, takes the terminal again, and tells the game.
fn resume(events: &Sender<InputEvent>) {
    let mut suspensions = suspensions();
    let since = suspensions.since.take();
    suspensions.ended += since.map_or(Duration::ZERO, |since| since.elapsed());
    drop(suspensions);
    settings::reclaim();
    let _ = events.send(if since.is_some() { InputEvent::Resumed } else { InputEvent::Redraw });
}

/// Asks the game to stop, and ends the process if it has not exited within the grace period. The
/// exit status is 128 plus the signal's number, as in a shell.
fn end(signal: Signal, events: &Sender<InputEvent>) -> ! {
    // In the background the game cannot print a goodbye, and every move is saved already, so it
    // exits at once.
    if is_background() {
        settings::lend();
    } else {
        let _ = events.send(InputEvent::Stop(Stop::Signal(signal as u8)));
        std::thread::sleep(GRACE_PERIOD);
        settings::divert_reader();
    }
    std::process::exit(128 + signal as i32)
}

/// Suspends the game's process group, as Ctrl-Z does. Returns whether [`InputEvent::Resumed`] will
/// follow.
pub(crate) fn suspend() -> bool {
    settings::lend();
    kill(Pid::from_raw(0), SIGTSTP).is_ok()
}

/// Keeps the game suspended while another job has the terminal. It fails after 100 tries, which
/// take about two seconds if no shell is left and suspending has no effect.
pub(crate) fn wait_for_foreground() -> io::Result<()> {
    for _ in 0..100 {
        if !is_background() {
            return Ok(());
        }
        kill(Pid::this(), SIGTTIN)?;
        std::thread::sleep(Duration::from_millis(20));
    }
    Err(io::Error::other("the terminal belongs to another program"))
}
