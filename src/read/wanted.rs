//! What the caller asks the reader to find.

/// What the caller is looking for. The reader uses it to choose between the readings of a text.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wanted {
    pub numbers: Allowed,
    pub blanks: Blanks,
    /// The order that the square must have, if the caller knows it.
    pub size: Option<usize>,
    pub extras: Extras,
}

/// What the reader does with extra numbers around a square of the wanted size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Extras {
    Refused,
    /// Totals beside the square or under it are ignored.
    PassedOver,
}

/// Which numbers may stand in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Allowed {
    Wholes,
    AnyNumbers,
    /// Any numbers, and also linear expressions such as `2x+1`.
    Expressions,
}

/// Whether the square may have cells that are not filled in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Blanks {
    Refused,
    Allowed,
}

impl Wanted {
    /// Asks for a square of any size in which every cell is filled in.
    pub fn full(numbers: Allowed) -> Self {
        Self { numbers, blanks: Blanks::Refused, size: None, extras: Extras::Refused }
    }

    /// Asks for a pupil's answer to a puzzle of this size, which may have blanks and totals.
    pub(super) fn answer(size: usize) -> Self {
        Self { size: Some(size), extras: Extras::PassedOver, ..Self::clues(Allowed::AnyNumbers) }
    }

    /// Asks for a square of any size that may have blanks.
    pub fn clues(numbers: Allowed) -> Self {
        Self { numbers, blanks: Blanks::Allowed, size: None, extras: Extras::Refused }
    }
}
