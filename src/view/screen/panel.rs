//! What stands beside the board's square, or under it in a narrow window.

use console::{Style, style};

use super::state::BoardState;
use crate::game::{Round, RoundKind};
use crate::puzzle::Numbers;
use crate::view::explain::{event, lesson};
use crate::view::layout::{Text, beside, fit, indented, width};
use crate::view::plain;

/// Room for the margins. They change in width, and the panel should not move.
const MARGIN_COLUMNS: usize = 12;

pub(super) fn attach(framed: Text, round: &Round, state: &BoardState, columns: usize) -> Text {
    let start = framed.iter().find_map(|line| frame_width(line)).unwrap_or(0) + MARGIN_COLUMNS;
    let (panel, brief) = match round.kind() {
        RoundKind::Practice(_) => return framed,
        RoundKind::Entry | RoundKind::FirstSquare | RoundKind::Fix | RoundKind::Puzzle(_) => {
            let free = round.free().unwrap_or_default();
            let notes = round.notes_in(state.cursor);
            let title = if state.is_pencilling { "Pencilling notes" } else { "Notes here (°)" };
            let listed = |title: &str, numbers: Numbers, ink: Style| {
                listed(title, numbers, ink, columns.saturating_sub(start))
            };
            let mut panel = if free.is_empty() {
                Vec::new()
            } else {
                listed("Free numbers", free, Style::new().cyan())
            };
            let mut brief = vec![plain::free_numbers(free)];
            if notes.is_some() || state.is_pencilling {
                panel.extend(listed(title, notes.unwrap_or_default(), Style::new().magenta()));
                brief.push(event::notes(state.cursor, notes));
            }
            (panel, brief)
        }
        RoundKind::Lesson => {
            let question = style(lesson::question(round.grid())).bold().to_string();
            (vec![String::new(), String::new(), question.clone()], vec![question])
        }
    };
    if start + width(&panel) <= columns && panel.len() <= framed.len() {
        beside(&framed, &panel, start.saturating_sub(width(&framed)))
    } else {
        [framed, fit(indented(brief), columns)].concat()
    }
}

/// How far the frame reaches, if this is its top line.
fn frame_width(line: &str) -> Option<usize> {
    line.find('╮').map(|corner| console::measure_text_width(&line[..corner]) + 1)
}

fn listed(title: &str, numbers: Numbers, ink: Style, columns: usize) -> Text {
    let across = ((columns + 1) / 3).clamp(1, 9);
    let numbers: Text = numbers.iter().map(|value| format!("{value:>2}")).collect();
    let rows = numbers.chunks(across).map(|row| ink.apply_to(row.join(" ")).to_string());
    [String::new(), title.into()].into_iter().chain(rows).collect()
}
