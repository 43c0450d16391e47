//! Reads squares however they were typed, printed or saved. `docs/reading.md` lists the forms.
//!
//! A text passes through these stages once, in this order. Each decides one thing, and none sends
//! the text back to be tried another way. A stage that cannot decide refuses, and names the line.
//!
//! | Stage | What it decides |
//! |---|---|
//! | [`mod@decode`] | Bytes become text. |
//! | [`clean`] | Each character gets its usual spelling. Colour codes and comments go. |
//! | [`markup`] | Tables in HTML, LaTeX, wiki markup and YAML become plain rows. |
//! | [`lists`] | Lists in brackets become plain rows. |
//! | [`lines`] | Each line is empty, a rule, text or a row, and a row is split into fields. |
//! | [`blocks`] | Neighbouring rows form a block. |
//! | [`shape`] | Labels, margins and totals come off, and each square must now be n×n. |
//! | [`cells`] | Each field becomes a number, a blank or an expression. |
//!
//! For example, `Ada: [[2, 4½, 1], …]` leaves `lists` as a title and three rows. `lines` splits
//! each row at its commas, `blocks` puts the three together, `shape` finds nothing to remove, and
//! `cells` makes 9/2 of `4½`. [`squares`] then names the square after its title.
//!
//! A large table of whole numbers takes the fast path in [`plain`] instead. Numbers that are typed
//! at a prompt need not make a square, and are read by [`typed`]. Marking uses the stages through
//! [`mod@sections`] and [`answer_field`].

mod answer_field;
mod blocks;
mod cells;
mod clean;
mod decode;
mod error;
mod field;
mod lines;
mod lists;
mod marks;
mod markup;
mod options;
mod pattern;
mod plain;
mod sections;
mod shape;
mod squares;
#[cfg(test)]
mod tests;
mod typed;
pub(crate) mod wording;

use std::borrow::Cow;
use std::str::FromStr;

use crate::square::Square;
pub(crate) use answer_field::{
    MarkBeforeThreeDigits, cell_in_field, count_cells, count_numbers, row_in_field, square_in_field,
};
pub(crate) use cells::{CellSymbol, CellValues, SquareReading};
pub(crate) use clean::trailing_comments;
pub(crate) use decode::decode;
pub use error::ReadError;
pub(crate) use error::ReadErrorKind;
pub(crate) use field::is_date_or_time;
pub(crate) use field::unit::Unit;
pub(crate) use lines::MAX_LINES;
use options::BlankPolicy;
pub(crate) use options::{AllowedNumbers, ReadOptions};
pub(crate) use sections::{Section, Sections, Title, WrittenRow, sections};
pub(crate) use squares::{Contents, FoundSquare, SideText};
pub(crate) use typed::answer::{Amount, amount, number, typed_number, whole_numbers};
pub(crate) use typed::list::{has_gap_mark, number_choice};
pub(crate) use typed::rows::lacks_rows;
pub(crate) use typed::size::side_of_size;
pub(crate) use typed::stated_sum::stated_sum;

/// Reads every square of a text.
pub(crate) fn all_squares(text: &str, options: ReadOptions) -> Contents {
    if let Some(contents) = large_plain_table(text, options) {
        return contents;
    }
    through_stages(text, options).unwrap_or_else(Contents::from)
}

fn through_stages(text: &str, options: ReadOptions) -> Result<Contents, ReadError> {
    let text = plain_rows(text)?;
    let lines = lines::split_into_lines(&text, options.blanks)?;
    let blocks = blocks::group_into_blocks(lines, options);
    Ok(squares::collect(blocks, options))
}

/// Runs the stages that turn one text into another.
fn plain_rows(text: &str) -> Result<Cow<'_, str>, ReadError> {
    lists::to_rows(markup::to_rows(clean::clean(text))?)
}

/// Takes the fast path, if the stages agree that no row stands above or below the numbers.
fn large_plain_table(text: &str, options: ReadOptions) -> Option<Contents> {
    let plain::PlainTable { surroundings, line, square } = plain::read_table(text)?;
    let surroundings = plain_rows(&surroundings).ok()?;
    let lines = lines::split_into_lines(&surroundings, options.blanks).ok()?;
    let has_other_size = options.size.is_some_and(|size| size != square.order());
    if has_other_size || lines.iter().any(lines::TextLine::is_row) {
        return None;
    }
    let above = &lines[..lines.partition_point(|other| other.number < line)];
    let name = squares::title_in(above).map(|(_, name)| name);
    let found = FoundSquare { line, name, reading: Ok(square.into()) };
    Some(Contents { squares: vec![found], remarks: squares::remarks_in(&lines).collect() })
}

/// The only square of a text, and the words around it.
pub(crate) struct OneSquare {
    pub reading: SquareReading,
    pub remarks: Vec<SideText>,
}

/// Reads a text that must hold exactly one square.
pub(crate) fn one_square(text: &str, options: ReadOptions) -> Result<OneSquare, ReadError> {
    let Contents { squares, remarks } = all_squares(text, options);
    let readable = squares.iter().filter(|found| found.reading.is_ok()).count();
    if readable > 1 {
        return Err(ReadErrorKind::Several(readable).into());
    }
    match squares.into_iter().map(|found| found.reading).collect::<Result<Vec<_>, _>>() {
        Ok(mut readings) => {
            let reading = readings.pop().ok_or(ReadErrorKind::NoNumbers)?;
            Ok(OneSquare { reading, remarks })
        }
        Err(error) if options.blanks == BlankPolicy::Allowed => Err(error.with_advice_on_blanks()),
        Err(error) => Err(error),
    }
}

/// Reads a square as people type it, spreadsheets save it or programs print it.
impl FromStr for Square {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        match one_square(text, ReadOptions::filled(AllowedNumbers::WholeNumbers))?.reading.cells {
            CellValues::Whole(square) => Ok(square),
            CellValues::Any(_) => Err(ReadErrorKind::Fraction("a cell".into()).into()),
        }
    }
}
