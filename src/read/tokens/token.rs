//! The pieces of a text.

use super::number::{self, NumberError};
use crate::square::MAX_ORDER;

/// The cells of the largest square, with room for labels and titles.
pub const MAX_CELLS: usize = (MAX_ORDER + 10) * (MAX_ORDER + 10);

/// What stands between cells, from the loosest bond to the tightest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Separator {
    Slash,
    Semicolon,
    Bar,
    Ampersand,
    Comma,
    Tab,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    /// A `length` is that of its spelling, in bytes.
    Whole {
        value: i32,
        length: u16,
    },
    /// Or a decimal. Few enough of these are ever needed to work out their values then.
    Fraction {
        length: u16,
    },
    NumberError {
        why: NumberError,
        length: u16,
    },
    /// Whether it is linear is found out later.
    Formula {
        length: u16,
    },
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
    LineBreak,
    /// What a later stage has found to be mere framing.
    Ignored,
}

impl TokenKind {
    /// `None` if the text is no number.
    pub fn of_number(text: &str) -> Option<Self> {
        let length = u16::try_from(text.len()).unwrap_or(u16::MAX);
        Some(match number::parse(text)? {
            Err(why) => Self::NumberError { why, length },
            Ok(_) if number::could_be_thousands(text, ',') => {
                Self::NumberError { why: NumberError::Thousands, length }
            }
            Ok(number) => match number.to_i32() {
                Some(value) => Self::Whole { value, length },
                None => Self::Fraction { length },
            },
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: TokenKind,
    /// Its byte offset in the text.
    pub at: u32,
}

impl Token {
    pub fn is_cell(&self) -> bool {
        self.is_number()
            || matches!(self.kind, TokenKind::Blank | TokenKind::Empty | TokenKind::Formula { .. })
    }

    pub fn is_number(&self) -> bool {
        matches!(
            self.kind,
            TokenKind::Whole { .. } | TokenKind::Fraction { .. } | TokenKind::NumberError { .. }
        )
    }

    /// A cell that has something in it, if only a `_`.
    pub fn is_written_cell(&self) -> bool {
        self.is_cell() && self.kind != TokenKind::Empty
    }

    pub fn whole(&self) -> Option<i32> {
        if let TokenKind::Whole { value, .. } = self.kind { Some(value) } else { None }
    }
}

/// Whether there is nothing between any of the separators.
pub fn are_all_empty(cells: &[Token]) -> bool {
    cells.iter().all(|cell| cell.kind == TokenKind::Empty)
}

pub fn count_written_cells(fields: &[Token]) -> usize {
    fields.iter().filter(|field| field.is_written_cell()).count()
}
