//! The hint for a square that is being entered: can it still become magic?

use crate::puzzle::search::{Budget, complete};
use crate::puzzle::{Completion, Gap, Grid};
use crate::square::Cell;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Advice {
    /// This value in the next cell keeps it possible.
    Possible {
        cell: Cell,
        value: i32,
    },
    Impossible(DeadEnd),
    Unknown,
}

/// The entry after which no magic square was left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct DeadEnd {
    pub cell: Cell,
    pub value: i32,
    /// How many undos take it back.
    pub undos: usize,
    /// If not, the search gave up on the entries before, and one of them may be to blame.
    pub is_certain: bool,
    /// A line that shows it at a glance, if one does.
    pub broken: Option<Gap>,
}

/// The grid is filled in reading order, and has a blank.
pub(super) fn on(grid: &Grid) -> Advice {
    let mut budget = Budget::hint();
    match (complete(grid, &mut budget), grid.blanks().next()) {
        (Completion::Solved(square), Some(cell)) => {
            Advice::Possible { cell, value: square.get(cell) }
        }
        (Completion::Impossible, _) => Advice::Impossible(dead_end(grid, &mut budget)),
        _ => Advice::Unknown,
    }
}

fn dead_end(grid: &Grid, budget: &mut Budget) -> DeadEnd {
    let order = grid.order();
    let entered = order * order - grid.free().len();
    // Going backwards, each proof is harder than the last, and the first that fails is the end.
    let mut doomed = grid.clone();
    let mut undos = 1;
    loop {
        let cell = Cell::at(entered - undos, order);
        let earlier = doomed.with(cell, None);
        match budget.lend_half(|half| complete(&earlier, half)) {
            Completion::Impossible if undos < entered => (doomed, undos) = (earlier, undos + 1),
            before => {
                return DeadEnd {
                    cell,
                    value: doomed.get(cell).unwrap_or(0),
                    undos,
                    is_certain: before != Completion::Unknown,
                    broken: doomed.broken_line(),
                };
            }
        }
    }
}
