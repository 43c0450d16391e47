//! What a board's keys do, and what its marks mean.

use console::{measure_text_width, style};

use super::state::BoardState;
use crate::game::{Needs, Prompt, Round, RoundKind};
use crate::view::layout::{Text, fit};

pub(super) fn marks(round: &Round, state: &BoardState) -> &'static str {
    match (round.sum(), state.needs == Needs::Shown) {
        _ if matches!(round.kind(), RoundKind::FirstSquare) => {
            "5 in the centre, even numbers in the corners. +7 means: 7 more to go."
        }
        _ if round.prompt() == Prompt::Value => {
            "A full line shows its sum. +7 means that a line still needs 7."
        }
        _ if state.is_pencilling => {
            "Pencil: a number goes into the notes, or out of them. Press n to stop."
        }
        (Some(_), true) => "Your numbers have a *. +7: a line needs 7. m hides that.",
        (Some(_), false) => "Your numbers have a *. Press m to see what each line needs.",
        (None, true) => "Your numbers have a *. 7…: a line has 7 so far. m hides that.",
        (None, false) => "Your numbers have a *. Press m to see what each line has so far.",
    }
}

pub(super) fn keys(round: &Round, state: &BoardState, columns: usize) -> Text {
    let editing = match round.kind() {
        RoundKind::Entry | RoundKind::FirstSquare | RoundKind::Fix => {
            "Bksp clear|Type undo, swap, put, hint, help or menu"
        }
        RoundKind::Practice(_) => "Enter put|Bksp clear|u undo|r redo|x restart",
        RoundKind::Puzzle(_) if state.is_pencilling => {
            "0-9 note|Bksp clear|n numbers|u undo|r redo|x restart"
        }
        RoundKind::Puzzle(_) => "0-9 type|Bksp clear|n notes|u undo|r redo|x restart",
        RoundKind::Lesson => "Enter put it here|u undo",
    };
    let helping = if round.prompt() == Prompt::Value { "" } else { "? hint|! reveal|q leave" };
    let entries = |group: &str| -> Text {
        let entry =
            |(key, action): (&str, &str)| format!("  {} {action}", style(key).cyan().bold());
        group.split('|').filter_map(|entry| entry.split_once(' ')).map(entry).collect()
    };
    let mut text: Text = Vec::new();
    // The last three stay together.
    let all = [entries("←↑↓→ move"), entries(editing), vec![entries(helping).concat()]].concat();
    for entry in all.into_iter().filter(|entry| !entry.is_empty()) {
        match text.last_mut() {
            Some(line) if measure_text_width(line) + measure_text_width(&entry) <= columns => {
                *line += &entry
            }
            _ => text.push(entry),
        }
    }
    fit(text, columns)
}
