//! Signals, job control and the terminal's settings on Unix.
//!
//! Job control is how a shell suspends a program (Ctrl-Z) and moves it between the foreground and
//! the background. Only the job in the foreground may use the terminal.

mod settings;
mod signals;
mod type_ahead;

pub(super) use settings::{TerminalGuard, is_background};
pub(super) use signals::{forward_signals, suspend, time_suspended, wait_for_foreground};
pub(super) use type_ahead::{discard_input, input_arrives_within, is_discarded, is_input_waiting};
