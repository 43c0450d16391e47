//! The remark is the text under the board's square, such as a hint or the reason why a move was
//! refused. It can also point at cells and lines, which the board then highlights.

use console::style;

use crate::round::advice::Advice;
use crate::round::{Change, EntryKind, Event, Refusal, Round, RoundKind};
use crate::square::construction::PlacementRule;
use crate::square::{Cell, Line};
use crate::text::printable;
use crate::view::colour::BLUE;
use crate::view::explain::{event, refusal, step};
use crate::view::layout::{Text, WindowSize, indented, wrap_lines};
use crate::view::words;

#[derive(Clone, Debug, Default)]
pub(crate) struct Remark {
    /// Versions of the remark, from the longest to the shortest. The board shows the first that
    /// fits.
    pub(super) wordings: Vec<Text>,
    /// The cells to highlight.
    pub(super) cells: Vec<Cell>,
    /// The rows, columns and diagonals to highlight.
    pub(super) lines: Vec<Line>,
}

impl Remark {
    pub fn of_text(text: Text) -> Self {
        Self { wordings: vec![text], ..Self::default() }
    }

    /// Returns the remark that is shown before the first move. It is often empty.
    pub fn opening(round: &Round) -> Self {
        if matches!(round.kind(), RoundKind::Entry(EntryKind::FirstSquare)) {
            return Self::of_text(event::first_square_instructions());
        }
        let mut text = event::full_but_wrong(round);
        if matches!(round.kind(), RoundKind::Entry(EntryKind::Fix)) {
            text.push(
                "Move to a cell, and type the number that you want there. The two swap.".into(),
            );
        }
        if text.is_empty() {
            text.extend(event::win_rule_text(round).map(String::from));
        }
        Self::of_text(indented(text))
    }

    pub fn of_wordings(wordings: Vec<Text>) -> Self {
        Self { wordings, ..Self::default() }
    }

    pub fn of_event(event: &Event, round: &Round) -> Self {
        let (cells, lines) = highlighted_by(event);
        let wordings = match event {
            Event::Shown => vec![explain_margins(round)],
            Event::SecondHint(step) => step::wordings(step).into_iter().map(indented).collect(),
            &(Event::Noted(cell)
            | Event::Undone(Change::Note(cell, _))
            | Event::Redone(Change::Note(cell, _))) => vec![explain_hidden_notes(cell, round)],
            _ => vec![event::describe(event, round)],
        };
        Self { wordings, cells, lines }
    }

    /// Says why an answer was refused. The remark quotes the answer, because the line on which the
    /// player typed it has been cleared by now.
    pub fn of_refusal(refusal: &Refusal, answer: Option<&str>) -> Self {
        const MOST_COLUMNS: usize = 60;
        let reason = indented(refusal::describe(refusal));
        let Some(answer) = answer else { return Self::of_text(reason) };
        let answer = console::truncate_str(&printable(answer), MOST_COLUMNS, "…").into_owned();
        let quote = format!("{} {}", style("You typed:").dim(), style(answer).color256(BLUE));
        let with_quote = [indented([quote]), reason.clone()].concat();
        Self { wordings: vec![with_quote, reason], ..Self::default() }
    }

    /// Puts this remark above `hint`, and keeps the hint's highlights. If room is short, only this
    /// remark's first line is kept.
    pub fn above(&self, hint: &Self) -> Self {
        let mut wordings = Vec::new();
        let first_line =
            self.wordings.last().and_then(|text| text.first()).map(|line| vec![line.clone()]);
        for upper in self.wordings.iter().chain(&first_line) {
            for lower in &hint.wordings {
                wordings.push([upper.as_slice(), lower].concat());
            }
        }
        Self { wordings, ..hint.clone() }
    }

    /// Returns the first wording that fits `room` once it is wrapped, or the last if none fits.
    pub fn fitted_to(&self, room: WindowSize) -> Text {
        let mut text = Vec::new();
        for wording in &self.wordings {
            text = wrap_lines(wording.clone(), room.columns);
            if text.len() <= room.rows {
                break;
            }
        }
        text
    }
}

/// Whether the remark on `event` helps with the next move, so that a refusal should not remove it.
pub(crate) fn is_hint(event: &Event) -> bool {
    match event {
        Event::Swapped(_) | Event::Undone(_) | Event::Redone(_) => false,
        Event::FirstHint(_) | Event::Advised(_) | Event::MissedInLesson { .. } => true,
        Event::PlacedInLesson { was_hinted, .. } => *was_hinted,
        _ => {
            let (cells, lines) = highlighted_by(event);
            !cells.is_empty() || !lines.is_empty()
        }
    }
}

/// Returns the reply to a change of notes. The board lists the notes anyway, so the reply is empty
/// unless one of the cell's notes is missing from that list.
fn explain_hidden_notes(cell: Cell, round: &Round) -> Text {
    let has_hidden_note = round.notes().get(&cell) != round.notes_in(cell).as_ref();
    indented(has_hidden_note.then_some("A note is hidden while its number is on the board."))
}

/// Returns the reply to `show`: what the numbers around the square mean, and the puzzle's ID.
/// Those numbers are the "margins". There is one for each row, column and diagonal.
fn explain_margins(round: &Round) -> Text {
    let margins = match round.sum() {
        Some(sum) => format!("The margins show what each line needs to reach {sum}."),
        None => "The margins show what each line has so far.".into(),
    };
    let mut text = vec![margins];
    text.extend(round.puzzle().map(words::id_line));
    indented(text)
}

/// Returns the cells and the lines that the description of `event` refers to.
fn highlighted_by(event: &Event) -> (Vec<Cell>, Vec<Line>) {
    let cells = match event {
        Event::FirstHint(step) | Event::SecondHint(step) | Event::Nudged { step, .. } => {
            return (step.cell.into_iter().collect(), step.lines());
        }
        Event::WrongEntry { cell, .. } | Event::Advised(Advice::Possible { cell, .. }) => {
            vec![*cell]
        }
        Event::Swapped(places) | Event::Advised(Advice::Impossible(_, Some(places))) => {
            places.map(|(cell, _)| cell).into()
        }
        Event::Advised(Advice::Impossible(dead_end, None)) => dead_end.change.cells(),
        Event::Undone(change) | Event::Redone(change) => change.cells(),
        Event::MissedInLesson { place, .. } => match place.rule {
            PlacementRule::Jump { from } => vec![from],
            _ => Vec::new(),
        },
        _ => Vec::new(),
    };
    (cells, Vec::new())
}
