//! The lines near the bottom of the board that explain its marks and its keys.

use console::{measure_text_width, style};

use super::playfield::line_status;
use super::state::{BoardState, notes_key, places_without_enter};
use crate::round::{Aim, EntryKind, LineStatus, Round, RoundKind};
use crate::square::{Cell, Line, Number};
use crate::view::colour::BLUE;
use crate::view::layout::{Text, indented, pack_into_lines, wrap_lines};

/// Explains the marks that are on the board now, each by an example that the player can see.
pub(super) fn marks(round: &Round, state: &BoardState, columns: usize) -> Text {
    let mut sentences = Vec::new();
    if matches!(round.kind(), RoundKind::Entry(EntryKind::FirstSquare)) {
        sentences.push("Even numbers go in the corners.".to_string());
    }
    if round.grid().blanks().any(|cell| round.notes_in(cell).is_some()) {
        sentences.push("Notes have a °.".into());
    }
    let is_own = |cell: Cell| round.grid().get(cell).is_some() && round.is_marked_as_own(cell);
    if Cell::all(round.order()).any(is_own) {
        sentences.push("Your numbers have a *.".into());
    }
    let (mut short, mut over, mut so_far) = (None, None, None);
    for line in Line::all(round.order()) {
        match line_status(round, state, line) {
            LineStatus::Needs { need, .. } if need < Number::ZERO => over = over.or(Some(need)),
            LineStatus::Needs { need, .. } => short = short.or(Some(need)),
            LineStatus::SumSoFar(total) => so_far = so_far.or(Some(total)),
            LineStatus::Full { .. } | LineStatus::Hidden => {}
        }
    }
    sentences.extend(short.map(|need| format!("+{need} means that a line still needs {need}.")));
    sentences.extend(
        over.map(|need| format!("{need} means that a line is {} over the sum.", need.abs())),
    );
    sentences.extend(so_far.map(|total| format!("{total}… means that a line has {total} so far.")));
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
