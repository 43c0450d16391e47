//! The marks that can mean two things. A text is tried in one dialect after another.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Dialect {
    /// `1/2` is a number, and does not end a row.
    pub has_fractions: bool,
    /// Spaces alone may part `2,5` or `1 1/2` from the next cell, and a plus may be a frame.
    pub is_loose: bool,
    /// A single letter is a blank.
    pub has_letters: bool,
}

impl Dialect {
    pub const WHOLE: Self = Self { has_fractions: false, is_loose: false, has_letters: false };
    pub const FRACTIONS: Self = Self { has_fractions: true, ..Self::WHOLE };
    pub const LOOSE: Self = Self { is_loose: true, ..Self::FRACTIONS };
}
