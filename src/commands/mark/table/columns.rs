//! Finds the columns that hold the answers to each puzzle, in rows of one width.

use super::answer::{AnswerColumns, AnswerKey, FieldContent};
use super::fields::{TableRow, number_in};
use super::words::heads_marking;
use crate::square::Number;

/// The widest spacing of an answer's columns. A quiz's points and feedback make it 3.
const MAX_STEP: usize = 6;
/// About how many fields are compared with the puzzle. A larger class is sampled evenly.
const MAX_SAMPLED_FIELDS: usize = 20_000;

/// Why a set of columns is taken for the answer. A later variant is a better reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum ColumnFit {
    /// Nothing fits, and these are the last n² columns of numbers.
    Guessed,
    /// Most of the numbers agree with the solution.
    Solution,
    /// Most pupils have all the clues here, or have left out exactly the clues.
    Clues,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct ChosenColumns {
    pub columns: AnswerColumns,
    pub fit: ColumnFit,
    /// How many numbers in the sampled rows agree with the solution.
    pub agreed: usize,
}

/// The cells of each field of some rows, by row and then by column. `None` is an unreadable field.
type SampledCells = Vec<Vec<Option<Vec<Option<Number>>>>>;

/// The search among rows of one width.
pub(super) struct ColumnSearch<'a> {
    rows: Vec<&'a TableRow>,
    heading: Option<&'a TableRow>,
    /// Whether each column may still be given to a puzzle.
    is_free: Vec<bool>,
}

