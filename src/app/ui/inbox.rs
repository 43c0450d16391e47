//! Everything that the game waits for, in one queue.
//!
//! Reads happen on a thread of their own, and only when asked for. So the game can hear a signal
//! or a resize while a read blocks, and end through its ordinary way out.

use std::io;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::Duration;

use console::Key;

use super::arrival::{Arrival, SIGINT};
use super::system::{self, Guard};
use crate::game::Stop;

type Read = Box<dyn FnOnce() -> Arrival + Send>;

pub(super) struct Inbox {
    reads: Sender<Read>,
    arrivals: Receiver<Arrival>,
    is_reading: bool,
}

impl Inbox {
    /// The guard, if any, is restored even if the game is too stuck to hear a signal.
    pub fn open(guard: Option<&Guard>) -> io::Result<Self> {
        let (arrived, arrivals) = channel();
        // First, so that the reading thread inherits the blocked signals.
        system::forward_signals(arrived.clone(), guard)?;
        let (reads, asked) = channel::<Read>();
        std::thread::Builder::new()
            .spawn(move || asked.into_iter().try_for_each(|read| arrived.send(read()).ok()))?;
        Ok(Self { reads, arrivals, is_reading: false })
    }

    /// Starts the read, unless the last one is still under way, and waits for whatever comes.
    fn wait(&mut self, read: impl FnOnce() -> Arrival + Send + 'static) -> Result<Arrival, Stop> {
        if !self.is_reading {
            self.reads.send(Box::new(read)).map_err(|_| Stop::Quit)?;
        }
        let arrival = self.arrivals.recv().map_err(|_| Stop::Quit)?;
        self.is_reading = matches!(arrival, Arrival::Redraw);
        if let Arrival::Stop(stop) = arrival { Err(stop) } else { Ok(arrival) }
    }

    pub fn line(
        &mut self,
        read: impl FnOnce() -> Arrival + Clone + Send + 'static,
    ) -> Result<String, Stop> {
        loop {
            if let Arrival::Line(line) = self.wait(read.clone())? {
                return Ok(line);
            }
        }
    }

    /// A key, or `None` if the screen should be redrawn first.
    pub fn key(&mut self) -> Result<Option<Key>, Stop> {
        let read =
            || console::Term::stdout().read_key_raw().map_or_else(Arrival::from, Arrival::Key);
        match self.wait(read)? {
            Arrival::Key(Key::CtrlC) => Err(Stop::Signal(SIGINT)),
            Arrival::Key(key) => Ok(Some(key)),
            _ => Ok(None),
        }
    }

    /// Waits, but not for long, until the reading thread has finished what it was doing.
    pub fn wait_for_reader(&mut self) {
        let (done, is_done) = channel::<()>();
        let last_read = move || {
            drop(done);
            Arrival::Stop(Stop::Quit)
        };
        if self.reads.send(Box::new(last_read)).is_ok() {
            let _ = is_done.recv_timeout(Duration::from_secs(1));
        }
    }

    /// Runs the job on a thread of its own, so that a signal is still heard. `on_delay` is called
    /// once, if the job takes long enough to notice.
    pub fn outwait<T: Send + 'static>(
        &mut self,
        job: impl FnOnce() -> T + Send + 'static,
        on_delay: impl FnOnce() -> Result<(), Stop>,
    ) -> Result<T, Stop> {
        const NOTICEABLE: Duration = Duration::from_millis(100);
        const GLANCE: Duration = Duration::from_millis(20);
        let (done, result) = channel();
        std::thread::Builder::new().spawn(move || _ = done.send(job())).map_err(Stop::Io)?;
        if let Ok(result) = result.recv_timeout(NOTICEABLE) {
            return Ok(result);
        }
        on_delay()?;
        loop {
            self.rest(Duration::ZERO)?;
            match result.recv_timeout(GLANCE) {
                Err(RecvTimeoutError::Timeout) => {}
                ended => return ended.map_err(|error| Stop::Io(io::Error::other(error))),
            }
        }
    }

    /// Waits without reading, and says whether the time passed undisturbed.
    pub fn rest(&mut self, time: Duration) -> Result<bool, Stop> {
        match self.arrivals.recv_timeout(time) {
            Ok(Arrival::Stop(stop)) => Err(stop),
            arrival => Ok(arrival.is_err()),
        }
    }
}
