//! The pieces of a text.

use super::whole::Unfit;
use crate::square::MAX_ORDER;

/// The cells of the largest square, with room for labels and titles.
pub(super) const MAX_CELLS: usize = (MAX_ORDER + 10) * (MAX_ORDER + 10);

/// What stands between cells, from the loosest bond to the tightest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Separator {
    Slash,
    Semicolon,
    Bar,
    Ampersand,
    Comma,
    Tab,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Number(i32),
    Unfit(Unfit),
    /// A written blank, such as `_`.
    Blank,
    /// Nothing between two separators. Only [`super::rows`] makes these.
    Empty,
    Word,
    Separator(Separator),
    /// `=`, `:` or an arrow: what stands before it names what follows.
    LabelEnd,
    Open(u8),
    Close,
    Break,
    /// What a later stage has found to be mere framing.
    Dropped,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token {
    pub kind: Kind,
    /// Its byte offset in the text.
    pub at: u32,
}

impl Token {
    pub fn is_cell(&self) -> bool {
        matches!(self.kind, Kind::Number(_) | Kind::Unfit(_) | Kind::Blank | Kind::Empty)
    }

    /// A cell that has something in it, if only a `_`.
    pub fn is_written_cell(&self) -> bool {
        self.is_cell() && self.kind != Kind::Empty
    }

    pub fn number(&self) -> Option<i32> {
        if let Kind::Number(value) = self.kind { Some(value) } else { None }
    }
}

/// Whether there is nothing between any of the separators.
pub(super) fn is_empty(cells: &[Token]) -> bool {
    cells.iter().all(|cell| cell.kind == Kind::Empty)
}
