//! The progress in an unfinished puzzle.

use std::time::Duration;

use jiff::civil::Date;

use super::{Round, RoundKind, Work};
use crate::puzzle::{Puzzle, SumRange};
use crate::square::Cell;

/// A puzzle, with the player's progress in it.
#[derive(Clone, Debug)]
pub(crate) struct Progress {
    pub puzzle: Puzzle,
    pub work: Work,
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
    /// The range that `--sum` gave, which the next round uses too.
    pub sums: Option<SumRange>,
    /// The day whose puzzle this is, if it is a daily one.
    pub daily: Option<Date>,
}

impl Progress {
    /// Whether two states of one square have the same numbers, notes, hint count and sum.
    pub fn has_same_progress(&self, other: &Self) -> bool {
        self.puzzle.shown_sum() == other.puzzle.shown_sum()
            && self.work.grid == other.work.grid
            && self.work.notes == other.work.notes
            && self.hints == other.hints
            && self.is_sum_found == other.is_sum_found
    }

    /// Joins a fresh start to an `earlier` try at the same puzzle, whose moves, hints and time go
    /// on.
    pub fn after(self, earlier: Self) -> Self {
        // An ID has no letters, so a start from the ID keeps those that were typed earlier.
        let puzzle = if self.puzzle.letters.is_empty() { earlier.puzzle } else { self.puzzle };
        Self {
            puzzle,
            hints: self.hints.max(earlier.hints),
            can_set_best: self.can_set_best && earlier.can_set_best,
            sums: self.sums.or(earlier.sums),
            ..earlier
        }
    }

    /// Puts this work after an `earlier` try at the same puzzle, so that undo leads back to that.
    pub fn with_undo_back_to(self, mut earlier: Self) -> Self {
        earlier.work.restart(&earlier.puzzle.clues);
        let done = [earlier.work.done(), self.work.done()].concat();
        let undone = self.work.undone().to_vec();
        let work = Work::restored(self.work.grid, self.work.notes, done, undone);
        Self { work, hints: self.hints.max(earlier.hints), ..self }
    }

    /// Records the range of sums that the puzzle was made for. With one, it sets no best time.
    pub fn with_sums(self, sums: Option<SumRange>) -> Self {
        Self { sums, can_set_best: self.can_set_best && sums.is_none(), ..self }
    }

    /// Starts a puzzle with nothing but its clues filled in.
    pub fn fresh(puzzle: Puzzle) -> Self {
        Self {
            work: Work::starting_from(puzzle.clues.clone()),
            can_set_best: puzzle.can_set_best(),
            puzzle,
            is_sum_found: false,
            hints: 0,
            hinted: Vec::new(),
            time: Duration::ZERO,
            sums: None,
            daily: None,
        }
    }
}

impl Round {
    /// Starts or continues a puzzle.
    pub fn resume(progress: Progress) -> Self {
        let Progress { puzzle, work, is_sum_found, hints, hinted, .. } = progress;
        let sum = if is_sum_found { Some(puzzle.sum) } else { puzzle.shown_sum() };
        let hinted =
            hinted.into_iter().filter_map(|cell| Some((cell, work.grid.get(cell)?))).collect();
        let clues = puzzle.clues.clone();
        Self { work, sum, hints, hinted, ..Self::new(RoundKind::Puzzle(puzzle), clues) }
    }

    /// Returns the state of the round for saving. What a round does not know, such as the time, is
    /// taken from the `earlier` progress.
    pub fn progress_since(&self, earlier: &Progress) -> Progress {
        let puzzle = self.puzzle().unwrap_or(&earlier.puzzle).clone();
        Progress {
            is_sum_found: self.sum != puzzle.shown_sum(),
            puzzle,
            work: self.work.to_save(),
            hints: self.hints,
            hinted: Cell::all(self.order()).filter(|&cell| self.is_hinted(cell)).collect(),
            ..*earlier
        }
    }
}
