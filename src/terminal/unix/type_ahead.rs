//! Input that has been typed or pasted ahead.

use std::io;
use std::os::fd::AsFd;
use std::time::Duration;

use nix::sys::select::{FdSet, select};
use nix::sys::termios::{self, FlushArg};
use nix::sys::time::{TimeVal, TimeValLike};

/// By `select`, because on macOS `poll` takes a terminal for an invalid file.
pub(crate) fn input_arrives_within(milliseconds: i64) -> bool {
    let (stdin, mut watched) = (io::stdin(), FdSet::new());
    watched.insert(stdin.as_fd());
    select(None, &mut watched, None, None, &mut TimeVal::milliseconds(milliseconds))
        .is_ok_and(|ready| ready > 0)
}

pub(crate) fn is_input_waiting() -> bool {
    input_arrives_within(0)
}

/// Discards what has been typed or pasted ahead. A long paste arrives in bursts.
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

/// [`discard_input`] has left nothing to drop later.
pub(crate) fn is_discarded(_waited: Duration) -> bool {
    false
}
