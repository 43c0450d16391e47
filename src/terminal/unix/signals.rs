//! Signals are blocked and waited for on one thread, never handled: console takes a handled one for
//! Ctrl-C. That goes for the signals of job control too, so only that thread ever stops the game,
//! and it always hears a signal that ends it.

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

/// How long the game has to end by itself after a signal. It may be stuck on a full pipe.
const GRACE_PERIOD: Duration = Duration::from_secs(3);

/// How long the game has been stopped before, and since when it is now.
static STOPPED: Mutex<(Duration, Option<Instant>)> = Mutex::new((Duration::ZERO, None));

fn stopped() -> MutexGuard<'static, (Duration, Option<Instant>)> {
    STOPPED.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(crate) fn time_stopped() -> Duration {
    let (before, since) = *stopped();
    before + since.map_or(Duration::ZERO, |since| since.elapsed())
}

/// It must be called before any other thread starts, so that they all inherit the blocked signals.
pub(crate) fn forward_signals(events: Sender<InputEvent>) -> io::Result<()> {
    let signals: SigSet =
        [SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGWINCH, SIGCONT, SIGTSTP, SIGTTIN, SIGTTOU, SIGXFSZ]
            .into_iter()
            .collect();
    signals.thread_block()?;
    // macOS discards a signal that is ignored by default, unless it has a handler. These never run.
    for signal in [SIGWINCH, SIGCONT] {
        signal_hook::flag::register(signal as i32, Arc::default())?;
    }
    std::thread::Builder::new().spawn(move || {
        while let Ok(signal) = signals.wait() {
            match signal {
                // Past a limit on file size, the write fails too, and that is reported.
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

fn stop(events: &Sender<InputEvent>) {
    let had_terminal = settings::lend();
    // No frame may be drawn over the shell.
    let output = io::stdout().lock();
    stopped().1.get_or_insert_with(Instant::now);
    // With no shell above the game, SIGTSTP does nothing, which is right for Ctrl-Z. A program that
    // sends it, though, will send SIGCONT too.
    let is_from_a_program = had_terminal && getsid(None) == Ok(getpgrp());
    let own = SigSet::from(SIGTSTP);
    let _ = own.thread_unblock().and(raise(if is_from_a_program { SIGSTOP } else { SIGTSTP }));
    let _ = own.thread_block();
    drop(output);
    if !is_background() {
        resume(events);
    }
}

fn resume(events: &Sender<InputEvent>) {
    let mut stopped = stopped();
    let since = stopped.1.take();
    stopped.0 += since.map_or(Duration::ZERO, |since| since.elapsed());
    drop(stopped);
    settings::reclaim();
    let _ = events.send(if since.is_some() { InputEvent::Resumed } else { InputEvent::Redraw });
}

fn end(signal: Signal, events: &Sender<InputEvent>) -> ! {
    // In the background there is no saying goodbye, and every move is saved already.
    if is_background() {
        settings::lend();
    } else {
        let _ = events.send(InputEvent::Stop(Stop::Signal(signal as u8)));
        std::thread::sleep(GRACE_PERIOD);
        settings::divert_reader();
    }
    std::process::exit(128 + signal as i32)
}

/// Does what Ctrl-Z does, and says whether [`InputEvent::Resumed`] will follow.
pub(crate) fn suspend() -> bool {
    settings::lend();
    kill(Pid::from_raw(0), SIGTSTP).is_ok()
}

/// Stays stopped while another job has the terminal. Gives up if no shell is left to stop for.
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
