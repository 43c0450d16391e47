//! The changes that can be taken back, and made again.

use std::collections::BTreeMap;

use crate::algebra::AnyGrid;
use crate::puzzle::NumberSet;
use crate::square::{Cell, Number};

/// The candidates that the player has pencilled in. No set is empty.
pub(crate) type Notes = BTreeMap<Cell, NumberSet>;

/// What one undo takes back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    Edit {
        cell: Cell,
        before: Option<Number>,
        after: Option<Number>,
    },
    /// Two cells, with the numbers that they held before.
    Swap([(Cell, Number); 2]),
    /// These were added to the cell's notes, or taken out if they were there.
    Note(Cell, NumberSet),
    /// The player's numbers, all cleared at once.
    Restart(Vec<(Cell, Number)>),
}

impl Change {
    /// The cells whose numbers it changes.
    pub fn cells(&self) -> Vec<Cell> {
        match self {
            Self::Edit { cell, .. } => vec![*cell],
            Self::Swap(places) => places.map(|(cell, _)| cell).into(),
            Self::Note(..) => Vec::new(),
            Self::Restart(entries) => entries.iter().map(|&(cell, _)| cell).collect(),
        }
    }

    fn make(&self, grid: &mut AnyGrid, notes: &mut Notes) {
        match *self {
            Self::Edit { cell, after, .. } => grid.set(cell, after),
            Self::Swap([(first, _), (second, _)]) => grid.swap(first, second),
            Self::Note(cell, toggled) => {
                let before = notes.remove(&cell).unwrap_or_default();
                let after = (before | toggled) - (before & toggled);
                if !after.is_empty() {
                    notes.insert(cell, after);
                }
            }
            Self::Restart(ref entries) => {
                for &(cell, _) in entries {
                    grid.set(cell, None);
                }
            }
        }
    }

    pub(super) fn take_back(&self, grid: &mut AnyGrid, notes: &mut Notes) {
        match *self {
            Self::Edit { cell, before, .. } => grid.set(cell, before),
            Self::Swap(_) | Self::Note(..) => self.make(grid, notes),
            Self::Restart(ref entries) => {
                for &(cell, value) in entries {
                    grid.set(cell, Some(value));
                }
            }
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct History {
    done: Vec<Change>,
    undone: Vec<Change>,
    /// For each cell, the places in `done` of the changes to its number.
    changes_to: BTreeMap<Cell, Vec<usize>>,
}

impl History {
    /// Oldest first.
    pub fn done(&self) -> &[Change] {
        &self.done
    }

    /// The place in [`Self::done`] of the latest change to the cell's number.
    pub fn last_change_to(&self, cell: Cell) -> Option<usize> {
        self.changes_to.get(&cell)?.last().copied()
    }

    fn push(&mut self, change: Change) {
        for cell in change.cells() {
            self.changes_to.entry(cell).or_default().push(self.done.len());
        }
        self.done.push(change);
    }

    pub fn record(&mut self, change: Change, grid: &mut AnyGrid, notes: &mut Notes) {
        change.make(grid, notes);
        self.push(change);
        self.undone.clear();
    }

    pub fn undo(&mut self, grid: &mut AnyGrid, notes: &mut Notes) -> Option<Change> {
        let change = self.done.pop()?;
        for cell in change.cells() {
            self.changes_to.entry(cell).or_default().pop();
        }
        change.take_back(grid, notes);
        self.undone.push(change.clone());
        Some(change)
    }

    pub fn redo(&mut self, grid: &mut AnyGrid, notes: &mut Notes) -> Option<Change> {
        let change = self.undone.pop()?;
        change.make(grid, notes);
        self.push(change.clone());
        Some(change)
    }
}
