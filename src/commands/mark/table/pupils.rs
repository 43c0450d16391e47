//! Turns each row of a table into a pupil or a note.

use super::answer::{FieldContent, read_answer, read_field};
use super::fields::{TableRow, count_numbers_within};
use super::fit::ColumnFit;
use super::layout::{TableLayout, holds_totals};
use super::names::{NameColumns, last_text};
use super::{gaps, heading, notes};
use crate::algebra::AnyGrid;
use crate::commands::mark::class::{Class, ClassNote, Pupil, PupilAnswer};
use crate::commands::mark::key::AnswerKey;
use crate::commands::mark::limits::{MAX_COLUMNS, TOO_MANY_COLUMNS};
use crate::text::{count, joined};

pub(super) fn read(layout: &TableLayout, keys: &[AnswerKey]) -> Class {
    let name_columns = layout.heading.as_ref().map(NameColumns::under).unwrap_or_default();
    let mut class = Class { pupils: Vec::new(), notes: notes::on_columns(layout, &name_columns) };
    let mut name_above = None;
    for (index, row) in layout.rows.iter().enumerate() {
        if names_next_row(layout, index) {
            name_above = last_text(row, 1);
        } else if let Some(pupil) = typed_as_a_list(row, layout, keys) {
            class.pupils.push(pupil);
        } else if let Some(reason) = reason_to_pass_over(layout, index, keys[0].order) {
            class.notes.push(ClassNote::passed_over(row.line, reason));
        } else {
            let name = name_above.take().or_else(|| name_in(row, layout, &name_columns));
            class.pupils.push(Pupil { name, answers: answers_in(row, layout, keys) });
            class.notes.extend(notes_on_width(row, layout));
        }
    }
    class
}

/// Whether a row is a name on a line of its own, above an answer that has none.
fn names_next_row(layout: &TableLayout, index: usize) -> bool {
    let [row, next, ..] = &layout.rows[index..] else { return false };
    layout.heading.is_none()
        && row.filled().count() == 1
        && last_text(row, 1).is_some()
        && layout.columns_in(next, 0).is_some_and(|chosen| chosen.columns.first == 0)
}

/// Reads a line such as `Bo: 4 9 2 3 5 7 8 1 6` that someone has added to the table by hand.
fn typed_as_a_list(row: &TableRow, layout: &TableLayout, keys: &[AnswerKey]) -> Option<Pupil> {
    let [key] = keys else { return None };
    // The list is all in one field, or has a field for each cell if it uses the table's separator.
    let has_width_of_list = row.width() == 1 || row.width() == key.cell_count();
    let first = row.field(0);
    if !has_width_of_list || row.width() >= layout.usual_width || count_numbers_within(first) == 0 {
        return None;
    }
    let list_start = first.find(|c: char| c.is_numeric() || matches!(c, '-' | '_' | '['))?;
    let (name, first_cells) = first.split_once(':').unwrap_or(first.split_at(list_start));
    let list = joined([first_cells].into_iter().chain(row.fields().skip(1)), ", ");
    let cells = read_field(&list, FieldContent::Square, key).ok()?;
    let name = Some(name.trim().to_string()).filter(|name| !name.is_empty());
    Some(Pupil { name, answers: vec![PupilAnswer::readable(row.line, AnyGrid::new(cells))] })
}

fn reason_to_pass_over(layout: &TableLayout, index: usize, order: usize) -> Option<&'static str> {
    let row = &layout.rows[index];
    if holds_totals(row) {
        Some("it holds totals or averages")
    } else if is_comment(row) {
        Some("it starts as a comment does")
    } else if index == 0 && (is_first_row_a_title(layout) || is_second_heading(row, order)) {
        Some("it looks like a title")
    } else if row.width() == 1 {
        Some("it is not divided into columns")
    } else {
        None
    }
}

