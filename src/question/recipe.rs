//! What kind of task to make, and making one or many.

use std::collections::HashSet;

use rand::seq::SliceRandom;

use super::Task;
use crate::algebra::{Exercise, Family, generate};
use crate::puzzle::{self, Level, PuzzleError, Random};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Recipe {
    /// `None` for 1 to n².
    pub family: Option<Family>,
    pub order: usize,
    pub level: Level,
    /// `None` for as many as the level allows.
    pub blanks: Option<usize>,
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
}

impl Recipe {
    /// An easy exercise starts with this many blanks in the game.
    pub const FIRST_BLANKS: usize = 3;

    /// The same, as the game starts it.
    pub fn for_play(self) -> Self {
        let starts_gently = self.family.is_some() && self.level == Level::Easy;
        Self { blanks: self.blanks.or(starts_gently.then_some(Self::FIRST_BLANKS)), ..self }
    }

    /// The recipe for more like this task. `None` for the player's own square.
    pub fn of(task: &Task) -> Option<Self> {
        let (family, has_chosen_blanks) = match task {
            Task::Puzzle(puzzle) => (None, puzzle.has_spare_clue()),
            Task::Practice(exercise) => (Some(exercise.family?), true),
        };
        let blanks = (has_chosen_blanks && task.level() == Level::Easy)
            .then(|| task.clues().blanks().count());
        Some(Self { family, order: task.order(), level: task.level(), blanks })
    }

    pub fn make(self, random: &mut Random) -> Result<Task, RecipeError> {
        let Self { family, order, level, blanks } = self;
        Ok(match (family, blanks) {
            (_, Some(_)) if level != Level::Easy => return Err(RecipeError::Blanks),
            (None, None) => Task::Puzzle(puzzle::generate(order, level, random)?),
            (None, Some(blanks)) => Task::Puzzle(puzzle::with_blanks(order, blanks, random)?),
            (Some(family), _) if !family.orders().contains(&order) => {
                return Err(RecipeError::Order { family, order });
            }
            (Some(_), _) if !Exercise::LEVELS.contains(&level) => {
                return Err(RecipeError::NoExpert);
            }
            (Some(family), _) => {
                Task::Practice(generate::exercise(family, order, level, blanks, random))
            }
        })
    }

    /// Different tasks, until they run out, as those of 1 to 9 soon do.
    pub fn make_many(self, mut random: Random) -> Result<impl Iterator<Item = Task>, RecipeError> {
        let first = self.make(&mut random)?;
        let others: Box<dyn Iterator<Item = Task>> = match (&first, self.order) {
            (Task::Puzzle(puzzle), 3) => {
                let mut all = puzzle::every_lo_shu_puzzle(
                    self.level,
                    self.blanks.map(|_| puzzle.clues().free().len()),
                );
                all.shuffle(&mut random);
                Box::new(all.into_iter().map(Task::Puzzle))
            }
            _ => {
                // On one sheet, the clues of one puzzle would give away another of the same square.
                const TRIES_FOR_A_NEW_SQUARE: usize = 10;
                let mut squares = HashSet::from([first.solution().to_string()]);
                Box::new(std::iter::from_fn(move || {
                    let mut tries = std::iter::from_fn(|| self.make(&mut random).ok()).zip(1..);
                    let is_new = |(task, tries): &(Task, usize)| {
                        squares.insert(task.solution().to_string())
                            || *tries == TRIES_FOR_A_NEW_SQUARE
                    };
                    tries.find(is_new).map(|(task, _)| task)
                }))
            }
        };
        let mut seen: HashSet<String> = HashSet::new();
        Ok(std::iter::once(first).chain(others).filter(move |task| seen.insert(task.id())))
    }
}
