//! Works out whether the player's partly filled grid can still be finished, in a puzzle that has
//! many answers.

use std::collections::BTreeSet;

use super::{Puzzle, WinRule};
use crate::solve::algebra::answer::one_answer;
use crate::solve::algebra::example::{Repeats, unit_of};
use crate::solve::classic::search::Budget;
use crate::solve::{AnyGrid, GeneralSolution, Givens, SolveResult, given_numbers};
use crate::square::{AnySquare, Cell, Number};

/// Whether a partly filled grid can still become a winning square.
pub(crate) enum Solvability {
    /// The grid can be finished as `answer`. The blanks in `same_in_all` are known to have the same
    /// value in every answer.
    Possible {
        answer: AnySquare,
        same_in_all: Vec<Cell>,
    },
    Impossible,
    /// No answer was found, but none has been ruled out.
    Unknown,
}

impl Puzzle {
    /// Finds out whether `grid` can still be finished. `last` is the answer that the previous hint
    /// was based on. Unless the numbers to use are given, that answer is preferred while it fits
    /// the grid, so that successive hints agree with each other.
    pub fn solvability(&self, grid: &AnyGrid, last: &AnySquare) -> Solvability {
        let fitting = [last, &self.solution].into_iter().find(|answer| grid.is_part_of(answer));
        let givens = Givens::without_letters(grid, self.shown_sum());
        let general = match GeneralSolution::of(givens) {
            Ok(Some(general))
                if self.win_rule != WinRule::AnyWithoutRepeats || general.can_differ() =>
            {
                general
            }
            Ok(_) => return Solvability::Impossible,
            Err(_) => return Solvability::Unknown,
        };
        let blanks: Vec<Cell> = grid.blanks().collect();
        let mut same_in_all = blanks.clone();
        same_in_all.retain(|cell| general.cells[cell.index(grid.order())].fixed().is_some());
        let answer = match &self.given_numbers {
            Some(numbers) => {
                // A brief search is enough if an earlier answer still fits.
                let budget = if fitting.is_some() { Budget::very_short() } else { Budget::hint() };
                let survey =
                    given_numbers::survey(grid, numbers, &blanks, budget, Budget::very_short());
                let Ok(survey) = survey else { return Solvability::Impossible };
                same_in_all.extend(survey.same_in_all);
                match survey.answer {
                    SolveResult::Found { square, .. } => Some(square),
                    SolveResult::Impossible(_) => return Solvability::Impossible,
                    SolveResult::Formulas { .. } | SolveResult::Unknown => fitting.cloned(),
                }
            }
            None => self.answer_with_any_numbers(givens, &general, fitting),
        };
        match answer {
            Some(answer) => Solvability::Possible { answer, same_in_all },
            None => Solvability::Unknown,
        }
    }

    /// Chooses an answer when the player may use any numbers. `fitting` is an earlier answer that
    /// still fits the grid. It is kept unless it breaks the puzzle's rules, or unless only a
    /// fresh answer is "plain": positive, with no finer fractions than the grid already has.
    fn answer_with_any_numbers(
        &self,
        givens: Givens,
        general: &GeneralSolution,
        fitting: Option<&AnySquare>,
    ) -> Option<AnySquare> {
        let must_differ = self.win_rule == WinRule::AnyWithoutRepeats;
        let is_allowed = |answer: &AnySquare| {
            let different = answer.values().collect::<BTreeSet<_>>().len();
            answer.values().all(Number::is_within_limit)
                && (!must_differ || different == givens.grid.cells().len())
        };
        let unit = unit_of(givens);
        let is_plain = |answer: &AnySquare| {
            answer.values().all(|value| {
                value > Number::ZERO && value.divided_by(unit).is_ok_and(Number::is_whole)
            })
        };
        let fitting = fitting.filter(|answer| is_allowed(answer));
        if fitting.is_some_and(is_plain) {
            return fitting.cloned();
        }

        let fresh = one_answer(givens, general, Repeats::Avoided).ok().filter(is_allowed);
        if fresh.as_ref().is_some_and(is_plain) { fresh } else { fitting.cloned().or(fresh) }
    }
}
