//! Reads a class's table, which has one row for each pupil, as a form or a spreadsheet saves it.
//!
//! [`fields`] splits the text. [`layout`] finds the [`heading`] and each puzzle's [`columns`], and
//! tells a table from a file of grids. [`pupils`] then reads the name and the answers in each row.

mod answer;
mod columns;
mod fields;
mod heading;
mod layout;
mod names;
mod pupils;
#[cfg(test)]
mod tests;
mod words;

use super::class::Class;
use crate::commands::exit::Failure;
use crate::read::{MAX_LINES, ReadErrorKind};
use crate::task::Task;
use answer::AnswerKey;
use columns::ColumnFit;
use layout::TableLayout;

/// Reads a table with one row for each pupil. Returns `None` if the text is not such a table, and
/// an error if it is a table that cannot be marked.
pub(super) fn read(text: &str, tasks: &[Task]) -> Option<Result<Class, Failure>> {
    if text.lines().nth(MAX_LINES).is_some() || text.split('\r').nth(MAX_LINES + 1).is_some() {
        return Some(Err(Failure(ReadErrorKind::InputTooLarge.to_string())));
    }
    let keys: Vec<AnswerKey> = tasks.iter().map(AnswerKey::of).collect();
    let mut best: Option<TableLayout> = None;
    let mut start_of_columns = None;
    for separator in fields::SEPARATORS {
        if !text.as_bytes().contains(&separator) {
            continue;
        }
        let rows = fields::split(text, separator);
        start_of_columns = start_of_columns.or(layout::start_of_pupils_in_columns(&rows, &keys));
        let Some(layout) = TableLayout::of(rows, &keys) else { continue };
        let is_better = best.as_ref().is_none_or(|best| merit(&layout) > merit(best));
        if is_better && layout.has_pupils_in_rows(&keys) {
            best = Some(layout);
        }
    }
    if let Some(line) = start_of_columns
        && best.as_ref().and_then(TableLayout::fit) < Some(ColumnFit::Solution)
    {
        return Some(Err(Failure(format!(
            "line {line}: this table has a column for each pupil. Give each pupil a row instead"
        ))));
    }
    let layout = best?;
    if layout.fit().is_none() {
        let line = layout.heading.map_or(1, |heading| heading.line);
        return Some(Err(Failure(format!(
            "line {line}: no columns of this table hold an answer. Check the puzzle's ID, and give each cell a column"
        ))));
    }
    Some(Ok(pupils::read(&layout, &keys)))
}

/// Ranks the tables that different separators make of one text.
fn merit(layout: &TableLayout) -> impl Ord + use<> {
    let usual_rows = layout.rows.iter().filter(|row| row.width() == layout.usual_width);
    (layout.fit().is_some(), usual_rows.count(), layout.fit(), layout.heading.is_some())
}
