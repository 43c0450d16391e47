//! How a command ends: with an exit code, or with a failure that is reported first.

use crate::terminal::output::print_to_stderr;

/// How the program ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Exit {
    Yes,
    No,
    BadInput,
    GaveUp,
    Signal(u8),
}

/// Why a command cannot go on. It is told on standard error, with exit code 2.
#[derive(Debug)]
pub(super) struct Failure(pub String);

impl<E: std::error::Error> From<E> for Failure {
    fn from(error: E) -> Self {
        Self(error.to_string())
    }
}

impl Failure {
    pub fn report(&self) -> Exit {
        print_to_stderr(&format!("error: {}", self.0));
        Exit::BadInput
    }
}
