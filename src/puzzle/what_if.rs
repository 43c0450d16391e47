//! The expert's rule: try a number, and follow a few easy steps to a line that cannot be finished.

use super::{Gap, Grid};
use crate::square::Cell;

/// More than a person follows without a pencil.
const MOST_STEPS: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Refutation {
    pub tried: i32,
    /// Lines left with one blank, in turn. Each takes what it needs.
    pub steps: Vec<Gap>,
    pub broken: Gap,
}

/// The grid after some steps from the number that is tried.
struct Attempt {
    grid: Grid,
    steps: Vec<Gap>,
}

/// A shortest way to show that `tried` cannot go in the cell.
pub(super) fn refute(grid: &Grid, cell: Cell, tried: i32) -> Option<Refutation> {
    let mut frontier = vec![Attempt { grid: grid.with(cell, Some(tried)), steps: Vec::new() }];
    for taken in 0..=MOST_STEPS {
        let mut next: Vec<Attempt> = Vec::new();
        for Attempt { grid, steps } in frontier {
            if let Some(broken) = grid.broken_line() {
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
