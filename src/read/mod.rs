//! Reads squares however they were typed, printed or saved.
//!
//! Each of the [`table`] knows one thing:
//!
//! 1. [`mod@decode`] turns bytes into text.
//! 2. [`lex`] splits it into numbers, blanks, words and separators, without [`markup`].
//! 3. [`brackets`] turns the largest bracketed list into lines.
//! 4. [`rows`] splits each line into cells, and sets a label aside.
//! 5. [`body`] tells the table from the titles and notes around it.
//! 6. [`shape`] drops numbered labels and empty edges, and insists on a square.
//!
//! In doubt, a stage refuses. A [`plain`] table skips them all. A text that they refuse is tried in
//! another [`dialect`], and then [`block`] into parts that go through them one by one.

mod block;
mod body;
mod brackets;
mod choose;
mod chunk;
mod decode;
mod dialect;
mod error;
mod lex;
mod line;
mod markup;
mod number;
mod one;
mod page;
mod plain;
mod rows;
mod shape;
#[cfg(test)]
mod sketch;
mod table;
mod token;
mod typed;
mod whole;

use std::str::FromStr;

pub(crate) use choose::{Found, clues, overlooked_line, size_of_rows, square, squares};
pub(crate) use decode::decode;
pub(crate) use error::Cause;
use error::Fault;
pub use error::ReadError;
pub(crate) use line::cells_in_row;
pub(crate) use one::{Allowed, Clues};
pub(crate) use typed::{number, typed_number, whole_numbers};

use crate::square::{AnySquare, Square};

/// Reads a square as people type it, spreadsheets save it or programs print it.
impl FromStr for Square {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        match square(text, Allowed::Wholes)? {
            AnySquare::Whole(square) => Ok(square),
            AnySquare::Exact(_) => Err(Cause::Fraction("a cell".into()).into()),
        }
    }
}
