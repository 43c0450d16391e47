//! Finds the heading row of a table.

use super::fields::{TableRow, count_numbers_within, number_in};
use super::words::{heads_a_name, heads_an_answer, heads_an_email};
use crate::read::{MarkBeforeThreeDigits, ReadErrorKind, cell_in_field};
use crate::square::Number;

/// How many rows from the top are searched for the heading.
const MAX_ROWS_SEARCHED: usize = 100;

/// Returns the index of the heading, which stands above the first row that holds an answer.
///
/// The heading is the fullest row with a column for names, so a line such as `Name,Mrs Lee` above
/// it is only a title. If there is no such row, it is the first that labels the answers' columns.
pub(super) fn find(rows: &[TableRow], order: usize) -> Option<usize> {
    let mut best: Option<usize> = None;
    for (index, row) in rows.iter().enumerate().take(MAX_ROWS_SEARCHED) {
        if is_heading_with_names(row, order) {
            if best.is_none_or(|best| is_better_heading(row, &rows[best])) {
                best = Some(index);
            }
        } else if best.is_none() && (numbers_the_cells(row, order) || names_answers(row, order)) {
            best = Some(index);
        } else if holds_an_answer(row, order) {
            break;
        }
    }
    best
}

/// Whether a row has a column for names and some other column. `Student,4,9,2,…` is a pupil's row,
/// but `Student,1,2,3,…` and `Student,1,2,3,Sum,4,…` are headings.
fn is_heading_with_names(row: &TableRow, order: usize) -> bool {
    let do_numbers_count_up = || row.numbers().eq((1..=order * order).map(Number::from));
    names_pupils(row)
        && row.filled().count() > 1
        && (row.numbers().count() < order || numbers_the_cells(row, order) || do_numbers_count_up())
}

/// Whether a heading with a column for names should replace the one that was found above it.
fn is_better_heading(with_names: &TableRow, above: &TableRow) -> bool {
    !names_pupils(above) || with_names.filled().count() > above.filled().count()
}

/// Whether a row has a heading for the pupils' names or email addresses.
pub(super) fn names_pupils(row: &TableRow) -> bool {
    row.filled().any(|field| heads_a_name(field) || heads_an_email(field))
}

/// Whether a row has fields that count 1, 2, 3 and so on up to n², and at least one other field.
fn numbers_the_cells(row: &TableRow, order: usize) -> bool {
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
    let fields: Vec<&str> = row.fields().collect();
    fields.windows(order * order).any(|fields| could_head_cells(fields, order))
}

/// Whether n² fields have a word for most cells of a square, or for the first cell of each row.
fn could_head_cells(fields: &[&str], order: usize) -> bool {
    let with_words: Vec<usize> = (0..fields.len()).filter(|&at| is_word(fields[at])).collect();
    // A pupil's row may say `absent` in every cell, but headings differ.
    let do_words_differ = with_words.windows(2).all(|pair| fields[pair[0]] != fields[pair[1]]);
    let heads_most_cells = 2 * with_words.len() > fields.len();
    let heads_each_row = (0..fields.len()).step_by(order).eq(with_words);
    do_words_differ && (heads_most_cells || heads_each_row)
}

/// Whether a field has letters, and is not a date such as `Apr-15` that a spreadsheet has made of a
/// pupil's fraction.
fn is_word(field: &str) -> bool {
    let cell = cell_in_field(field, MarkBeforeThreeDigits::Decimal);
    field.contains(char::is_alphabetic)
        && !cell.is_err_and(|error| matches!(error.cause(), ReadErrorKind::Date(_)))
}

/// Whether a row of a table has at least n numbers, in fields of their own or listed in one field.
fn holds_an_answer(row: &TableRow, order: usize) -> bool {
    let is_list =
        |field: &str| !field.contains(char::is_alphabetic) && count_numbers_within(field) >= order;
    let has_cells = row.width() >= order * order && row.numbers().count() >= order;
    has_cells || (row.width() > 1 && row.filled().any(is_list))
}
