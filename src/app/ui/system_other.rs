//! Without Unix's signals and terminal settings, the game runs on console's defaults: Ctrl-C
//! between reads ends it at once, and input that is waiting can be neither seen nor discarded.

use std::io;
use std::sync::mpsc::Sender;

use super::arrival::Arrival;

pub(super) struct Guard;

impl Guard {
    pub fn new() -> io::Result<Self> {
        Ok(Self)
    }

    pub fn divert_reader(&self) {}

    pub fn suspend(&self) {}
}

pub(super) fn forward_signals(_: Sender<Arrival>, _: Option<&Guard>) -> io::Result<()> {
    Ok(())
}

pub(super) fn is_input_waiting() -> bool {
    false
}

pub(super) fn discard_input() {}
