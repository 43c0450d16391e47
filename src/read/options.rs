//! What the caller asks the reader to find.

/// What the caller is looking for. The reader uses it to choose between the readings of a text.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ReadOptions {
    pub numbers: AllowedNumbers,
    pub blanks: BlankPolicy,
    /// The order that the square must have, if the caller knows it.
    pub size: Option<usize>,
    /// Whether the sums of the rows and columns may be written beside and under the square.
    pub extras: TotalsPolicy,
}

/// What the reader does with extra numbers around a square of the wanted size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TotalsPolicy {
    Refused,
    /// Totals beside the square or under it are ignored.
    Ignored,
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
        Self { numbers, blanks: BlankPolicy::Refused, size: None, extras: TotalsPolicy::Refused }
    }

    /// Asks for a pupil's answer to a puzzle of this size, which may have blanks and totals.
    pub(super) fn answer(size: usize) -> Self {
        Self {
            size: Some(size),
            extras: TotalsPolicy::Ignored,
            ..Self::with_blanks(AllowedNumbers::AnyNumbers)
        }
    }

    /// Asks for a square of any size that may have blanks.
    pub fn with_blanks(numbers: AllowedNumbers) -> Self {
        Self { numbers, blanks: BlankPolicy::Allowed, size: None, extras: TotalsPolicy::Refused }
    }
}
