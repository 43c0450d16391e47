//! The panel beside the board's square. It lists the free numbers (those still to be placed) and
//! the pencil notes that their cells cannot show, or it asks a lesson's question. If there is no
//! room beside the square, a shorter form goes under it.

use console::style;

use crate::game::{Round, RoundKind};
use crate::puzzle::NumberSet;
use crate::square::{Cell, Number};
use crate::text::joined;
use crate::view::colour::{BLUE, PURPLE};
use crate::view::explain::lesson;
use crate::view::layout::{Text, beside, indented, pack_into_lines, width, wrap_lines};
use crate::view::plain;

/// The room between the frame and the panel, where the sums of the rows and diagonals stand. It is
/// fixed, so that the panel does not move when they change in width.
const MARGIN_COLUMNS: usize = 12;
/// The room to keep to the right of the frame: the sums, and a panel that is six numbers wide.
pub(super) const LEAST_COLUMNS: usize = MARGIN_COLUMNS + 18;
const MOST_NUMBERS_PER_ROW: usize = 9;

pub(super) struct SquareWithPanel {
    /// The framed square, with its panel.
    pub square: Text,
    /// The notes, if the panel has no room for them.
    pub more_notes: Text,
}

/// Adds the panel to the `framed` square. `notes` are the pencil notes that their cells do not
/// show. The board marks such a cell with `°`, and the heading `Notes (°)` refers to that sign.
pub(super) fn attach(
    framed: Text,
    round: &Round,
    notes: &[(Cell, NumberSet)],
    columns: usize,
) -> SquareWithPanel {
    let panel_start =
        framed.iter().find_map(|line| frame_width(line)).unwrap_or(0) + MARGIN_COLUMNS;
    let fits = |panel: &Text| panel_start + width(panel) <= columns && panel.len() <= framed.len();
    let (mut panel, one_line_panel) = match round.kind() {
        RoundKind::Entry(_) | RoundKind::Task(_) => {
            let Some(free) = round.free_numbers() else {
                return SquareWithPanel { square: framed, more_notes: Vec::new() };
            };
            (free_numbers(&free, columns.saturating_sub(panel_start)), plain::free_numbers(&free))
        }
        RoundKind::Lesson => {
            let question = style(lesson::question(round.grid())).bold().to_string();
            (vec![String::new(), String::new(), question.clone()], question)
        }
    };
    let mut more_notes = Vec::new();
    if !notes.is_empty() {
        let with_notes =
            [panel.clone(), vec!["Notes (°)".into()], notes.iter().map(note).collect()].concat();
        if fits(&with_notes) {
            panel = with_notes;
        } else {
            more_notes = notes_paragraph(notes, columns);
        }
    }
    let square = if fits(&panel) {
        beside(&framed, &panel, panel_start.saturating_sub(width(&framed)))
    } else {
        [framed, wrap_lines(indented([one_line_panel]), columns)].concat()
    };
    SquareWithPanel { square, more_notes }
}

/// Writes the notes of one cell, with its row and column, as in `r2 c1: 7 8 12`.
fn note((cell, numbers): &(Cell, NumberSet)) -> String {
    format!(
        "r{} c{}: {}",
        cell.row + 1,
        cell.column + 1,
        style(joined(numbers.iter(), " ")).color256(PURPLE)
    )
}

/// Writes the notes of several cells, with as many on each line as fit.
fn notes_paragraph(notes: &[(Cell, NumberSet)], columns: usize) -> Text {
    let entries = notes.iter().map(|entry| format!("  {}", note(entry)));
    wrap_lines(
        pack_into_lines(["  Notes (°)".to_string()].into_iter().chain(entries), columns),
        columns,
    )
}

/// Returns the width of `line` up to and including the frame's top right corner, if it has that
/// corner.
fn frame_width(line: &str) -> Option<usize> {
    line.find('╮').map(|corner| console::measure_text_width(&line[..corner]) + 1)
}

/// Sets the free numbers in rows that fit `columns`, under a heading.
fn free_numbers(free: &[Number], columns: usize) -> Text {
    if free.is_empty() {
        return Vec::new();
    }
    let widest = free.iter().map(|value| value.to_string().chars().count()).fold(2, usize::max);
    // Mixed numbers such as `1 1/2` contain a space, so they are separated by two spaces.
    let widest = widest + usize::from(free.iter().any(|value| value.to_string().contains(' ')));
    let per_row = ((columns + 1) / (widest + 1)).clamp(1, MOST_NUMBERS_PER_ROW);
    let numbers: Text = free.iter().map(|value| format!("{value:>widest$}")).collect();
    let mut text = vec![String::new(), "Free numbers".into()];
    text.extend(numbers.chunks(per_row).map(|row| style(row.join(" ")).color256(BLUE).to_string()));
    text
}
