//! How a command ends: with an exit code, or with a failure that is reported first.

use crate::terminal::output::print_to_stderr;

/// How the program ends. The variants are ordered from best to worst, so `max` picks the worse of
/// two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Exit {
    /// The command did its job, or the answer to its question is yes.
    Yes,
    /// The answer is no: for example, a square is not magic or cannot be completed.
    No,
    /// The arguments or the input could not be used, or the output could not be written.
    BadInput,
    /// The search stopped before it found an answer or proved that there is none.
    GaveUp,
    /// The game was ended by the signal with this number.
    Signal(u8),
}

impl Exit {
    pub fn code(self) -> u8 {
        match self {
            Self::Yes => 0,
            Self::No => 1,
            Self::BadInput => 2,
            Self::GaveUp => 3,
            // Shells use 128 plus the signal's number too, so SIGINT (2) gives 130.
            Self::Signal(number) => 128 + number,
        }
    }
}

/// A message that says why a command cannot go on.
#[derive(Debug)]
pub(super) struct Failure(pub String);

impl<E: std::error::Error> From<E> for Failure {
    fn from(error: E) -> Self {
        Self(error.to_string())
    }
}

impl Failure {
    /// Prints the message on standard error, and returns the exit code for a failure.
    pub fn report(&self) -> Exit {
        print_to_stderr(&format!("error: {}", self.0));
        Exit::BadInput
    }
}
