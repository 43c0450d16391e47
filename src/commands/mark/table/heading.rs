//! Finds the heading row of a table.

use super::fields::{TableRow, count_numbers_within, number_in};
use super::words::{heads_a_name, heads_an_answer, heads_an_email};
use crate::read::{MarkBeforeThreeDigits, ReadErrorKind, cell_in_field};

/// How many rows from the top are searched for the heading.
const MAX_TITLES: usize = 100;

/// Returns the index of the heading, which stands above the first row that holds an answer.
pub(super) fn find(rows: &[TableRow], order: usize) -> Option<usize> {
    let mut found: Option<usize> = None;
    for (index, row) in rows.iter().enumerate().take(MAX_TITLES) {
        let above = found.map(|index| &rows[index]);
        let is_numbered = counts_cells(row, order);
        let filled = row.filled().count();
        if names_pupils(row) && filled > 1 && (is_numbered || row.numbers().count() < order) {
            if above.is_none_or(|above| !names_pupils(above) || filled > above.filled().count()) {
                found = Some(index);
            }
        } else if above.is_none() && (is_numbered || names_answers(row, order)) {
            found = Some(index);
        } else if holds_an_answer(row, order) {
            break;
        }
    }
    found
}

/// Whether a row has a heading for the pupils' names or email addresses.
pub(super) fn names_pupils(row: &TableRow) -> bool {
    row.filled().any(|field| heads_a_name(field) || heads_an_email(field))
}

/// Whether a row has a label, and fields that count 1, 2, 3 and so on up to n².
pub(super) fn counts_cells(row: &TableRow, order: usize) -> bool {
    let count = order * order;
    let counts_from = |first: usize| {
        (0..count).all(|cell| number_in(row.field(first + cell)) == Some((cell + 1).into()))
    };
    row.width() > count && (0..row.width()).any(counts_from)
}

/// Whether a row has headings such as `A1,A2,A3,…`, `Top,,,Middle,,,Bottom,,` or `Who,Answer`.
pub(super) fn names_answers(row: &TableRow, order: usize) -> bool {
    if row.numbers().next().is_some() || row.filled().count() < 2 || holds_an_answer(row, order) {
        return false;
    }
    if row.filled().skip(1).any(heads_an_answer) {
        return true;
    }
    let count = order * order;
    let fields: Vec<&str> = row.fields().collect();
    fields.windows(count).any(|cells| {
        let worded: Vec<usize> = (0..count).filter(|&at| is_word(cells[at])).collect();
        // A pupil's row may say `absent` in every cell, but headings differ.
        let are_varied = worded.windows(2).all(|pair| cells[pair[0]] != cells[pair[1]]);
        are_varied && (2 * worded.len() > count || (0..count).step_by(order).eq(worded))
    })
}

fn is_word(field: &str) -> bool {
    let cell = cell_in_field(field, MarkBeforeThreeDigits::Decimal);
    field.contains(char::is_alphabetic)
        && !cell.is_err_and(|error| matches!(error.cause(), ReadErrorKind::Date(_)))
}

fn holds_an_answer(row: &TableRow, order: usize) -> bool {
    let is_several_cells =
        |field: &str| !field.contains(char::is_alphabetic) && count_numbers_within(field) >= order;
    row.width() >= order * order && row.numbers().count() >= order
        || row.width() > 1 && row.filled().any(is_several_cells)
}
