//! The undo and redo history of a round.

use std::collections::{BTreeMap, BTreeSet};

use crate::solve::AnyGrid;
use crate::square::{Cell, Number};

/// The candidates that the player has pencilled into each cell. A cell without notes has no entry.
pub(crate) type Notes = BTreeMap<Cell, BTreeSet<Number>>;

/// One change to the grid or the notes, which one undo takes back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    /// A cell was filled, overwritten or cleared. `None` is a blank.
    Edit { cell: Cell, before: Option<Number>, after: Option<Number> },
    /// Two cells traded numbers. Each is given with the number that it held before.
    Swap([(Cell, Number); 2]),
    /// Each of these numbers was added to the cell's notes, or removed if it was there already.
    Note(Cell, BTreeSet<Number>),
    /// A restart cleared these numbers from these cells, and these notes.
    Restart(Vec<(Cell, Number)>, Notes),
}

impl Change {
    /// Returns the cells whose numbers this change alters. A change of notes alters none.
    pub fn cells(&self) -> Vec<Cell> {
        match self {
            Self::Edit { cell, .. } => vec![*cell],
            Self::Swap(places) => places.map(|(cell, _)| cell).into(),
            Self::Note(..) => Vec::new(),
            Self::Restart(entries, _) => entries.iter().map(|&(cell, _)| cell).collect(),
        }
    }

    fn make(&self, grid: &mut AnyGrid, notes: &mut Notes) {
        match *self {
            Self::Edit { cell, after, .. } => grid.set(cell, after),
            Self::Swap([(first, _), (second, _)]) => grid.swap(first, second),
            Self::Note(cell, ref toggled) => {
                let before = notes.remove(&cell).unwrap_or_default();
                let after = &before ^ toggled;
                if !after.is_empty() {
                    notes.insert(cell, after);
                }
            }
            Self::Restart(ref entries, _) => {
                notes.clear();
                for &(cell, _) in entries {
                    grid.set(cell, None);
                }
            }
        }
    }

    pub(super) fn take_back(&self, grid: &mut AnyGrid, notes: &mut Notes) {
        match *self {
            Self::Edit { cell, before, .. } => grid.set(cell, before),
            // A swap or a toggle is undone by making it again.
            Self::Swap(_) | Self::Note(..) => self.make(grid, notes),
            Self::Restart(ref entries, ref cleared) => {
                notes.clone_from(cleared);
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
    /// The changes that can be redone, with the most recently undone last.
    undone: Vec<Change>,
    /// For each cell, the indices in `done` of the changes to its number.
    changes_to: BTreeMap<Cell, Vec<usize>>,
}

impl History {
    pub fn restored(done: Vec<Change>, undone: Vec<Change>) -> Self {
        let mut history = Self { undone, ..Self::default() };
        for change in done {
            history.push(change);
        }
        history
    }

    /// Returns the changes that can be redone, with the most recently undone last.
    pub fn undone(&self) -> &[Change] {
        &self.undone
    }

    /// Returns the changes that are in effect, oldest first.
    pub fn done(&self) -> &[Change] {
        &self.done
    }

    /// Returns the index in `Self::done` of the latest change to the cell's number.
    pub fn last_change_to(&self, cell: Cell) -> Option<usize> {
        self.changes_to.get(&cell)?.last().copied()
    }

    /// Returns the cell that was filled most recently, of those that hold a number in `grid`.
    pub fn last_placed(&self, grid: &AnyGrid) -> Option<Cell> {
        self.done.iter().rev().find_map(|change| match *change {
            Change::Edit { cell, after: Some(_), .. } if grid.get(cell).is_some() => Some(cell),
            _ => None,
        })
    }

    fn push(&mut self, change: Change) {
        for cell in change.cells() {
            self.changes_to.entry(cell).or_default().push(self.done.len());
        }
        self.done.push(change);
    }

    /// Makes a new change and remembers it. What was undone before can no longer be redone.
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
