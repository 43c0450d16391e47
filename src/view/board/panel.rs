//! The panel beside the board's square. It shows the score, and lists the free numbers (those still
//! to be placed) or asks a lesson's question. If there is no room beside the square, a shorter form
//! goes under it.

use console::{Alignment, measure_text_width, style};

use crate::round::{Round, RoundKind};
use crate::square::Number;
use crate::view::colour::BLUE;
use crate::view::explain::lesson;
use crate::view::frame::GridLines;
use crate::view::layout::{Text, beside, indented, pad, width, wrap_lines};
use crate::view::plain;

/// The room between the frame and the panel, where the sums of the rows and diagonals stand. It is
/// fixed, so that the panel does not move when they change in width.
pub(super) const MARGIN_COLUMNS: usize = 12;
/// The least room between the last column number and the score.
const SCORE_GAP: usize = 4;
const HEADING: &str = "Free numbers";
const MOST_NUMBERS_PER_ROW: usize = 9;

/// The columns that the free numbers of this order need beside the square.
pub(super) fn least_width(order: usize) -> usize {
    // A frame with grid lines is tall enough for a narrow list.
    if GridLines::of_order(order) == GridLines::Shown { HEADING.len() } else { 3 * order - 1 }
}

/// Adds the panel to the `framed` square, with the line `score` at its top.
pub(super) fn attach(framed: Text, round: &Round, score: Option<String>, columns: usize) -> Text {
    let start = framed.iter().find_map(|line| frame_width(line)).unwrap_or(0) + MARGIN_COLUMNS;
    let mut square = with_panel(framed, round, start, columns);
    let Some(score) = score else { return square };
    // The score shares the line of the column numbers if it can, so that it costs no row.
    let score_start = start.min(columns.saturating_sub(measure_text_width(&score)));
    match square.first_mut() {
        Some(numbers) if measure_text_width(numbers) + SCORE_GAP <= score_start => {
            *numbers = pad(numbers, score_start, Alignment::Left) + &score;
            square
        }
        _ => [wrap_lines(vec![score], columns), square].concat(),
    }
}

/// Adds the free numbers or the lesson's question, from the column `start` if they fit there.
fn with_panel(framed: Text, round: &Round, start: usize, columns: usize) -> Text {
    let (panel, one_line_panel) = match round.kind() {
        RoundKind::Entry(_) | RoundKind::Puzzle(_) => {
            let Some(free) = round.free_numbers() else { return framed };
            (free_numbers(&free, columns.saturating_sub(start)), plain::free_numbers(&free))
        }
        RoundKind::Lesson => {
            let question = style(lesson::question(round.grid())).bold().to_string();
            (vec![String::new(), String::new(), question.clone()], question)
        }
    };
    if start + width(&panel) <= columns && panel.len() <= framed.len() {
        return beside(&framed, &panel, start.saturating_sub(width(&framed)));
    }
    [framed, wrap_lines(indented([one_line_panel]), columns)].concat()
}

/// Returns the width of `line` up to and including the frame's top right corner, if it has that
/// corner.
fn frame_width(line: &str) -> Option<usize> {
    line.find('╮').map(|corner| measure_text_width(&line[..corner]) + 1)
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
    let mut text = vec![String::new(), HEADING.into()];
    text.extend(numbers.chunks(per_row).map(|row| style(row.join(" ")).color256(BLUE).to_string()));
    text
}
