//! Making puzzles: blank a random square for as long as the level's rules can still finish it.

use rand::seq::SliceRandom;

use super::rules::{finish, reason_until};
use super::{Grid, Level, ORDERS, Puzzle, PuzzleError, Random, deduction, random_square, seeded};
use crate::square::{Cell, Square};

/// A new square costs more than a new order of blanking, so each square gets a few tries.
pub(crate) const TRIES_PER_SQUARE: usize = 16;

pub(crate) fn check_size_and_level(order: usize, level: Level) -> Result<(), PuzzleError> {
    if !ORDERS.contains(&order) {
        return Err(PuzzleError::Order(order));
    }
    if !Level::offered(order).contains(&level) {
        return Err(PuzzleError::NoExpert);
    }
    Ok(())
}

fn generate(order: usize, level: Level, random: &mut Random) -> Result<Puzzle, PuzzleError> {
    check_size_and_level(order, level)?;
    loop {
        if let Some(puzzle) = puzzle_with_answer(random_square(order, random), level, None, random)
        {
            return Ok(puzzle);
        }
    }
}

/// A puzzle with this answer, unless a few tries find none. Only an easy one can have its `blanks`
/// chosen, and has as many of them as a few tries reach.
pub(crate) fn puzzle_with_answer(
    solution: Square,
    level: Level,
    blanks: Option<usize>,
    random: &mut Random,
) -> Option<Puzzle> {
    let mut blanked = || fewest_clues(&solution, level, blanks.unwrap_or(usize::MAX), random);
    let clues = match blanks {
        Some(blanks) => closest_to_blank_count(blanks, blanked, |clues| clues.free().len()),
        None => std::iter::repeat_with(&mut blanked)
            .take(TRIES_PER_SQUARE)
            .find(|clues| needs(clues, level) && is_true_to_level(clues, level))?,
    };
    Some(Puzzle { clues, solution, level })
}

/// The first try that has the `wanted` number of blanks, or else the one with most.
pub(crate) fn closest_to_blank_count<T>(
    wanted: usize,
    mut attempt: impl FnMut() -> T,
    blanks: impl Fn(&T) -> usize,
) -> T {
    const TRIES: usize = 12;
    let mut best = attempt();
    for _ in 1..TRIES {
        if blanks(&best) < wanted {
            best = std::cmp::max_by_key(best, attempt(), &blanks);
        }
    }
    best
}

impl Puzzle {
    /// Makes a random puzzle of exactly this level, with no clue to spare.
    ///
    /// A seed gives the same puzzle within one release. Keep its [`id`](Self::id) for longer.
    ///
    /// # Errors
    ///
    /// Fails unless the order is 3 to 9, and for [`Level::Expert`] at order 3.
    pub fn generate(order: usize, level: Level, seed: u64) -> Result<Self, PuzzleError> {
        generate(order, level, &mut seeded(seed))
    }

    /// Whether it has a clue that its level does not need.
    pub(crate) fn has_spare_clue(&self) -> bool {
        Cell::all(self.clues.order())
            .any(|cell| self.clues.get(cell).is_some() && is_spare(&self.clues, cell, self.level))
    }
}

/// Whether the level below gets stuck.
fn needs(clues: &Grid, level: Level) -> bool {
    level.below().is_none_or(|easier| finish(clues, easier).is_none())
}

/// Whether its own level's rule comes up twice, and no hint is too wide to take in.
fn is_true_to_level(clues: &Grid, level: Level) -> bool {
    const MOST_LINES: usize = 5;
    let least_uses = match (clues.order(), level) {
        (3, _) | (_, Level::Easy) => return true,
        // Twice is too rare here to wait for.
        (4, Level::Expert) => 1,
        _ => 2,
    };
    let (steps, _) = deduction::all_steps(clues);
    steps.iter().filter(|step| step.level == level).count() >= least_uses
        && steps.iter().all(|step| step.breadth(clues.order()) <= MOST_LINES)
}

/// Whether the rules would find this clue again. From there they finish as they did with it.
fn is_spare(clues: &Grid, cell: Cell, level: Level) -> bool {
    reason_until(&clues.with(cell, None), level, |grid| grid.get(cell).is_some()).is_some()
}

fn fewest_clues(solution: &Square, level: Level, most_blanks: usize, random: &mut Random) -> Grid {
    let mut clues = Grid::filled(solution);
    let mut cells: Vec<Cell> = Cell::all(solution.order()).collect();
    cells.shuffle(random);
    for cell in cells {
        if clues.free().len() < most_blanks && is_spare(&clues, cell, level) {
            clues.set(cell, None);
        }
    }
    clues
}

/// Every puzzle of the level that has this 3×3 as its answer: with this many blanks or as many as
/// can be, or else with no clue to spare.
pub(crate) fn every_lo_shu_puzzle(
    solution: &Square,
    level: Level,
    blanks: Option<usize>,
) -> Vec<Puzzle> {
    // Fewer than two clues never decide a 3×3, and an easy one needs three.
    let counts = blanks.map_or(1..=7, |blanks| blanks.min(6)..=blanks.min(6));
    let mut puzzles = Vec::new();
    for pattern in
        (0..1_u16 << 9).filter(|pattern| counts.contains(&(pattern.count_ones() as usize)))
    {
        let mut clues = Grid::filled(solution);
        for cell in Cell::all(3).filter(|cell| pattern >> cell.index(3) & 1 == 1) {
            clues.set(cell, None);
        }
        let puzzle = Puzzle { clues, solution: solution.clone(), level };
        if finish(&puzzle.clues, level).is_some()
            && needs(&puzzle.clues, level)
            && (blanks.is_some() || !puzzle.has_spare_clue())
        {
            puzzles.push(puzzle);
        }
    }
    puzzles
}
