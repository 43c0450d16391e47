//! Works out what the player is shown beside each line (a row, a column or a diagonal), without
//! giving away a hidden sum. The sum that every line must make is "hidden" in a puzzle that
//! leaves it for the player to find.

use std::cmp::Reverse;

use super::{Round, RoundKind};
use crate::square::{Cell, Line, Number};

/// What is shown beside one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LineStatus {
    /// The line has no blank. `sum` is its total, and `excess` is how far that lies above the right
    /// sum. Both are `None` if they would give a hidden sum away.
    Full { is_right: bool, sum: Option<Number>, excess: Option<Number> },
    /// The line's blanks must add up to `need`. `is_hopeless` is set if that is 0 or less in a
    /// square of 1 to n².
    Needs { need: Number, is_hopeless: bool },
    /// The total so far of a line with blanks, which is shown while the right sum is hidden.
    SumSoFar(Number),
    /// Nothing is shown.
    Hidden,
}

/// Whether a line that still has a blank is shown with what it needs to reach the sum.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum NeedsDisplay {
    #[default]
    Hidden,
    Shown,
}

impl Round {
    /// Says whether the round starts by showing what each line still needs to reach the sum. That
    /// is hidden in lessons, and wherever working it out is the point.
    pub fn needs_at_start(&self) -> NeedsDisplay {
        match &self.kind {
            RoundKind::Puzzle(puzzle) if puzzle.is_about_adding() => NeedsDisplay::Hidden,
            RoundKind::Lesson => NeedsDisplay::Hidden,
            RoundKind::Entry(_) | RoundKind::Puzzle(_) => NeedsDisplay::Shown,
        }
    }

    /// On a full board that is wrong, returns the player's cell that is most likely to blame. Of
    /// those that differ from a puzzle's one answer, it is on the most wrong lines and then on the
    /// fewest right ones.
    pub fn suspect_cell(&self) -> Option<Cell> {
        if !self.work.grid.is_full() {
            return None;
        }
        let is_wrong = |line: &Line| self.is_line_wrong(*line);
        let wrong_lines = |cell: Cell| cell.lines(self.order()).filter(is_wrong).count();
        let suspects =
            self.clues.blanks().filter(|&cell| !self.is_hinted(cell) && wrong_lines(cell) > 0);
        let only_answer = self.puzzle().filter(|puzzle| !puzzle.has_many_answers());
        let differs = |cell: Cell| {
            only_answer
                .is_some_and(|puzzle| self.work.grid.get(cell) != Some(puzzle.solution.get(cell)))
        };
        suspects.max_by_key(|&cell| {
            (differs(cell), wrong_lines(cell), Reverse(cell.lines(self.order()).count()))
        })
    }

    /// Whether a line is full and has the wrong sum.
    pub(crate) fn is_line_wrong(&self, line: Line) -> bool {
        let status = self.line_status(line, NeedsDisplay::Hidden);
        matches!(status, LineStatus::Full { is_right: false, .. })
    }

    pub fn line_status(&self, line: Line, needs: NeedsDisplay) -> LineStatus {
        let Ok(so_far) = self.work.grid.sum(line) else {
            return LineStatus::Hidden;
        };
        if self.work.grid.blanks_in(line).is_empty() {
            return self.status_when_full(line, so_far, needs);
        }
        if needs == NeedsDisplay::Hidden {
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

    /// Judges a full line. `self.sum` is the sum that the player knows. While that is hidden, a
    /// puzzle with one answer shows only whether the line is right.
    fn status_when_full(&self, line: Line, line_sum: Number, needs: NeedsDisplay) -> LineStatus {
        if self.open_puzzle().is_some() && self.sum.is_none() {
            // With many answers and no given sum, a line of clues sets the sum, or else the first
            // full line does.
            let first = self.clues.full_lines().chain(self.work.grid.full_lines()).next();
            let sum = first.and_then(|line| self.work.grid.sum(line).ok()).unwrap_or(line_sum);
            return LineStatus::Full {
                is_right: line_sum == sum,
                sum: Some(line_sum),
                excess: line_sum.minus(sum).ok(),
            };
        }
        let mut right_sum = self.sum;
        if let Some(puzzle) = self.puzzle() {
            right_sum = Some(puzzle.sum);
            // A line of nothing but clues gets no status unless both the needs and the sum are
            // shown.
            let is_given = self.clues.blanks_in(line).is_empty();
            if is_given && (needs == NeedsDisplay::Hidden || self.sum.is_none()) {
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
