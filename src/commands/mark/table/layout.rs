//! Decides whether a text is a table with a row for each pupil, and which row is its heading.

use super::headings::HeadingKind;
use super::rows::TableRow;
use crate::read::count_numbers;

/// A table with a row for each pupil.
pub(super) struct ClassTable {
    /// The rows above the heading.
    pub titles: Vec<TableRow>,
    pub heading: Option<TableRow>,
    /// Every row below the heading that is not empty, apart from any that repeat it.
    pub pupils: Vec<TableRow>,
}

/// Whether the rows are a table: they have a heading for names above a column of names, or a row
/// with more numbers than a row of a grid and its total. `order` is that of the largest puzzle.
pub(super) fn is_table(rows: &[TableRow], order: usize) -> bool {
    let has_text = |row: &TableRow| row.filled().any(is_text);
    let Some(index) = index_of_name_heading(rows, order) else {
        return rows.iter().any(|row| has_answer(row, order) && has_text(row));
    };
    let (heading, below) = (&rows[index], &rows[index + 1..]);
    let columns = columns_of(heading, HeadingKind::names_pupil);
    let has_name = |row: &&TableRow| columns.iter().any(|&column| is_text(row.field(column)));
    2 * below.iter().filter(has_name).count() > below.len()
        || below.iter().any(|row| has_answer(row, order))
}

/// Whether a field holds words. A label that runs into a list, as in `Ada: 4,9,2`, does not count.
fn is_text(field: &str) -> bool {
    let runs_into_list = field.contains([':', '=', '[']) && field.ends_with(char::is_numeric);
    field.contains(char::is_alphabetic) && count_numbers(field).is_none() && !runs_into_list
}

fn has_answer(row: &TableRow, order: usize) -> bool {
    row.filled().filter_map(count_numbers).sum::<usize>() > order + 1
}

/// Finds the first row with a heading for names beside other fields. The other headings may be
/// numbers only if they count up, because a pupil may be called `Student`.
fn index_of_name_heading(rows: &[TableRow], order: usize) -> Option<usize> {
    rows.iter().position(|row| {
        let numbers = row.filled().filter(|field| count_numbers(field).is_some());
        let counts_up = || numbers.zip(1..).all(|(field, place)| field.parse() == Ok(place));
        row.fields.len() > 1
            && row.filled().nth(1).is_some()
            && (!has_answer(row, order) || counts_up())
            && !columns_of(row, HeadingKind::names_pupil).is_empty()
    })
}

/// Finds the row of text directly above the first answer. A row that fills two fields where that
/// answer fills many, as `Bo,absent` does, is a pupil.
fn index_of_other_heading(rows: &[TableRow], order: usize) -> Option<usize> {
    let first_answer = rows.iter().position(|row| has_answer(row, order))?;
    let has_many_fields = rows[first_answer].filled().count() > 3;
    rows[..first_answer].iter().rposition(|row| {
        let has_cells = row.filled().any(|field| count_numbers(field).is_some());
        let filled = row.filled().count();
        filled == 1 || !has_cells && (filled > 2 || !has_many_fields)
    })
}

fn columns_of(heading: &TableRow, is_wanted: impl Fn(HeadingKind) -> bool) -> Vec<usize> {
    let columns = 0..heading.fields.len();
    columns.filter(|&column| is_wanted(HeadingKind::of(heading.field(column)))).collect()
}

impl ClassTable {
    pub fn of(mut rows: Vec<TableRow>, order: usize) -> Self {
        let index =
            index_of_name_heading(&rows, order).or_else(|| index_of_other_heading(&rows, order));
        let mut pupils = rows.split_off(index.map_or(0, |index| index + 1));
        let heading = rows.pop();
        if let Some(heading) = &heading {
            pupils.retain(|row| !row.filled().eq(heading.filled()));
        }
        Self { titles: rows, heading, pupils }
    }

    /// Returns the heading of a column, which is empty if the table has none.
    pub fn heading_of(&self, column: usize) -> &str {
        self.heading.as_ref().map_or("", |heading| heading.field(column))
    }

    pub fn columns_headed(&self, kind: HeadingKind) -> Vec<usize> {
        self.heading.iter().flat_map(|heading| columns_of(heading, |own| own == kind)).collect()
    }

    /// The number of columns: those of the heading, or of most rows if they have more. A row with
    /// something beyond them has its fields out of place.
    pub fn width(&self) -> usize {
        let mut widths: Vec<usize> = self.pupils.iter().map(|row| row.fields.len()).collect();
        widths.sort_unstable();
        match &self.heading {
            Some(heading) if heading.filled().nth(1).is_some() => heading
                .fields
                .len()
                .max(widths.get(widths.len().saturating_sub(1) / 2).copied().unwrap_or(0)),
            _ => widths.last().copied().unwrap_or(0),
        }
    }
}
