//! Works out where the heading and the answers of a table are, and whether it is a table at all.

use std::collections::BTreeMap;

use super::answer::{AnswerColumns, AnswerKey, FieldContent};
use super::columns::{ChosenColumns, ColumnFit, ColumnSearch};
use super::fields::{MAX_COLUMNS, TableRow, count_numbers_within, number_in};
use super::heading;
use super::names::last_text;
use super::words::labels_totals;

/// The columns of each puzzle, in the order of the puzzles.
pub(super) type SheetColumns = Vec<Option<ChosenColumns>>;

pub(super) struct TableLayout {
    pub heading: Option<TableRow>,
    /// The rows below the heading.
    pub rows: Vec<TableRow>,
    /// The width of the rows that show best where the answers are.
    pub usual_width: usize,
    columns_by_width: BTreeMap<usize, SheetColumns>,
}

impl TableLayout {
    pub fn of(mut rows: Vec<TableRow>, keys: &[AnswerKey]) -> Option<Self> {
        let order = keys.iter().map(|key| key.order).min()?;
        let heading = heading::find(&rows, order).and_then(|at| rows.drain(..=at).next_back());
        if let Some(heading) = &heading {
            rows.retain(|row| !row.filled().eq(heading.filled()));
        }
        let mut groups: BTreeMap<usize, Vec<&TableRow>> = BTreeMap::new();
        for row in &rows {
            if (2..=MAX_COLUMNS).contains(&row.width()) && !holds_totals(row) {
                groups.entry(row.width()).or_default().push(row);
            }
        }
        let mut columns_by_width = BTreeMap::new();
        for (&width, group) in &groups {
            // The headings may not stand over the right fields of a row that has too many.
            let heading = heading.as_ref().filter(|row| row.width() >= width || groups.len() == 1);
            columns_by_width.insert(width, ColumnSearch::new(group, heading).assign(keys));
        }
        let usual_width = *groups.keys().max_by_key(|&width| {
            let chosen: &SheetColumns = &columns_by_width[width];
            let found = chosen.iter().flatten().count();
            let is_headed = heading.as_ref().is_some_and(|row| row.width() == *width);
            (found, is_headed, groups[width].len())
        })?;
        Some(Self { heading, rows, usual_width, columns_by_width })
    }

    pub fn usual_columns(&self) -> &SheetColumns {
        &self.columns_by_width[&self.usual_width]
    }

    /// Returns the best reason that any puzzle has for its columns, if any has columns.
    pub fn fit(&self) -> Option<ColumnFit> {
        self.usual_columns().iter().flatten().map(|chosen| chosen.fit).max()
    }

    /// Returns the columns of one puzzle in a row. A row of an unusual width has its own if they
    /// fit, and otherwise the usual ones, if it differs only in what follows them.
    pub fn columns_in(&self, row: &TableRow, puzzle: usize) -> Option<ChosenColumns> {
        let own = self.columns_by_width.get(&row.width())?[puzzle];
        if own.is_some_and(|own| own.fit > ColumnFit::Guessed) {
            return own;
        }
        let is_only_padded = row.fields().skip(self.usual_width).all(str::is_empty);
        let usual = self.usual_columns()[puzzle];
        usual.filter(|usual| usual.columns.last() < row.width() && is_only_padded).or(own)
    }

