//! Gives the hints of a round. In a puzzle a hint has two stages: the first
//! points at a cell or at the hidden sum, and the second acts on it. A square without clues gets
//! its hint from `advice.rs`.
//!
//! An *open* puzzle has many right answers. An entry there is wrong only if it leaves none of them.

use super::advice::{self, Advice};
use super::{Event, PendingHint, Round};
use crate::puzzle::{Puzzle, Solvability};
use crate::solve::algebra::rules;
use crate::solve::classic::RankedGrid;
use crate::solve::step::Reason;
use crate::solve::{Level, Step};
use crate::square::{AnySquare, Cell, Number};

/// What a hint is about.
enum NextHint {
    /// The number in this cell is wrong.
    WrongEntry(Cell, Number),
    /// A cell, or the hidden sum, can be worked out next.
    Step(Box<Step>),
    /// No hint was found.
    Nothing,
}

impl Round {
    /// Gives a hint and counts it. In a puzzle, `pending_hint` is set between the two stages.
    pub(super) fn hint(&mut self) -> Event {
        self.hints = self.hints.saturating_add(1);
        let Some(puzzle) = self.puzzle().cloned() else {
            return Event::Advised(advice::advise(&self.work));
        };
        let earlier = self.pending_hint.take();
        let is_second = earlier.as_ref().is_some_and(|hint| hint.is_untouched);
        match self.next_hint(&puzzle) {
            NextHint::WrongEntry(cell, value) => {
                if is_second {
                    self.edit(cell, None);
                } else {
                    self.pending_hint = Some(PendingHint::of_wrong_entry(cell, earlier));
                }
                Event::WrongEntry { cell, value, is_removed: is_second }
            }
            NextHint::Step(step) if is_second => self.carry_out(*step),
            NextHint::Step(step) => {
                self.pending_hint = Some(PendingHint::of_step(Step::clone(&step)));
                Event::FirstHint(*step)
            }
            NextHint::Nothing => Event::NoHintFound,
        }
    }

    /// Chooses what a hint is about. A wrong entry comes before any step forward.
    fn next_hint(&mut self, puzzle: &Puzzle) -> NextHint {
        if puzzle.has_many_answers() {
            return self.next_in_open_round(puzzle);
        }
        if let Some((cell, value)) = self.wrong_entry(puzzle) {
            return NextHint::WrongEntry(cell, value);
        }
        match self.next_step(puzzle) {
            Some(step) => NextHint::Step(step.into()),
            None => NextHint::Nothing,
        }
    }

    /// Fills in the cell that the step is about or, if it names no cell, shows the hidden sum.
    fn carry_out(&mut self, step: Step) -> Event {
        match step.cell {
            Some(cell) => {
                self.edit(cell, Some(step.value));
                self.hinted.insert(cell, step.value);
            }
            None => self.sum = Some(step.value),
        }
        Event::SecondHint(step)
    }

    /// Finds the next step by a rule, or else takes the first blank's value from the solution.
    /// Returns `None` if there is nothing left to find.
    fn next_step(&self, puzzle: &Puzzle) -> Option<Step> {
        let by_rule = self.step_by_rule(puzzle, self.sum);
        if by_rule.is_some() {
            return by_rule;
        }
        let cell = self.work.grid.blanks().next()?;
        let value = puzzle.solution.get(cell);
        Some(Step {
            cell: Some(cell),
            value,
            level: Level::Hard,
            reason: self.reason_without_rule(),
        })
    }

    /// Finds a step by the rules of the levels if the numbers are evenly spaced. Failing that, it
    /// tries the rules for any numbers.
    fn step_by_rule(&self, puzzle: &Puzzle, sum: Option<Number>) -> Option<Step> {
        let by_level_rules =
            || RankedGrid::new(&self.work.grid, puzzle.given_numbers.as_ref()?)?.hint();
        by_level_rules().or_else(|| rules::next_step(&self.work.grid, sum).ok()?)
    }

    /// Says how a value that no rule finds can be reached: by trying the given numbers if there are
    /// any, and otherwise by algebra.
    fn reason_without_rule(&self) -> Reason {
        if self.free_numbers().is_some() { Reason::Trying } else { Reason::Algebra }
    }

    /// Finds the earliest entry that differs from the solution, since later mistakes may follow
    /// from it.
    fn wrong_entry(&self, puzzle: &Puzzle) -> Option<(Cell, Number)> {
        let entries = self.work.entries(&self.clues).into_iter();
        let wrong = entries.filter(|&(cell, value)| value != puzzle.solution.get(cell));
        wrong.min_by_key(|&(cell, _)| self.work.last_change_to(cell))
    }

    /// Takes back the move that ruled out a magic square, and all later ones. It counts as a hint.
    pub(super) fn undo_mistake(&mut self) -> Event {
        if self.work.done().is_empty() {
            return Event::NothingToUndo;
        }
        match self.hint() {
            Event::Advised(Advice::Impossible(dead_end, _)) => {
                for _ in 0..dead_end.undos {
                    self.work.undo();
                }
                Event::MistakeUndone(*dead_end)
            }
            other => Event::NoMistake { is_certain: other != Event::Advised(Advice::Unknown) },
        }
    }

    /// Chooses the next hint in an open puzzle. In order of preference it is a wrong entry, a step
    /// that follows by a rule, a cell on which all answers agree, or a free choice that keeps an
    /// answer possible.
    fn next_in_open_round(&mut self, puzzle: &Puzzle) -> NextHint {
        let planned_answer = self.planned_answer.clone().unwrap_or_else(|| puzzle.solution.clone());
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
