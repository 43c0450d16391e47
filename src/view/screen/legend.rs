//! What a board's keys do, and what its marks mean.

use console::{measure_text_width, style};

use super::state::BoardState;
use crate::game::Scene;
use crate::view::layout::{Text, fit};

pub(super) fn marks(scene: Scene, state: &BoardState) -> &'static str {
    match (scene.sum(), state.shows_needs) {
        _ if scene.is_first_square() => {
            "5 in the centre, even numbers in the corners. +7 means: 7 more to go."
        }
        _ if scene.is_entering() => {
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

pub(super) fn keys(scene: Scene, state: &BoardState, columns: usize) -> Text {
    let editing = match scene {
        _ if scene.is_entering() => "Bksp clear|Type undo, swap, put, hint, help or menu",
        _ if scene.is_practice() => "Enter put|Bksp clear|u undo|r redo|x restart",
        Scene::Round(_) if state.is_pencilling => {
            "0-9 note|Bksp clear|n numbers|u undo|r redo|x restart"
        }
        Scene::Round(_) => "0-9 type|Bksp clear|n notes|u undo|r redo|x restart",
        Scene::Lesson(_) => "Enter put it here|u undo",
    };
    let helping = if scene.is_entering() { "" } else { "? hint|! reveal|q leave" };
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
