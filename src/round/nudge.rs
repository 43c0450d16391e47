//! Helps a player who has had a first hint and has not answered it yet. An empty line or a wrong
//! answer gets a nudge, which splits the hint's step into smaller ones. A nudge does not count as
//! a hint.

use super::{Cursor, Event, Move, Round};
use crate::solve::step::Reason;
use crate::solve::{AnyGrid, Step};
use crate::square::{Cell, Number};

/// A hint that has pointed at a cell, or at the sum, without giving its value.
#[derive(Clone, Debug)]
pub(super) struct PendingHint {
    pub target: Cursor,
    /// The step that finds the value, or `None` if the hint has only pointed at a wrong number.
    pub step: Option<Step>,
    /// Whether the grid is as the hint left it. Only then is the next hint a second hint.
    pub is_untouched: bool,
}

impl PendingHint {
    pub fn of_step(step: Step) -> Self {
        let target = step.cell.map_or(Cursor::on_sum(), Cursor::on);
        Self { target, step: Some(step), is_untouched: true }
    }

    /// Points at a wrong number. If that number answered the `earlier` hint, its step is kept.
    pub fn of_wrong_entry(cell: Cell, earlier: Option<Self>) -> Self {
        let step = earlier.and_then(|hint| hint.step).filter(|step| step.cell == Some(cell));
        Self { target: Cursor::on(cell), step, is_untouched: true }
    }
}

impl Round {
    /// The cell, or the sum, that a hint is asking about.
    pub fn hint_target(&self) -> Option<Cursor> {
        self.pending_hint.as_ref().map(|hint| hint.target)
    }

    /// Whether a first hint is waiting for its answer, so that an empty line asks for the nudge.
    pub fn can_nudge(&self) -> bool {
        self.pending_step().is_some()
    }

    fn pending_step(&self) -> Option<&Step> {
        self.pending_hint.as_ref()?.step.as_ref()
    }

    /// Whether the pending hint lets the player choose, so that judging an answer takes a search.
    pub(super) fn is_choice_pending(&self) -> bool {
        self.pending_step().is_some_and(|step| step.reason == Reason::Choice)
    }

    /// Whether the move puts a number in the cell that the pending hint asks about.
    pub(super) fn answers_hint(&self, played: &Move) -> bool {
        let (Move::Put(cell, _) | Move::Fill { from: Some(cell), .. }) = played else {
            return false;
        };
        self.pending_step().is_some_and(|step| step.cell == Some(*cell))
    }

    pub(super) fn nudge(&self) -> Event {
        let Some(step) = self.pending_step().cloned() else { return Event::Unchanged };
        Event::Nudged { tried: step.cell.and_then(|cell| self.work.grid.get(cell)), step }
    }

    /// Checks the player's answer to a hint that has asked for the hidden sum.
    pub(super) fn try_sum(&mut self, tried: Number) -> Event {
        let Some(step) = self.pending_step().filter(|step| step.cell.is_none()).cloned() else {
            return Event::Unchanged;
        };
        if tried != step.value {
            return Event::Nudged { step, tried: Some(tried) };
        }
        self.sum = Some(step.value);
        self.pending_hint = None;
        Event::FoundSum(step.value)
    }

    /// Ends the pending hint after a change of the grid, unless the change only put a wrong number
    /// in the hint's cell or took one out.
    pub(super) fn review_pending_hint(&mut self, before: &AnyGrid) {
        let Some(hint) = self.pending_hint.take() else { return };
        let Some(step @ Step { cell: Some(hinted), .. }) = &hint.step else { return };
        let is_rest_unchanged = Cell::all(self.order())
            .all(|cell| cell == *hinted || self.work.grid.get(cell) == before.get(cell));
        let is_unsolved =
            || self.work.grid.get(*hinted).is_none_or(|tried| self.is_wrong(step, tried));
        if is_rest_unchanged && is_unsolved() {
            self.pending_hint = Some(PendingHint { is_untouched: false, ..hint });
        }
    }

    /// Whether `tried`, which is in the step's cell, is wrong. Every step but a free choice has
    /// only one right value, even in a puzzle with many answers.
    fn is_wrong(&self, step: &Step, tried: Number) -> bool {
        tried != step.value && (step.reason != Reason::Choice || self.has_no_answer_left())
    }
}
