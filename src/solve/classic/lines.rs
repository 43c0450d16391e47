//! Sets of the lines (rows, columns and diagonals) of a grid, stored as bit masks.

use crate::square::Cell;

/// The number of lines in the largest grid: nine rows, nine columns and two diagonals.
pub(super) const MAX_LINES: usize = 20;

/// A set of lines. Bit i stands for the line whose [`crate::square::Line::index`] is i.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct LineSet(pub u32);

impl LineSet {
    /// The two to four lines that pass through the cell.
    pub fn through(cell: Cell, order: usize) -> Self {
        Self(cell.lines(order).map(|line| 1 << line.index(order)).sum())
    }

    /// The indexes of the lines, in ascending order.
    pub fn iter(self) -> impl Iterator<Item = usize> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            if rest == 0 {
                return None;
            }
            let lowest = rest.trailing_zeros() as usize;
            rest &= rest - 1;
            Some(lowest)
        })
    }
}
