//! Detects and discards input that has been typed or pasted before the game asked for it.

use std::io;
use std::os::fd::AsFd;
use std::time::Duration;

use nix::sys::select::{FdSet, select};
use nix::sys::termios::{self, FlushArg};
use nix::sys::time::{TimeVal, TimeValLike};

/// Whether standard input has something to read within this time. It uses `select`, because on
/// macOS `poll` treats a terminal as an invalid file.
pub(crate) fn input_arrives_within(milliseconds: i64) -> bool {
    let (stdin, mut watched) = (io::stdin(), FdSet::new());
    watched.insert(stdin.as_fd());
    select(None, &mut watched, None, None, &mut TimeVal::milliseconds(milliseconds))
        .is_ok_and(|ready| ready > 0)
}

pub(crate) fn is_input_waiting() -> bool {
    input_arrives_within(0)
}

/// Discards all waiting input. A long paste arrives in bursts, so this repeats until a gap comes.
pub(crate) fn discard_input() {
    const MAX_BURSTS: u32 = 100;
    const BURST_GAP_MILLISECONDS: i64 = 25;
    for _ in 0..MAX_BURSTS {
        if termios::tcflush(io::stdin(), FlushArg::TCIFLUSH).is_err()
            || !input_arrives_within(BURST_GAP_MILLISECONDS)
        {
            return;
        }
    }
}

/// Whether to drop input that was just read because it was typed ahead. This is always false on
/// Unix, where `discard_input` empties the queue itself. Only Windows needs the check.
pub(crate) fn is_discarded(_waited: Duration) -> bool {
    false
}
