//! The four levels of difficulty.

use std::fmt;

use crate::text::natural_number;

/// The hardest rule that a puzzle needs. Each level adds one rule to the level before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// A line with one blank gives that cell.
    Easy,
    /// Lines with two blanks limit what their cells can hold.
    Medium,
    /// Lines with three blanks also limit what their cells can hold.
    Hard,
    /// One of a cell's two candidates fails within four easy steps.
    Expert,
}

impl Level {
    pub(crate) const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// The levels of the rules for any numbers.
    pub(crate) const OF_ANY_NUMBERS: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The levels that have puzzles of this order. A 3×3 has no expert puzzles.
    pub(crate) fn offered(order: usize) -> &'static [Self] {
        if order == 3 { &Self::ALL[..3] } else { &Self::ALL }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }

    /// The level with this name, or this number from 1 to 4.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let is_match = |level: &Self| {
            name.eq_ignore_ascii_case(level.name()) || natural_number(name) == Some(level.number())
        };
        Self::ALL.into_iter().find(is_match)
    }

    /// The level's number, from 1 for easy to 4 for expert.
    pub(crate) fn number(self) -> usize {
        self as usize + 1
    }

    /// Deals `items` into three piles and puts this level's pile first, so that easy, medium and
    /// hard worksheets made from the same random seed start with different squares. Expert uses the
    /// same pile as easy.
    ///
    /// The other two piles follow, each reversed. For medium, `0 1 2 3 4 5` becomes `1 4 5 2 3 0`.
    pub(crate) fn own_pile_first<T: Clone>(self, items: &[T]) -> Vec<T> {
        const PILES: usize = 3;
        let pile = |offset: usize| {
            items.iter().skip((self as usize + offset) % PILES).step_by(PILES).cloned()
        };
        pile(0).chain(pile(1).rev()).chain(pile(2).rev()).collect()
    }

    /// The next easier level, or `None` for easy.
    pub(crate) fn below(self) -> Option<Self> {
        Self::ALL.into_iter().rfind(|&level| level < self)
    }
}

/// The name in lower case, such as `easy`.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
