//! Partly filled squares of the numbers 1 to n²: reasoning about them, completing them, and making
//! puzzles of them.
//!
//! A *clue* is a number that is given, and a *blank* is an empty cell. There are two solvers.
//! [`rules`] reasons as a person would and may get stuck. [`search`] guesses and backtracks.

mod exercise;
mod generate;
mod id;
mod number_kind;
mod practice;
mod practice_id;
mod recipe;
mod sheet;
mod solvability;
mod sum_range;
mod task;

pub(crate) use exercise::{Exercise, Unplayable, WinRule};
pub(crate) use generate::{
    TRIES_PER_SQUARE, check_size_and_level, closest_to_blank_count, every_lo_shu_puzzle,
    puzzle_with_answer,
};
pub use id::IdError;
pub(crate) use number_kind::NumberKind;
pub(crate) use recipe::Recipe;
pub(crate) use solvability::Solvability;
pub(crate) use sum_range::SumRange;
pub(crate) use task::Task;

use crate::solve::classic::level_rules;
use crate::solve::{Grid, Level};
use crate::square::Square;

/// Clues with exactly one solution, which reasoning alone reaches.
///
/// ```
/// use magic_square::{Level, Puzzle};
///
/// let puzzle = Puzzle::generate(4, Level::Medium, 7)?;
/// assert!(puzzle.solution().is_magic());
/// assert_eq!(puzzle.id().parse::<Puzzle>()?, puzzle);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    clues: Grid,
    solution: Square,
    level: Level,
}

/// Why no puzzle of a size and level can be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// The order is not 3 to 9.
    #[error("there are no puzzles of size {0}: choose 3 to 9")]
    Order(usize),
    /// Order 3 is too small to need the expert's rule.
    #[error("size 3 has no expert puzzles: choose easy, medium or hard, or a larger size")]
    NoExpert,
}

impl Puzzle {
    /// The numbers that are given.
    pub fn clues(&self) -> &Grid {
        &self.clues
    }

    /// The only magic square that has these clues.
    pub fn solution(&self) -> &Square {
        &self.solution
    }

    /// The easiest level whose rules solve it.
    pub fn level(&self) -> Level {
        self.level
    }

    /// Makes a puzzle of the clues, at the easiest level whose rules solve them. Returns `None` if
    /// no level does.
    fn graded(clues: Grid) -> Option<Self> {
        Level::ALL.into_iter().find_map(|level| {
            let solution = level_rules::solve(&clues, level)?;
            Some(Self { clues: clues.clone(), solution, level })
        })
    }
}
