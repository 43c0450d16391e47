//! Makes puzzles of 1 to n². It starts from a full magic square and removes clues in random order,
//! for as long as the rules of the level can still solve it.
//!
//! A clue is *spare* if the rules can deduce it from the other clues.

use super::blanking::{TRIES_PER_SQUARE, closest_to_blank_count, remove_clues};
use super::{Origin, Puzzle, WinRule};
use crate::solve::classic::deduction;
use crate::solve::classic::level_rules::{reason_until, solve};
use crate::solve::{Grid, Level, Random};
use crate::square::{AnySquare, Cell, GivenNumbers, Square};

/// Why no puzzle of a size and level can be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// The order is not 3 to 9.
    #[error("there are no puzzles of size {0}: choose 3 to 9")]
    Order(usize),
    /// Order 3 is too small to need the expert's rule.
    #[error("size 3 has no expert puzzles: choose easy, medium or hard, or a larger size")]
    NoExpert,
}

/// Makes a puzzle of this level whose answer is `solution`, or returns `None` if
/// [`TRIES_PER_SQUARE`] tries find none.
///
/// `blanks` asks for a number of blanks, and is meant for easy puzzles only. With it a puzzle is
/// always returned, though it may have fewer blanks than were asked for.
pub(super) fn puzzle_with_answer(
    solution: Square,
    level: Level,
    blanks: Option<usize>,
    random: &mut Random,
) -> Option<Puzzle> {
    if let Some(wanted) = blanks {
        let attempt = || remove_spare_clues(&solution, level, wanted, random);
        let clues = closest_to_blank_count(wanted, attempt, |clues| clues.blanks().count());
        return Some(Puzzle::classic(&clues, solution, level));
    }
    for _ in 0..TRIES_PER_SQUARE {
        let clues = remove_spare_clues(&solution, level, usize::MAX, random);
        if is_too_hard_below(&clues, level) && is_good_example_of_level(&clues, level) {
            return Some(Puzzle::classic(&clues, solution, level));
        }
    }
    None
}

impl Puzzle {
    /// Makes a puzzle of the numbers 1 to n².
    pub(super) fn classic(clues: &Grid, solution: Square, level: Level) -> Self {
        Self {
            origin: Origin::Classic,
            clues: clues.into(),
            letters: Vec::new(),
            given_numbers: Some(GivenNumbers::classic(clues.order())),
            win_rule: WinRule::OnlyAnswer,
            solution: AnySquare::Whole(solution),
            sum: clues.target().into(),
            is_sum_shown: true,
            level,
        }
    }

    /// Whether this is a puzzle of 1 to n² with a clue that its level's rules could deduce.
    pub fn has_spare_clue(&self) -> bool {
        self.origin == Origin::Classic
            && self.clues.to_classic().is_ok_and(|clues| has_spare_clue(&clues, self.level))
    }
}

pub(super) fn has_spare_clue(clues: &Grid, level: Level) -> bool {
    Cell::all(clues.order()).any(|cell| clues.get(cell).is_some() && is_spare(clues, cell, level))
}

/// Whether the rules of the level below `level` fail to solve the clues. This is always true of the
/// easy level, which has none below it.
pub(super) fn is_too_hard_below(clues: &Grid, level: Level) -> bool {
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
    let steps = deduction::all(clues);
    steps.iter().filter(|step| step.level == level).count() >= least_uses
        && steps.iter().all(|step| step.line_count() <= MOST_LINES)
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
    remove_clues(Cell::all(solution.order()).collect(), most_blanks, random, |cell| {
        let can_go = is_spare(&clues, cell, level);
        if can_go {
            clues.set(cell, None);
        }
        can_go
    });
    clues
}
