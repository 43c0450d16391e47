//! The counterpart of the `unix` module for Windows, which has no Unix signals or job control.
//!
//! Many functions here do nothing, because the game cannot be suspended and leaves the terminal's
//! settings to the `console` crate. A resize is found by polling, and input that was typed ahead is
//! recognised by how quickly it is read.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use super::input_event::InputEvent;
use crate::view::WindowSize;

/// True from a call of [`discard_input`] until the first input that had to be waited for.
static IS_DISCARDING: AtomicBool = AtomicBool::new(false);

/// Stands in for the Unix guard. On Windows there are no settings to restore.
pub(super) struct TerminalGuard;

impl TerminalGuard {
    pub fn new() -> io::Result<Self> {
        Ok(Self)
    }

    /// Returns false, because Windows cannot end a pending read, so it is not worth waiting for.
    pub fn divert_reader(&self) -> bool {
        false
    }
}

/// Sends an event for each resize and for Ctrl-C. While a board is reading keys, `console` reports
/// Ctrl-C as a key instead.
#[cfg(not(unix))]
pub(super) fn forward_signals(events: Sender<InputEvent>) -> io::Result<()> {
    use super::input_event::SIGINT;
    use crate::game::Stop;

    watch_window(events.clone(), crate::terminal::output::window_size)?;
    ctrlc::set_handler(move || _ = events.send(InputEvent::Stop(Stop::Signal(SIGINT))))
        .map_err(io::Error::other)
}

/// Starts a thread that polls the window's size and sends `Redraw` when it changes. The `console`
/// crate drops the system's own resize events.
fn watch_window(
    events: Sender<InputEvent>,
    mut window: impl FnMut() -> WindowSize + Send + 'static,
) -> io::Result<()> {
    const POLL_INTERVAL: Duration = Duration::from_millis(100);
    let mut last_size = window();
    thread::Builder::new().spawn(move || {
        loop {
            thread::sleep(POLL_INTERVAL);
            let size = window();
            if size != last_size && events.send(InputEvent::Redraw).is_err() {
                return;
            }
            last_size = size;
        }
    })?;
    Ok(())
}

/// Returns whether the game is being suspended, which never happens on Windows.
pub(super) fn suspend() -> bool {
    false
}

pub(super) fn time_suspended() -> Duration {
    Duration::ZERO
}

pub(super) fn is_background() -> bool {
    false
}

pub(super) fn wait_for_foreground() -> io::Result<()> {
    Ok(())
}

/// Always false, because `console` cannot look for input without reading it.
pub(super) fn input_arrives_within(_milliseconds: i64) -> bool {
    false
}

pub(super) fn is_input_waiting() -> bool {
    false
}

/// Starts to discard input that was typed ahead. `console` cannot empty the input queue, so
/// [`is_discarded`] rejects its contents as they are read.
pub(super) fn discard_input() {
    IS_DISCARDING.store(true, Ordering::Relaxed);
}

/// Whether to drop a key or line that took `waited` to read. Input that arrives faster than a
/// person types is taken to have been queued before the last [`discard_input`].
pub(super) fn is_discarded(waited: Duration) -> bool {
    const FASTER_THAN_A_PERSON: Duration = Duration::from_millis(80);
    if waited > FASTER_THAN_A_PERSON {
        IS_DISCARDING.store(false, Ordering::Relaxed);
    }
    IS_DISCARDING.load(Ordering::Relaxed)
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::channel;

    use super::*;

    #[test]
    fn a_window_that_grows_is_redrawn_without_a_key() -> io::Result<()> {
        let (events, receiver) = channel();
        let mut widths = [20, 20].into_iter();
        watch_window(events, move || WindowSize {
            columns: widths.next().unwrap_or(80),
            rows: 24,
        })?;
        assert!(matches!(receiver.recv_timeout(Duration::from_secs(30)), Ok(InputEvent::Redraw)));
        Ok(())
    }

    #[test]
    fn after_a_refusal_the_rest_of_a_paste_is_dropped_and_the_next_answer_is_not() {
        let (pasted, typed) = (Duration::from_millis(1), Duration::from_millis(900));
        assert!(!is_discarded(pasted), "before the refusal");
        discard_input();
        assert!(is_discarded(pasted) && is_discarded(pasted), "the rest of the paste");
        assert!(!is_discarded(typed), "the next key");
        assert!(!is_discarded(pasted), "a new paste");
    }
}
