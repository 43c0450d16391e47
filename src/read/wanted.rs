//! What the caller asks the reader to find.

/// What the caller is looking for. It narrows the readings before one is chosen.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wanted {
    pub numbers: Allowed,
    pub blanks: Blanks,
    pub size: Option<usize>,
    pub extras: Extras,
}

/// What becomes of numbers around a square of the wanted size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Extras {
    Refused,
    /// Totals beside it or under it.
    PassedOver,
}

/// Which numbers may stand in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Allowed {
    Wholes,
    AnyNumbers,
    /// Any numbers too.
    Expressions,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Blanks {
    Refused,
    Allowed,
}

impl Wanted {
    pub fn full(numbers: Allowed) -> Self {
        Self { numbers, blanks: Blanks::Refused, size: None, extras: Extras::Refused }
    }

    /// A pupil's answer to a puzzle of this size.
    pub(super) fn answer(size: usize) -> Self {
        Self { size: Some(size), extras: Extras::PassedOver, ..Self::clues(Allowed::AnyNumbers) }
    }

    pub fn clues(numbers: Allowed) -> Self {
        Self { numbers, blanks: Blanks::Allowed, size: None, extras: Extras::Refused }
    }
}
