//! Shows a round in plain lines of text, for play without the full-screen board.

use super::explain::{event, lesson};
use super::layout::{Text, indented};
use super::words::{self, off_by};
use crate::round::lesson::is_crossed;
use crate::round::{EntryKind, Event, LineStatus, NeedsDisplay, Round, RoundKind};
use crate::solve::AnyGrid;
use crate::square::{Cell, Line, Number, bare_rows, ranges};
use crate::text::joined;

/// Returns what is printed when a round starts: usually its title, its square and how to move.
pub(crate) fn opening(round: &Round) -> Text {
    let mut text = vec![event::title(round)];
    text.extend(id(round));
    match round.kind() {
        // A new square is empty, and the prompt for its first value says all that is needed.
        RoundKind::Entry(EntryKind::New) => return Vec::new(),
        RoundKind::Entry(EntryKind::FirstSquare) => {
            return [event::first_square_instructions(), square(round)].concat();
        }
        RoundKind::Entry(EntryKind::Fix) => {
            text.extend(bare_grid(round.grid()));
            text.push(
                "To make two numbers trade places, type swap and the two. Or: put, hint, help."
                    .into(),
            );
        }
        RoundKind::Puzzle(_) => {
            text.extend(square(round));
            if round.needs_at_start() == NeedsDisplay::Shown {
                text.extend(line_statuses(round));
            }
            text.extend(free_and_notes(round));
            text.extend(indented(event::win_rule_text(round)));
            text.push(
                "Type 2 3 7 to put 7 in row 2, column 3. Or: hint, undo, redo, show, reveal."
                    .into(),
            );
        }
        RoundKind::Lesson => {
            text.extend(lesson::method(round.order()));
            text.push(
                "Answer with a row and a column, such as 2 3. Or: hint, undo, reveal.".into(),
            );
            text.extend(show(round));
        }
    }
    text
}

/// Returns what is printed after the description of a move: the square if it needs showing again,
/// and in a lesson the next question.
pub(crate) fn after_move(event: &Event, round: &Round) -> Text {
    if round.final_verdict().is_some() {
        return Vec::new();
    }
    let wants_square = match event {
        Event::Filled(_) => !round.is_entry(),
        Event::Nudged { step, tried } => step.cell.is_some() && tried.is_some(),
        Event::Changed
        | Event::Swapped(_)
        | Event::Restarted { cleared: 1.. }
        | Event::MistakeUndone(_)
        | Event::PlacedInLesson { .. } => true,
        // While values are entered one after another, the earlier ones are still on the screen.
        Event::Undone(_) | Event::Redone(_) => !round.is_entry(),
        _ => false,
    };
    let mut text = if wants_square { square(round) } else { Vec::new() };
    if matches!(round.kind(), RoundKind::Lesson) {
        text.push(lesson::question(round.grid()));
    }
    text
}

/// Returns the reply to the `show` command: the square and the state of the round.
pub(crate) fn show(round: &Round) -> Text {
    match round.kind() {
        RoundKind::Lesson => [square(round), vec![lesson::question(round.grid())]].concat(),
        RoundKind::Entry(_) | RoundKind::Puzzle(_) => {
            [square(round), line_statuses(round), free_and_notes(round), indented(id(round))]
                .concat()
        }
    }
}

fn id(round: &Round) -> Option<String> {
    round.puzzle().map(words::id_line)
}

/// Says what each row, column and diagonal still needs, as in `To reach 15, the rows need: 7, 0
/// (done), 9.` If the sum is not known, it says what each has so far.
fn line_statuses(round: &Round) -> Text {
    let order = round.order();
    let statuses = |lines: Vec<Line>| {
        joined(
            lines.into_iter().map(|line| status_text(round.line_status(line, NeedsDisplay::Shown))),
            ", ",
        )
    };
    let (rows, verb) = match round.sum() {
        Some(sum) => (format!("To reach {sum}, the rows"), "need"),
        None => ("So far, the rows".into(), "have"),
    };
    let needs = [
        format!("{rows} {verb}: {}.", statuses((0..order).map(Line::Row).collect())),
        format!("The columns {verb}: {}.", statuses((0..order).map(Line::Column).collect())),
        format!(
            "The diagonals, top left first, {verb}: {}.",
            statuses(vec![Line::Diagonal, Line::AntiDiagonal])
        ),
    ];
    indented(needs)
}

/// Lists the numbers that are still to be placed, and the player's pencil notes for each cell.
fn free_and_notes(round: &Round) -> Text {
    let notes = |cell: Cell| Some(event::notes(cell, Some(round.notes_in(cell)?)));
    let free = round.free_numbers().as_deref().map(free_numbers);
    indented(free.into_iter().chain(Cell::all(round.order()).filter_map(notes)))
}

/// Words one entry of `line_statuses`, such as `7`, `0 (done)` or `(2 too many)`.
fn status_text(line_status: LineStatus) -> String {
    match line_status {
        LineStatus::Full { is_right: true, sum: Some(_), .. } => "0 (done)".into(),
        LineStatus::Full { is_right: true, .. } => "(done)".into(),
        LineStatus::Full { excess, .. } => format!("({})", excess.map_or("off".into(), off_by)),
        // A hopeless line still has a blank, but has already reached the sum or gone past it.
        LineStatus::Needs { need, is_hopeless: true } if need != Number::ZERO => {
            format!("({})", off_by(need.abs()))
        }
        LineStatus::Needs { need: figure, .. } | LineStatus::SumSoFar(figure) => figure.to_string(),
        // A full line of nothing but clues has no status while the sum is hidden.
        LineStatus::Hidden => "(full)".into(),
    }
}

/// Writes a grid with no frame, as right-aligned numbers with `_` for each blank.
pub(crate) fn bare_grid(grid: &AnyGrid) -> Text {
    bare_with(grid, |_| '_')
}

/// Writes the round's grid with no frame. A blank is `?` if it has pencil notes, `x` if a lesson
/// marks it as on a diagonal of a 4×4 block, its letter if it has one, and otherwise `_`.
pub(super) fn square(round: &Round) -> Text {
    bare_with(round.grid(), |cell| match round.notes_in(cell) {
        Some(_) => '?',
        None if matches!(round.kind(), RoundKind::Lesson) && is_crossed(cell, round.order()) => 'x',
        None => round.letter_in(cell).unwrap_or('_'),
    })
}

/// Writes a grid with no frame, asking `blank` for the character of each empty cell.
fn bare_with(grid: &AnyGrid, blank: impl Fn(Cell) -> char) -> Text {
    // Each cell is at least as wide as n², so that the columns do not move as the square fills.
    let width = grid.cells().len().to_string().len();
    let cell = |cell: Cell| {
        format!("{:>width$}", grid.get(cell).map_or(blank(cell).into(), |value| value.to_string()))
    };
    bare_rows(&Cell::all(grid.order()).map(cell).collect::<Text>())
}

/// Lists the numbers that are still to be placed, as in `Free numbers: 1, 2, 5-9.`
pub(crate) fn free_numbers(free: &[Number]) -> String {
    format!(
        "Free numbers: {}.",
        if free.is_empty() { "none".into() } else { ranges(free.iter().copied()) }
    )
}
