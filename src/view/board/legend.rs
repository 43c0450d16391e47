//! The lines near the bottom of the board that explain its symbols and its keys.

use console::style;

use super::state::BoardState;
use crate::game::{Aim, EntryKind, NeedsDisplay, Round, RoundKind};
use crate::task::Task;
use crate::view::colour::BLUE;
use crate::view::explain::lesson;
use crate::view::layout::{Text, indented, pack_into_lines, wrap_lines};

/// Returns one tip on how to play this kind of round. It usually explains symbols such as `*` and
/// `+7`. In a lesson it states the method of building the square.
pub(super) fn reminder(round: &Round, state: &BoardState) -> Text {
    indented([match round.kind() {
        RoundKind::Lesson => return lesson::method(round.order()),
        RoundKind::Entry(EntryKind::FirstSquare) => {
            "5 in the centre, even numbers in the corners. +7 means: 7 more to go."
        }
        RoundKind::Entry(EntryKind::New | EntryKind::Fix) => {
            "A full line shows its sum. +7 means that a line still needs 7."
        }
        RoundKind::Task(Task::Puzzle(_)) if state.cursor.aim == Aim::Notes => {
            "Pencil: a number goes into the notes, or out of them. Press . to stop."
        }
        RoundKind::Task(_) => match (round.sum(), state.needs) {
            (Some(_), NeedsDisplay::Shown) => {
                "Your numbers have a *. +7 means that a line still needs 7."
            }
            (Some(_), NeedsDisplay::Hidden) => {
                "Your numbers have a *. Type show to see what each line needs."
            }
            (None, NeedsDisplay::Shown) => {
                "Your numbers have a *. 7… means that a line has 7 so far."
            }
            (None, NeedsDisplay::Hidden) => {
                "Your numbers have a *. Type show to see what each line has so far."
            }
        },
    }])
}

/// Lists the keys, and under them the commands that can be typed, wrapped to `columns`.
pub(super) fn keys(round: &Round, columns: usize) -> Text {
    let (special_key, words) = match round.kind() {
        RoundKind::Entry(_) => (("Enter", "put"), "hint, undo, swap, help or menu"),
        RoundKind::Task(Task::Puzzle(_)) => ((".", "notes"), "hint, show, reveal, help or menu"),
        RoundKind::Task(Task::Practice(_)) => {
            (("Enter", "put"), "hint, show, reveal, help or menu")
        }
        RoundKind::Lesson => (("Enter", "put it here"), "hint, undo, reveal, help or menu"),
    };
    let keys = [
        ("←↑↓→", "move"),
        special_key,
        ("Bksp", "clear"),
        ("?", "hint"),
        ("<", "undo"),
        (">", "redo"),
    ];
    let entries =
        keys.map(|(key, action)| format!("  {} {action}", style(key).color256(BLUE).bold()));
    let mut text = pack_into_lines(entries, columns);
    text.push(format!("  {} {words}, and press Enter", style("Or type").color256(BLUE).bold()));
    wrap_lines(text, columns)
}
