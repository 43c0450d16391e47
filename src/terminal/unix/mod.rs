//! Signals, job control and the terminal's settings, on Unix.

mod settings;
mod signals;
mod type_ahead;

pub(super) use settings::{TerminalGuard, is_background};
pub(super) use signals::{forward_signals, suspend, time_stopped, wait_for_foreground};
pub(super) use type_ahead::{discard_input, input_arrives_within, is_discarded, is_input_waiting};
