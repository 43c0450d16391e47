//! Gives the hints of a round. In a puzzle a hint has two stages: the first
//! points at a cell or at the hidden sum, and the second acts on it. A square without clues gets
//! its hint from `advice.rs`.

use super::advice::{self, Advice};
use super::{Event, PendingHint, Round};
use crate::puzzle::Puzzle;
use crate::solve::algebra::rules;
use crate::solve::classic::RankedGrid;
use crate::solve::step::Reason;
use crate::solve::{Level, Step};
use crate::square::{Cell, Number};

/// What a hint is about.
pub(super) enum NextHint {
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
        if let Some(puzzle) = self.open_puzzle().cloned() {
            return self.next_in_open_round(&puzzle);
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
    pub(super) fn step_by_rule(&self, puzzle: &Puzzle, sum: Option<Number>) -> Option<Step> {
        let by_level_rules =
            || RankedGrid::new(&self.work.grid, puzzle.given_numbers.as_ref()?)?.hint();
        by_level_rules().or_else(|| rules::next_step(&self.work.grid, sum).ok()?)
    }

    /// Says how a value that no rule finds can be reached: by trying the given numbers if there are
    /// any, and otherwise by algebra.
    pub(super) fn reason_without_rule(&self) -> Reason {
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
}
