//! What a player can do in a round or a lesson, and what comes of it.

use super::advice::{Advice, DeadEnd};
use super::history::Change;
use crate::puzzle::Step;
use crate::square::construction::ConstructionStep;
use crate::square::{Cell, Number};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    /// Fills a cell, by default the first blank, and the blanks after it: with all of these or none.
    Fill {
        from: Option<Cell>,
        values: Vec<Number>,
    },
    Put(Cell, Number),
    Clear(Cell),
    Swap(Number, Number),
    /// Adds these to a cell's notes, or takes them out if they are there. With none, clears them.
    Note(Cell, Vec<Number>),
    /// Answers a hint that asks for the hidden sum.
    Sum(Number),
    Restart,
    Undo,
    UndoMistake,
    Redo,
    Show,
    Hint,
    Reveal,
}

/// What a move did, in a round or a lesson.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Changed,
    /// Values have been filled in, up to this cell.
    Filled(Cell),
    Swapped([(Cell, Number); 2]),
    Noted(Cell),
    Restarted {
        cleared: usize,
    },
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
    MistakeUndone(DeadEnd),
    /// Nothing has been taken back, because there is no mistake, or none that the search finds.
    NoMistake {
        is_certain: bool,
    },
    /// A hint on a puzzle: first it points, and asked again it acts.
    WrongEntry {
        cell: Cell,
        value: Number,
        is_removed: bool,
    },
    FirstHint(Step),
    SecondHint(Step),
    /// In an open round, the search for an answer gave up.
    NoHintFound,
    FoundSum(Number),
    /// The number that was tried, and the hint again.
    MissedSum(Number, Step),
    /// In a lesson, a number has been placed, by the player or by a hint.
    PlacedInLesson {
        value: i32,
        place: ConstructionStep,
        was_hinted: bool,
    },
    /// In a lesson, the guess was not where `place` says.
    MissedInLesson {
        value: i32,
        place: ConstructionStep,
    },
}

/// The cell in focus on a board, and what a number that is typed there is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Cursor {
    pub cell: Cell,
    pub aim: Aim,
}

/// What a number that is typed alone is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Aim {
    /// The number goes in the cursor's cell.
    #[default]
    Cell,
    /// The number is pencilled into the notes of the cursor's cell.
    Notes,
    /// The number answers a hint that has asked for the sum. The cursor's cell plays no part.
    Sum,
}

impl Cursor {
    /// A cursor that sends numbers to the cell.
    pub fn on(cell: Cell) -> Self {
        Self { cell, aim: Aim::Cell }
    }

    /// A cursor that takes a number for the sum.
    pub fn on_sum() -> Self {
        Self { aim: Aim::Sum, ..Self::default() }
    }
}
