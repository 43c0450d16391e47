//! The state of a lesson, in which the player builds a magic square by
//! placing 1, 2, 3 and so on where a fixed method puts them.

use crate::solve::AnyGrid;
use crate::square::Cell;
use crate::square::construction::{self, ConstructionStep};

/// Returns the number to place now, which is one more than the count of filled cells.
pub(crate) fn next_value(grid: &AnyGrid) -> i32 {
    grid.cells().iter().flatten().count() as i32 + 1
}

/// Returns where the next number goes and by which rule, or `None` once the square is full.
pub(crate) fn next_place(grid: &AnyGrid) -> Option<ConstructionStep> {
    construction::steps(grid.order())?.nth(next_value(grid) as usize - 1)
}

/// Returns the cell of the number that was placed last, if there is one.
pub(crate) fn last_cell(grid: &AnyGrid) -> Option<Cell> {
    grid.find((next_value(grid) - 1).into())
}

/// Whether this order is built by the method that draws a cross through each 4×4 block.
pub(crate) fn has_crosses(order: usize) -> bool {
    order.is_multiple_of(4)
}

/// Whether this order's method draws crosses, and one of them passes through the cell.
pub(crate) fn is_crossed(cell: Cell, order: usize) -> bool {
    has_crosses(order) && construction::is_on_cross(cell)
}
