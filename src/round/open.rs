//! Hints for an open puzzle, which is one with many right answers. An entry there is wrong only
//! if it leaves no answer at all.

use super::Round;
use super::hints::NextHint;
use crate::puzzle::{Puzzle, Solvability};
use crate::solve::step::Reason;
use crate::solve::{Level, Step};
use crate::square::{AnySquare, Cell, Number};

impl Round {
    /// Chooses the next hint. In order of preference it is a wrong entry, a step that follows by a
    /// rule, a cell on which all answers agree, or a free choice that keeps an answer possible.
    pub(super) fn next_in_open_round(&mut self, puzzle: &Puzzle) -> NextHint {
        let planned_answer = self.planned_answer.clone().unwrap_or(puzzle.solution.clone());
        let (answer, same_in_all) = match puzzle.solvability(&self.work.grid, &planned_answer) {
            Solvability::Possible { answer, same_in_all } => (answer, same_in_all),
            Solvability::Impossible => return self.first_wrong_entry(puzzle, &planned_answer),
            Solvability::Unknown => return NextHint::Nothing,
        };
        let step = |cell: Cell, reason: Reason| Step {
            cell: Some(cell),
            value: answer.get(cell),
            level: Level::Hard,
            reason,
        };
        let next = if let Some(by_rule) = self.cell_by_rule(puzzle) {
            NextHint::Step(by_rule.into())
        } else if let Some(&cell) = same_in_all.first() {
            NextHint::Step(step(cell, self.reason_without_rule()).into())
        } else if let Some(cell) = self.work.grid.blanks().next() {
            NextHint::Step(step(cell, Reason::Choice).into())
        } else {
            NextHint::Nothing
        };
        self.planned_answer = Some(answer);
        next
    }

    /// Finds a step that fills a cell by a rule. A hidden sum may follow from the player's own
    /// choices, so it is never asked for. A step that needs the sum says where it comes from.
    fn cell_by_rule(&self, puzzle: &Puzzle) -> Option<Step> {
        let first = self.step_by_rule(puzzle, self.sum)?;
        if first.cell.is_some() {
            return Some(first);
        }
        let second = self.step_by_rule(puzzle, Some(first.value))?;
        if !matches!(second.reason, Reason::LastBlank { .. } | Reason::ThirdOf(_)) {
            return Some(second);
        }
        let Step { cell, value, level, .. } = second;
        let reason = Reason::AfterSum { sum_step: first.into(), cell_step: second.into() };
        Some(Step { cell, value, level, reason })
    }

    /// Whether the round is an open puzzle whose grid is proved to have no answer.
    pub(super) fn has_no_answer_left(&self) -> bool {
        self.open_puzzle().is_some_and(|puzzle| {
            let planned_answer = self.planned_answer.as_ref().unwrap_or(&puzzle.solution);
            matches!(puzzle.solvability(&self.work.grid, planned_answer), Solvability::Impossible)
        })
    }

    /// Finds the earliest entry after which no answer was left, by a binary search over the entries
    /// in the order in which they were made.
    fn first_wrong_entry(&self, puzzle: &Puzzle, planned_answer: &AnySquare) -> NextHint {
        let mut entries = self.work.entries(&self.clues);
        entries.sort_by_key(|&(cell, _)| self.work.last_change_to(cell));
        let is_possible_up_to = |last: &(Cell, Number)| {
            let mut grid = self.work.grid.clone();
            for &(later, _) in entries.iter().skip_while(|entry| *entry != last).skip(1) {
                grid.set(later, None);
            }
            !matches!(puzzle.solvability(&grid, planned_answer), Solvability::Impossible)
        };
        match entries.get(entries.partition_point(is_possible_up_to)) {
            Some(&(cell, value)) => NextHint::WrongEntry(cell, value),
            None => NextHint::Nothing,
        }
    }
}
