//! Tests of whether a row holds the totals of the rows above it.

use crate::read::field::number_in;
use crate::read::lines::{TextLine, without_empty_ends};
use crate::square::Number;

/// Whether the row starts with the sums of the first three columns of `rows`, or more.
pub fn are_column_sums(row: &TextLine, rows: &[TextLine]) -> bool {
    let order = rows.len().min(written_cells(row).len());
    let is_sum = |at: usize| {
        column_sum(rows, at).is_some_and(|sum| number_in(written_cells(row)[at]) == Some(sum))
    };
    order >= 3 && (0..order).all(is_sum)
}

pub fn repeats_one_number(row: &TextLine) -> bool {
    let cells = written_cells(row);
    cells.len() > 1 && number_in(cells[0]).is_some() && cells.iter().all(|&cell| cell == cells[0])
}

/// Whether each number of the row is further from 0 than the sum of the column above it. A row of a
/// magic square is not, but the totals of a square that has lost a row are.
pub fn is_far_larger(row: &TextLine, rows: &[TextLine]) -> bool {
    written_cells(row).iter().zip(0..rows.len() + 1).all(|(field, at)| {
        number_in(field).zip(column_sum(rows, at)).is_some_and(|(own, sum)| own.abs() > sum.abs())
    })
}

fn written_cells<'a, 'b>(row: &'b TextLine<'a>) -> &'b [&'a str] {
    without_empty_ends(row.cells())
}

fn column_sum(rows: &[TextLine], column: usize) -> Option<Number> {
    sum(rows.iter().map(|row| written_cells(row).get(column).copied().unwrap_or_default()))
}

/// Adds up some fields, or returns `None` unless each is a number.
pub fn sum<'a>(mut fields: impl Iterator<Item = &'a str>) -> Option<Number> {
    fields.try_fold(Number::ZERO, |total, field| total.plus(number_in(field)?).ok())
}
