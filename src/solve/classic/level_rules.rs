//! The rules by which a person fills the blanks of a square of 1 to n². They grade puzzles and give
//! hints.
//!
//! A *free* number is one that is not in the grid yet. The *candidates* of a blank are the free
//! numbers that it could still hold. Each level adds one rule. Easy fills the last blank of a line.
//! Medium finds candidates from the lines with two blanks, and hard also from those with three.
//! Expert tries one of a cell's two candidates and shows that it fails.
//!
//! The rules are weaker than the search on purpose. A correct entry never stops a rule from
//! deducing what it could before, so the order in which the rules are used does not matter.

use super::{Grid, LineGap, NumberSet};
use crate::solve::Level;
use crate::square::{Cell, Square};

/// A number that a rule has deduced for a blank cell.
#[derive(Clone, Debug)]
pub(super) struct Finding {
    pub cell: Cell,
    pub value: i32,
    pub rule: Rule,
}

/// The rule that led to a [`Finding`].
#[derive(Clone, Debug)]
pub(super) enum Rule {
    /// The cell is the only blank in this line.
    LastBlank(LineGap),
    /// The cell has one candidate. Sudoku calls this a naked single.
    OnlyCandidate,
    /// The number is a candidate of no other cell. Sudoku calls this a hidden single.
    OnlyPlace,
    /// The cell has two candidates, and the other one leads to a contradiction.
    WhatIf(Refutation),
}

/// A line with two or three blanks, and the free numbers that could go in them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Constraint {
    pub gap: LineGap,
    pub allowed: NumberSet,
}

/// The constraint of each line with two blanks and, from the hard level up, of each with three.
pub(super) fn constraints(grid: &Grid, level: Level) -> Vec<Constraint> {
    let most_blanks = if level <= Level::Medium { 2 } else { 3 };
    let free = grid.free();
    let constraint = |gap: LineGap| {
        let fits = |&value: &i32| free.without(value).can_make(gap.blanks - 1, gap.need - value);
        Constraint { gap, allowed: free.iter().filter(fits).collect() }
    };
    grid.gaps().filter(|gap| (2..=most_blanks).contains(&gap.blanks)).map(constraint).collect()
}

/// Each blank, with the free numbers that all the constraints on it allow.
fn candidates(grid: &Grid, level: Level) -> Vec<(Cell, NumberSet)> {
    let constraints = constraints(grid, level);
    let allowed = |cell: Cell| {
        let on_cell = constraints
            .iter()
            .filter(|constraint| constraint.gap.line.contains(cell, grid.order()));
        on_cell.fold(grid.free(), |allowed, constraint| allowed & constraint.allowed)
    };
    grid.blanks().map(|cell| (cell, allowed(cell))).collect()
}

/// Tries the levels from easy up to `hardest`. Returns the first whose rule finds anything, with
/// everything that it finds.
pub(super) fn easiest_findings(grid: &Grid, hardest: Level) -> Option<(Level, Vec<Finding>)> {
    let levels = Level::ALL.into_iter().take_while(|&level| level <= hardest);
    levels.map(|level| (level, findings(grid, level))).find(|(_, found)| !found.is_empty())
}

/// Everything that the rule of this one level finds in the grid.
fn findings(grid: &Grid, level: Level) -> Vec<Finding> {
    match level {
        Level::Easy => {
            let finding = |(cell, gap): (Cell, LineGap)| Finding {
                cell,
                value: gap.need,
                rule: Rule::LastBlank(gap),
            };
            grid.last_blanks().map(finding).collect()
        }
        Level::Medium | Level::Hard => singles(grid, &candidates(grid, level)),
        Level::Expert => what_ifs(grid, &candidates(grid, level)),
    }
}

/// Finds each cell with one candidate, and each number that is a candidate of only one cell.
fn singles(grid: &Grid, candidates: &[(Cell, NumberSet)]) -> Vec<Finding> {
    let only_candidates = candidates.iter().filter_map(|&(cell, numbers)| {
        Some(Finding { cell, value: numbers.single()?, rule: Rule::OnlyCandidate })
    });
    let only_places = grid.free().iter().filter_map(|value| {
        let mut places = candidates.iter().filter(|(_, numbers)| numbers.contains(value));
        let &(cell, _) = places.next()?;
        if places.next().is_some() {
            return None;
        }
        Some(Finding { cell, value, rule: Rule::OnlyPlace })
    });
    only_candidates.chain(only_places).collect()
}

/// Tries both numbers in each cell that has two candidates. If one fails, the cell holds the other.
fn what_ifs(grid: &Grid, candidates: &[(Cell, NumberSet)]) -> Vec<Finding> {
    let mut found = Vec::new();
    for &(cell, pair) in candidates.iter().filter(|(_, numbers)| numbers.len() == 2) {
        for (tried, value) in [(pair.lowest(), pair.highest()), (pair.highest(), pair.lowest())] {
            if let Some(refutation) = refute(grid, cell, tried) {
                found.push(Finding { cell, value, rule: Rule::WhatIf(refutation) });
            }
        }
    }
    found
}

/// Fills cells by the rules up to `level` until `is_done` accepts the grid, and returns that grid.
/// Returns `None` if the rules get stuck first.
pub(crate) fn reason_until(
    grid: &Grid,
    level: Level,
    is_done: impl Fn(&Grid) -> bool,
) -> Option<Grid> {
    let mut grid = grid.clone();
    while !is_done(&grid) {
        for Finding { cell, value, .. } in easiest_findings(&grid, level)?.1 {
            // Two findings can conflict only in a grid that has no solution. The first finding
            // always fits, so each pass fills a cell and the loop ends.
            if grid.get(cell).is_none() && grid.free().contains(value) {
                grid.set(cell, Some(value));
            }
        }
    }
    Some(grid)
}

/// Solves the clues by the rules up to `level`. Returns `None` if the rules get stuck, or if the
/// full square is not magic.
pub(crate) fn solve(clues: &Grid, level: Level) -> Option<Square> {
    let full = reason_until(clues, level, |grid| grid.free().is_empty())?;
    full.to_square().filter(Square::is_magic)
}

/// The most cells that a refutation may fill after the tried one. A person cannot follow a longer
/// chain without a pencil.
const MOST_STEPS: usize = 4;

/// A proof by contradiction that the number `tried` cannot go in a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Refutation {
    pub tried: i32,
    /// The lines that are left with one blank, in the order in which those blanks are filled.
    pub steps: Vec<LineGap>,
    /// The line that can then no longer reach the magic sum.
    pub broken: LineGap,
}

/// A refutation in progress: the grid with the tried number and the cells that `steps` filled.
struct Attempt {
    grid: Grid,
    steps: Vec<LineGap>,
}

/// Searches breadth-first for a shortest proof that `tried` cannot go in the cell.
fn refute(grid: &Grid, cell: Cell, tried: i32) -> Option<Refutation> {
    let mut frontier = vec![Attempt { grid: grid.with(cell, Some(tried)), steps: Vec::new() }];
    for taken in 0..=MOST_STEPS {
        let mut next: Vec<Attempt> = Vec::new();
        for Attempt { grid, steps } in frontier {
            if let Some(broken) = grid.unfinishable_line() {
                return Some(Refutation { tried, steps, broken });
            }
            if taken == MOST_STEPS {
                continue;
            }
            for (cell, gap) in grid.last_blanks() {
                let after = grid.with(cell, Some(gap.need));
                if next.iter().all(|seen| seen.grid != after) {
                    next.push(Attempt { grid: after, steps: [&steps[..], &[gap]].concat() });
                }
            }
        }
        frontier = next;
    }
    None
}
