//! Converts one unfinished puzzle to and from its saved JSON form.
//!
//! The field names are part of the saved format. Saved rows and columns count from 1.

use std::collections::BTreeSet;
use std::time::Duration;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::format::{LATEST_VERSION, default_true, is_known_version, is_true, milliseconds};
use crate::puzzle::{Puzzle, SumRange};
use crate::round::{Change, Notes, Progress, Work};
use crate::solve::{AnyGrid, given_numbers};
use crate::square::{Cell, Number};

#[derive(Serialize, Deserialize)]
pub(super) struct SavedPuzzle {
    version: u64,
    /// The puzzle's ID, from which its clues are rebuilt.
    id: String,
    /// The clues and the player's entries, with `None` for a blank.
    rows: Vec<Vec<Option<Number>>>,
    /// How many hints the player has asked for.
    hints: u32,
    /// The time played so far.
    milliseconds: u64,
    /// Whether solving the puzzle may set a best time.
    #[serde(default = "default_true", skip_serializing_if = "is_true")]
    can_set_best: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    notes: Vec<SavedNote>,
    /// Whether a hint has found the hidden magic sum.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    sum_found: bool,
    /// The `[row, column]` of each cell that a hint has filled.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    hinted: Vec<[usize; 2]>,
    /// The row, column and letter of each blank that is labelled with a letter.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    letters: Vec<(usize, usize, char)>,
    /// The lowest and the highest sum that `--sum` allowed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    sums: Option<[Number; 2]>,
    /// The date of a daily puzzle.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    daily: Option<Date>,
    /// The changes that `undo` takes back, and those that `redo` makes again. The next one is last.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    undo: Vec<SavedChange>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    redo: Vec<SavedChange>,
}

/// The numbers that the player has pencilled into one cell.
#[derive(Serialize, Deserialize)]
struct SavedNote {
    row: usize,
    column: usize,
    numbers: BTreeSet<Number>,
}

/// A row, a column and the number in that cell.
type SavedEntry = (usize, usize, Number);

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum SavedChange {
    Put { row: usize, column: usize, before: Option<Number>, after: Option<Number> },
    Swap([SavedEntry; 2]),
    Note(SavedNote),
    Restart { numbers: Vec<SavedEntry>, notes: Vec<SavedNote> },
}

impl SavedNote {
    fn of((cell, numbers): (&Cell, &BTreeSet<Number>)) -> Self {
        Self { row: cell.row + 1, column: cell.column + 1, numbers: numbers.clone() }
    }
}

impl SavedChange {
    fn of(change: &Change) -> Self {
        let entry = |&(cell, value): &(Cell, Number)| (cell.row + 1, cell.column + 1, value);
        match change {
            &Change::Edit { cell, before, after } => {
                Self::Put { row: cell.row + 1, column: cell.column + 1, before, after }
            }
            Change::Swap(entries) => Self::Swap(entries.each_ref().map(entry)),
            Change::Note(cell, numbers) => Self::Note(SavedNote::of((cell, numbers))),
            Change::Restart(entries, notes) => Self::Restart {
                numbers: entries.iter().map(entry).collect(),
                notes: notes.iter().map(SavedNote::of).collect(),
            },
        }
    }
}

impl SavedPuzzle {
    pub fn of(progress: &Progress) -> Self {
        let Progress { puzzle, work, .. } = progress;
        Self {
            version: LATEST_VERSION,
            id: puzzle.id(),
            rows: work.grid.cells().chunks(puzzle.order()).map(<[_]>::to_vec).collect(),
            hints: progress.hints,
            milliseconds: milliseconds(progress.time),
            can_set_best: progress.can_set_best,
            notes: work.notes.iter().map(SavedNote::of).collect(),
            sum_found: progress.is_sum_found,
            hinted: progress.hinted.iter().map(|cell| [cell.row + 1, cell.column + 1]).collect(),
            letters: puzzle
                .letters
                .iter()
                .map(|&(cell, letter)| (cell.row + 1, cell.column + 1, letter))
                .collect(),
            sums: progress.sums.map(|sums| [sums.low, sums.high]),
            daily: progress.daily,
            undo: work.done().iter().map(SavedChange::of).collect(),
            redo: work.undone().iter().map(SavedChange::of).collect(),
        }
    }

