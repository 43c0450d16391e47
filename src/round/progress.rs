//! The progress in an unfinished puzzle.

use std::time::Duration;

use super::Notes;
use crate::puzzle::{Puzzle, Recipe};
use crate::solve::AnyGrid;
use crate::square::Cell;

/// A puzzle, with the player's progress in it.
#[derive(Clone, Debug)]
pub(crate) struct Progress {
    pub puzzle: Puzzle,
    /// The clues and the player's entries.
    pub grid: AnyGrid,
    pub notes: Notes,
    /// Whether the sum was hidden at first and has been found since.
    pub is_sum_found: bool,
    /// How many hints the player has asked for.
    pub hints: u32,
    /// The cells that hints have filled.
    pub hinted: Vec<Cell>,
    /// The time spent on the puzzle, over all sittings.
    pub time: Duration,
    /// Whether solving it may set a best time.
    pub can_set_best: bool,
}

impl Progress {
    /// Whether both have the same puzzle, grid, notes, hint count and knowledge of the sum.
    pub fn has_same_progress(&self, other: &Self) -> bool {
        self.puzzle == other.puzzle
            && self.grid == other.grid
            && self.notes == other.notes
            && self.hints == other.hints
            && self.is_sum_found == other.is_sum_found
    }

    /// Takes over the hints and the time of an earlier try at the same puzzle. Starting again clears
    /// the grid, but not what the player has learnt.
    pub fn carry_over(&mut self, earlier: &Self) {
        self.hints = self.hints.max(earlier.hints);
        self.time = self.time.max(earlier.time);
        self.can_set_best &= earlier.can_set_best;
    }

    /// Starts a puzzle that was made from `recipe`. A puzzle with a chosen number of blanks sets
    /// no best time, and only the recipe shows that the number was chosen.
    pub fn from_recipe(puzzle: Puzzle, recipe: Recipe) -> Self {
        let mut fresh = Self::fresh(puzzle);
        if recipe.number_kind.is_some() && recipe.blanks.is_some() {
            fresh.can_set_best = false;
        }
        fresh
    }

    /// Starts a puzzle with nothing but its clues filled in.
    pub fn fresh(puzzle: Puzzle) -> Self {
        Self {
            grid: puzzle.clues.clone(),
            can_set_best: puzzle.can_set_best(),
            puzzle,
            notes: Notes::new(),
            is_sum_found: false,
            hints: 0,
            hinted: Vec::new(),
            time: Duration::ZERO,
        }
    }
}
