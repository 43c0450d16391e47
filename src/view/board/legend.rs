//! The lines near the bottom of the board that explain its marks and its keys.

use console::{measure_text_width, style};

use super::playfield::line_status;
use super::state::{BoardState, notes_key, places_without_enter};
use crate::round::{Aim, EntryKind, LineStatus, Round, RoundKind};
use crate::square::{Cell, Line, Number};
use crate::view::colour::BLUE;
use crate::view::layout::{Text, indented, pack_into_lines, wrap_lines};

/// Explains the marks, such as `*` and `+7`, that are on the board now.
pub(super) fn marks(round: &Round, state: &BoardState, columns: usize) -> Text {
    let statuses: Vec<LineStatus> =
        Line::all(round.order()).map(|line| line_status(round, state, line)).collect();
    let is_own = |cell| round.grid().get(cell).is_some() && round.is_marked_as_own(cell);
    let is_short =
        |status: &_| matches!(status, LineStatus::Needs { need, .. } if *need >= Number::ZERO);
    let is_over =
        |status: &_| matches!(status, LineStatus::Needs { need, .. } if *need < Number::ZERO);

    let mut sentences = Vec::new();
    if matches!(round.kind(), RoundKind::Entry(EntryKind::FirstSquare)) {
        sentences.push("5 in the centre, even numbers in the corners.");
    }
    if Cell::all(round.order()).any(is_own) {
        sentences.push("Your numbers have a *.");
    }
    if statuses.iter().any(is_short) {
        sentences.push("+7 means that a line still needs 7.");
    }
    if statuses.iter().any(is_over) {
        sentences.push("-1 means that a line is 1 over the sum.");
    }
    if statuses.iter().any(|status| matches!(status, LineStatus::SumSoFar(_))) {
        sentences.push("7… means that a line has 7 so far.");
    }
    wrap_lines(pack_into_lines(indented(sentences), columns), columns)
}

/// Says what a typed digit will do, if that is not simply to go into the marked cell. This line
/// takes the place of the keys.
pub(super) fn typing_mode(round: &Round, state: &BoardState) -> Option<String> {
    let text = match (state.waiting_digit(round), state.cursor.aim) {
        (Some(digit), _) if !starts_larger_number(digit, round) => {
            format!("Press Enter for {digit}.")
        }
        (Some(digit), _) => format!("Type a second digit, or press Enter for {digit}."),
        (None, Aim::Notes) => {
            format!("Pencil: a number goes in or out. Press {} to stop.", notes_key(round)?)
        }
        (None, Aim::Sum) => "The sum of each line: type it, and press Enter.".into(),
        (None, Aim::Cell) => return None,
    };
    Some(format!("  {}", style(text).bold()))
}

fn starts_larger_number(digit: u32, round: &Round) -> bool {
    (10..=round.grid().cells().len()).contains(&(10 * digit as usize))
}

/// Lists the keys on one line. A narrow window loses the last keys, which `help` still lists.
pub(super) fn keys(round: &Round, columns: usize) -> String {
    let entry =
        |key: &str, action: &str| format!("  {} {action}", style(key).color256(BLUE).bold());
    let enter = (!places_without_enter(round)).then(|| entry("Enter", "put"));
    let keys = [
        Some(entry("←↑↓→", "move")),
        enter,
        Some(entry("?", "hint")),
        notes_key(round).map(|key| entry(&key.to_string(), "notes")),
        Some(entry("Bksp", "clear")),
        Some(entry("<", "undo")),
        Some(entry(">", "redo")),
    ];
    let words = entry("Type", "help or menu");
    let room = columns.saturating_sub(measure_text_width(&words));
    let fitting = pack_into_lines(keys.into_iter().flatten(), room).into_iter().next();
    fitting.filter(|keys| measure_text_width(keys) <= room).unwrap_or_default() + &words
}
