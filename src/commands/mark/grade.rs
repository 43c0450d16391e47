//! Marking an answer to a puzzle that was set.

use crate::algebra::AnyGrid;
use crate::square::Cell;
use crate::task::Task;

/// The first of these that holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Grade {
    /// These cells of clues hold other numbers.
    Changed(Vec<Cell>),
    Wrong(Vec<Cell>),
    Unfinished {
        blanks: usize,
    },
    Right,
}

impl Grade {
    /// The answer must have the task's order.
    pub fn of(answer: &AnyGrid, task: &Task) -> Self {
        let (clues, solution) = (task.clues(), task.solution());
        let differs =
            |cell: &Cell| answer.get(*cell).is_some_and(|value| value != solution.get(*cell));
        let (changed, wrong): (Vec<Cell>, Vec<Cell>) =
            Cell::all(task.order()).filter(differs).partition(|&cell| clues.get(cell).is_some());
        if !changed.is_empty() {
            Self::Changed(changed)
        } else if !wrong.is_empty() {
            Self::Wrong(wrong)
        } else if answer.is_full() {
            Self::Right
        } else {
            Self::Unfinished { blanks: answer.blanks().count() }
        }
    }

    pub fn name(&self) -> &'static str {
        match self {
            Self::Changed(_) => "changed",
            Self::Wrong(_) => "wrong",
            Self::Unfinished { .. } => "unfinished",
            Self::Right => "right",
        }
    }
}
