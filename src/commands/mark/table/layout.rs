//! Works out where the heading and the answers of a table are.
//!
//! Rows may differ in width, as when a name has a comma and no quotes. The answers' columns are
//! therefore found separately for the rows of each width.

use std::collections::BTreeMap;

use super::columns::ColumnSearch;
use super::fields::{TableRow, number_in};
use super::fit::{ChosenColumns, ColumnFit};
use super::heading;
use super::words::labels_totals;
use crate::commands::mark::key::AnswerKey;
use crate::commands::mark::limits::MAX_COLUMNS;

pub(super) struct TableLayout {
    pub heading: Option<TableRow>,
    /// The rows below the heading, without any repeats of the heading.
    pub rows: Vec<TableRow>,
    /// The width of the rows that show best where the answers are.
    pub usual_width: usize,
    /// For each width of row, the columns of each puzzle, if any were found.
    columns_by_width: BTreeMap<usize, Vec<Option<ChosenColumns>>>,
}

impl TableLayout {
    /// Returns `None` if no row could be a pupil's.
    pub fn of(mut rows: Vec<TableRow>, keys: &[AnswerKey]) -> Option<Self> {
        let smallest_order = keys.iter().map(|key| key.order).min()?;
        let heading = take_heading(&mut rows, smallest_order);
        let groups = pupils_rows_by_width(&rows);
        let mut columns_by_width = BTreeMap::new();
        for (&width, group) in &groups {
            // The headings may not stand over the right fields of a row that has too many.
            let heading = heading.as_ref().filter(|row| row.width() >= width || groups.len() == 1);
            columns_by_width.insert(width, ColumnSearch::new(group, heading).assign(keys));
        }
        let usual_width = groups.keys().copied().max_by_key(|width| {
            let puzzles_found = columns_by_width[width].iter().flatten().count();
            let matches_heading = heading.as_ref().is_some_and(|row| row.width() == *width);
            let row_count = groups[width].len();
            (puzzles_found, matches_heading, row_count)
        })?;
        Some(Self { heading, rows, usual_width, columns_by_width })
    }

    pub fn usual_rows(&self) -> impl Iterator<Item = &TableRow> {
        self.rows.iter().filter(|row| row.width() == self.usual_width)
    }

    /// Returns the columns of each puzzle in the rows of the usual width.
    pub fn usual_columns(&self) -> &[Option<ChosenColumns>] {
        &self.columns_by_width[&self.usual_width]
    }

    /// Returns the best fit among the puzzles' usual columns, or `None` if no puzzle has columns.
    pub fn best_fit(&self) -> Option<ColumnFit> {
        self.usual_columns().iter().flatten().map(|chosen| chosen.fit).max()
    }

    /// Returns the columns of one puzzle in a row, which may have an unusual width.
    pub fn columns_in(&self, row: &TableRow, puzzle: usize) -> Option<ChosenColumns> {
        let for_this_width = self.columns_by_width.get(&row.width())?[puzzle];
        if for_this_width.is_some_and(|chosen| chosen.fit != ColumnFit::Guessed) {
            return for_this_width;
        }
        // The usual columns are better than a guess, if the row differs from the others only in
        // ending soon after the answer or in having more empty fields.
        let has_nothing_extra = row.fields().skip(self.usual_width).all(str::is_empty);
        match self.usual_columns()[puzzle] {
            Some(usual) if usual.columns.last() < row.width() && has_nothing_extra => Some(usual),
            _ => for_this_width,
        }
    }
}

/// Returns the heading, and removes it from `rows` with its repeats and the titles above it.
fn take_heading(rows: &mut Vec<TableRow>, order: usize) -> Option<TableRow> {
    let index = heading::find(rows, order)?;
    let heading = rows.drain(..=index).next_back()?;
    rows.retain(|row| !row.filled().eq(heading.filled()));
    Some(heading)
}

/// Groups the rows by their widths, leaving out those that cannot be a pupil's.
fn pupils_rows_by_width(rows: &[TableRow]) -> BTreeMap<usize, Vec<&TableRow>> {
    let mut groups: BTreeMap<usize, Vec<&TableRow>> = BTreeMap::new();
    for row in rows {
        if (2..=MAX_COLUMNS).contains(&row.width()) && !holds_totals(row) {
            groups.entry(row.width()).or_default().push(row);
        }
    }
    groups
}

/// Whether the only text before a row's numbers is a label such as `Total` or `Class average`.
pub(super) fn holds_totals(row: &TableRow) -> bool {
    let mut labels = row.filled().take_while(|field| number_in(field).is_none());
    let Some(first) = labels.next() else { return false };
    labels_totals(first) && labels.all(|next| !next.contains(char::is_alphabetic))
}
