//! Makes puzzles from a [`Recipe`], one at a time or as a sheet, which is a series of different
//! puzzles.
//!
//! A sheet avoids using an answer twice. The sheets that one seed gives at different levels also
//! avoid sharing answers, so that an easy sheet does not give away a hard one. Both aims give way
//! when there are too few squares.

use std::collections::{HashSet, VecDeque};
use std::hash::{DefaultHasher, Hash, Hasher};

use rand::RngExt;
use rand::seq::SliceRandom;

use super::practice::{ExerciseKind, SquareSource};
use super::{NumberKind, Puzzle, Recipe, classic};
use crate::puzzle::PuzzleError;
use crate::solve::{Level, Random, random_square, seeded};
use crate::square::{Cell, Number, Square, construction};

/// Each small square belongs to one level, chosen by its [`fingerprint`]. After this many squares
/// are refused for one puzzle, a square of another level will do.
const REFUSALS_BEFORE_ANY_LEVEL: usize = 200;
/// After this many squares are refused for one puzzle, an answer that is already used will do.
const REFUSALS_BEFORE_REUSE: usize = 400;
/// A sheet ends when this many puzzles in a row turn out to be on it already.
const DUPLICATES_BEFORE_END: usize = 200;
/// Squares above this order are not divided among the levels. There are so many of them that two
/// levels are very unlikely to draw the same one.
const LARGEST_DIVIDED_ORDER: usize = 4;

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
        let Some(number_kind) = number_kind else {
            classic::check_size_and_level(order, level)?;
            return Ok(Sheet::classic(self, random));
        };
        if !number_kind.orders().contains(&order) {
            return Err(RecipeError::Order { number_kind, order });
        }
        if !Level::OF_ANY_NUMBERS.contains(&level) {
            return Err(RecipeError::NoExpert);
        }
        let kind = ExerciseKind { number_kind, order, level };
        match SquareSource::new(kind, sums, random) {
            Ok(squares) => Ok(Sheet::new(self, PuzzleSource::Exercises(kind, squares), random)),
            Err(nearest) => {
                let nearest: Vec<String> = nearest.iter().map(Number::to_string).collect();
                Err(RecipeError::NoSuchSum { nearest: nearest.join(" or ") })
            }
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
    /// The IDs of the puzzles so far. The 3×3 puzzles of 1 to 9 cannot repeat, so they are not
    /// recorded.
    used_ids: HashSet<String>,
}

/// Where the puzzles of a sheet come from.
enum PuzzleSource {
    /// The 3×3 puzzles of 1 to 9. Their eight answers, the rotations and reflections of the
    /// Lo Shu, wait in a queue and take turns to supply a puzzle.
    LoShu(VecDeque<LoShuAnswer>),
    /// Larger puzzles of 1 to n², each made from a random magic square.
    Classic,
    /// Practice exercises, each made from the next square of the source.
    Exercises(ExerciseKind, SquareSource),
}

/// One of the eight 3×3 magic squares of 1 to 9, with the puzzles that have it as their answer.
struct LoShuAnswer {
    square: Square,
    /// The puzzles that are not on the sheet yet, or `None` before this square's first turn.
    unused_puzzles: Option<Vec<Puzzle>>,
}

/// Why a square that was drawn gave no puzzle.
enum UnusedSquare {
    /// The [`AnswerFilter`] refused the square.
    Refused,
    /// No puzzle of the wanted level came out of the square.
    Unsuitable,
}

/// Decides which squares may be answers on a sheet.
struct AnswerFilter {
    order: usize,
    level: Level,
    /// A random number that goes into every [`fingerprint`]. It does not depend on the level, so
    /// the sheets of one seed agree on which level each square belongs to.
    salt: u64,
    /// The fingerprints of the answers that are on the sheet.
    used: HashSet<u64>,
}

impl AnswerFilter {
    /// Whether the square with these values belongs to this level and is not on the sheet yet.
    /// `refusals` counts the squares refused for the current puzzle. As it grows, first the level
    /// and then the repetition is overlooked, so that a square is always accepted in the end.
    fn accepts(&self, values: &[Number], refusals: usize) -> bool {
        let answer = fingerprint(values, self.salt);
        let belongs_to_level = self.order > LARGEST_DIVIDED_ORDER
            || answer % Level::ALL.len() as u64 == self.level as u64;
        if !belongs_to_level && refusals <= REFUSALS_BEFORE_ANY_LEVEL {
            return false;
        }
        !self.used.contains(&answer) || refusals > REFUSALS_BEFORE_REUSE
    }

    fn record_answer_of(&mut self, puzzle: &Puzzle) {
        let values: Vec<Number> = puzzle.solution.values().collect();
        self.used.insert(fingerprint(&values, self.salt));
    }
}

