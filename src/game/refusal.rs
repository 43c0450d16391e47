//! Why an answer is not taken. A refusal changes nothing, and never costs a round.

use super::Expected;
use crate::practice::Unplayable;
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

impl Refusal {
    /// This refusal of one value, on a line of `count`.
    pub(super) fn in_line_of(self, count: usize) -> Self {
        if count > 1 { Self::WholeLine(Box::new(self)) } else { self }
    }
}
