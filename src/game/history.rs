//! The changes that can be taken back, and made again.

use crate::algebra::AnyGrid;
use crate::square::{Cell, Number};

/// What one undo takes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    Edit {
        cell: Cell,
        before: Option<Number>,
        after: Option<Number>,
    },
    /// Two cells, with the numbers that they held before.
    Swap([(Cell, Number); 2]),
}

impl Change {
    pub fn cells(self) -> Vec<Cell> {
        match self {
            Self::Edit { cell, .. } => vec![cell],
            Self::Swap([(first, _), (second, _)]) => vec![first, second],
        }
    }

    pub(super) fn make(self, grid: &mut AnyGrid) {
        match self {
            Self::Edit { cell, after, .. } => grid.set(cell, after),
            Self::Swap([(first, _), (second, _)]) => grid.swap(first, second),
        }
    }

    pub(super) fn take_back(self, grid: &mut AnyGrid) {
        match self {
            Self::Edit { cell, before, .. } => grid.set(cell, before),
            Self::Swap(_) => self.make(grid),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct History {
    done: Vec<Change>,
    undone: Vec<Change>,
}

impl History {
    /// Oldest first.
    pub fn done(&self) -> &[Change] {
        &self.done
    }

    pub fn record(&mut self, change: Change, grid: &mut AnyGrid) {
        change.make(grid);
        self.done.push(change);
        self.undone.clear();
    }

    pub fn undo(&mut self, grid: &mut AnyGrid) -> Option<Change> {
        let change = self.done.pop()?;
        change.take_back(grid);
        self.undone.push(change);
        Some(change)
    }

    pub fn redo(&mut self, grid: &mut AnyGrid) -> Option<Change> {
        let change = self.undone.pop()?;
        change.make(grid);
        self.done.push(change);
        Some(change)
    }
}