    /// Whether the rows are pupils, and not the rows of grids or lists that the reader should take.
    pub fn has_pupils_in_rows(&self, keys: &[AnswerKey]) -> bool {
        let usual: Vec<&TableRow> =
            self.rows.iter().filter(|row| row.width() == self.usual_width).collect();
        let has_name_heading = self.heading.as_ref().is_some_and(heading::names_pupils);
        let mut chosen = self.usual_columns().iter().zip(keys);
        let Some((chosen, key)) = chosen.find_map(|(chosen, key)| Some(((*chosen)?, key))) else {
            return has_name_heading && !self.has_rows_of_a_grid(keys[0].order);
        };
        let columns = chosen.columns;
        let is_named = |row: &&&TableRow| last_text(row, columns.first).is_some();
        let are_named = 2 * usual.iter().filter(is_named).count() > usual.len();
        let is_guessed = chosen.fit == ColumnFit::Guessed;
        if is_guessed && !has_name_heading && is_one_large_square(&usual) {
            return false;
        }
        let is_grid_row = |row: &TableRow| {
            row.width() < self.usual_width
                && is_for_reader(row, columns, key)
                && row.width() <= key.order
        };
        if self.rows.windows(key.order).any(|rows| rows.iter().all(is_grid_row)) {
            return false;
        }
        if has_name_heading && !is_guessed && are_named {
            return true;
        }
        // A row of a padded grid has at most a label, its cells and a total.
        let has_long_rows = columns.content != FieldContent::Cell
            || usual.iter().any(|row| row.numbers().count() > key.order + 2);
        if !has_long_rows && is_guessed && has_name_heading {
            return !self.has_rows_of_a_grid(key.order);
        }
        if !has_long_rows && (is_guessed || !are_named && chosen.fit != ColumnFit::Clues) {
            return false;
        }
        if self.heading.is_some() {
            return true;
        }
        let is_bare = columns.content != FieldContent::Cell
            || is_guessed && self.usual_width == columns.count;
        (are_named || !is_bare) && !self.rows.iter().any(|row| is_for_reader(row, columns, key))
    }

    /// Whether some row has numbers and no name, or the heading is no wider than a grid's.
    fn has_rows_of_a_grid(&self, order: usize) -> bool {
        let is_bare = |row: &TableRow| {
            last_text(row, row.width()).is_none()
                || row.width() == 1 && count_numbers_within(row.field(0)) >= order
        };
        let widest = self.heading.as_ref().map_or(0, |heading| heading.filled().count());
        widest <= order + 2 || self.rows.iter().any(is_bare)
    }
}

/// Whether the only text in a row is a label such as `Total` or `Class average`.
pub(super) fn holds_totals(row: &TableRow) -> bool {
    let mut labels = row.filled().take_while(|field| number_in(field).is_none());
    let Some(first) = labels.next() else { return false };
    labels_totals(first) && labels.all(|next| !next.contains(char::is_alphabetic))
}

/// Whether the rows have as many numbers as there are rows, and nearly all the numbers differ.
fn is_one_large_square(rows: &[&TableRow]) -> bool {
    if rows.iter().filter(|row| row.numbers().count().abs_diff(rows.len()) <= 1).count() < 9 {
        return false;
    }
    let mut numbers: Vec<_> = rows.iter().take(9).flat_map(|row| row.numbers()).collect();
    let count = numbers.len();
    numbers.sort();
    numbers.dedup();
    4 * numbers.len() > 3 * count
}

/// Whether a line is part of a grid, or a list such as `Ada: 4,9,2,…` or `[[4,9,2],…]`.
fn is_for_reader(row: &TableRow, columns: AnswerColumns, key: &AnswerKey) -> bool {
    if row.width() > MAX_COLUMNS {
        return true;
    }
    if row.width() < columns.count.max(2) {
        let is_named = row.width() > 1 && last_text(row, 1).is_some();
        return !is_named && row.fields().map(count_numbers_within).sum::<usize>() >= key.order;
    }
    let first = row.field(columns.first);
    let is_glued = columns.first == 0 || first.contains(['[', '{', '(', ':']);
    is_glued
        && count_numbers_within(&first.replace([':', '(', '{'], " ")) > 0
        && key.read_field(first, columns.content).is_err()
}

/// Returns the line on which the answers start, if they run down the columns of the table.
pub(super) fn start_of_pupils_in_columns(rows: &[TableRow], keys: &[AnswerKey]) -> Option<usize> {
    /// How many rows there may be for headings, names, dates and scores.
    const MAX_OTHER_ROWS: usize = 8;
    let cell_count: usize = keys.iter().map(|key| key.solution.len()).sum();
    if rows.len() > cell_count + MAX_OTHER_ROWS {
        return None;
    }
    keys.iter().find_map(|key| {
        let window = rows.windows(key.solution.len()).find(|window| {
            let holds_answer = |column: usize| {
                let cells = window.iter().map(|row| number_in(row.field(column)));
                let agreed =
                    cells.zip(&key.solution).filter(|(cell, right)| *cell == Some(**right));
                3 * agreed.count() >= 2 * window.len()
            };
            window.iter().any(|row| row.numbers().count() > 1)
                && (0..window[0].width()).any(holds_answer)
        })?;
        Some(window[0].line)
    })
}
