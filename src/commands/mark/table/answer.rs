//! Reads a pupil's answer from the fields that hold it.

use super::fields::{TableRow, count_numbers_within};
use crate::algebra::AnyGrid;
use crate::commands::mark::key::AnswerKey;
use crate::read::{self, AllowedNumbers, MarkBeforeThreeDigits, ReadOptions, cell_in_field};
use crate::square::Number;
use crate::text::quote;

/// The cells that one field holds, with `None` for each blank.
pub(super) type FieldCells = Vec<Option<Number>>;

/// How much of a square one field holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FieldContent {
    Cell,
    Row,
    Square,
}

impl FieldContent {
    pub fn cell_count(self, order: usize) -> usize {
        match self {
            Self::Cell => 1,
            Self::Row => order,
            Self::Square => order * order,
        }
    }
}

/// A set of evenly spaced columns that may hold the answers to one puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct AnswerColumns {
    pub content: FieldContent,
    pub first: usize,
    /// The distance from one column of the set to the next, which is 1 if they are adjacent.
    pub step: usize,
    pub count: usize,
    /// How many steps are skipped between the rows of a square that has a column for each cell. It
    /// is 1 for the totals in `4,9,2,15,3,5,7,15,8,1,6`, and 0 for most tables.
    pub row_gap: usize,
}

impl AnswerColumns {
    /// Returns the column with this index in the set, where index 3 starts a 3×3's second row.
    pub fn column(self, index: usize) -> usize {
        let rows_above = if self.row_gap == 0 { 0 } else { index / self.count.isqrt() };
        self.first + (index + rows_above * self.row_gap) * self.step
    }

    pub fn iter(self) -> impl Iterator<Item = usize> {
        (0..self.count).map(move |index| self.column(index))
    }

    /// Returns the columns that are skipped after a row of the square. They are spaced like the
    /// cells, so the points or model answers in between are not among them.
    pub fn gap_after(self, square_row: usize) -> impl Iterator<Item = usize> {
        let last_cell = self.column((square_row + 1) * self.count.isqrt() - 1);
        (1..=self.row_gap).map(move |steps| last_cell + steps * self.step)
    }

    pub fn last(self) -> usize {
        self.column(self.count - 1)
    }

    pub fn are_adjacent(self) -> bool {
        self.step == 1 && self.row_gap == 0
    }

    pub fn overlaps(self, other: Self) -> bool {
        let do_spans_meet = self.first <= other.last() && other.first <= self.last();
        do_spans_meet && self.iter().any(|column| other.iter().any(|other| other == column))
    }
}

/// Reads a pupil's whole answer, or says which field cannot be read.
pub(super) fn read_answer(
    row: &TableRow,
    columns: AnswerColumns,
    key: &AnswerKey,
) -> Result<AnyGrid, String> {
    let mut cells = Vec::with_capacity(key.cell_count());
    for column in columns.iter() {
        cells.extend(read_field(row.field(column), columns.content, key)?);
    }
    Ok(AnyGrid::new(cells))
}

/// Reads a cell, a row or a square from one field, or says why it cannot. An empty field or a
/// single blank stands for as many blanks as are needed.
pub(super) fn read_field(
    field: &str,
    content: FieldContent,
    key: &AnswerKey,
) -> Result<FieldCells, String> {
    let count = content.cell_count(key.order);
    let mark = if key.has_thousands {
        MarkBeforeThreeDigits::Thousands
    } else {
        MarkBeforeThreeDigits::Decimal
    };
    let as_one_cell = cell_in_field(field, mark);
    if matches!(as_one_cell, Ok(None)) {
        return Ok(vec![None; count]);
    }
    match content {
        FieldContent::Cell => as_one_cell.map(|cell| vec![cell]).map_err(|error| error.to_string()),
        FieldContent::Row => read_list(field, count, mark).ok_or_else(|| {
            format!("{} is not a row of {count} numbers. Write _ for a blank", quote(field))
        }),
        FieldContent::Square => read_square(field, key.order),
    }
}

fn read_square(field: &str, order: usize) -> Result<FieldCells, String> {
    if count_numbers_within(field) < 2 {
        return Err(format!("{} is not a square", quote(field)));
    }
    let mut options = ReadOptions::with_blanks(AllowedNumbers::AnyNumbers);
    options.size = Some(order);
    match read::one_square(field, options).map(|found| found.reading) {
        Ok(reading) if reading.cells.order() == order => Ok(reading.cells.into_vec()),
        Ok(_) => Err(format!("{} is a square of another size", quote(field))),
        Err(error) => Err(error.cause().to_string()),
    }
}

/// Reads `count` cells from a list such as `4 9 2`, `1,5; 2; 2,5` or `1 1/2 2 2 1/2`. A space or a
/// comma may also stand inside a number, so those separators are tried last.
fn read_list(field: &str, count: usize, mark: MarkBeforeThreeDigits) -> Option<FieldCells> {
    let list = field.trim_matches(['[', ']']);
    let read_parts = |parts: Vec<&str>| -> Option<FieldCells> {
        if parts.len() != count {
            return None;
        }
        parts.iter().map(|part| cell_in_field(part.trim(), mark).ok()).collect()
    };
    // One part too many shows that a list is too long. A mixed number takes two words.
    let split_at = |separator: &str| read_parts(list.split(separator).take(count + 1).collect());
    let words: Vec<&str> = list.split_whitespace().take(2 * count + 1).collect();
    split_at(";")
        .or_else(|| split_at("|"))
        .or_else(|| split_at(", "))
        .or_else(|| read_parts(words.clone()))
        .or_else(|| split_at(","))
        .or_else(|| read_parts(with_mixed_numbers(&words).iter().map(String::as_str).collect()))
}

/// Joins each fraction to the whole number before it, so `1`, `1/2`, `2` gives `1 1/2`, `2`.
fn with_mixed_numbers(words: &[&str]) -> Vec<String> {
    let mut joined: Vec<String> = Vec::new();
    for word in words {
        let is_fraction = word.contains('/') && !word.starts_with('-');
        match joined.last_mut() {
            Some(last) if is_fraction && last.parse::<i64>().is_ok() => {
                *last += &format!(" {word}")
            }
            _ => joined.push(word.to_string()),
        }
    }
    joined
}
