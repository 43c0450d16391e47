//! What a player can do in a round or a lesson, and what comes of it.

use super::advice::Advice;
use crate::puzzle::deduction::Deduction;
use crate::square::Cell;
use crate::square::construction::Step;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    /// Fills the next blanks in reading order, with all of these or none.
    Append(Vec<i64>),
    Put(Cell, i64),
    Clear(Cell),
    Undo,
    Redo,
    Show,
    Hint,
    Reveal,
}

/// What a move did, in a round or a lesson.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Changed,
    Undone(Edit),
    Redone(Edit),
    NothingToUndo,
    NothingToRedo,
    /// The move had nothing to act on.
    Unchanged,
    /// The player wants to see the square.
    Shown,
    Revealed,
    /// A hint on a square that is being entered.
    Advised(Advice),
    /// A hint on a puzzle: first it points, and asked again it acts.
    WrongEntry {
        cell: Cell,
        value: i32,
        is_removed: bool,
    },
    Pointed(Deduction),
    Reasoned(Deduction),
    /// In a lesson, a number has been placed, by the player or by a hint.
    Taught {
        value: i32,
        step: Step,
        was_hinted: bool,
    },
    /// In a lesson, the guess was not where `step` says.
    Missed {
        value: i32,
        step: Step,
    },
}

/// One change to one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Edit {
    pub cell: Cell,
    pub before: Option<i32>,
    pub after: Option<i32>,
}
