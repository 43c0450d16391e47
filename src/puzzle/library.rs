//! The library's view of a puzzle of 1 to n², which `lib.rs` exports as `Puzzle`.

use std::str::FromStr;

use super::sheet::Sheet;
use super::{IdError, PuzzleError, Recipe, classic_id};
use crate::solve::{Grid, Level, seeded};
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
pub struct ClassicPuzzle {
    pub(super) clues: Grid,
    pub(super) solution: Square,
    pub(super) level: Level,
}

impl ClassicPuzzle {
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

    /// The order, a dash, then the cells in reading order with `x` for a blank, such as
    /// `3-49xx5xxxx`. From order 4 on, each clue has two digits. An ID never changes meaning.
    pub fn id(&self) -> String {
        classic_id::encode(&(&self.clues).into())
    }

    /// Makes a random puzzle of exactly this level, with no clue to spare. It is the puzzle that
    /// `magic-square puzzle` prints for this seed.
    ///
    /// A seed gives the same puzzle within one release. Keep its [`id`](Self::id) for longer.
    ///
    /// # Errors
    ///
    /// Fails unless the order is 3 to 9, and for [`Level::Expert`] at order 3.
    pub fn generate(order: usize, level: Level, seed: u64) -> Result<Self, PuzzleError> {
        let mut sheet = Sheet::classic(Recipe::classic(order, level), &mut seeded(seed))?;
        // A sheet has at least one puzzle, and its numbers are 1 to n², so this never fails.
        let first = sheet.next().and_then(|puzzle| {
            let solution = puzzle.solution.as_whole()?.clone();
            Some(Self { clues: puzzle.clues.to_classic().ok()?, solution, level })
        });
        first.ok_or(PuzzleError::Order(order))
    }
}

/// Reads an [ID](Self::id).
impl FromStr for ClassicPuzzle {
    type Err = IdError;

    fn from_str(id: &str) -> Result<Self, IdError> {
        classic_id::decode(id)
    }
}
