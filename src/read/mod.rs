//! Reads squares however they were typed, printed or saved.
//!
//! # The grammar
//!
//! - A **cell** is a number (`4`, `-2.5`, `4 1/2`), a blank (`_`, `?`, or nothing between two
//!   separators) or an expression (`2x+1`). The caller says with [`ReadOptions`] which it accepts.
//! - A **row** is a run of cells, separated by spaces, tabs, `,`, `;`, `&` or bars. It ends at a
//!   line break, at a `;` or `/` between groups of cells, or at its closing bracket. It may start
//!   with a label, such as `Row 1:`.
//! - A **square** is n rows of n cells, or n² cells in one row or one column. Titles, headings and
//!   drawn lines may stand around it. Words between its rows are an error, except for the headings
//!   under which MATLAB and R print a wide matrix.
//! - A **text** holds one square or several.
//!
//! `docs/reading.md` lists every accepted form.
//!
//! # The stages
//!
//! [`decode()`] turns a file's bytes into text. Suppose that the text is this, and that any
//! numbers are allowed:
//!
//! ```text
//! Ada
//! 2, 9/2, 1
//! 3/2, 5/2, 7/2
//! 4, 1/2, 3
//! ```
//!
//! 1. [`tokens`] splits it into a word, numbers, commas, slashes and line breaks. A slash could
//!    end a row or make a fraction, so the text has two *interpretations*. Stages 2 and 3 run once
//!    for each of them.
//! 2. [`lines`] groups the tokens into rows. With fractions, it finds one line of text and three
//!    rows of three cells. Without them, the rows have different lengths.
//! 3. [`mod@one`] sets the title `Ada` aside, and checks that the other rows make a square. Only
//!    the interpretation with fractions does. If both did, they would be ranked.
//! 4. [`several`] sees that this square leaves no numbers unread, so it is the only one, and names
//!    it after its title. If `Bo` and three more rows followed, stage 3 would fail. The text would
//!    then be cut into two parts, and each would go through stages 1 to 3 on its own.
//!
//! A table of plain integers takes the fast path in [`one::plain_table`] instead of stages 1 to 3.
//! Numbers that are typed at a prompt need not make a square, and are read by [`typed`].

mod cells;
mod decode;
mod error;
mod field;
mod lines;
mod note;
mod one;
mod options;
mod several;
#[cfg(test)]
mod test_support;
#[cfg(test)]
mod tests;
mod tokens;
mod typed;
pub(crate) mod wording;

use std::str::FromStr;

use crate::square::{Cell, Square};
pub(crate) use decode::decode;
use error::LineCounter;
pub use error::ReadError;
pub(crate) use error::ReadErrorKind;
pub(crate) use field::{MarkBeforeThreeDigits, cell_in_field};
pub(crate) use note::{ReadNote, order_if_rows_are_squares};
pub(crate) use one::shape::CellLayout;
pub(crate) use one::table::{CellSymbol, CellValues};
use options::BlankPolicy;
pub(crate) use options::{AllowedNumbers, ReadOptions};
pub(crate) use several::decide::MAX_LINES;
use several::decide::{self, SquareResult};
use several::name::{name_in_label, name_of_square};
pub(crate) use several::outline::{LineRole, OutlineLine, outline};
pub(crate) use typed::answer::{number, typed_number, whole_numbers};
pub(crate) use typed::list::{has_gap_mark, number_choice};
pub(crate) use typed::row::RowCellCounts;
pub(crate) use typed::size::side_of_size;

/// One square that was read from a text, with the notes that the user should see about it.
#[derive(Clone, Debug)]
pub(crate) struct SquareReading {
    pub cells: CellValues,
    pub layout: CellLayout,
    /// The blanks that are written as a letter or an expression, such as `a` or `x+1`.
    pub letters: Vec<(Cell, CellSymbol)>,
    pub notes: Vec<ReadNote>,
}

/// One of the squares of a text, or the reason why that part of the text is not a square.
pub(crate) struct FoundSquare {
    /// The line on which the square starts, counted from 1.
    pub line: usize,
    /// Whose square it is: the last text cell before it on its line, or else the title above it.
    pub name: Option<String>,
    pub reading: Result<SquareReading, ReadError>,
}

/// Reads every square of a text. If there are several, each is read only when the iterator reaches
/// it.
pub(crate) fn all_squares(
    text: &str,
    wanted: ReadOptions,
) -> impl ExactSizeIterator<Item = FoundSquare> {
    into_found(decide::squares(text, wanted), text, 1)
}

/// Reads pupils' answers to a puzzle of this order. The text may be cut from a longer one, in which
/// it starts on the line `first_line`.
pub(crate) fn pupil_answers(
    text: &str,
    first_line: usize,
    order: usize,
) -> impl Iterator<Item = FoundSquare> {
    into_found(decide::squares(text, ReadOptions::answer(order)), text, first_line)
}

/// Turns the byte offsets of each result into line numbers, and looks up the square's name.
fn into_found(
    results: impl ExactSizeIterator<Item = SquareResult>,
    text: &str,
    first_line: usize,
) -> impl ExactSizeIterator<Item = FoundSquare> {
    let mut lines = LineCounter::new(text).starting_on(first_line);
    results.map(move |result| {
        let line = lines.line_at(result.at);
        let notes =
            result.notes.into_iter().map(|note| note.with_line_number(&mut lines)).collect();
        let name =
            name_in_label(&text[result.label]).or_else(|| name_of_square(result.start, text));
        let reading = match result.chosen {
            Ok(chosen) => Ok(SquareReading {
                cells: chosen.cells,
                layout: chosen.layout,
                letters: chosen.letters,
                notes,
            }),
            Err(error) => Err(error.with_line_number(&mut lines)),
        };
        FoundSquare { line, name, reading }
    })
}

/// Reads a text that must hold exactly one square.
pub(crate) fn one_square(text: &str, wanted: ReadOptions) -> Result<SquareReading, ReadError> {
    let mut count = 0;
    let mut first = None;
    let mut first_error = None;
    for found in all_squares(text, wanted) {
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
        (_, Some(error)) if count < 2 => match wanted.blanks {
            BlankPolicy::Allowed => Err(error.with_advice_on_blanks()),
            BlankPolicy::Refused => Err(error),
        },
        _ => Err(ReadErrorKind::Several(count).into()),
    }
}

/// Reads a square as people type it, spreadsheets save it or programs print it.
impl FromStr for Square {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        match one_square(text, ReadOptions::filled(AllowedNumbers::WholeNumbers))?.cells {
            CellValues::Whole(square) => Ok(square),
            CellValues::Any(_) => Err(ReadErrorKind::Fraction("a cell".into()).into()),
        }
    }
}
