//! The reasons for which an answer or a move is refused. A refusal changes nothing, and never loses
//! a round.

use super::advice::LoShuMistake;
use crate::puzzle::Unplayable;
use crate::square::{Cell, Number};
use crate::text::dimensions;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    /// The answer is not of the kind that is wanted, or the move is not allowed. This variant
    /// and the next two hold the advice on what to type instead.
    Invalid(String),
    /// The answer is of the right kind, but outside the allowed values.
    OutOfBounds(String),
    /// The line is nothing like a move, so the advice can only say what a move looks like.
    NotAMove(String),
    /// The value is already used.
    Duplicate {
        value: Number,
        /// The cell that holds the value, or `None` if it was typed twice in one answer.
        at: Option<Cell>,
        /// The numbers that can still be used, or `None` if any other number will do.
        free: Option<Vec<Number>>,
    },
    /// The move would keep a beginner's first square from becoming magic.
    Spoils(LoShuMistake),
    /// The player's homework square could be read, but cannot be played.
    Unplayable(Box<Unplayable>),
    /// One of several values on a line was refused, so none was placed.
    WholeLine(Box<Refusal>),
}

impl<Why: Into<Unplayable>> From<Why> for Refusal {
    fn from(why: Why) -> Self {
        Self::Unplayable(Box::new(why.into()))
    }
}

impl Refusal {
    pub fn invalid(advice: impl Into<String>) -> Self {
        Self::Invalid(advice.into())
    }

    pub fn out_of_bounds(advice: impl Into<String>) -> Self {
        Self::OutOfBounds(advice.into())
    }

    /// Refuses a square whose order cannot be played.
    pub fn of_order(order: usize) -> Self {
        Self::Invalid(format!("That list is {}. Enter one from 3×3 to 9×9.", dimensions(order)))
    }

    /// Wraps this refusal in `Self::WholeLine` if its line had more than one value.
    pub fn in_line_of(self, count: usize) -> Self {
        if count > 1 { Self::WholeLine(Box::new(self)) } else { self }
    }
}

/// The advice for an answer that should have been a whole number in this range.
pub(crate) fn number_from(low: usize, high: usize) -> String {
    format!("Enter a number from {low} to {high}.")
}
