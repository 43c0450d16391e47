//! Tasks for one sheet. No answer repeats while another exists, and the levels of a seed share none.

use std::collections::{HashSet, VecDeque};
use std::hash::{DefaultHasher, Hash, Hasher};

use rand::RngExt;
use rand::seq::SliceRandom;

use super::{Recipe, Task};
use crate::practice::generate::{ExerciseKind, SquareSource};
use crate::practice::{Exercise, NumberKind};
use crate::puzzle::{self, Level, Puzzle, PuzzleError, Random, random_square, seeded};
use crate::square::{Cell, Number, Square, construction};

/// After this many squares that will not do, a rule is given up: first the level's share, then newness.
const PATIENCE: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum RecipeError {
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
    #[error("{} practice has no size {order}: choose {} to {}", number_kind.name(), number_kind.orders().start(), number_kind.orders().end())]
    Order { number_kind: NumberKind, order: usize },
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
    pub fn make(self, random: &mut Random) -> Result<Task, RecipeError> {
        self.make_many(random)?.next().ok_or(RecipeError::Blanks)
    }

    pub fn make_many(self, random: &mut Random) -> Result<Sheet, RecipeError> {
        let Self { number_kind, order, level, blanks, sums } = self;
        if blanks.is_some() && level != Level::Easy {
            return Err(RecipeError::Blanks);
        }
        let Some(number_kind) = number_kind else {
            puzzle::check_size_and_level(order, level)?;
            return Ok(Sheet::of_puzzles(self, random));
        };
        if !number_kind.orders().contains(&order) {
            return Err(RecipeError::Order { number_kind, order });
        }
        if !Exercise::LEVELS.contains(&level) {
            return Err(RecipeError::NoExpert);
        }
        let kind = ExerciseKind { number_kind, order, level };
        match SquareSource::new(kind, sums, random) {
            Ok(squares) => Ok(Sheet::of_exercises(self, kind, squares, random)),
            Err(nearest) => {
                let nearest: Vec<String> = nearest.iter().map(Number::to_string).collect();
                Err(RecipeError::NoSuchSum { nearest: nearest.join(" or ") })
            }
        }
    }
}

/// Different tasks, until they run out, as those of 1 to 9 soon do.
pub(crate) struct Sheet {
    recipe: Recipe,
    source: TaskSource,
    random: Random,
    /// Decides which level a square is for. It is the same at every level.
    salt: u64,
    answers: HashSet<u64>,
    ids: HashSet<String>,
}

enum TaskSource {
    /// The eight answers take turns. The puzzles of each are found on its first turn.
    LoShu(VecDeque<(Square, Option<Vec<Puzzle>>)>),
    Puzzles,
    Exercises(ExerciseKind, SquareSource),
}

impl Sheet {
    fn of_puzzles(recipe: Recipe, random: &mut Random) -> Self {
        if recipe.order > 3 {
            return Self::new(recipe, TaskSource::Puzzles, random);
        }
        let mut squares = construction::build(3).symmetries();
        squares.shuffle(random);
        let turns = recipe.level.own_pile_first(&squares).into_iter().map(|square| (square, None));
        Self::new(recipe, TaskSource::LoShu(turns.collect()), random)
    }

    fn of_exercises(
        recipe: Recipe,
        kind: ExerciseKind,
        squares: SquareSource,
        random: &mut Random,
    ) -> Self {
        Self::new(recipe, TaskSource::Exercises(kind, squares), random)
    }

    fn new(recipe: Recipe, source: TaskSource, random: &mut Random) -> Self {
        let salt: u64 = random.random();
        let random = seeded(salt.wrapping_add(recipe.level as u64));
        Self { recipe, source, random, salt, answers: HashSet::new(), ids: HashSet::new() }
    }

    fn next_lo_shu(&mut self) -> Option<Task> {
        let TaskSource::LoShu(turns) = &mut self.source else { return None };
        loop {
            let (square, puzzles) = turns.pop_front()?;
            let mut puzzles = puzzles.unwrap_or_else(|| {
                let mut all =
                    puzzle::every_lo_shu_puzzle(&square, self.recipe.level, self.recipe.blanks);
                all.shuffle(&mut self.random);
                all
            });
            if let Some(puzzle) = puzzles.pop() {
                turns.push_back((square, Some(puzzles)));
                return Some(Task::Puzzle(puzzle));
            }
        }
    }

    /// `refused` counts the squares so far that were not wanted.
    fn attempt(&mut self, refused: &mut usize) -> Option<Task> {
        let Recipe { order, level, blanks, .. } = self.recipe;
        let mut is_wanted = |values: &[Number]| {
            let answer = fingerprint(values, self.salt);
            // Larger squares are too many to meet by chance.
            let is_in_share = order > 4 || answer % Level::ALL.len() as u64 == level as u64;
            let is_wanted = (is_in_share || *refused > PATIENCE)
                && (!self.answers.contains(&answer) || *refused > 2 * PATIENCE);
            *refused += usize::from(!is_wanted);
            is_wanted
        };
        match &mut self.source {
            TaskSource::LoShu(_) => None,
            TaskSource::Puzzles => {
                let square = random_square(order, &mut self.random);
                if !is_wanted(
                    &square.values().iter().map(|&value| value.into()).collect::<Vec<_>>(),
                ) {
                    return None;
                }
                puzzle::puzzle_with_answer(square, level, blanks, &mut self.random)
                    .map(Task::Puzzle)
            }
            TaskSource::Exercises(kind, squares) => {
                let steps = squares.next(&mut self.random);
                if !squares.is_listed() && !is_wanted(&steps.values()) {
                    return None;
                }
                steps.exercise(*kind, blanks, &mut self.random).map(Task::Practice)
            }
        }
    }
}

impl Iterator for Sheet {
    type Item = Task;

    fn next(&mut self) -> Option<Task> {
        if matches!(self.source, TaskSource::LoShu(_)) {
            return self.next_lo_shu();
        }
        let (mut refused, mut repeats) = (0, 0);
        while repeats < PATIENCE {
            let Some(task) = self.attempt(&mut refused) else { continue };
            if self.ids.insert(task.id()) {
                self.answers
                    .insert(fingerprint(&task.solution().values().collect::<Vec<_>>(), self.salt));
                return Some(task);
            }
            repeats += 1;
        }
        None
    }
}

/// The same for a square, its turns and its mirror images.
fn fingerprint(values: &[Number], salt: u64) -> u64 {
    let order = values.len().isqrt();
    let places = Square::from_fn(order, |cell: Cell| cell.index(order) as i32);
    let hash = |places: &Square| {
        let mut hasher = DefaultHasher::new();
        salt.hash(&mut hasher);
        for &place in places.values() {
            values[place as usize].parts().hash(&mut hasher);
        }
        hasher.finish()
    };
    places.symmetries().iter().map(hash).fold(0, u64::wrapping_add)
}
