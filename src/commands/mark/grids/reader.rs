//! Hands a text to the reader of squares, and turns what it finds into pupils' answers.

use crate::algebra::AnyGrid;
use crate::commands::mark::class::{ClassNote, PupilAnswer, PupilWork};
use crate::commands::mark::key::AnswerKey;
use crate::read;

/// An answer that has been found in the text, but not yet given to a pupil.
pub(super) struct FoundGrid {
    pub answer: PupilAnswer,
    /// The name that the reader found, such as the label in `Ada: 4 9 2 3 5 7 8 1 6`.
    pub label: Option<String>,
    pub notes: Vec<ClassNote>,
}

impl From<PupilAnswer> for FoundGrid {
    fn from(answer: PupilAnswer) -> Self {
        Self { answer, label: None, notes: Vec::new() }
    }
}

pub(super) fn count_unreadable(grids: &[FoundGrid]) -> usize {
    grids.iter().filter(|found| found.answer.grid().is_none()).count()
}

/// Reads a text once for each size of puzzle, and returns the reading with the fewest unreadable
/// grids. In a tie the larger size wins, because a small grid with totals is the rarer of the two.
pub(super) fn read_in_any_order(
    text: &str,
    first_line: usize,
    keys: &[AnswerKey],
) -> Vec<FoundGrid> {
    let mut orders: Vec<usize> = keys.iter().map(|key| key.order).collect();
    orders.sort_unstable();
    orders.dedup();
    let readings = orders.into_iter().rev().map(|order| read_grids(text, first_line, order));
    readings.min_by_key(|grids| count_unreadable(grids)).unwrap_or_default()
}

fn read_grids(text: &str, first_line: usize, order: usize) -> Vec<FoundGrid> {
    let mut grids = Vec::new();
    for found in read::pupil_answers(text, first_line, order) {
        let work = match found.reading {
            Ok(reading) => PupilWork::Grid(AnyGrid::new(reading.cells.into_vec())),
            Err(error) => PupilWork::Unreadable(error.to_string()),
        };
        let answer = PupilAnswer { line: found.line, work };
        grids.push(FoundGrid { answer, label: found.name, notes: Vec::new() });
    }
    grids
}
