//! Turns each row of a table into a pupil or a note.

use super::answer::{AnswerKey, FieldCells, FieldContent};
use super::columns::ColumnFit;
use super::fields::{MAX_COLUMNS, TableRow, count_numbers_within};
use super::heading;
use super::layout::{TableLayout, holds_totals};
use super::names::{NameColumns, last_text};
use crate::algebra::AnyGrid;
use crate::commands::mark::class::{Class, Pupil, PupilAnswer, PupilWork};
use crate::text::{count, joined, list, quote};

pub(super) fn read(layout: &TableLayout, keys: &[AnswerKey]) -> Class {
    let names = layout.heading.as_ref().map(NameColumns::under).unwrap_or_default();
    let mut class = Class { pupils: Vec::new(), notes: notes_on_columns(layout, &names, keys) };
    let mut name_above = None;
    for (index, row) in layout.rows.iter().enumerate() {
        if names_next_row(layout, index) {
            name_above = last_text(row, 1);
        } else if let Some(pupil) = typed_as_a_list(row, layout, keys) {
            class.pupils.push(pupil);
        } else if let Some(reason) = reason_to_pass_over(layout, index, keys[0].order) {
            class.notes.push(format!("line {} was passed over: {reason}", row.line));
        } else {
            let name = name_above.take().or_else(|| name_in(row, layout, &names));
            let mut answers = Vec::with_capacity(keys.len());
            for (puzzle, key) in keys.iter().enumerate() {
                let work = match cells_in(row, layout, puzzle, key) {
                    Ok(cells) => PupilWork::Grid(AnyGrid::new(cells)),
                    Err(cause) => PupilWork::Unreadable(format!("line {}: {cause}", row.line)),
                };
                answers.push(PupilAnswer { line: row.line, work });
                let own =
                    layout.columns_in(row, puzzle).filter(|own| own.fit == ColumnFit::Guessed);
                if own.is_some() && row.width() != layout.usual_width {
                    let line = row.line;
                    class.notes.push(format!("line {line} is not as wide as the others: check it"));
                }
            }
            class.pupils.push(Pupil { name, answers });
        }
    }
    class
}

/// Whether a row is a name on a line of its own, above an answer that has none.
fn names_next_row(layout: &TableLayout, index: usize) -> bool {
    let (row, Some(next)) = (&layout.rows[index], layout.rows.get(index + 1)) else { return false };
    layout.heading.is_none()
        && row.filled().count() == 1
        && last_text(row, 1).is_some()
        && layout.columns_in(next, 0).is_some_and(|chosen| chosen.columns.first == 0)
}

/// Reads a line such as `Bo: 4 9 2 3 5 7 8 1 6` that someone has added to the table by hand.
fn typed_as_a_list(row: &TableRow, layout: &TableLayout, keys: &[AnswerKey]) -> Option<Pupil> {
    let [key] = keys else { return None };
    let label = row.field(0);
    let is_narrow = row.width() == 1 || row.width() == key.solution.len();
    let is_typed = is_narrow && row.width() < layout.usual_width && count_numbers_within(label) > 0;
    if !is_typed {
        return None;
    }
    let start = label.find(|c: char| c.is_numeric() || "-_[".contains(c))?;
    let (name, first_cells) = label.split_once(':').unwrap_or(label.split_at(start));
    let list = joined([first_cells].into_iter().chain(row.fields().skip(1)), ", ");
    let cells = key.read_field(&list, FieldContent::Square).ok()?;
    let answer = PupilAnswer { line: row.line, work: PupilWork::Grid(AnyGrid::new(cells)) };
    let name = Some(name.trim().to_string()).filter(|name| !name.is_empty());
    Some(Pupil { name, answers: vec![answer] })
}

