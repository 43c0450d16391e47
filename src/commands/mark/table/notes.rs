//! Says which columns of a table were used, so that the teacher can check them.

use super::answer::AnswerColumns;
use super::fields::TableRow;
use super::fit::ColumnFit;
use super::heading;
use super::layout::TableLayout;
use super::names::NameColumns;
use crate::commands::mark::class::ClassNote;
use crate::text::{list, quote};

pub(super) fn on_columns(layout: &TableLayout, name_columns: &NameColumns) -> Vec<ClassNote> {
    let heading = layout.heading.as_ref();
    let mut notes = Vec::new();
    if let Some(row) = heading
        && !heading::names_pupils(row)
    {
        notes.push(ClassNote::on_line(row.line, "is read as the heading"));
    }
    if !name_columns.preferred().is_empty() {
        let titles = name_columns.preferred().iter().map(|&column| title(column, heading));
        notes.push(ClassNote::general(format!("the names are read from {}", list(titles, "and"))));
    }
    let puzzles = layout.usual_columns();
    for (chosen, number) in puzzles.iter().zip(1..) {
        let Some(chosen) = chosen else { continue };
        let answers = match puzzles.len() {
            1 => "the answers".to_string(),
            _ => format!("the answers to puzzle {number}"),
        };
        let mut span = span(chosen.columns, heading);
        if chosen.columns.row_gap > 0 {
            span += ", without the columns between the square's rows";
        }
        if chosen.fit == ColumnFit::Guessed {
            notes.push(ClassNote::general(format!(
                "no columns hold the clues, so {answers} are read from the last columns of numbers, {span}. Check the puzzle's ID"
            )));
        } else if heading.is_some() || !chosen.columns.are_adjacent() {
            notes.push(ClassNote::general(format!("{answers} are read from {span}")));
        }
    }
    notes
}

/// Names an answer's columns by their headings, as in `'A1' to 'C3'`. If one end has no heading, as
/// under a merged cell, they are named by their numbers, as in `columns 2 to 10`.
fn span(columns: AnswerColumns, heading: Option<&TableRow>) -> String {
    if columns.count == 1 {
        return title(columns.first, heading);
    }
    let numbers = format!("columns {} to {}", columns.first + 1, columns.last() + 1);
    match (quoted_heading(columns.first, heading), quoted_heading(columns.last(), heading)) {
        (Some(first), Some(last)) => format!("{first} to {last}"),
        (Some(first), None) => format!("{numbers} (the first is headed {first})"),
        (None, Some(last)) => format!("{numbers} (the last is headed {last})"),
        (None, None) => numbers,
    }
}

/// Names a column by its heading, or by its number if it has none.
fn title(column: usize, heading: Option<&TableRow>) -> String {
    quoted_heading(column, heading).unwrap_or_else(|| format!("column {}", column + 1))
}

fn quoted_heading(column: usize, heading: Option<&TableRow>) -> Option<String> {
    let text = heading?.field(column);
    if text.is_empty() { None } else { Some(quote(text)) }
}
