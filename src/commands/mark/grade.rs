//! Grades one answer by comparing it with the puzzle's solution.

use crate::solve::AnyGrid;
use crate::square::{AnySquare, Cell};

/// The grade of an answer. If several variants apply, the answer gets the first of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Grade {
    /// The answer has other numbers in these cells, which the puzzle gave as clues.
    Changed(Vec<Cell>),
    /// The answer has wrong numbers in these cells, which the puzzle left blank.
    Wrong(Vec<Cell>),
    /// Every cell of the answer is blank.
    NoAnswer,
    /// Every blank of the puzzle is filled in correctly, but some clues were not copied.
    OnlyCluesMissing,
    /// Every number in the answer is right, but some cells are still blank.
    Unfinished {
        blanks: usize,
    },
    Right,
}

impl Grade {
    /// Grades an answer, which must have the same order as the puzzle.
    pub(super) fn of(answer: &AnyGrid, clues: &AnyGrid, solution: &AnySquare) -> Self {
        let is_clue = |cell: Cell| clues.get(cell).is_some();
        let differs =
            |&cell: &Cell| answer.get(cell).is_some_and(|value| value != solution.get(cell));
        let (changed, wrong): (Vec<Cell>, Vec<Cell>) =
            Cell::all(clues.order()).filter(differs).partition(|&cell| is_clue(cell));
        if !changed.is_empty() {
            Self::Changed(changed)
        } else if !wrong.is_empty() {
            Self::Wrong(wrong)
        } else if answer.is_full() {
            Self::Right
        } else if answer.is_empty() {
            Self::NoAnswer
        } else if answer.blanks().all(is_clue) {
            Self::OnlyCluesMissing
        } else {
            Self::Unfinished { blanks: answer.blanks().count() }
        }
    }

    /// Returns the word for this grade in the JSON output and in the counts.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Changed(_) => "changed",
            Self::Wrong(_) => "wrong",
            Self::NoAnswer | Self::OnlyCluesMissing | Self::Unfinished { .. } => "unfinished",
            Self::Right => "right",
        }
    }
}
