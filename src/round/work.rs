//! The player's work on a square: its numbers and notes, and the history that undo and redo follow.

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

/// The most changes that are saved for undo, and again for redo.
const MOST_SAVED_CHANGES: usize = 1_000;

#[derive(Clone, Debug)]
pub(crate) struct Work {
    /// The clues together with everything that has been filled in.
    pub grid: AnyGrid,
    pub notes: Notes,
    /// The changes that are in effect, oldest first.
    done: Vec<Change>,
    /// The changes that can be redone, with the most recently undone last.
    undone: Vec<Change>,
    /// For each cell, the indices in `done` of the changes to its number.
    changes_to: BTreeMap<Cell, Vec<usize>>,
}

impl Work {
    pub fn starting_from(clues: AnyGrid) -> Self {
        Self::restored(clues, Notes::new(), Vec::new(), Vec::new())
    }

    pub fn restored(grid: AnyGrid, notes: Notes, done: Vec<Change>, undone: Vec<Change>) -> Self {
        let mut work = Self { grid, notes, done: Vec::new(), undone, changes_to: BTreeMap::new() };
        for change in done {
            work.push(change);
        }
        work
    }

    /// Returns a copy with as much of the history as is saved.
    pub fn to_save(&self) -> Self {
        let latest = |all: &[Change]| all[all.len().saturating_sub(MOST_SAVED_CHANGES)..].to_vec();
        Self::restored(
            self.grid.clone(),
            self.notes.clone(),
            latest(&self.done),
            latest(&self.undone),
        )
    }

    pub fn without_history(&self) -> Self {
        Self { notes: self.notes.clone(), ..Self::starting_from(self.grid.clone()) }
    }

    pub fn done(&self) -> &[Change] {
        &self.done
    }

    pub fn undone(&self) -> &[Change] {
        &self.undone
    }

    /// Returns the index in [`Self::done`] of the latest change to the cell's number.
    pub fn last_change_to(&self, cell: Cell) -> Option<usize> {
        self.changes_to.get(&cell)?.last().copied()
    }

    /// Returns the cell that was filled most recently, of those that still hold a number.
    pub fn last_placed(&self) -> Option<Cell> {
        self.done.iter().rev().find_map(|change| match *change {
            Change::Edit { cell, after: Some(_), .. } if self.grid.get(cell).is_some() => {
                Some(cell)
            }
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
    pub fn record(&mut self, change: Change) {
        change.make(&mut self.grid, &mut self.notes);
        self.push(change);
        self.undone.clear();
    }

    /// Sets or clears a cell without any check.
    pub fn edit(&mut self, cell: Cell, after: Option<Number>) {
        let before = self.grid.get(cell);
        if before != after {
            self.record(Change::Edit { cell, before, after });
        }
    }

    pub fn undo(&mut self) -> Option<Change> {
        let change = self.done.pop()?;
        for cell in change.cells() {
            self.changes_to.entry(cell).or_default().pop();
        }
        change.take_back(&mut self.grid, &mut self.notes);
        self.undone.push(change.clone());
        Some(change)
    }

    pub fn redo(&mut self) -> Option<Change> {
        let change = self.undone.pop()?;
        change.make(&mut self.grid, &mut self.notes);
        self.push(change.clone());
        Some(change)
    }

    /// Clears everything but the clues, and returns how many numbers and cells of notes that was.
    pub fn restart(&mut self, clues: &AnyGrid) -> usize {
        let entries = self.entries(clues);
        let cleared = entries.len() + self.notes.len();
        if cleared > 0 {
            self.record(Change::Restart(entries, self.notes.clone()));
        }
        cleared
    }

    /// Returns the numbers that are not clues, with their cells, in reading order.
    pub fn entries(&self, clues: &AnyGrid) -> Vec<(Cell, Number)> {
        clues.blanks().filter_map(|cell| Some((cell, self.grid.get(cell)?))).collect()
    }
}
