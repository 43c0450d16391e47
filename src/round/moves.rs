//! What a player can do in a round (`Move`), what comes of it (`Event`), and where a typed
//! number goes (`Cursor`).

use super::advice::{Advice, DeadEnd};
use super::work::Change;
use crate::solve::Step;
use crate::square::construction::ConstructionStep;
use crate::square::{Cell, Number};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    /// Puts the values in the cell `from` (by default the first blank) and in the blanks after it.
    /// If one value is refused, none is placed.
    Fill {
        from: Option<Cell>,
        values: Vec<Number>,
    },
    /// Puts one value in this cell, replacing any number that the player had there.
    Put(Cell, Number),
    Clear(Cell),
    /// Exchanges two numbers that the player has placed.
    Swap(Number, Number),
    /// Adds each number to the cell's pencilled notes, or removes it if it is there already. An
    /// empty list clears the notes.
    Note(Cell, Vec<Number>),
    /// Answers a hint that asks for the hidden sum. The hidden sum is the total that every line
    /// must make, which some exercises leave for the player to find.
    Sum(Number),
    /// Adds the sum that the worksheet gives to the player's own square.
    GiveSum(Number),
    /// Clears every cell that is not a clue, and the notes.
    Restart,
    Undo,
    /// Takes back moves until the square can become magic again.
    UndoMistake,
    Redo,
    /// Shows the square again.
    Show,
    Hint,
    /// Asks for smaller steps towards the answer to a first hint. It does not count as a hint.
    Nudge,
    /// Gives up, and fills in the solution.
    Reveal,
}

/// What a move did, in a round or a lesson.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// A `Put` or a `Clear` was accepted.
    Changed,
    /// Values have been filled in, up to this cell.
    Filled(Cell),
    /// Two cells traded numbers. Each is given with the number that it held before.
    Swapped([(Cell, Number); 2]),
    /// A `Note` move for this cell was accepted.
    Noted(Cell),
    Restarted {
        /// How many numbers, and how many cells of notes, were cleared.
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
        /// Whether the square was proved to be still possible. If not, the search gave up.
        is_certain: bool,
    },
    /// A hint found a wrong number in a puzzle. Asking once points at the number,
    /// and asking again removes it.
    WrongEntry {
        cell: Cell,
        value: Number,
        is_removed: bool,
    },
    /// A hint points the player to this step, without making it.
    FirstHint(Step),
    /// The player asked again after a `FirstHint`, so this step has been made for them.
    SecondHint(Step),
    /// No hint was found, as when the search gives up on a puzzle with many answers.
    NoHintFound,
    /// The player has named the hidden sum correctly.
    FoundSum(Number),
    /// The player's own square now has this sum as part of its question.
    SumGiven(Number),
    /// The step of a first hint is split into smaller ones, which still do not give its value.
    Nudged {
        step: Step,
        /// The player's wrong answer, if there is one. A wrong number for a cell is in that cell.
        tried: Option<Number>,
    },
    /// In a lesson, a number has been placed, by the player or by a hint.
    PlacedInLesson {
        value: i32,
        place: ConstructionStep,
        was_hinted: bool,
    },
    /// In a lesson, the player chose the wrong cell for `value`. `place` says where it belongs.
    MissedInLesson {
        value: i32,
        place: ConstructionStep,
    },
}

/// The cell in focus, and what a number that is typed there is for.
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
