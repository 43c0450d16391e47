//! Why an answer is not taken. A refusal changes nothing, and never costs a round.

use super::MoveWord;
use crate::practice::{NumberKind, Unplayable};
use crate::read::ReadError;
use crate::square::{Cell, Number};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    Invalid(Expected),
    OutOfBounds(Expected),
    /// `at` is where the value stands, unless it came twice in this very answer.
    Duplicate {
        value: Number,
        at: Option<Cell>,
        /// `None` if any other number will do.
        free: Option<Vec<Number>>,
    },
    /// A duplicate in a cell that is taken: the player may mean the two to trade places.
    SwapInstead {
        value: Number,
        at: Cell,
        held: Number,
    },
    /// A square of the player's own that is well formed, but makes no round.
    Unplayable(Box<Unplayable>),
    /// One of several values on a line was refused, so none was placed.
    WholeLine(Box<Refusal>),
}

/// What would have been taken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Expected {
    Number {
        low: usize,
        high: usize,
    },
    /// A number up to `high`, or a letter.
    Option {
        high: usize,
    },
    /// `c` and the place of one of the kept puzzles.
    Kept {
        kept: usize,
    },
    /// A value up to `high`, or one of the words.
    ValueOrWord {
        high: usize,
    },
    /// Values from 1 to 9 with spaces between them, unlike the digits of this number.
    Spaced(i32),
    Put,
    Swap,
    /// A number that is in the square, unlike this one.
    Placed(Number),
    /// A number that the player has placed just once, unlike this one.
    PlacedOnce(Number),
    AfterRound {
        can_fix: bool,
    },
    /// A level that this order has.
    Level {
        order: usize,
    },
    /// A row or a column.
    Place {
        order: usize,
    },
    PuzzleMove,
    /// A number of any kind for the marked cell.
    OneNumber,
    NumberKind,
    PracticeSize(NumberKind),
    PracticeLevel,
    SumOrNumbers,
    /// A sum, unlike a product.
    NoProduct,
    /// One of these free numbers.
    OneOf(Vec<Number>),
    LessonMove {
        next: i32,
    },
    /// The same on a board.
    LessonKeys {
        next: i32,
    },
    /// A lesson's next number, and no other.
    NextValue(i32),
    /// The cell of a lesson's last number, which alone can be cleared.
    LastValue(i32),
    /// A word that this kind of round has a use for, unlike this one.
    OtherRound(MoveWord),
    /// An answer to the prompt, unlike this word for a move.
    NoMove(MoveWord, Box<Expected>),
    AtMost {
        cells_left: usize,
    },
    NotAClue(Cell),
    Note,
    /// A blank to write notes in, unlike this cell.
    Blank(Cell),
    Readable(ReadError),
    /// The same for a square that was typed a row a line, none of which is kept.
    ReadableRows(ReadError),
    /// A list of a playable order, unlike this one.
    ListSize {
        order: usize,
    },
    /// Values from 1 to `high`.
    ListValues {
        high: usize,
    },
}

impl Expected {
    pub fn up_to(high: usize) -> Self {
        Self::Number { low: 1, high }
    }
}

impl Refusal {
    /// This refusal of one value, on a line of `count`.
    pub(super) fn in_line_of(self, count: usize) -> Self {
        if count > 1 { Self::WholeLine(Box::new(self)) } else { self }
    }
}
