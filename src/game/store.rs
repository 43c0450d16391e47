//! What the game keeps between runs.

use std::time::Duration;

use super::Notes;
use super::score::{RoundRecord, Stats};
use crate::algebra::AnyGrid;
use crate::square::Cell;
use crate::task::{Recipe, Task};

/// A puzzle that was left half done.
#[derive(Clone, Debug)]
pub(crate) struct UnfinishedTask {
    pub task: Task,
    /// The clues and the player's entries.
    pub grid: AnyGrid,
    pub notes: Notes,
    /// A hint has found the hidden sum.
    pub is_sum_found: bool,
    pub hints: u32,
    /// The cells that hints have filled.
    pub hinted: Vec<Cell>,
    pub time: Duration,
    /// Whether solving it may set a best time.
    pub can_set_best: bool,
}

pub(crate) const MOST_KEPT: usize = 20;

/// What came of keeping a puzzle.
pub(crate) struct SaveOutcome {
    /// It will outlast this run.
    pub is_saved: bool,
    /// The oldest puzzle, if it had to make room.
    pub dropped: Option<Task>,
    /// A warning that no longer holds, now that saving works again.
    pub outdated_warning: Option<String>,
}

/// Keeps rounds and unfinished puzzles. Trouble never stops the game: it becomes a warning.
pub(crate) trait Store {
    /// Whether nothing has been saved yet. It reads no file.
    fn is_empty(&self) -> bool;

    fn add_round(&mut self, record: RoundRecord);

    /// The figures over all rounds. It reads the whole log.
    fn stats(&mut self) -> Stats;

    /// The unfinished puzzles, newest first.
    fn kept(&mut self) -> Vec<UnfinishedTask>;

    fn kept_with_id(&mut self, id: &str) -> Option<UnfinishedTask>;

    /// Makes it the newest, in the place of any earlier state of the same puzzle.
    fn keep(&mut self, unfinished: UnfinishedTask) -> SaveOutcome;

    fn forget(&mut self, id: &str);

    /// The warnings that have not been taken yet.
    fn take_warnings(&mut self) -> Vec<String>;
}

impl UnfinishedTask {
    /// Whether the two differ at most in their time.
    pub(super) fn has_same_progress(&self, other: &Self) -> bool {
        self.task == other.task
            && self.grid == other.grid
            && self.notes == other.notes
            && self.hints == other.hints
            && self.is_sum_found == other.is_sum_found
    }

    /// An exercise whose blanks were chosen by hand sets no best time, and its ID does not show that.
    pub fn asked_for(task: Task, recipe: Recipe) -> Self {
        let mut fresh = Self::fresh(task);
        if recipe.number_kind.is_some() && recipe.blanks.is_some() {
            fresh.can_set_best = false;
        }
        fresh
    }

    pub fn fresh(task: Task) -> Self {
        // Homework may be known by heart, and a puzzle with few blanks is no match for the others.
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
