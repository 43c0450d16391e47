//! Judges whether one set of columns holds the class's answers to a puzzle.

use super::answer::{AnswerColumns, FieldCells};
use crate::commands::mark::key::{Agreement, AnswerKey};

/// Why a set of columns is taken for the answer. A later variant is a better reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum ColumnFit {
    /// Nothing fits, and these are the last n² columns of numbers.
    Guessed,
    /// Most of the numbers are correct, or at least a quarter of the pupils have the clues here.
    Solution,
    /// Most pupils have all the clues here, or have left out exactly the clues.
    Clues,
}

/// A set of columns, with the evidence that it holds the answers to a puzzle.
#[derive(Clone, Copy, Debug)]
pub(super) struct ChosenColumns {
    pub columns: AnswerColumns,
    pub fit: ColumnFit,
    /// How many correct numbers the sampled rows have in these columns.
    pub correct: usize,
}

/// The cells in each field of one row, with `None` for a field that cannot be read.
pub(super) type ParsedRow = Vec<Option<FieldCells>>;

/// Compares what the pupils wrote in some columns with a puzzle. Returns `None` if it does not fit.
pub(super) fn judge(
    columns: AnswerColumns,
    rows: &[ParsedRow],
    key: &AnswerKey,
) -> Option<ChosenColumns> {
    let mut counts = ColumnCounts::default();
    for row in rows {
        counts.add_pupil(row, columns, key);
    }
    Some(ChosenColumns { columns, fit: counts.fit()?, correct: counts.correct })
}

/// What a class wrote in one set of columns. A pupil with no number there is not counted at all.
#[derive(Default)]
struct ColumnCounts {
    pupils: usize,
    /// The pupils who copied every clue, or who left every clue out and have most blanks right.
    pupils_matching_clues: usize,
    numbers: usize,
    correct: usize,
    unreadable_cells: usize,
}

impl ColumnCounts {
    fn add_pupil(&mut self, row: &ParsedRow, columns: AnswerColumns, key: &AnswerKey) {
        let cells_per_field = columns.content.cell_count(key.order);
        let mut agreement = Agreement::default();
        let mut unreadable_cells = 0;
        for (index, column) in columns.iter().enumerate() {
            match &row[column] {
                Some(cells) => agreement.add(cells, index * cells_per_field, key),
                None => unreadable_cells += cells_per_field,
            }
        }
        if agreement.numbers == 0 {
            return;
        }
        self.pupils += 1;
        self.pupils_matching_clues += usize::from(matches_clues(&agreement, key));
        self.numbers += agreement.numbers;
        self.correct += agreement.correct;
        self.unreadable_cells += unreadable_cells;
    }

    fn fit(&self) -> Option<ColumnFit> {
        if self.correct <= self.unreadable_cells {
            return None;
        }
        if 2 * self.pupils_matching_clues > self.pupils {
            return Some(ColumnFit::Clues);
        }
        let does_a_quarter_match = 4 * self.pupils_matching_clues >= self.pupils;
        // One correct number for each pupil, such as a score beside empty columns, could be chance.
        let are_most_correct = 2 * self.correct > self.numbers && self.correct > self.pupils;
        if does_a_quarter_match || are_most_correct { Some(ColumnFit::Solution) } else { None }
    }
}

/// Whether a pupil copied every clue, or left every clue out and has most of the blanks right.
fn matches_clues(agreement: &Agreement, key: &AnswerKey) -> bool {
    let clues = key.clue_count();
    if agreement.kept_clues + agreement.changed_clues > 0 {
        return agreement.kept_clues == clues;
    }
    let blanks = key.cell_count() - clues;
    2 * agreement.correct > blanks
}
