//! What a first hint has asked, which the round remembers until it is answered.

use super::Cursor;
use crate::solve::Step;
use crate::square::Cell;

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