fn reason_to_pass_over(layout: &TableLayout, index: usize, order: usize) -> Option<&'static str> {
    let row = &layout.rows[index];
    let is_first = index == 0;
    // Under a heading, only an empty row that sets it apart tells a title from a pupil.
    let is_set_apart = matches!(&layout.rows[index..], [_, next, after, ..]
        if next.line > row.line + 1 && after.line == next.line + 1);
    let is_title =
        is_first && row.filled().count() == 1 && (layout.heading.is_none() || is_set_apart);
    let is_second_heading =
        is_first && row.field(0).is_empty() && heading::names_answers(row, order);
    let is_numbered = row.field(0).trim_start_matches('#').parse::<u32>().is_ok();
    if holds_totals(row) {
        Some("it holds totals or averages")
    } else if row.field(0).starts_with('#') && !is_numbered || row.field(0).starts_with("//") {
        Some("it starts as a comment does")
    } else if is_title && row.numbers().count() == 0 || is_second_heading {
        Some("it looks like a title")
    } else if row.width() == 1 {
        Some("it is not divided into columns")
    } else {
        None
    }
}

fn name_in(row: &TableRow, layout: &TableLayout, names: &NameColumns) -> Option<String> {
    let usual = layout.usual_columns().iter().enumerate();
    let starts = usual.filter_map(|(puzzle, chosen)| Some(((*chosen)?.columns.first, puzzle)));
    let (usual_start, puzzle) = starts.min()?;
    let start = layout.columns_in(row, puzzle).map_or(usual_start, |own| own.columns.first);
    match start.checked_sub(usual_start) {
        Some(extra) => names.name_in(row, start, extra),
        None => last_text(row, start),
    }
}

fn cells_in(row: &TableRow, layout: &TableLayout, puzzle: usize, key: &AnswerKey) -> FieldCells {
    if row.width() > MAX_COLUMNS {
        return Err("this row has more than 16,384 columns".into());
    }
    if let Some(chosen) = layout.columns_in(row, puzzle) {
        return key.read_answer(row, chosen.columns);
    }
    let Some(usual) = layout.usual_columns()[puzzle] else {
        return Err("no columns hold an answer to this puzzle".into());
    };
    if row.width() < layout.usual_width {
        // A word such as `absent` explains more than the row's width does.
        key.read_answer(row, usual.columns)?;
    }
    let width = count(row.width(), "column", "columns");
    Err(format!("this row has {width}, but the others have {}", layout.usual_width))
}

/// Says which columns were used, so that the teacher can check them.
fn notes_on_columns(layout: &TableLayout, names: &NameColumns, keys: &[AnswerKey]) -> Vec<String> {
    let title = |column: usize| match layout.heading.as_ref().map(|row| row.field(column)) {
        None | Some("") => format!("column {}", column + 1),
        Some(heading) => quote(heading),
    };
    let mut notes = Vec::new();
    if let Some(row) = &layout.heading
        && !heading::names_pupils(row)
    {
        notes.push(format!("line {} is read as the heading", row.line));
    }
    let name_columns = if names.names.is_empty() { &names.emails } else { &names.names };
    if !name_columns.is_empty() {
        let titles = name_columns.iter().map(|&column| title(column));
        notes.push(format!("the names are read from {}", list(titles, "and")));
    }
    for (puzzle, chosen) in layout.usual_columns().iter().enumerate() {
        let Some(chosen) = chosen else { continue };
        let mut answers = "the answers".to_string();
        if keys.len() > 1 {
            answers += &format!(" to puzzle {}", puzzle + 1);
        }
        let mut span = title(chosen.columns.first);
        if chosen.columns.count > 1 {
            span += &format!(" to {}", title(chosen.columns.last()));
        }
        if chosen.fit == ColumnFit::Guessed {
            notes.push(format!(
                "no columns hold the clues, so {answers} are read from the last columns of numbers, {span}. Check the puzzle's ID"
            ));
        } else if layout.heading.is_some() {
            notes.push(format!("{answers} are read from {span}"));
        }
    }
    notes
}
