//! Measures how much a grid looks like an answer to a puzzle.

use crate::algebra::AnyGrid;
use crate::square::{AnySquare, Cell, Number};
use crate::task::Task;

/// A puzzle's clues and solution, worked out once for the whole class.
pub(super) struct Key {
    clues: AnyGrid,
    solution: AnySquare,
    pub sum: Number,
}

impl Key {
    pub fn of(task: &Task) -> Self {
        Self { clues: task.clues(), solution: task.solution(), sum: task.sum() }
    }

    pub fn order(&self) -> usize {
        self.clues.order()
    }

    /// Whether a grid looks like an answer to this puzzle down to its last row.
    pub fn owns_last_row(&self, grid: &AnyGrid) -> bool {
        let mut last_row = Cell::all(self.order()).filter(|cell| cell.row + 1 == self.order());
        Fit::of(grid, self).is_likely
            && last_row
                .any(|cell| grid.get(cell).is_none_or(|value| value == self.solution.get(cell)))
    }
}

#[derive(Default)]
pub(super) struct Fit {
    /// How many numbers of the grid are those of the solution.
    pub agreeing: usize,
    /// How many clues have another number in the grid.
    pub changed: usize,
    /// Whether the grid has most of the clues, or at least half of its numbers agree.
    pub is_likely: bool,
}

impl Fit {
    pub fn of(grid: &AnyGrid, key: &Key) -> Self {
        let mut fit = Self::default();
        if grid.order() != key.order() {
            return fit;
        }
        let (mut filled, mut kept) = (0, 0);
        for cell in Cell::all(key.order()) {
            let Some(value) = grid.get(cell) else { continue };
            let (is_clue, agrees) =
                (key.clues.get(cell).is_some(), value == key.solution.get(cell));
            filled += 1;
            kept += usize::from(is_clue && agrees);
            fit.agreeing += usize::from(agrees);
            fit.changed += usize::from(is_clue && !agrees);
        }
        let clues = key.clues.cells().iter().flatten().count();
        fit.is_likely = 2 * kept > clues || fit.agreeing > 0 && 2 * fit.agreeing >= filled;
        fit
    }
}
