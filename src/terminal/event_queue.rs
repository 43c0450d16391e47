//! Merges input, signals and resizes into one queue that the game waits on.
//!
//! Input is read on a separate thread, and only on request. The game can therefore react to a
//! signal or a resize while a read is blocked, and can clean up normally before it exits.

use std::io;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::{Duration, Instant};

use console::Key;

use super::input_event::{InputEvent, SIGINT};
use super::system;
use crate::game::Stop;

/// A blocking read of one key or line, to be run on the reading thread.
type ReadJob = Box<dyn Fn() -> InputEvent + Send>;

pub(super) struct EventQueue {
    read_requests: Sender<ReadJob>,
    /// Receives the results of reads, and the events from signals and resizes.
    receiver: Receiver<InputEvent>,
    /// Whether a requested read has yet to deliver its result.
    is_reading: bool,
    opened: Instant,
}

impl EventQueue {
    pub fn open() -> io::Result<Self> {
        let (sender, receiver) = channel();
        system::forward_signals(sender.clone())?;
        let (read_requests, requested_reads) = channel::<ReadJob>();
        std::thread::Builder::new().spawn(move || {
            for read in requested_reads {
                if sender.send(read_in_foreground(read)).is_err() {
                    return;
                }
            }
        })?;
        Ok(Self { read_requests, receiver, is_reading: false, opened: Instant::now() })
    }

    /// The time since the game started, less the time that it was suspended.
    pub fn clock(&self) -> Duration {
        self.opened.elapsed().saturating_sub(system::time_suspended())
    }

    /// Suspends the game as Ctrl-Z does, and returns when the shell resumes it. It must not be
    /// called while a read is under way.
    pub fn suspend(&mut self) -> Result<(), Stop> {
        if !system::suspend() {
            return Ok(());
        }
        loop {
            match self.receiver.recv().map_err(|_| Stop::Quit)? {
                InputEvent::Stop(stop) => return Err(stop),
                InputEvent::Resumed => return Ok(()),
                _ => {}
            }
        }
    }

    /// Starts `read`, unless an earlier read is still under way, and waits for the next event of
    /// any kind.
    fn next_event(
        &mut self,
        read: impl Fn() -> InputEvent + Send + 'static,
    ) -> Result<InputEvent, Stop> {
        if !self.is_reading {
            self.read_requests.send(Box::new(read)).map_err(|_| Stop::Quit)?;
        }
        let event = self.receiver.recv().map_err(|_| Stop::Quit)?;
        // A redraw or a resume does not come from the reading thread, so its read is still pending.
        self.is_reading = matches!(event, InputEvent::Redraw | InputEvent::Resumed);
        if let InputEvent::Stop(stop) = event { Err(stop) } else { Ok(event) }
    }

    /// Waits for a line from `read`. Resizes are passed over, and so is a discarded line: one that
    /// was already queued when the game called `system::discard_input`.
    pub fn read_line(
        &mut self,
        read: impl Fn() -> InputEvent + Clone + Send + 'static,
    ) -> Result<String, Stop> {
        loop {
            let asked_at = Instant::now();
            if let InputEvent::Line(line) = self.next_event(read.clone())?
                && !system::is_discarded(asked_at.elapsed())
            {
                return Ok(line);
            }
        }
    }

    /// Waits for a key. Returns `None` if the screen should be redrawn, or if the key was already
    /// queued when the game called `system::discard_input`.
    pub fn read_key(&mut self) -> Result<Option<Key>, Stop> {
        let asked_at = Instant::now();
        match self.next_event(read_key)? {
            InputEvent::Key(Key::CtrlC) => Err(Stop::Signal(SIGINT)),
            InputEvent::Key(_) if system::is_discarded(asked_at.elapsed()) => Ok(None),
            InputEvent::Key(key) => Ok(Some(key)),
            _ => Ok(None),
        }
    }

    /// Waits up to a second for the reading thread to finish its current read.
    pub fn wait_for_reader(&mut self) {
        // The thread runs its jobs in turn, so this job reports back only after the current read.
        let (done, is_done) = channel::<()>();
        let last_read = move || {
            let _ = done.send(());
            InputEvent::Stop(Stop::Quit)
        };
        if self.read_requests.send(Box::new(last_read)).is_ok() {
            let _ = is_done.recv_timeout(Duration::from_secs(1));
        }
    }

    /// Runs `job` on its own thread and returns its result, unless a signal ends the game first.
    /// `on_delay` is called once if the job takes long enough for the player to notice.
    pub fn wait_for<T: Send + 'static>(
        &mut self,
        job: impl FnOnce() -> T + Send + 'static,
        on_delay: impl FnOnce() -> Result<(), Stop>,
    ) -> Result<T, Stop> {
        const NOTICEABLE: Duration = Duration::from_millis(100);
        const POLL_INTERVAL: Duration = Duration::from_millis(20);
        let (done, result) = channel();
        std::thread::Builder::new().spawn(move || _ = done.send(job())).map_err(Stop::Io)?;
        if let Ok(result) = result.recv_timeout(NOTICEABLE) {
            return Ok(result);
        }
        on_delay()?;
        loop {
            // A sleep of no length only checks whether a signal has ended the game.
            self.sleep(Duration::ZERO)?;
            match result.recv_timeout(POLL_INTERVAL) {
                Err(RecvTimeoutError::Timeout) => {}
                ended => return ended.map_err(|error| Stop::Io(io::Error::other(error))),
            }
        }
    }

    /// Waits for `time` without reading input. Returns false if an event cut the wait short.
    pub fn sleep(&mut self, time: Duration) -> Result<bool, Stop> {
        match self.receiver.recv_timeout(time) {
            Ok(InputEvent::Stop(stop)) => Err(stop),
            event => Ok(event.is_err()),
        }
    }
}

/// Runs `read` once the game is in the foreground. If the read fails because the game was moved to
/// the background meanwhile, it is tried again.
fn read_in_foreground(read: ReadJob) -> InputEvent {
    loop {
        match system::wait_for_foreground().map_or_else(InputEvent::from, |()| read()) {
            InputEvent::Stop(Stop::Io(error))
                if error.raw_os_error().is_some() && system::is_background() => {}
            event => return event,
        }
    }
}

fn read_key() -> InputEvent {
    let terminal = console::Term::stdout();
    match terminal.read_key_raw() {
        // Once the terminal is closed, `console` returns an unknown key on every call, so the game
        // must quit here.
        Ok(_) if !terminal.is_term() => InputEvent::Stop(Stop::Quit),
        // Bytes that are not UTF-8, as in an old terminal's mouse report, count as a character.
        Err(error) if error.kind() == io::ErrorKind::InvalidData => {
            InputEvent::Key(Key::Char(char::REPLACEMENT_CHARACTER))
        }
        key => key.map_or_else(InputEvent::from, InputEvent::Key),
    }
}
