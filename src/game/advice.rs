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
    /// In a 3×3: it is not where its kind of number belongs.
    pub is_out_of_place: bool,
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
                let value = doomed.get(cell).unwrap_or(0);
                return DeadEnd {
                    cell,
                    value,
                    is_out_of_place: order == 3 && is_out_of_place(cell, value),
                    undos,
                    is_certain: before != Completion::Unknown,
                    broken: doomed.broken_line(),
                };
            }
        }
    }
}

/// Whether the entry goes against what the lesson proves of every Lo Shu square.
fn is_out_of_place(cell: Cell, value: i32) -> bool {
    let (is_centre, is_corner) = (cell == Cell::new(1, 1), cell.row != 1 && cell.column != 1);
    is_centre != (value == 5) || is_corner != (value % 2 == 0)
}
