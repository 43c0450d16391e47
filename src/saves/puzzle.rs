//! Converts one unfinished puzzle or practice exercise to and from its saved JSON form.
//!
//! The field names are part of the saved format. Saved rows and columns count from 1.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::format::{default_true, is_known_version, is_true, milliseconds};
use crate::puzzle::{NumberKind, Origin, Puzzle};
use crate::round::Progress;
use crate::solve::AnyGrid;
use crate::solve::classic::NumberSet;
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
}

/// The numbers that the player has pencilled into one cell.
#[derive(Serialize, Deserialize)]
struct SavedNote {
    row: usize,
    column: usize,
    numbers: Vec<i32>,
}

impl SavedNote {
    fn of((cell, numbers): (&Cell, &NumberSet)) -> Self {
        Self { row: cell.row + 1, column: cell.column + 1, numbers: numbers.iter().collect() }
    }

    /// The cell and its pencilled numbers, or `None` if there are no numbers, or if the cell or a
    /// number is out of range for a square with `order` rows.
    fn to_cell_notes(&self, order: usize) -> Option<(Cell, NumberSet)> {
        let is_on_grid = [self.row, self.column].iter().all(|place| (1..=order).contains(place));
        let are_in_range =
            self.numbers.iter().all(|number| (1..=(order * order) as i32).contains(number));
        if !is_on_grid || !are_in_range || self.numbers.is_empty() {
            return None;
        }
        Some((Cell::new(self.row - 1, self.column - 1), self.numbers.iter().copied().collect()))
    }
}

impl SavedPuzzle {
    pub fn of(unfinished: &Progress) -> Self {
        Self {
            version: oldest_version_for(unfinished),
            letters: unfinished
                .puzzle
                .letters
                .iter()
                .map(|&(cell, letter)| (cell.row + 1, cell.column + 1, letter))
                .collect(),
            notes: unfinished.notes.iter().map(SavedNote::of).collect(),
            can_set_best: unfinished.can_set_best,
            id: unfinished.puzzle.id(),
            rows: unfinished
                .grid
                .cells()
                .chunks(unfinished.grid.order())
                .map(<[_]>::to_vec)
                .collect(),
            hints: unfinished.hints,
            hinted: unfinished.hinted.iter().map(|cell| [cell.row + 1, cell.column + 1]).collect(),
            sum_found: unfinished.is_sum_found,
            milliseconds: milliseconds(unfinished.time),
        }
    }

    /// Rebuilds the puzzle, or returns `None` if the entry is invalid: for example, if its version
    /// is unknown, or its rows disagree with the clues that its ID gives.
    pub fn into_unfinished(self) -> Option<Progress> {
        if !is_known_version(self.version) {
            return None;
        }
        let mut puzzle: Puzzle = self.id.parse().ok()?;
        let (clues, order) = (puzzle.clues.clone(), puzzle.order());
        if puzzle.origin != Origin::Classic {
            for &(row, column, letter) in &self.letters {
                let cell =
                    clues.blanks().find(|cell| (cell.row + 1, cell.column + 1) == (row, column))?;
                if !letter.is_alphabetic() {
                    return None;
                }
                puzzle.letters.push((cell, letter));
            }
        }
        let is_square = self.rows.len() == order && self.rows.iter().all(|row| row.len() == order);
        if !is_square {
            return None;
        }
        let saved = AnyGrid::new(self.rows.concat());
        let keeps_clues = Cell::all(order)
            .all(|cell| clues.get(cell).is_none_or(|clue| saved.get(cell) == Some(clue)));
        // A puzzle may hold only different numbers from 1 to n². An exercise may hold any.
        let has_allowed_numbers = match puzzle.origin {
            Origin::Classic => saved.to_classic().is_ok_and(|classic| saved == (&classic).into()),
            _ => true,
        };
        // Clues are taken from the puzzle, to keep their spelling: a clue of 2.0 is saved as 2.
        let grid = AnyGrid::new(Cell::all(order).map(|cell| clues.get(cell).or(saved.get(cell))));
        let notes =
            self.notes.iter().map(|note| note.to_cell_notes(order)).collect::<Option<_>>()?;
        let time = Duration::from_millis(self.milliseconds);
        if !keeps_clues || !has_allowed_numbers {
            return None;
        }
        Some(Progress {
            puzzle,
            grid,
            notes,
            is_sum_found: self.sum_found,
            hints: self.hints,
            hinted: Cell::all(order)
                .filter(|cell| self.hinted.contains(&[cell.row + 1, cell.column + 1]))
                .collect(),
            time,
            can_set_best: self.can_set_best,
        })
    }
}

/// The oldest format that can hold the puzzle, so that as many releases as possible can read it.
fn oldest_version_for(unfinished: &Progress) -> u64 {
    match unfinished.puzzle.origin {
        Origin::Classic if unfinished.notes.is_empty() => 1,
        Origin::Classic => 2,
        _ if needs_format_3(&unfinished.puzzle) => 3,
        _ => 2,
    }
}

/// Whether format 2 cannot hold the exercise. That is so if it accepts more than one answer, if it
/// lists the numbers to use, or if it is in fractions whose common denominator divides none of 16,
/// 18, 20 and 24, such as fifteenths.
fn needs_format_3(exercise: &Puzzle) -> bool {
    let denominator = Number::common_denominator(&exercise.solution.values().collect::<Vec<_>>());
    let has_format_2_denominator =
        denominator.is_some_and(|own| [16, 18, 20, 24].iter().any(|multiple| multiple % own == 0));
    exercise.has_many_answers()
        || exercise.given_numbers.is_some()
        || (exercise.origin == Origin::Practice(NumberKind::Fraction) && !has_format_2_denominator)
}
