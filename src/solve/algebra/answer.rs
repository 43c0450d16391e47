//! Solves a square of any numbers by elimination, and turns the outcome into a [`SolveResult`].

use super::elimination::{GeneralSolution, Givens, Unknown};
use super::example;
use super::example::Repeats;
use crate::solve::result::find_obstacle;
use crate::solve::{SolveResult, Uniqueness};
use crate::square::{AnySquare, Checked, Expression, Number};

/// Finds whether the givens have one answer, none or many. Elimination always finishes, so the
/// result is never [`SolveResult::Unknown`].
pub(crate) fn solve_by_elimination(givens: Givens, repeats: Repeats) -> Checked<SolveResult> {
    let Some(general) = GeneralSolution::of(givens)? else {
        return find_obstacle(givens).map(SolveResult::Impossible);
    };
    // An unknown (a blank, a letter or the sum) is "free" if it can take any value. If there are
    // free unknowns and all of them are letters, the answer is given as formulas in those letters.
    let cells: Option<Vec<Expression>> =
        general.cells.iter().map(|form| general.in_letters(form)).collect();
    if !general.free.is_empty()
        && let Some(cells) = cells
        && let Some(sum) = general.in_letters(&general.sum)
    {
        return Ok(SolveResult::Formulas { cells, sum });
    }
    let uniqueness = if general.free.is_empty() {
        Uniqueness::Unique
    } else {
        let is_sum_open = general.free.contains(&Unknown::Sum);
        Uniqueness::Infinite { is_sum_open, can_differ: general.can_differ() }
    };
    Ok(SolveResult::Found { square: one_answer(givens, &general, repeats)?, uniqueness })
}

/// Returns the only answer, or picks one of many. The filled cells use the notation of the givens:
/// if a clue is written `2.50`, a cell that comes to 3 is written `3.00`.
pub(crate) fn one_answer(
    givens: Givens,
    general: &GeneralSolution,
    repeats: Repeats,
) -> Checked<AnySquare> {
    let full = if general.free.is_empty() {
        general.fill(&[])?
    } else {
        example::pick_answer(givens, general, repeats)?
    };
    let constants = givens.formulas.iter().map(|(_, formula)| formula.constant);
    let notation =
        constants.chain(givens.sum).map(Number::notation).fold(givens.grid.notation(), Ord::max);
    let mut values = Vec::new();
    for (clue, value) in givens.grid.cells().iter().zip(full.cells().iter().flatten()) {
        values.push(clue.unwrap_or(value.written_as(notation)));
    }
    Ok(AnySquare::new(values))
}
