//! Tells a table with a row for each pupil from other texts that split into fields.
//!
//! Grids such as `4,9,2` on three lines, and lists such as `Ada: 4,9,2,…`, have separators too, but
//! they are left to the reader of squares. A table with a column for each pupil is refused.

use super::answer::{FieldContent, read_field};
use super::fields::{TableRow, count_numbers_within, number_in};
use super::fit::{ChosenColumns, ColumnFit};
use super::heading;
use super::layout::TableLayout;
use super::names::last_text;
use crate::commands::mark::key::AnswerKey;
use crate::commands::mark::limits::MAX_COLUMNS;
use crate::square::Number;

/// Beside its cells, a row of a grid may have a label and a total.
const MAX_FIELDS_BESIDE_GRID: usize = 2;

/// Whether the rows of a table are pupils, and not the rows of grids or lists.
pub(super) fn has_pupils_in_rows(layout: &TableLayout, keys: &[AnswerKey]) -> bool {
    for (chosen, key) in layout.usual_columns().iter().zip(keys) {
        if let Some(chosen) = *chosen {
            return PossibleTable { layout, chosen, key }.has_pupils_in_rows();
        }
    }
    is_register(layout, keys[0].order)
}

/// Whether a table is a list of pupils, whatever its numbers are. Its heading has a column for
/// names and is wider than a grid's, and every row has some text.
fn is_register(layout: &TableLayout, order: usize) -> bool {
    let Some(heading) = &layout.heading else { return false };
    let could_be_row_of_grid = |row: &TableRow| {
        let has_no_text = last_text(row, row.width()).is_none();
        let is_spaced_numbers = row.width() == 1 && count_numbers_within(row.field(0)) >= order;
        has_no_text || is_spaced_numbers
    };
    heading::names_pupils(heading)
        && heading.filled().count() > order + MAX_FIELDS_BESIDE_GRID
        && !layout.rows.iter().any(could_be_row_of_grid)
}

/// A text that may be a class's table, with the first puzzle for which columns were found in it.
struct PossibleTable<'a> {
    layout: &'a TableLayout,
    chosen: ChosenColumns,
    key: &'a AnswerKey,
}

