//! The reasons for which an answer or a move is refused. A refusal changes nothing, and never loses
//! a round.

use super::Expected;
use crate::puzzle::Unplayable;
use crate::square::{Cell, Number};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    /// The answer is not of the kind that is wanted, or the move is not allowed.
    Invalid(Expected),
    /// The answer is of the right kind, but outside the allowed values.
    OutOfBounds(Expected),
    /// The value is already used.
    Duplicate {
        value: Number,
        /// The cell that holds the value, or `None` if it was typed twice in one answer.
        at: Option<Cell>,
        /// The numbers that can still be used, or `None` if any other number will do.
        free: Option<Vec<Number>>,
    },
    /// `value` is already in the cell `at`, and was aimed at a cell that holds `held`. The player
    /// may want to swap the two.
    SwapInstead { value: Number, at: Cell, held: Number },
    /// The player's homework square could be read, but cannot be played.
    Unplayable(Box<Unplayable>),
    /// One of several values on a line was refused, so none was placed.
    WholeLine(Box<Refusal>),
}

impl From<Unplayable> for Refusal {
    fn from(why: Unplayable) -> Self {
        Self::Unplayable(Box::new(why))
    }
}

impl Refusal {
    /// Wraps this refusal in `Self::WholeLine` if its line had more than one value.
    pub fn in_line_of(self, count: usize) -> Self {
        if count > 1 { Self::WholeLine(Box::new(self)) } else { self }
    }
}
