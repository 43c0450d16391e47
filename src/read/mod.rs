//! Reads squares however they were typed, printed or saved.
//!
//! 1. [`mod@decode`] turns bytes into text.
//! 2. [`lex`] splits it into tokens, without [`markup`], and notes each [`doubt`].
//! 3. In each [`style`] that settles the doubts, the tokens may make a [`table`]: [`brackets`]
//!    become lines, [`rows`] become cells, the [`body`] is told from its titles, and [`shape`]
//!    insists on a square.
//! 4. [`choose`] ranks the tables. If the best fails, or passes over a square, each [`mod@line`] is
//!    classified, and each [`block`] of rows is read in the same way.
//!
//! A [`plain`] table skips all this. [`typed`] answers share only the parser of a [`mod@number`].

mod decode;
mod error;
mod lines;
mod note;
mod one;
mod several;
#[cfg(test)]
mod test_support;
#[cfg(test)]
mod tests;
mod tokens;
mod typed;
mod wanted;

use std::str::FromStr;

use crate::square::{Cell, Number, Square};
pub(crate) use decode::decode;
pub(crate) use error::Cause;
use error::LineCounter;
pub use error::ReadError;
pub(crate) use note::{Note, size_of_rows};
pub(crate) use one::shape::Layout;
pub(crate) use one::table::{Cells, Written};
use several::class;
use several::decide::{self, SquareResult};
use several::name::{name_in_label, name_of_square};
pub(crate) use typed::answer::{choice, number, typed_number, whole_numbers};
pub(crate) use typed::row::TypedRow;
pub(crate) use wanted::{Allowed, Wanted};

#[derive(Clone, Debug)]
pub(crate) struct Reading {
    pub cells: Cells,
    pub layout: Layout,
    /// What is written in the blanks that hold an expression or a letter.
    pub letters: Vec<(Cell, Written)>,
    pub notes: Vec<Note>,
}

/// A square, or why a part of the text is none.
pub(crate) struct Found {
    /// Where it starts, counted from 1.
    pub line: usize,
    /// The last text cell before it, or the title above it.
    pub name: Option<String>,
    pub reading: Result<Reading, ReadError>,
}

/// The squares are read one by one, as they are asked for.
pub(crate) fn squares(text: &str, wanted: Wanted) -> impl ExactSizeIterator<Item = Found> {
    into_found(decide::squares(text, wanted), text)
}

/// Pupils' answers to the puzzle that has these clues, with `None` for each blank.
pub(crate) fn answers(text: &str, clues: &[Option<Number>]) -> impl Iterator<Item = Found> {
    into_found(class::answers(text, clues), text)
}

fn into_found(
    results: impl ExactSizeIterator<Item = SquareResult>,
    text: &str,
) -> impl ExactSizeIterator<Item = Found> {
    let mut lines = LineCounter::new(text);
    results.map(move |result| {
        let line = lines.line_at(result.at);
        let notes =
            result.notes.into_iter().map(|note| note.with_line_number(&mut lines)).collect();
        let name =
            name_in_label(&text[result.label]).or_else(|| name_of_square(result.start, text));
        let reading = match result.chosen {
            Ok(chosen) => Ok(Reading {
                cells: chosen.cells,
                layout: chosen.layout,
                letters: chosen.letters,
                notes,
            }),
            Err(error) => Err(error.with_line_number(&mut lines)),
        };
        Found { line, name, reading }
    })
}

/// The one square of a text.
pub(crate) fn one(text: &str, wanted: Wanted) -> Result<Reading, ReadError> {
    let mut count = 0;
    let mut first = None;
    let mut first_error = None;
    for found in squares(text, wanted) {
        match found.reading {
            Ok(reading) => {
                count += 1;
                first.get_or_insert(reading);
            }
            Err(error) => _ = first_error.get_or_insert(error),
        }
    }
    match (first, first_error) {
        (Some(only), None) if count == 1 => Ok(only),
        (_, Some(error)) if count < 2 => Err(error),
        _ => Err(Cause::Several(count).into()),
    }
}

/// Reads a square as people type it, spreadsheets save it or programs print it.
impl FromStr for Square {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        match one(text, Wanted::full(Allowed::Wholes))?.cells {
            Cells::Whole(square) => Ok(square),
            Cells::Any(_) => Err(Cause::Fraction("a cell".into()).into()),
        }
    }
}