impl PossibleTable<'_> {
    fn has_pupils_in_rows(&self) -> bool {
        if self.is_one_large_square() || self.has_grid_among_rows() {
            return false;
        }
        // Short rows may be pupils who wrote little, or grids that a spreadsheet has padded with
        // empty cells. The worse the columns fit, the more other evidence is needed.
        if self.are_rows_as_short_as_a_grids() {
            match self.chosen.fit {
                ColumnFit::Guessed => return is_register(self.layout, self.key.order),
                ColumnFit::Solution if !self.are_most_rows_named() => return false,
                ColumnFit::Solution | ColumnFit::Clues => {}
            }
        }
        if self.layout.heading.is_some() {
            return true;
        }
        let has_line_for_reader = self.layout.rows.iter().any(|row| self.is_for_reader(row));
        !has_line_for_reader && !self.is_list_of_unnamed_squares()
    }

    /// Whether the text is a single square of order 9 or more, each of whose rows is long enough to
    /// pass for an answer. Pupils' answers share most of their numbers, but a square's rows do not.
    fn is_one_large_square(&self) -> bool {
        /// The smallest square whose rows are as long as an answer to a 3×3 puzzle.
        const MIN_ORDER: usize = 9;
        let has_name_heading = self.layout.heading.as_ref().is_some_and(heading::names_pupils);
        if has_name_heading || self.chosen.fit != ColumnFit::Guessed {
            return false;
        }
        let rows: Vec<&TableRow> = self.layout.usual_rows().collect();
        // A row or a column of totals makes the width and the height differ by one.
        let square_rows = rows.iter().filter(|row| row.numbers().count().abs_diff(rows.len()) <= 1);
        square_rows.count() >= MIN_ORDER
            && do_most_differ(rows[..MIN_ORDER].iter().flat_map(|row| row.numbers()).collect())
    }

    /// Whether n narrow lines in a row form a grid, as when one pupil's answer is written that way.
    fn has_grid_among_rows(&self) -> bool {
        let is_row_of_grid = |row: &TableRow| {
            row.width() < self.layout.usual_width
                && row.width() <= self.key.order
                && self.is_for_reader(row)
        };
        self.layout.rows.windows(self.key.order).any(|rows| rows.iter().all(is_row_of_grid))
    }

    /// Whether no row has more numbers than one row of a grid may have.
    fn are_rows_as_short_as_a_grids(&self) -> bool {
        let max_numbers = self.key.order + MAX_FIELDS_BESIDE_GRID;
        self.chosen.columns.content == FieldContent::Cell
            && self.layout.usual_rows().all(|row| row.numbers().count() <= max_numbers)
    }

    /// Whether most rows have some text before the answer.
    fn are_most_rows_named(&self) -> bool {
        let is_named = |row: &&TableRow| last_text(row, self.chosen.columns.first).is_some();
        2 * self.layout.usual_rows().filter(is_named).count() > self.layout.usual_rows().count()
    }

    /// Whether the lines have no names, and are squares in a form that the reader knows: either
    /// like `4 9 2; 3 5 7; 8 1 6`, or exactly n² fields that do not fit the puzzle.
    fn is_list_of_unnamed_squares(&self) -> bool {
        let ChosenColumns { columns, fit, .. } = self.chosen;
        let has_lists_in_fields = columns.content != FieldContent::Cell;
        let has_only_cells = fit == ColumnFit::Guessed && self.layout.usual_width == columns.count;
        (has_lists_in_fields || has_only_cells) && !self.are_most_rows_named()
    }

    /// Whether a line is part of a grid, or a list such as `Ada: 4,9,2,…` or `[[4,9,2],…]`.
    fn is_for_reader(&self, row: &TableRow) -> bool {
        if row.width() > MAX_COLUMNS {
            return true;
        }
        let is_too_narrow_for_answer = row.width() < self.chosen.columns.count.max(2);
        if is_too_narrow_for_answer {
            let is_named = row.width() > 1 && last_text(row, 1).is_some();
            let numbers: usize = row.fields().map(count_numbers_within).sum();
            return !is_named && numbers >= self.key.order;
        }
        self.starts_a_list(row)
    }

    /// Whether the answer's first field has a label or a bracket joined to its number, as `Ada: 4`
    /// and `[[4` have.
    fn starts_a_list(&self, row: &TableRow) -> bool {
        let columns = self.chosen.columns;
        let field = row.field(columns.first);
        let may_have_prefix = columns.first == 0 || field.contains(['[', '{', '(', ':']);
        may_have_prefix
            && count_numbers_within(&field.replace([':', '(', '{'], " ")) > 0
            && read_field(field, columns.content, self.key).is_err()
    }
}

/// Whether more than three quarters of the numbers are left once the repeats are removed.
fn do_most_differ(mut numbers: Vec<Number>) -> bool {
    let count = numbers.len();
    numbers.sort();
    numbers.dedup();
    4 * numbers.len() > 3 * count
}

/// Returns the line on which the answers start, if they run down the columns of the table.
pub(super) fn line_of_pupils_in_columns(rows: &[TableRow], keys: &[AnswerKey]) -> Option<usize> {
    /// How many rows there may be for headings, names, dates and scores.
    const MAX_OTHER_ROWS: usize = 8;
    let cell_count: usize = keys.iter().map(AnswerKey::cell_count).sum();
    if rows.len() > cell_count + MAX_OTHER_ROWS {
        return None;
    }
    keys.iter().find_map(|key| {
        let answers =
            rows.windows(key.cell_count()).find(|rows| has_answer_in_column(rows, key))?;
        Some(answers[0].line)
    })
}

/// Whether n² rows have several columns of numbers, one of which has two thirds of the solution.
fn has_answer_in_column(rows: &[TableRow], key: &AnswerKey) -> bool {
    let holds_answer = |column: usize| {
        let cells = rows.iter().map(|row| number_in(row.field(column)));
        let correct = cells.zip(&key.solution).filter(|(cell, correct)| *cell == Some(**correct));
        3 * correct.count() >= 2 * key.cell_count()
    };
    rows.iter().any(|row| row.numbers().count() > 1) && (0..rows[0].width()).any(holds_answer)
}