/// Whether a row starts with `//` or `#`. A first field such as `#7` only numbers a pupil.
fn is_comment(row: &TableRow) -> bool {
    let first = row.field(0);
    let is_pupils_number = first.trim_start_matches('#').parse::<u32>().is_ok();
    first.starts_with("//") || (first.starts_with('#') && !is_pupils_number)
}

/// Whether the first row is a single text, such as `Class 5B`. Under a heading, that could be a
/// pupil with no answer, so there it must also be set apart from the other rows by an empty line.
fn is_first_row_a_title(layout: &TableLayout) -> bool {
    let first = &layout.rows[0];
    let is_single_text = first.filled().count() == 1 && first.numbers().count() == 0;
    let is_set_apart = match &layout.rows[1..] {
        [second, third, ..] => second.line > first.line + 1 && third.line == second.line + 1,
        _ => false,
    };
    is_single_text && (layout.heading.is_none() || is_set_apart)
}

/// Whether a row such as `,left,middle,right,…` goes on with the heading above it.
fn is_second_heading(row: &TableRow, order: usize) -> bool {
    row.field(0).is_empty() && heading::names_answers(row, order)
}

fn name_in(row: &TableRow, layout: &TableLayout, name_columns: &NameColumns) -> Option<String> {
    // The leftmost answer shows whether this row has more or fewer fields before it than is usual.
    let puzzles = layout.usual_columns().iter().enumerate();
    let starts = puzzles.filter_map(|(puzzle, chosen)| Some(((*chosen)?.columns.first, puzzle)));
    let (usual_start, leftmost) = starts.min()?;
    let start = layout.columns_in(row, leftmost).map_or(usual_start, |own| own.columns.first);
    if start < usual_start {
        // A field is missing, so the headings do not show where the name is.
        return last_text(row, start);
    }
    name_columns.name_in(row, start, start - usual_start)
}

fn answers_in(row: &TableRow, layout: &TableLayout, keys: &[AnswerKey]) -> Vec<PupilAnswer> {
    // Totals in one answer push the later answers out of their columns too.
    let mismatch =
        |(puzzle, key)| gaps::mismatch(row, layout.columns_in(row, puzzle)?.columns, key);
    if let Some(cause) = keys.iter().enumerate().find_map(mismatch) {
        return vec![PupilAnswer::unreadable(row.line, cause); keys.len()];
    }
    let answer = |(puzzle, key)| match grid_in(row, layout, puzzle, key) {
        Ok(grid) => PupilAnswer::readable(row.line, grid),
        Err(cause) => PupilAnswer::unreadable(row.line, &cause),
    };
    keys.iter().enumerate().map(answer).collect()
}

/// Reads a row's answer to one puzzle, or says why it cannot be read.
fn grid_in(
    row: &TableRow,
    layout: &TableLayout,
    puzzle: usize,
    key: &AnswerKey,
) -> Result<AnyGrid, String> {
    if row.width() > MAX_COLUMNS {
        return Err(TOO_MANY_COLUMNS.into());
    }
    if let Some(chosen) = layout.columns_in(row, puzzle) {
        return read_answer(row, chosen.columns, key);
    }
    let Some(usual) = layout.usual_columns()[puzzle] else {
        return Err("no columns hold an answer to this puzzle".into());
    };
    if row.width() < layout.usual_width {
        // A word such as `absent` explains more than the row's width does.
        read_answer(row, usual.columns, key)?;
    }
    let width = count(row.width(), "column", "columns");
    Err(format!("this row has {width}, but the others have {}", layout.usual_width))
}

/// Warns about a row of an unusual width, once for each puzzle whose columns had to be guessed.
fn notes_on_width(row: &TableRow, layout: &TableLayout) -> Vec<ClassNote> {
    if row.width() == layout.usual_width {
        return Vec::new();
    }
    (0..layout.usual_columns().len())
        .filter_map(|puzzle| layout.columns_in(row, puzzle))
        .filter(|chosen| chosen.fit == ColumnFit::Guessed)
        .map(|_| ClassNote::on_line(row.line, "is not as wide as the others: check it"))
        .collect()
}