    /// Rebuilds the puzzle, or returns `None` if the entry is invalid: for example, if its version
    /// is unknown, or its rows disagree with the clues that its ID gives.
    pub fn into_progress(self) -> Option<Progress> {
        if !is_known_version(self.version) {
            return None;
        }
        let mut puzzle: Puzzle = self.id.parse().ok()?;
        let checker = Validator { clues: puzzle.clues.clone(), numbers: puzzle.numbers() };
        for (row, column, letter) in self.letters {
            puzzle
                .letters
                .push((checker.blank(row, column).filter(|_| letter.is_alphabetic())?, letter));
        }
        let changes = |saved: Vec<SavedChange>| {
            saved.into_iter().map(|change| checker.change(change)).collect::<Option<_>>()
        };
        let (grid, notes) = (checker.grid(&self.rows)?, checker.notes(self.notes)?);
        Some(Progress {
            puzzle,
            work: Work::restored(grid, notes, changes(self.undo)?, changes(self.redo)?),
            is_sum_found: self.sum_found,
            hints: self.hints,
            hinted: self
                .hinted
                .iter()
                .filter_map(|&[row, column]| checker.blank(row, column))
                .collect(),
            time: Duration::from_millis(self.milliseconds),
            can_set_best: self.can_set_best,
            sums: self.sums.map(|[low, high]| SumRange { low, high }),
            daily: self.daily,
        })
    }
}

/// Turns saved fields into the game's values. Each method returns `None` for a cell or a number
/// that no move could have touched.
struct Validator {
    clues: AnyGrid,
    /// The numbers to use, or `None` if any are allowed.
    numbers: Option<Vec<Number>>,
}

impl Validator {
    fn blank(&self, row: usize, column: usize) -> Option<Cell> {
        let places = 1..=self.clues.order();
        let cell = (places.contains(&row) && places.contains(&column))
            .then(|| Cell::new(row - 1, column - 1))?;
        self.clues.get(cell).is_none().then_some(cell)
    }

    fn allows(&self, value: &Number) -> bool {
        self.numbers.as_ref().is_none_or(|numbers| numbers.binary_search(value).is_ok())
    }

    fn grid(&self, rows: &[Vec<Option<Number>>]) -> Option<AnyGrid> {
        let order = self.clues.order();
        if rows.len() != order || rows.iter().any(|row| row.len() != order) {
            return None;
        }
        // Clues are taken from the puzzle, to keep their spelling: a clue of 2.0 is saved as 2.
        let saved = AnyGrid::new(rows.concat());
        let grid =
            AnyGrid::new(Cell::all(order).map(|cell| self.clues.get(cell).or(saved.get(cell))));
        let uses_each_once = |numbers: &Vec<Number>| given_numbers::ranks(&grid, numbers).is_ok();
        (grid == saved && self.numbers.as_ref().is_none_or(uses_each_once)).then_some(grid)
    }

    fn note(
        &self,
        SavedNote { row, column, numbers }: SavedNote,
    ) -> Option<(Cell, BTreeSet<Number>)> {
        let is_valid = !numbers.is_empty() && numbers.iter().all(|value| self.allows(value));
        Some((self.blank(row, column).filter(|_| is_valid)?, numbers))
    }

    fn notes(&self, saved: Vec<SavedNote>) -> Option<Notes> {
        saved.into_iter().map(|note| self.note(note)).collect()
    }

    fn entry(&self, (row, column, value): SavedEntry) -> Option<(Cell, Number)> {
        Some((self.blank(row, column).filter(|_| self.allows(&value))?, value))
    }

    fn change(&self, saved: SavedChange) -> Option<Change> {
        Some(match saved {
            SavedChange::Put { row, column, before, after } => {
                let is_valid = before.iter().chain(&after).all(|value| self.allows(value));
                Change::Edit { cell: self.blank(row, column).filter(|_| is_valid)?, before, after }
            }
            SavedChange::Swap([first, second]) => {
                Change::Swap([self.entry(first)?, self.entry(second)?])
            }
            SavedChange::Note(note) => {
                self.note(note).map(|(cell, numbers)| Change::Note(cell, numbers))?
            }
            SavedChange::Restart { numbers, notes } => {
                let entries =
                    numbers.into_iter().map(|entry| self.entry(entry)).collect::<Option<_>>()?;
                Change::Restart(entries, self.notes(notes)?)
            }
        })
    }
}
