//! Reads a class's table, which has one row for each pupil, as a form or a spreadsheet saves it.
//!
//! 1. [`fields`] splits the text, once for each separator that it may have.
//! 2. [`layout`] finds the [`heading`], and the [`columns`] that [`fit`] each puzzle. There may be
//!    [`gaps`] for totals between them.
//! 3. [`shape`] tells a class's table from texts that only look like one, such as a file of grids.
//! 4. [`pupils`] reads the [`names`] and each [`answer`] row by row, and [`notes`] says which
//!    columns were used.

mod answer;
mod columns;
mod fields;
mod fit;
mod gaps;
mod heading;
mod layout;
mod names;
mod notes;
mod pupils;
mod shape;
#[cfg(test)]
mod tests;
mod words;

use super::class::Class;
use super::key::AnswerKey;
use crate::commands::exit::Failure;
use fit::ColumnFit;
use layout::TableLayout;

const PUPILS_IN_COLUMNS: &str =
    "this table has a column for each pupil. Give each pupil a row instead";
const NO_ANSWERS: &str =
    "no columns of this table hold an answer. Check the puzzle's ID, and give each cell a column";

/// Reads a table with one row for each pupil. Returns `Ok(None)` if the text is not such a table,
/// and an error if it is a table that cannot be marked.
pub(super) fn read(text: &str, keys: &[AnswerKey]) -> Result<Option<Class>, Failure> {
    let mut best: Option<TableLayout> = None;
    let mut line_of_pupils_in_columns = None;
    for separator in fields::separators_in(text) {
        let rows = fields::split(text, separator);
        if line_of_pupils_in_columns.is_none() {
            line_of_pupils_in_columns = shape::line_of_pupils_in_columns(&rows, keys);
        }
        let Some(layout) = TableLayout::of(rows, keys) else { continue };
        let is_better = best.as_ref().is_none_or(|best| rank(&layout) > rank(best));
        if is_better && shape::has_pupils_in_rows(&layout, keys) {
            best = Some(layout);
        }
    }
    let fit = best.as_ref().and_then(TableLayout::best_fit);
    let do_rows_fit = matches!(fit, Some(ColumnFit::Clues | ColumnFit::Solution));
    if !do_rows_fit && let Some(line) = line_of_pupils_in_columns {
        return Err(refusal(line, PUPILS_IN_COLUMNS));
    }
    let Some(layout) = best else { return Ok(None) };
    if fit.is_none() {
        return Err(refusal(layout.heading.map_or(1, |heading| heading.line), NO_ANSWERS));
    }
    Ok(Some(pupils::read(&layout, keys)))
}

fn refusal(line: usize, cause: &str) -> Failure {
    Failure(format!("line {line}: {cause}"))
}

/// The evidence that a text was split at the right separator. Ranks are compared field by field, so
/// the later fields only break ties.
#[derive(PartialEq, PartialOrd)]
struct SeparatorRank {
    has_answers: bool,
    rows_of_usual_width: usize,
    fit: Option<ColumnFit>,
    has_heading: bool,
}

fn rank(layout: &TableLayout) -> SeparatorRank {
    SeparatorRank {
        has_answers: layout.best_fit().is_some(),
        rows_of_usual_width: layout.usual_rows().count(),
        fit: layout.best_fit(),
        has_heading: layout.heading.is_some(),
    }
}
