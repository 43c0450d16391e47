//! What kind of task to make, and making one or many.

use super::Task;
use crate::practice::{NumberKind, SumRange};
use crate::puzzle::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Recipe {
    /// `None` for 1 to n².
    pub number_kind: Option<NumberKind>,
    pub order: usize,
    pub level: Level,
    /// `None` for as many as the level allows.
    pub blanks: Option<usize>,
    /// Only with a family.
    pub sums: Option<SumRange>,
}

impl Recipe {
    /// An easy exercise starts with this many blanks in the game.
    pub const FIRST_BLANKS: usize = 3;

    /// The same, as the game starts it.
    pub fn for_play(self) -> Self {
        let is_easy_exercise = self.number_kind.is_some() && self.level == Level::Easy;
        if is_easy_exercise && self.blanks.is_none() {
            return Self { blanks: Some(Self::FIRST_BLANKS), ..self };
        }
        self
    }

    /// The recipe for more like this task. `None` for the player's own square.
    pub fn of(task: &Task) -> Option<Self> {
        let (number_kind, has_chosen_blanks) = match task {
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
