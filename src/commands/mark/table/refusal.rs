//! The message for a table whose answers are in doubt. It lists the columns, so that the teacher
//! can name the right ones without opening the file.

use console::{Alignment, measure_text_width, pad_str, truncate_str};

use super::columns::{Form, candidates};
use super::layout::ClassTable;
use super::letters::{ColumnList, as_ranges, letters_of};
use crate::commands::mark::class::Unmarkable;
use crate::commands::mark::set_puzzle::SetPuzzle;
use crate::text::{joined, printable};

const HEADING_WIDTH: usize = 32;
const VALUES_WIDTH: usize = 36;
const MAX_LISTED: usize = 400;

/// Why a table is not marked.
pub(super) struct Doubt {
    pub cause: String,
    /// The sentence above the list of columns, which says what the stars in it mean.
    pub lead: String,
}

/// Writes the message. The columns that the teacher has `named` get a star in the list, or else
/// the candidates do.
pub(super) fn explain(
    Doubt { cause, lead }: Doubt,
    table: &ClassTable,
    named: Option<&ColumnList>,
    puzzles: &[SetPuzzle],
) -> Unmarkable {
    let starred = &named.map_or_else(|| candidates(table), |named| named.0.clone());
    let mut lines = vec![lead];
    lines.extend(list_of_columns(table, starred));
    let blanks: usize = puzzles.iter().map(|puzzle| puzzle.clues.blanks().count()).sum();
    if starred.len() == blanks {
        lines.push(
            "If these are only the blanks, ask pupils for the whole square, with its clues.".into(),
        );
    }
    lines.push(columns_needed(puzzles));
    lines.push("Name them with --columns and their letters, in the order of the cells.".into());
    if starred.is_empty() || named.is_some() {
        lines.push("For example: --columns E:M".into());
    } else {
        lines.push(format!("Those marked * would be: --columns {}", as_ranges(starred)));
    }
    Unmarkable { cause, advice: lines }
}

fn columns_needed(puzzles: &[SetPuzzle]) -> String {
    let [cells, rows, squares] = Form::ALL
        .map(|form| puzzles.iter().map(|puzzle| form.columns_for(puzzle.order())).sum::<usize>());
    format!("Answers take {cells} columns of cells, {rows} of rows, or {squares} of whole squares.")
}

/// Lists each column that has anything in it, with its letters, its heading and its first values.
fn list_of_columns(table: &ClassTable, starred: &[usize]) -> Vec<String> {
    let values_of = |column: usize| {
        table.pupils.iter().map(move |row| row.field(column)).filter(|field| !field.is_empty())
    };
    let is_used = |&column: &usize| {
        !table.heading_of(column).is_empty() || values_of(column).next().is_some()
    };
    let columns: Vec<usize> = (0..table.width()).filter(is_used).collect();
    let heading_of = |column: usize| shortened_in_middle(&on_one_line(table.heading_of(column)));
    let listed = columns.iter().copied().take(MAX_LISTED);
    let width =
        listed.clone().map(|column| measure_text_width(&heading_of(column))).max().unwrap_or(0);
    let describe = |column: usize| {
        let star = if starred.contains(&column) { '*' } else { ' ' };
        let heading = heading_of(column);
        let heading = pad_str(&heading, width, Alignment::Left, None);
        let values = joined(values_of(column).take(3).map(on_one_line), " | ");
        let values = truncate_str(&values, VALUES_WIDTH + HEADING_WIDTH - width, "…");
        format!("  {star} {:<3} {heading}  {values}", letters_of(column)).trim_end().to_string()
    };
    let mut lines: Vec<String> = listed.map(describe).collect();
    if columns.len() > MAX_LISTED {
        lines.push(format!("    and {} more", columns.len() - MAX_LISTED));
    }
    lines
}

fn on_one_line(field: &str) -> String {
    printable(&joined(field.split_whitespace().take(200), " "))
}

/// Shortens a heading to [`HEADING_WIDTH`]. A form's headings often differ only at their ends.
fn shortened_in_middle(heading: &str) -> String {
    if measure_text_width(heading) <= HEADING_WIDTH {
        return heading.into();
    }
    let reversed = |text: &str| text.chars().rev().collect::<String>();
    let start = truncate_str(heading, HEADING_WIDTH / 3, "…");
    let end = reversed(&truncate_str(&reversed(heading), HEADING_WIDTH - HEADING_WIDTH / 3, ""));
    format!("{start}{end}")
}
