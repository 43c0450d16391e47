//! How each line of a round stands, as far as the player may see.

use super::{Round, RoundKind};
use crate::puzzle::Level;
use crate::square::{Line, Number};
use crate::task::Task;

/// What the player may see of how a line stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LineStatus {
    /// `sum` is left out while the right one is hidden.
    Full {
        is_right: bool,
        sum: Option<Number>,
        excess: Option<Number>,
    },
    /// `is_hopeless` if the numbers that are allowed cannot be so small.
    Needs {
        need: Number,
        is_hopeless: bool,
    },
    /// While the sum is hidden, what an open line has so far.
    SumSoFar(Number),
    Hidden,
}

/// Whether the margins tell of the lines that still have a blank.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Needs {
    #[default]
    Hidden,
    Shown,
}

impl Round {
    /// Hidden where working them out is the player's task, or where they are the answer.
    pub fn needs_at_start(&self) -> Needs {
        match &self.kind {
            RoundKind::Task(Task::Puzzle(puzzle))
                if puzzle.level() == Level::Easy && self.order() <= 4 =>
            {
                Needs::Hidden
            }
            RoundKind::Task(Task::Practice(_)) | RoundKind::Lesson => Needs::Hidden,
            RoundKind::Entry(_) | RoundKind::Task(Task::Puzzle(_)) => Needs::Shown,
        }
    }

    pub fn line_status(&self, line: Line, needs: Needs) -> LineStatus {
        let Ok(so_far) = self.grid.sum(line) else {
            return LineStatus::Hidden;
        };
        if self.grid.blanks_in(line).is_empty() {
            return self.status_when_full(line, so_far, needs);
        }
        if needs == Needs::Hidden {
            return LineStatus::Hidden;
        }
        let Some(sum) = self.sum else {
            return LineStatus::SumSoFar(so_far);
        };
        let Ok(need) = sum.minus(so_far) else {
            return LineStatus::Hidden;
        };
        LineStatus::Needs { need, is_hopeless: !self.allows_any_number() && need <= Number::ZERO }
    }

    fn status_when_full(&self, line: Line, line_sum: Number, needs: Needs) -> LineStatus {
        if self.open_exercise().is_some() && self.sum.is_none() {
            // A line of clues sets the sum, or else the first line that is full.
            let first = self.clues.full_lines().chain(self.grid.full_lines()).next();
            let sum = first.and_then(|line| self.grid.sum(line).ok()).unwrap_or(line_sum);
            return LineStatus::Full {
                is_right: line_sum == sum,
                sum: Some(line_sum),
                excess: line_sum.minus(sum).ok(),
            };
        }
        let mut right_sum = self.sum;
        if let RoundKind::Task(Task::Practice(exercise)) = &self.kind {
            right_sum = Some(exercise.sum);
            // The player has earned no tick for a line of clues.
            let is_given = self.clues.blanks_in(line).is_empty();
            if is_given && (needs == Needs::Hidden || self.sum.is_none()) {
                return LineStatus::Hidden;
            }
        }
        LineStatus::Full {
            is_right: Some(line_sum) == right_sum,
            sum: self.sum.and(Some(line_sum)),
            excess: self.sum.and_then(|sum| line_sum.minus(sum).ok()),
        }
    }
}
