//! The game's [`Puzzle`] type, its ID, and the making of puzzles.
//!
//! A puzzle has clues, a goal, an answer and a level. Whatever its [`Origin`], it is played, saved
//! and printed in the same way. A [`Recipe`] says what kind to make. The module [`sheet`]
//! makes a series of them, with [`classic`] for the numbers 1 to n², and with [`practice`] for
//! other numbers.

mod answer_filter;
mod any_numbers;
mod blanking;
mod classic;
mod classic_id;
pub(crate) mod daily;
mod id;
mod library;
mod lo_shu;
mod number_kind;
mod practice;
mod practice_id;
mod recipe;
mod sheet;
mod solvability;
mod sum_range;

pub(crate) use any_numbers::Unplayable;
pub use classic::PuzzleError;
pub use classic_id::IdError;
pub use library::ClassicPuzzle;
pub(crate) use number_kind::NumberKind;
pub(crate) use recipe::Recipe;
pub(crate) use solvability::Solvability;
pub(crate) use sum_range::SumRange;

use crate::solve::{AnyGrid, Level};
use crate::square::{AnySquare, Cell, GivenNumbers, Goal, Number, NumberChoice};

/// A square for the player to fill in, together with an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    pub origin: Origin,
    pub clues: AnyGrid,
    /// The blanks that the player has written as letters.
    pub letters: Vec<(Cell, char)>,
    /// The numbers to use, if they are given.
    pub given_numbers: Option<GivenNumbers>,
    pub win_rule: WinRule,
    /// The answer, or one of the answers if there are several.
    pub solution: AnySquare,
    /// The magic sum of `solution`, even if the player is not told it.
    pub sum: Number,
    pub is_sum_shown: bool,
    pub level: Level,
}

/// Where a puzzle comes from. That decides its name, its ID and its row in the scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    /// The program made it of the numbers 1 to n².
    Classic,
    /// The program made it for practice with this kind of number. It is called an *exercise*.
    Practice(NumberKind),
    /// The player typed it in.
    Homework,
}

/// Says which finished squares win a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WinRule {
    /// The puzzle has exactly one answer.
    OnlyAnswer,
    /// Any magic square that fits the clues and the goal wins, if it has no number twice.
    AnyWithoutRepeats,
    /// Any magic square that fits the clues and the goal wins. This applies when the numbers to use
    /// are given and may fit in several ways, or when the clues force a repeat.
    AnyAnswer,
}

impl Origin {
    pub fn number_kind(self) -> Option<NumberKind> {
        if let Self::Practice(number_kind) = self { Some(number_kind) } else { None }
    }
}

impl Puzzle {
    pub fn order(&self) -> usize {
        self.clues.order()
    }

    /// Whether other answers than `solution` may win too. Such a puzzle is called *open*.
    pub fn has_many_answers(&self) -> bool {
        self.win_rule != WinRule::OnlyAnswer
    }

    /// Returns the goal that the player is told: the numbers to use, or the sum, or neither.
    pub fn goal(&self) -> Goal {
        if self.origin == Origin::Classic {
            return Goal::Classic;
        }
        match self.numbers() {
            Some(numbers) => Goal::Numbers { numbers: NumberChoice::List(numbers), sum: None },
            None => self.shown_sum().map_or(Goal::Any, Goal::Sum),
        }
    }

    /// Returns the numbers to use in ascending order, if they are given.
    pub fn numbers(&self) -> Option<Vec<Number>> {
        self.given_numbers.as_ref()?.to_vec().ok()
    }

    /// The sum that the player is told, or `None` if the player has to find it.
    pub fn shown_sum(&self) -> Option<Number> {
        if self.is_sum_shown { Some(self.sum) } else { None }
    }

    /// Whether the time for this puzzle can be compared with others of its size and level. It
    /// cannot if there are unusually few blanks, or if the player brought the square and so may
    /// know its answer.
    pub fn can_set_best(&self) -> bool {
        match self.origin {
            Origin::Classic => !self.has_spare_clue(),
            Origin::Practice(_) => self.clues.blanks().count() >= Recipe::FIRST_BLANKS,
            Origin::Homework => false,
        }
    }

    /// Whether the puzzle is mostly practice in adding, as homework and small easy puzzles are.
    /// Showing how much a line still lacks would then give the answers away.
    pub fn is_about_adding(&self) -> bool {
        self.origin != Origin::Classic || (self.level == Level::Easy && self.order() <= 4)
    }
}
