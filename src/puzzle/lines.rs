//! Sets of a grid's lines, as bits numbered by [`crate::square::Line::index`].

use crate::square::Cell;

/// Nine rows, nine columns and two diagonals.
pub(super) const MAX_LINES: usize = 20;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct LineSet(pub u32);

impl LineSet {
    pub fn through(cell: Cell, order: usize) -> Self {
        Self(cell.lines(order).map(|line| 1 << line.index(order)).sum())
    }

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
