//! What kind of task to make, and making one or many.

use super::Task;
use super::sheet::Sheet;
use crate::practice::generate::{Kind, Supply};
use crate::practice::{Exercise, Family, Sums};
use crate::puzzle::{self, Level, PuzzleError, Random};
use crate::square::Number;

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

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum RecipeError {
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
    #[error("{} practice has no size {order}: choose {} to {}", family.name(), family.orders().start(), family.orders().end())]
    Order { family: Family, order: usize },
    #[error("practice has no expert level: choose easy, medium or hard")]
    NoExpert,
    #[error(
        "only the blanks of an easy puzzle can be chosen: at the other levels, the rules decide them"
    )]
    Blanks,
    #[error(
        "no square of this kind, size and level has such a sum. The nearest that works is {nearest}"
    )]
    NoSuchSum { nearest: String },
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

    pub fn make(self, random: &mut Random) -> Result<Task, RecipeError> {
        self.make_many(random)?.next().ok_or(RecipeError::Blanks)
    }

    pub fn make_many(self, random: &mut Random) -> Result<Sheet, RecipeError> {
        let Self { family, order, level, blanks, sums } = self;
        if blanks.is_some() && level != Level::Easy {
            return Err(RecipeError::Blanks);
        }
        let Some(family) = family else {
            puzzle::check(order, level)?;
            return Ok(Sheet::of_puzzles(self, random));
        };
        if !family.orders().contains(&order) {
            return Err(RecipeError::Order { family, order });
        }
        if !Exercise::LEVELS.contains(&level) {
            return Err(RecipeError::NoExpert);
        }
        let kind = Kind { family, order, level };
        match Supply::new(kind, sums, random) {
            Ok(supply) => Ok(Sheet::of_exercises(self, kind, supply, random)),
            Err(nearest) => {
                let nearest: Vec<String> = nearest.iter().map(Number::to_string).collect();
                Err(RecipeError::NoSuchSum { nearest: nearest.join(" or ") })
            }
        }
    }
}
