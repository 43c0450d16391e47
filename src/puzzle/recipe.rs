//! Describes a kind of task to make. The methods that make tasks from a recipe are in `sheet.rs`.

use super::{NumberKind, SumRange, Task};
use crate::solve::Level;

/// The choices that a task is made from, such as "an easy 3×3 with fractions". A task is a square
/// with blanks to fill: a puzzle uses 1 to n², and an exercise may use any numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Recipe {
    /// The kind of numbers in a practice exercise, or `None` for a puzzle of 1 to n².
    pub number_kind: Option<NumberKind>,
    pub order: usize,
    pub level: Level,
    /// The number of blanks, or `None` for as many as the level allows. Only an easy task may set
    /// it.
    pub blanks: Option<usize>,
    /// The range that the magic sum must lie in. It applies only to practice exercises.
    pub sums: Option<SumRange>,
}

impl Recipe {
    /// An easy exercise starts with this many blanks in the game.
    pub const FIRST_BLANKS: usize = 3;

    /// Returns the recipe as the game starts it: an easy exercise gets [`Self::FIRST_BLANKS`]
    /// blanks unless a number was chosen. Any other recipe is unchanged.
    pub fn for_play(self) -> Self {
        let is_easy_exercise = self.number_kind.is_some() && self.level == Level::Easy;
        if is_easy_exercise && self.blanks.is_none() {
            return Self { blanks: Some(Self::FIRST_BLANKS), ..self };
        }
        self
    }

    /// Returns the recipe for more tasks like this one, or `None` for a square that the player
    /// typed in.
    pub fn of(task: &Task) -> Option<Self> {
        let (number_kind, has_chosen_blanks) = match task {
            // A puzzle keeps a clue that it does not need only if its number of blanks was chosen.
            Task::Puzzle(puzzle) => (None, puzzle.has_spare_clue()),
            Task::Practice(exercise) => (Some(exercise.number_kind?), true),
        };
        let mut blanks = None;
        if has_chosen_blanks && task.level() == Level::Easy {
            blanks = Some(task.clues().blanks().count());
        }
        Some(Self { number_kind, order: task.order(), level: task.level(), blanks, sums: None })
    }
}
