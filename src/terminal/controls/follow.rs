//! Moves the cursor to where the player is likely to want it after a move.

use super::Controls;
use crate::round::advice::Advice;
use crate::round::{Aim, Change, Event, NeedsDisplay, Round};
use crate::square::Cell;
use crate::terminal::keys::KeyPress;

impl Controls {
    /// Updates the board's state after `event`. `round` is the round as the move left it.
    pub fn follow(&mut self, event: &Event, round: &Round) {
        if *event == Event::Shown {
            self.state.needs = NeedsDisplay::Shown;
        }
        self.state.cursor.aim = self.aim_after(event, round);
        if let Some(cell) =
            cell_of_hint(event, round).or_else(|| self.cell_after_change(event, round))
        {
            self.state.cursor.cell = cell;
        }
    }

    /// A hint aims typed numbers at what it asks for. Without one, no number goes to the sum.
    fn aim_after(&self, event: &Event, round: &Round) -> Aim {
        let asked = round.hint_target().map(|target| target.aim);
        match event {
            Event::FirstHint(_)
            | Event::SecondHint(_)
            | Event::Nudged { .. }
            | Event::WrongEntry { .. } => asked.unwrap_or(Aim::Cell),
            _ if self.state.cursor.aim == Aim::Sum && asked != Some(Aim::Sum) => Aim::Cell,
            _ => self.state.cursor.aim,
        }
    }

    /// Chooses the cell after a change to the grid, or returns `None` to leave the cursor alone.
    fn cell_after_change(&self, event: &Event, round: &Round) -> Option<Cell> {
        let cursor = self.state.cursor.cell;
        match *event {
            Event::Filled(last) => Some(self.cell_after_filling(last, round)),
            // An undo or a redo that empties a cell goes to that cell.
            Event::Undone(Change::Edit { cell, before: None, .. }) => Some(cell),
            Event::Changed
            | Event::MistakeUndone(_)
            | Event::Undone(_)
            | Event::Redone(_)
            | Event::Restarted { .. }
                if self.goes_in_reading_order(round) =>
            {
                round.grid().blanks().next()
            }
            Event::Redone(Change::Edit { cell, after: None, .. }) => Some(cell),
            // A line such as `put 1 3 2` may have filled the cursor's cell.
            Event::Changed if round.grid().get(cursor).is_some() => {
                Some(self.cell_after_filling(cursor, round))
            }
            // A number that comes back under the cursor moves it on, as typing the number did.
            Event::Redone(Change::Edit { cell, .. })
            | Event::Undone(Change::Edit { cell, after: None, .. })
                if cell == cursor =>
            {
                Some(self.cell_after_filling(cursor, round))
            }
            _ => None,
        }
    }

    /// Outside puzzles the cells are filled in reading order, so a move that was typed as a line,
    /// such as `undo`, sends the cursor to the first blank.
    fn goes_in_reading_order(&self, round: &Round) -> bool {
        self.last_submitted.is_some() && round.puzzle().is_none()
    }

    /// Chooses the cell after a number has gone into the cell `filled`.
    fn cell_after_filling(&self, filled: Cell, round: &Round) -> Cell {
        // An arrow that submitted the number has yet to move the cursor.
        if matches!(self.queued.front(), Some(KeyPress::Arrow(_))) {
            return filled;
        }
        if let Some(suspect) = round.suspect_cell() {
            return suspect;
        }
        if cursor_stays(round) && !self.is_pasting { filled } else { next_blank(filled, round) }
    }
}

/// Returns the cell that a hint, or a step of a lesson, sends the cursor to.
fn cell_of_hint(event: &Event, round: &Round) -> Option<Cell> {
    match event {
        Event::FirstHint(step) | Event::Nudged { step, .. } => step.cell,
        // A second hint fills its cell, and the next number typed must not overwrite that.
        Event::SecondHint(step) => round.suspect_cell().or(Some(next_blank(step.cell?, round))),
        Event::WrongEntry { cell, .. } | Event::Advised(Advice::Possible { cell, .. }) => {
            Some(*cell)
        }
        Event::PlacedInLesson { place, .. } => Some(place.cell),
        _ => None,
    }
}

/// Returns the first blank after `cell`, or `cell` itself if there is none.
pub(super) fn next_blank(cell: Cell, round: &Round) -> Cell {
    round.grid().blanks_after(cell).next().unwrap_or(cell)
}

/// Whether the cursor stays on a cell that has been filled. In a larger puzzle the next cell to
/// think about is seldom the next blank.
pub(super) fn cursor_stays(round: &Round) -> bool {
    round.puzzle().is_some() && round.order() > 3
}
