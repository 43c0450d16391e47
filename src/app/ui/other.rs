//! Without Unix's signals and terminal settings, the game runs on console's defaults: it cannot be
//! suspended, and input that is waiting can be neither seen nor discarded.

use std::io;
use std::sync::mpsc::Sender;
use std::time::Duration;

use super::arrival::{Arrival, SIGINT};
use crate::game::Stop;

pub(super) struct Guard;

impl Guard {
    pub fn new() -> io::Result<Self> {
        Ok(Self)
    }

    pub fn divert_reader(&self) {}
}

/// On Windows, Ctrl-C is never a key, even while one is being read.
pub(super) fn forward_signals(inbox: Sender<Arrival>) -> io::Result<()> {
    ctrlc::set_handler(move || _ = inbox.send(Arrival::Stop(Stop::Signal(SIGINT))))
        .map_err(io::Error::other)
}

pub(super) fn suspend() -> bool {
    false
}

pub(super) fn time_stopped() -> Duration {
    Duration::ZERO
}

pub(super) fn is_background() -> bool {
    false
}

pub(super) fn wait_for_foreground() -> io::Result<()> {
    Ok(())
}

pub(super) fn input_arrives_within(_milliseconds: i64) -> bool {
    false
}

pub(super) fn is_input_waiting() -> bool {
    false
}

pub(super) fn discard_input() {}
