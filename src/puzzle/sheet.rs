//! Makes puzzles from a [`Recipe`], one at a time or as a sheet, which is a series of different
//! puzzles.

use std::collections::HashSet;

use rand::RngExt;

use super::answer_filter::AnswerFilter;
use super::lo_shu::LoShuPuzzles;
use super::practice::{ExerciseKind, SquareSource};
use super::{NumberKind, Puzzle, PuzzleError, Recipe, classic};
use crate::solve::{Level, ORDERS, Random, random_square, seeded};
use crate::square::Number;
use crate::text::joined;

/// A sheet ends when this many puzzles in a row turn out to be on it already.
const DUPLICATES_BEFORE_END: usize = 200;

/// Why no puzzle can be made from a recipe.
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
    /// Makes one puzzle. If a valid recipe yields no puzzle, the error blames its `blanks`.
    pub fn make(self, random: &mut Random) -> Result<Puzzle, RecipeError> {
        self.make_many(random)?.next().ok_or(RecipeError::Blanks)
    }

    /// Checks the recipe, and returns an iterator that makes its puzzles on demand.
    pub fn make_many(self, random: &mut Random) -> Result<Sheet, RecipeError> {
        let Self { number_kind, order, level, blanks, sums } = self;
        if blanks.is_some() && level != Level::Easy {
            return Err(RecipeError::Blanks);
        }
        let Some(number_kind) = number_kind else { return Ok(Sheet::classic(self, random)?) };
        if !number_kind.orders().contains(&order) {
            return Err(RecipeError::Order { number_kind, order });
        }
        if !Level::OF_ANY_NUMBERS.contains(&level) {
            return Err(RecipeError::NoExpert);
        }
        let kind = ExerciseKind { number_kind, order, level };
        match SquareSource::new(kind, sums, random) {
            Ok(squares) => Ok(Sheet::new(self, PuzzleSource::Exercises(squares), random)),
            Err(nearest) => Err(RecipeError::NoSuchSum { nearest: joined(nearest, " or ") }),
        }
    }
}

/// An iterator over different puzzles of one recipe. It ends when it finds no new puzzle, which
/// happens soon for the 3×3 puzzles of 1 to 9.
pub(crate) struct Sheet {
    recipe: Recipe,
    source: PuzzleSource,
    random: Random,
    answer_filter: AnswerFilter,
    /// The IDs of the puzzles so far.
    used_ids: HashSet<String>,
}

/// Where the puzzles of a sheet come from.
enum PuzzleSource {
    LoShu(LoShuPuzzles),
    /// Larger puzzles of 1 to n², each made from a random magic square.
    Classic,
    /// Practice exercises, each made from the next square of the source.
    Exercises(SquareSource),
}

impl Sheet {
    /// Starts a sheet of puzzles of 1 to n².
    pub(super) fn classic(recipe: Recipe, random: &mut Random) -> Result<Self, PuzzleError> {
        if !ORDERS.contains(&recipe.order) {
            return Err(PuzzleError::Order(recipe.order));
        }
        if !Level::offered(recipe.order).contains(&recipe.level) {
            return Err(PuzzleError::NoExpert);
        }
        if recipe.order > 3 {
            return Ok(Self::new(recipe, PuzzleSource::Classic, random));
        }
        let answers = LoShuPuzzles::new(recipe, random);
        Ok(Self::new(recipe, PuzzleSource::LoShu(answers), random))
    }

    fn new(recipe: Recipe, source: PuzzleSource, random: &mut Random) -> Self {
        let salt: u64 = random.random();
        // Adding the level gives each level its own random sequence from the same seed.
        let random = seeded(salt.wrapping_add(recipe.level as u64));
        let answer_filter = AnswerFilter::new(recipe, salt);
        Self { recipe, source, random, answer_filter, used_ids: HashSet::new() }
    }

    /// Draws squares until one of them gives a puzzle.
    fn make_one(&mut self) -> Option<Puzzle> {
        let Recipe { order, level, blanks, .. } = self.recipe;
        let (filter, random) = (&mut self.answer_filter, &mut self.random);
        loop {
            let puzzle = match &mut self.source {
                PuzzleSource::LoShu(puzzles) => return puzzles.next(random),
                PuzzleSource::Classic => {
                    let square = random_square(order, random);
                    let values: Vec<Number> =
                        square.values().iter().map(|&value| value.into()).collect();
                    if !filter.accepts(&values) {
                        continue;
                    }
                    classic::puzzle_with_answer(square, level, blanks, random)
                }
                PuzzleSource::Exercises(squares) => {
                    let square = squares.next(random)?;
                    // The 3×3 squares come from a list, which avoids repeats by itself.
                    if order > 3 && !filter.accepts(&square.values()) {
                        continue;
                    }
                    square.exercise(squares.kind, blanks, random)
                }
            };
            if puzzle.is_some() {
                return puzzle;
            }
        }
    }
}

impl Iterator for Sheet {
    type Item = Puzzle;

    fn next(&mut self) -> Option<Puzzle> {
        for _ in 0..DUPLICATES_BEFORE_END {
            let puzzle = self.make_one()?;
            if self.used_ids.insert(puzzle.id()) {
                self.answer_filter.keep_latest();
                return Some(puzzle);
            }
        }
        None
    }
}
