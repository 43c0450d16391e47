//! Makes puzzles. It starts from a full magic square and removes clues in random order, for as long
//! as the rules of the level can still solve it.
//!
//! A clue is *spare* if the rules can deduce it from the other clues.

use rand::seq::SliceRandom;

use super::{Puzzle, PuzzleError};
use crate::solve::classic::deduction;
use crate::solve::classic::level_rules::{reason_until, solve};
use crate::solve::{Grid, Level, ORDERS, Random, random_square, seeded};
use crate::square::{Cell, Square};

/// How many orders of removing clues are tried on one square. Making a new square costs more than
/// trying another order.
pub(crate) const TRIES_PER_SQUARE: usize = 16;

/// Fails if there are no puzzles of this order and level.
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

/// Makes a puzzle of this level whose answer is `solution`, or returns `None` if
/// [`TRIES_PER_SQUARE`] tries find none.
///
/// `blanks` asks for a number of blanks, and is meant for easy puzzles only. With it a puzzle is
/// always returned, though it may have fewer blanks than were asked for.
pub(crate) fn puzzle_with_answer(
    solution: Square,
    level: Level,
    blanks: Option<usize>,
    random: &mut Random,
) -> Option<Puzzle> {
    if let Some(wanted) = blanks {
        let attempt = || remove_spare_clues(&solution, level, wanted, random);
        // `free` is the set of numbers missing from the grid, so it has one for each blank.
        let clues = closest_to_blank_count(wanted, attempt, |clues| clues.free().len());
        return Some(Puzzle { clues, solution, level });
    }
    for _ in 0..TRIES_PER_SQUARE {
        let clues = remove_spare_clues(&solution, level, usize::MAX, random);
        if needs_level(&clues, level) && is_good_example_of_level(&clues, level) {
            return Some(Puzzle { clues, solution, level });
        }
    }
    None
}

/// Calls `attempt` up to 12 times, and returns the first result with at least `wanted` blanks, or
/// else the result with the most. `blanks` counts the blanks of a result.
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

    /// Whether the rules of the puzzle's level could deduce one of its clues from the others.
    pub(crate) fn has_spare_clue(&self) -> bool {
        Cell::all(self.clues.order())
            .any(|cell| self.clues.get(cell).is_some() && is_spare(&self.clues, cell, self.level))
    }
}

/// Whether the rules of the level below `level` fail to solve the clues. This is always true of the
/// easy level, which has none below it.
fn needs_level(clues: &Grid, level: Level) -> bool {
    level.below().is_none_or(|easier| solve(clues, easier).is_none())
}

/// Whether the puzzle is a good example of its level: solving it uses that level's rule often
/// enough, and no step involves more than five lines. Every easy puzzle and every 3×3 passes.
fn is_good_example_of_level(clues: &Grid, level: Level) -> bool {
    const MOST_LINES: usize = 5;
    let least_uses = match (clues.order(), level) {
        (3, _) | (_, Level::Easy) => return true,
        // A 4×4 that needs the expert rule twice is so rare that finding one would take too long.
        (4, Level::Expert) => 1,
        _ => 2,
    };
    let (steps, _) = deduction::all_steps(clues);
    steps.iter().filter(|step| step.level == level).count() >= least_uses
        && steps.iter().all(|step| step.line_count(clues.order()) <= MOST_LINES)
}

/// Whether the rules can deduce the clue in `cell` from the other clues. If they can, removing the
/// clue leaves the puzzle solvable.
fn is_spare(clues: &Grid, cell: Cell, level: Level) -> bool {
    reason_until(&clues.with(cell, None), level, |grid| grid.get(cell).is_some()).is_some()
}

/// Visits the cells of `solution` in random order and blanks each spare clue, up to `most_blanks`.
fn remove_spare_clues(
    solution: &Square,
    level: Level,
    most_blanks: usize,
    random: &mut Random,
) -> Grid {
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

/// Lists every puzzle of the level whose answer is the 3×3 `solution`. With `blanks`, the puzzles
/// have that many blanks, but at most six. Without it, they are the puzzles with no spare clue.
pub(crate) fn every_lo_shu_puzzle(
    solution: &Square,
    level: Level,
    blanks: Option<usize>,
) -> Vec<Puzzle> {
    // Fewer than two clues never decide a 3×3, and an easy puzzle needs three.
    const MOST_BLANKS: usize = 7;
    const MOST_EASY_BLANKS: usize = 6;
    let blank_counts = match blanks {
        Some(blanks) => blanks.min(MOST_EASY_BLANKS)..=blanks.min(MOST_EASY_BLANKS),
        None => 1..=MOST_BLANKS,
    };
    let mut puzzles = Vec::new();
    // A pattern has one bit for each of the nine cells, which is set if the cell is blank.
    for pattern in 0..1_u16 << 9 {
        if !blank_counts.contains(&(pattern.count_ones() as usize)) {
            continue;
        }
        let mut clues = Grid::filled(solution);
        for cell in Cell::all(3).filter(|cell| pattern >> cell.index(3) & 1 == 1) {
            clues.set(cell, None);
        }
        let puzzle = Puzzle { clues, solution: solution.clone(), level };
        if solve(&puzzle.clues, level).is_some()
            && needs_level(&puzzle.clues, level)
            && (blanks.is_some() || !puzzle.has_spare_clue())
        {
            puzzles.push(puzzle);
        }
    }
    puzzles
}
