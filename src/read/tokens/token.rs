//! The tokens into which a text is split.

use crate::read::cells::number::{self, NumberError};
use crate::square::MAX_ORDER;

/// The limit on the cells and words of a text: the largest square, with ten more rows and columns
/// for labels and titles.
pub const MAX_CELLS: usize = (MAX_ORDER + 10) * (MAX_ORDER + 10);

/// A mark that stands between cells. If a line has several kinds, the one that is listed first here
/// divides it first, so `4,9;3,5` is cut at the semicolon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Separator {
    Slash,
    Semicolon,
    Bar,
    Ampersand,
    Comma,
    Tab,
}

/// Whether a chunk stands inside brackets, where it is likely to be a literal in a program.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Nesting {
    InBrackets,
    Outside,
}

/// What a token is. A `length` field gives the length of the token's text in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    /// A whole number, however it is written: `4`, `4.0` or `4e0`.
    Whole {
        value: i32,
        length: u16,
    },
    /// A fraction or a decimal that is not whole. Its value is parsed again from the text when it
    /// is needed, which keeps tokens small.
    Fraction {
        length: u16,
    },
    /// Something that is written as a number but cannot be used, such as `1/0`.
    NumberError {
        why: NumberError,
        length: u16,
    },
    /// An expression with letters, such as `2x+1`. A later stage checks that it is linear.
    Formula {
        length: u16,
    },
    /// A blank cell that is marked in writing, such as `_` or `NA`.
    Blank,
    /// A cell with nothing between its two separators, as in `4,,2`. The lexer never makes these;
    /// they appear when a line is divided into fields.
    Empty,
    Word,
    Separator(Separator),
    /// An `=`, a `:` or an arrow, which ends a label as in `Row 1: 4 9 2`.
    LabelEnd,
    /// An opening bracket, with its ASCII code.
    Open(u8),
    /// A closing bracket of any kind.
    Close,
    LineBreak,
    /// Text that has no meaning for the square, such as a quote or a comment. Later stages also
    /// give this kind to the tokens that they remove.
    Ignored,
}

impl TokenKind {
    /// Returns the kind of a number's token, or `None` if the text is not a number.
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
    /// The byte offset in the text at which the token starts.
    pub at: u32,
}

impl Token {
    /// Whether the token could be a cell of a square: a number, a blank or an expression.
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

    /// Whether the token is a cell that has something written in it, even if only a `_`.
    pub fn is_written_cell(&self) -> bool {
        self.is_cell() && self.kind != TokenKind::Empty
    }

    /// Returns the token's value if it is a whole number.
    pub fn whole(&self) -> Option<i32> {
        if let TokenKind::Whole { value, .. } = self.kind { Some(value) } else { None }
    }
}

/// Whether none of the cells has anything written in it, as in the line `,,`.
pub fn are_all_empty(cells: &[Token]) -> bool {
    cells.iter().all(|cell| cell.kind == TokenKind::Empty)
}

pub fn count_written_cells(fields: &[Token]) -> usize {
    fields.iter().filter(|field| field.is_written_cell()).count()
}
