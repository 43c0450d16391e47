//! What the caller asks the reader to find.

#[derive(Clone, Copy, Debug)]
pub(crate) struct ReadOptions {
    pub numbers: AllowedNumbers,
    pub blanks: BlankPolicy,
    /// The order that the square must have, if the caller knows it.
    pub size: Option<usize>,
}

/// Which numbers may stand in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AllowedNumbers {
    WholeNumbers,
    AnyNumbers,
    /// Any numbers, and also linear expressions such as `2x+1`.
    Expressions,
}

/// Whether the square may have cells that are not filled in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BlankPolicy {
    Refused,
    Allowed,
}

impl ReadOptions {
    /// Asks for a square of any size in which every cell is filled in.
    pub fn filled(numbers: AllowedNumbers) -> Self {
        Self { numbers, blanks: BlankPolicy::Refused, size: None }
    }

    /// Asks for a square of any size that may have blanks.
    pub fn with_blanks(numbers: AllowedNumbers) -> Self {
        Self { numbers, blanks: BlankPolicy::Allowed, size: None }
    }
}
