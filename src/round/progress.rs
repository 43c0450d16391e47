//! The progress in an unfinished puzzle.

use std::time::Duration;

use super::Notes;
use crate::puzzle::{Recipe, Task};
use crate::solve::AnyGrid;
use crate::square::Cell;

/// A puzzle or an exercise, with the player's progress in it.
#[derive(Clone, Debug)]
pub(crate) struct UnfinishedTask {
    pub task: Task,
    /// The clues and the player's entries.
    pub grid: AnyGrid,
    pub notes: Notes,
    /// Whether the sum was hidden at first and has been found since.
    pub is_sum_found: bool,
    /// How many hints the player has asked for.
    pub hints: u32,
    /// The cells that hints have filled.
    pub hinted: Vec<Cell>,
    /// The time spent on the task, over all sittings.
    pub time: Duration,
    /// Whether solving it may set a best time.
    pub can_set_best: bool,
}

impl UnfinishedTask {
    /// Whether both have the same task, grid, notes, hint count and knowledge of the sum.
    pub fn has_same_progress(&self, other: &Self) -> bool {
        self.task == other.task
            && self.grid == other.grid
            && self.notes == other.notes
            && self.hints == other.hints
            && self.is_sum_found == other.is_sum_found
    }

    /// Takes over the hints and the time of an earlier try at the same task. Starting again clears
    /// the grid, but not what the player has learnt.
    pub fn carry_over(&mut self, earlier: &Self) {
        self.hints = self.hints.max(earlier.hints);
        self.time = self.time.max(earlier.time);
        self.can_set_best &= earlier.can_set_best;
    }

    /// Starts a task that was made from `recipe`. An exercise with a chosen number of blanks sets
    /// no best time, and only the recipe shows that the number was chosen.
    pub fn from_recipe(task: Task, recipe: Recipe) -> Self {
        let mut fresh = Self::fresh(task);
        if recipe.number_kind.is_some() && recipe.blanks.is_some() {
            fresh.can_set_best = false;
        }
        fresh
    }

    /// Starts a task with nothing but its clues filled in.
    pub fn fresh(task: Task) -> Self {
        // Homework (an exercise with no `number_kind`) sets no best time, because the player may
        // know its answer. Nor does a task with unusually few blanks, whose time could not be
        // compared with the others. A puzzle has too few if one of its clues follows from the rest.
        let can_set_best = match &task {
            Task::Puzzle(puzzle) => !puzzle.has_spare_clue(),
            Task::Practice(exercise) => {
                exercise.number_kind.is_some()
                    && exercise.clues.blanks().count() >= Recipe::FIRST_BLANKS
            }
        };
        Self {
            grid: task.clues(),
            task,
            notes: Notes::new(),
            is_sum_found: false,
            hints: 0,
            hinted: Vec::new(),
            time: Duration::ZERO,
            can_set_best,
        }
    }
}
