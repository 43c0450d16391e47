//! Solving a square of any numbers by elimination.

use super::elimination::{General, Known, Unknown};
use super::example;
use super::positive::Repeats;
use super::result::{Answer, Others, obstacle};
use crate::square::{AnySquare, Checked, Expression, Number};

/// One answer, none or many. It is never `Unknown`.
pub(crate) fn by_algebra(known: Known) -> Checked<Answer> {
    let Some(general) = General::of(known)? else {
        return obstacle(known).map(Answer::Impossible);
    };
    let cells: Option<Vec<Expression>> =
        general.cells.iter().map(|form| general.in_letters(form)).collect();
    if !general.free.is_empty()
        && let Some(cells) = cells
        && let Some(sum) = general.in_letters(&general.sum)
    {
        return Ok(Answer::Formulas { cells, sum });
    }
    let others = if general.free.is_empty() {
        Others::None
    } else {
        Others::Endless { is_sum_open: general.free.contains(&Unknown::Sum) }
    };
    Ok(Answer::Found { square: one_answer(known, &general, Repeats::Allowed)?, others })
}

/// Each cell is written as the given numbers are, even if it follows from whole ones alone.
pub(crate) fn one_answer(known: Known, general: &General, repeats: Repeats) -> Checked<AnySquare> {
    let full = if general.free.is_empty() {
        general.fill(&[])?
    } else {
        example::pick(known, general, repeats)?
    };
    let constants = known.formulas.iter().map(|(_, formula)| formula.constant);
    let notation =
        constants.chain(known.sum).map(Number::notation).fold(known.grid.notation(), Ord::max);
    let mut values = Vec::new();
    for (clue, value) in known.grid.cells().iter().zip(full.cells().iter().flatten()) {
        values.push(clue.unwrap_or(value.written_as(notation)));
    }
    Ok(AnySquare::new(values))
}