impl Sheet {
    fn classic(recipe: Recipe, random: &mut Random) -> Self {
        if recipe.order > 3 {
            return Self::new(recipe, PuzzleSource::Classic, random);
        }
        let mut squares = construction::build(3).symmetries();
        squares.shuffle(random);
        let turns = recipe
            .level
            .own_pile_first(&squares)
            .into_iter()
            .map(|square| LoShuAnswer { square, unused_puzzles: None });
        Self::new(recipe, PuzzleSource::LoShu(turns.collect()), random)
    }

    fn new(recipe: Recipe, source: PuzzleSource, random: &mut Random) -> Self {
        let salt: u64 = random.random();
        // Adding the level gives each level its own random sequence from the same seed.
        let random = seeded(salt.wrapping_add(recipe.level as u64));
        let answer_filter =
            AnswerFilter { order: recipe.order, level: recipe.level, salt, used: HashSet::new() };
        Self { recipe, source, random, answer_filter, used_ids: HashSet::new() }
    }

    /// Takes a puzzle from the answer at the front of the queue, and sends that answer to the back.
    /// An answer that has no puzzle left drops out.
    fn next_lo_shu(&mut self) -> Option<Puzzle> {
        let PuzzleSource::LoShu(turns) = &mut self.source else { return None };
        loop {
            let LoShuAnswer { square, unused_puzzles } = turns.pop_front()?;
            let mut puzzles = unused_puzzles.unwrap_or_else(|| {
                let mut all =
                    classic::every_lo_shu_puzzle(&square, self.recipe.level, self.recipe.blanks);
                all.shuffle(&mut self.random);
                all
            });
            if let Some(puzzle) = puzzles.pop() {
                turns.push_back(LoShuAnswer { square, unused_puzzles: Some(puzzles) });
                return Some(puzzle);
            }
        }
    }

    /// Draws one square and tries to make a puzzle that has it as the answer. `refusals` counts the
    /// squares that have been refused since the last puzzle.
    fn attempt(&mut self, refusals: usize) -> Result<Puzzle, UnusedSquare> {
        let Recipe { order, level, blanks, .. } = self.recipe;
        let puzzle = match &mut self.source {
            // The Lo Shu puzzles come from `next_lo_shu` instead.
            PuzzleSource::LoShu(_) => None,
            PuzzleSource::Classic => {
                let square = random_square(order, &mut self.random);
                let values: Vec<Number> =
                    square.values().iter().map(|&value| value.into()).collect();
                if !self.answer_filter.accepts(&values, refusals) {
                    return Err(UnusedSquare::Refused);
                }
                classic::puzzle_with_answer(square, level, blanks, &mut self.random)
            }
            PuzzleSource::Exercises(kind, squares) => {
                let square = squares.next(&mut self.random);
                // A source that works through a list avoids repeats by itself.
                if !squares.is_listed() && !self.answer_filter.accepts(&square.values(), refusals) {
                    return Err(UnusedSquare::Refused);
                }
                square.exercise(*kind, blanks, &mut self.random)
            }
        };
        puzzle.ok_or(UnusedSquare::Unsuitable)
    }
}

impl Iterator for Sheet {
    type Item = Puzzle;

    fn next(&mut self) -> Option<Puzzle> {
        if matches!(self.source, PuzzleSource::LoShu(_)) {
            return self.next_lo_shu();
        }
        let mut refusals = 0;
        let mut duplicates = 0;
        while duplicates < DUPLICATES_BEFORE_END {
            match self.attempt(refusals) {
                Ok(puzzle) => {
                    let is_new = self.used_ids.insert(puzzle.id());
                    if is_new {
                        self.answer_filter.record_answer_of(&puzzle);
                        return Some(puzzle);
                    }
                    duplicates += 1;
                }
                Err(UnusedSquare::Refused) => refusals += 1,
                Err(UnusedSquare::Unsuitable) => {}
            }
        }
        None
    }
}

/// Hashes a square, given as its values row by row, so that all its rotations and reflections have
/// the same hash.
fn fingerprint(values: &[Number], salt: u64) -> u64 {
    let order = values.len().isqrt();
    // Rotating or reflecting a square of cell indices gives the order in which to read the values.
    let indices = Square::from_fn(order, |cell: Cell| cell.index(order) as i32);
    let hash = |indices: &Square| {
        let mut hasher = DefaultHasher::new();
        salt.hash(&mut hasher);
        for &index in indices.values() {
            values[index as usize].parts().hash(&mut hasher);
        }
        hasher.finish()
    };
    // The sum of the eight hashes does not depend on which orientation came first.
    indices.symmetries().iter().map(hash).fold(0, u64::wrapping_add)
}
