//! What a player can do in a round or a lesson, and what comes of it.

use super::advice::{Advice, DeadEnd};
use super::history::Change;
use crate::puzzle::deduction::Deduction;
use crate::square::Cell;
use crate::square::construction::Step;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    /// Fills a cell, by default the first blank, and the blanks after it: with all of these or none.
    Fill {
        from: Option<Cell>,
        values: Vec<i64>,
    },
    Put(Cell, i64),
    Clear(Cell),
    Swap(i64, i64),
    Undo,
    UndoMistake,
    Redo,
    Show,
    Hint,
    Reveal,
}

impl Move {
    /// Whether it may start a search that takes long enough to notice.
    pub(super) fn may_search(&self) -> bool {
        matches!(self, Self::Hint | Self::UndoMistake)
    }
}

/// What a move did, in a round or a lesson.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Changed,
    /// Values have been filled in, up to this cell.
    Filled(Cell),
    Swapped([(Cell, i32); 2]),
    Undone(Change),
    Redone(Change),
    NothingToUndo,
    NothingToRedo,
    /// The move had nothing to act on.
    Unchanged,
    /// The player wants to see the square.
    Shown,
    Revealed,
    /// A hint on a square that is being entered.
    Advised(Advice),
    /// The moves from this dead end on have been taken back.
    Rewound(DeadEnd),
    /// Nothing has been taken back, because there is no mistake, or none that the search finds.
    NoMistake {
        is_certain: bool,
    },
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
