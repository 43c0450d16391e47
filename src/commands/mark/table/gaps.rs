//! Recognises columns that stand between the rows of a square, such as the row totals in
//! `Ada,4,9,2,15,3,5,7,15,8,1,6,15`.

use super::answer::{AnswerColumns, FieldContent, read_answer, read_field};
use super::fields::TableRow;
use super::words::labels_totals;
use crate::commands::mark::key::{Agreement, AnswerKey};
use crate::square::Number;

/// Between two rows there may be a total, and an empty column or the next row's label.
pub(super) const MAX_ROW_GAP: usize = 2;

const ONLY_ONE_WITH_TOTALS: &str =
    "this answer has totals between its rows, unlike the others. Remove them";
const ONLY_ONE_WITHOUT_GAPS: &str =
    "this answer has no columns between its rows, unlike the others. Line it up with them";

/// Whether there is good reason to skip the gaps in a set of columns. Skipping could make a wrong
/// answer look better by chance, so the heading must show the gaps, or some pupil must have totals
/// there, or half of the pupils must be mostly correct.
pub(super) fn are_real(
    columns: AnswerColumns,
    heading: Option<&TableRow>,
    rows: &[&TableRow],
    key: &AnswerKey,
) -> bool {
    if heading.is_some_and(|heading| shows_gaps(heading, columns, key.order)) {
        return true;
    }
    if rows.iter().any(|row| has_totals_in_gaps(row, columns, key)) {
        return true;
    }
    let answers = rows.iter().map(|row| compare(row, columns, key));
    let attempts: Vec<Agreement> = answers.filter(|answer| answer.numbers > 0).collect();
    let good = attempts.iter().filter(|answer| is_mostly_correct(answer, key)).count();
    good > 0 && 2 * good >= attempts.len()
}

/// Says why a row cannot be read from the class's columns, if it has totals where the others have
/// none, or has no gaps where the others have them.
pub(super) fn mismatch(
    row: &TableRow,
    columns: AnswerColumns,
    key: &AnswerKey,
) -> Option<&'static str> {
    if columns.content != FieldContent::Cell {
        return None;
    }
    let is_better = |other| compare(row, other, key).correct > compare(row, columns, key).correct;
    if columns.row_gap == 0 {
        let with_gaps = AnswerColumns { row_gap: 1, ..columns };
        if has_totals_in_gaps(row, with_gaps, key) && is_better(with_gaps) {
            return Some(ONLY_ONE_WITH_TOTALS);
        }
    } else if !has_totals_in_gaps(row, columns, key) {
        let without_gaps = AnswerColumns { row_gap: 0, ..columns };
        let answer = compare(row, without_gaps, key);
        let has_clues = answer.kept_clues == key.clue_count();
        if (has_clues || is_mostly_correct(&answer, key)) && is_better(without_gaps) {
            return Some(ONLY_ONE_WITHOUT_GAPS);
        }
    }
    None
}

/// Whether the gaps, and none of the cells, have an empty heading or one such as `Sum`.
fn shows_gaps(heading: &TableRow, columns: AnswerColumns, order: usize) -> bool {
    let heads_gap =
        |column| heading.field(column).is_empty() || labels_totals(heading.field(column));
    let mut gaps = (0..order - 1).flat_map(|square_row| columns.gap_after(square_row));
    gaps.all(heads_gap) && !columns.iter().any(heads_gap)
}

/// Whether most of the gaps hold the magic sum, or the sum of the square's row before them.
fn has_totals_in_gaps(row: &TableRow, columns: AnswerColumns, key: &AnswerKey) -> bool {
    let holds_total = |square_row: &usize| {
        let (start, end) = (square_row * key.order, (square_row + 1) * key.order);
        let number_at = |column: usize| cell_in(row, column, key);
        let cells = (start..end).filter_map(|index| number_at(columns.column(index)));
        let is_total = |value| value == key.sum || Number::total(cells.clone()) == Ok(value);
        columns.gap_after(*square_row).filter_map(number_at).any(is_total)
    };
    let gaps = key.order - 1;
    2 * (0..gaps).filter(holds_total).count() > gaps
}

/// Whether two thirds of an answer's numbers are correct, and they are more than one row's worth.
/// The first row says nothing about gaps, because it is the same with and without them.
fn is_mostly_correct(answer: &Agreement, key: &AnswerKey) -> bool {
    3 * answer.correct >= 2 * answer.numbers && answer.correct > key.order
}

/// Compares a row's answer with the solution. Nothing is counted in an unreadable answer.
fn compare(row: &TableRow, columns: AnswerColumns, key: &AnswerKey) -> Agreement {
    read_answer(row, columns, key).map(|grid| key.compare(&grid)).unwrap_or_default()
}

/// Returns the number in a column, or `None` for a blank or a text.
fn cell_in(row: &TableRow, column: usize, key: &AnswerKey) -> Option<Number> {
    read_field(row.field(column), FieldContent::Cell, key).ok()?[0]
}
