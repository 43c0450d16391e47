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

/// The total length of earlier suspensions, and the start of the present one, if there is one.
static STOPPED: Mutex<(Duration, Option<Instant>)> = Mutex::new((Duration::ZERO, None));

fn stopped() -> MutexGuard<'static, (Duration, Option<Instant>)> {
    STOPPED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The total time for which the game has been suspended.
pub(crate) fn time_stopped() -> Duration {
    let (before, since) = *stopped();
    before + since.map_or(Duration::ZERO, |since| since.elapsed())
}

/// Blocks the signals and starts the thread that waits for them. It must be called before any other
/// thread starts, so that every thread inherits the blocked signals.
pub(crate) fn forward_signals(events: Sender<InputEvent>) -> io::Result<()> {
    let signals: SigSet =
        [SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGWINCH, SIGCONT, SIGTSTP, SIGTTIN, SIGTTOU, SIGXFSZ]
            .into_iter()
            .collect();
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
                SIGCONT | SIGTTIN | SIGTTOU | SIGTSTP => stop(&events),
                _ => end(signal, &events),
            }
        }
    })?;
    Ok(())
}

/// Hands the terminal back and suspends the process. Returns when the process is continued.
fn stop(events: &Sender<InputEvent>) {
    let had_terminal = settings::lend();
    // Holding the lock on standard output keeps the game from drawing over the shell.
    let output = io::stdout().lock();
    stopped().1.get_or_insert_with(Instant::now);
    // If no shell controls the game, SIGTSTP does nothing. That is right for Ctrl-Z, as nobody
    // could resume the game. A program that sends SIGTSTP will also send SIGCONT, though, so then
    // SIGSTOP is used, which always suspends.
    let is_from_a_program = had_terminal && getsid(None) == Ok(getpgrp());
    let own = SigSet::from(SIGTSTP);
    let _ = own.thread_unblock().and(raise(if is_from_a_program { SIGSTOP } else { SIGTSTP }));
    let _ = own.thread_block();
    drop(output);
    if !is_background() {
        resume(events);
    }
}

/// Records the end of any suspension, takes the terminal again, and tells the game.
fn resume(events: &Sender<InputEvent>) {
    let mut stopped = stopped();
    let since = stopped.1.take();
    stopped.0 += since.map_or(Duration::ZERO, |since| since.elapsed());
    drop(stopped);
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