impl<'a> ColumnSearch<'a> {
    pub fn new(rows: &[&'a TableRow], heading: Option<&'a TableRow>) -> Self {
        let width = rows.first().map_or(0, |row| row.width());
        let step = (rows.len() * width).div_ceil(MAX_SAMPLED_FIELDS).max(1);
        let is_free = |column| heading.is_none_or(|row| !heads_marking(row.field(column)));
        Self {
            rows: rows.iter().copied().step_by(step).collect(),
            heading,
            is_free: (0..width).map(is_free).collect(),
        }
    }

    /// Gives each puzzle its own columns. The puzzles with the best evidence choose first.
    pub fn assign(mut self, keys: &[AnswerKey]) -> Vec<Option<ChosenColumns>> {
        let fitting: Vec<Vec<ChosenColumns>> = keys.iter().map(|key| self.fitting(key)).collect();
        let mut chosen = vec![None; keys.len()];
        for fit in [ColumnFit::Clues, ColumnFit::Solution] {
            for (choice, sets) in chosen.iter_mut().zip(&fitting) {
                if choice.is_none() {
                    *choice = self.first_of(sets, fit);
                    self.take(*choice);
                }
            }
        }
        for (choice, key) in chosen.iter_mut().zip(keys).rev() {
            if choice.is_none() {
                *choice = self.last_numbers(key);
                self.take(*choice);
            }
        }
        chosen
    }

    fn take(&mut self, chosen: Option<ChosenColumns>) {
        for column in chosen.iter().flat_map(|chosen| chosen.columns.iter()) {
            self.is_free[column] = false;
        }
    }

    fn are_free(&self, columns: AnswerColumns) -> bool {
        columns.iter().all(|column| self.is_free.get(column) == Some(&true))
    }

    /// Returns the set that starts first, because a later one may be the model answer. A set that
    /// only crosses the real one can fit by chance, so the best of those that share a column wins.
    fn first_of(&self, sets: &[ChosenColumns], fit: ColumnFit) -> Option<ChosenColumns> {
        let sets = sets.iter().filter(|set| set.fit == fit && self.are_free(set.columns));
        let mut best = *sets.clone().min_by_key(|set| (set.columns.first, set.columns.step))?;
        for set in sets {
            let shared = set.columns.iter().filter(|&column| best.columns.contains(column)).count();
            if shared > 0 && set.agreed > best.agreed {
                best = *set;
            }
        }
        Some(best)
    }

    fn fitting(&self, key: &AnswerKey) -> Vec<ChosenColumns> {
        let mut sets = Vec::new();
        for content in [FieldContent::Cell, FieldContent::Row, FieldContent::Square] {
            let count = key.solution.len() / key.cells_in(content);
            if count > self.is_free.len() {
                continue;
            }
            let read = |row: &&TableRow| {
                row.fields().map(|field| key.read_field(field, content).ok()).collect()
            };
            let cells: SampledCells = self.rows.iter().map(read).collect();
            for step in 1..=if count == 1 { 1 } else { MAX_STEP } {
                for first in 0..self.is_free.len() {
                    let columns = AnswerColumns { content, first, step, count };
                    if self.are_free(columns) {
                        sets.extend(Agreement::of(&cells, columns, key).choice(columns));
                    }
                }
            }
        }
        sets
    }

    /// Returns the last n² adjacent columns of numbers. If the pupils left gaps, it is the last n²
    /// columns that hold no text, leaving out the empty ones that pad the table.
    fn last_numbers(&self, key: &AnswerKey) -> Option<ChosenColumns> {
        let width = self.is_free.len();
        let numbers_in =
            |column| self.rows.iter().filter_map(|row| number_in(row.field(column))).count();
        let is_text = |column| {
            let read = |row: &&TableRow| key.read_field(row.field(column), FieldContent::Cell);
            self.rows.iter().map(read).filter(Result::is_err).count() > numbers_in(column)
        };
        let has_numbers: Vec<bool> = (0..width).map(|column| numbers_in(column) > 0).collect();
        let has_text: Vec<bool> = (0..width).map(is_text).collect();
        let count = key.solution.len();
        let sets = (0..width)
            .map(|first| AnswerColumns { content: FieldContent::Cell, first, step: 1, count })
            .filter(|&set| self.are_free(set) && !set.iter().any(|column| has_text[column]));
        let columns = match sets.clone().rfind(|set| set.iter().all(|column| has_numbers[column])) {
            Some(full) => full,
            None => {
                let is_used = |column: &usize| {
                    self.heading.is_some_and(|row| !row.field(*column).is_empty())
                        || self.rows.iter().any(|row| !row.field(*column).is_empty())
                };
                let last_used = (0..width).rfind(is_used)?;
                let mut sets: Vec<AnswerColumns> = sets.collect();
                let within = sets.iter().filter(|set| set.last() <= last_used).count();
                sets.truncate(within.max(1));
                // With two sets to choose from, and gaps in both, the cells could be out of step.
                let [only] = sets[..] else { return None };
                only
            }
        };
        Some(ChosenColumns { columns, fit: ColumnFit::Guessed, agreed: 0 })
    }
}

/// How well what the pupils wrote in one set of columns agrees with a puzzle.
#[derive(Default)]
struct Agreement {
    /// The pupils who wrote a number in the set.
    pupils: usize,
    pupils_with_clues: usize,
    /// The pupils who left every clue out, and have most of the blanks right.
    pupils_with_only_blanks: usize,
    numbers: usize,
    agreed: usize,
    unreadable: usize,
}

impl Agreement {
    fn of(rows: &SampledCells, columns: AnswerColumns, key: &AnswerKey) -> Self {
        let clue_count = key.clues.iter().flatten().count();
        let per_field = key.cells_in(columns.content);
        let mut total = Self::default();
        for row in rows {
            let (mut numbers, mut agreed, mut clues_written, mut clues_right) = (0, 0, 0, 0);
            let mut unreadable = 0;
            for (index, column) in columns.iter().enumerate() {
                let Some(cells) = &row[column] else {
                    unreadable += per_field;
                    continue;
                };
                for (at, cell) in (index * per_field..).zip(cells) {
                    let Some(value) = cell else { continue };
                    numbers += 1;
                    agreed += usize::from(*value == key.solution[at]);
                    clues_written += usize::from(key.clues[at].is_some());
                    clues_right += usize::from(key.clues[at] == *cell);
                }
            }
            if numbers == 0 {
                continue;
            }
            let has_most_blanks = 2 * agreed > key.clues.len() - clue_count;
            total.pupils += 1;
            total.pupils_with_clues += usize::from(clue_count > 0 && clues_right == clue_count);
            total.pupils_with_only_blanks += usize::from(clues_written == 0 && has_most_blanks);
            total.numbers += numbers;
            total.agreed += agreed;
            total.unreadable += unreadable;
        }
        total
    }

    fn choice(&self, columns: AnswerColumns) -> Option<ChosenColumns> {
        let in_place = self.pupils_with_clues + self.pupils_with_only_blanks;
        let is_plausible = self.agreed > self.unreadable;
        // One number that agrees, such as a score beside empty columns, could be chance.
        let most_agree = 2 * self.agreed > self.numbers && self.agreed > self.pupils;
        let fit = if is_plausible && 2 * in_place > self.pupils {
            ColumnFit::Clues
        } else if is_plausible && (most_agree || in_place > 0 && 4 * in_place >= self.pupils) {
            ColumnFit::Solution
        } else {
            return None;
        };
        Some(ChosenColumns { columns, fit, agreed: self.agreed })
    }
}
