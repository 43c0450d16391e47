//! What kind of task to make, and making one or many.

use super::Task;
use crate::practice::{Family, Sums};
use crate::puzzle::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Recipe {
    /// `None` for 1 to n².
    pub family: Option<Family>,
    pub order: usize,
    pub level: Level,
    /// `None` for as many as the level allows.
    pub blanks: Option<usize>,
    /// Only with a family.
    pub sums: Option<Sums>,
}

impl Recipe {
    /// An easy exercise starts with this many blanks in the game.
    pub const FIRST_BLANKS: usize = 3;

    /// The same, as the game starts it.
    pub fn for_play(self) -> Self {
        let starts_gently = self.family.is_some() && self.level == Level::Easy;
        if starts_gently && self.blanks.is_none() {
            return Self { blanks: Some(Self::FIRST_BLANKS), ..self };
        }
        self
    }

    /// The recipe for more like this task. `None` for the player's own square.
    pub fn of(task: &Task) -> Option<Self> {
        let (family, has_chosen_blanks) = match task {
            Task::Puzzle(puzzle) => (None, puzzle.has_spare_clue()),
            Task::Practice(exercise) => (Some(exercise.family?), true),
        };
        let mut blanks = None;
        if has_chosen_blanks && task.level() == Level::Easy {
            blanks = Some(task.clues().blanks().count());
        }
        Some(Self { family, order: task.order(), level: task.level(), blanks, sums: None })
    }
}
