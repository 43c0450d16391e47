//! Picks one answer to show when a square has infinitely many. It prefers an answer that a
//! schoolbook might print: positive numbers, all different, with no finer fractions than the clues.
//!
//! A larger square gets evenly spaced numbers if they fit. Any other answer comes from
//! [`example_search`].

use std::collections::BTreeSet;

use rand::RngExt;

use super::elimination::{GeneralSolution, Givens};
use super::example_search::{self, Wish};
use super::square_with_sum;
use crate::solve::classic::search::{self, Budget};
use crate::solve::{AnyGrid, Completion, given_numbers, seeded};
use crate::square::{Checked, GivenNumbers, Number, Square, target};

/// Whether an example may repeat a number in order to stay positive.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Repeats {
    /// It may only if every answer has a repeat.
    Avoided,
    Allowed,
}

/// Returns one of the answers that `general` describes.
pub(crate) fn pick_answer(
    givens: Givens,
    general: &GeneralSolution,
    repeats: Repeats,
) -> Checked<AnyGrid> {
    let unit = unit_of(givens);
    if givens.grid.order() > 3
        && let Some(full) = evenly_spaced(Givens { sum: general.sum.fixed(), ..givens }, unit)
    {
        return Ok(full);
    }
    let mut searches = vec![(unit, Wish::PositiveAndDifferent)];
    if repeats == Repeats::Allowed || !general.can_differ() {
        searches.push((unit, Wish::Positive));
    }
    searches.push((unit, Wish::Different));
    if let Some(finer) = example_search::finer_unit(general, unit) {
        searches.extend([(finer, Wish::PositiveAndDifferent), (finer, Wish::Different)]);
    }
    for (unit, wish) in searches {
        if let Some(values) = example_search::find(general, unit, wish) {
            return general.fill(&values);
        }
    }

    at_random(general, unit)
}

/// Gives the free unknowns random multiples of `unit`, for numbers that are too large or too fine
/// for the search. Their range widens until no two cells are equal by chance.
fn at_random(general: &GeneralSolution, unit: Number) -> Checked<AnyGrid> {
    const TRIES: usize = 100;
    let mut random = seeded(0);
    let different = general.cells.iter().collect::<BTreeSet<_>>().len();
    let mut widest = general.cells.len();
    loop {
        let values = general.free.iter().map(|_| unit.times(random.random_range(1..=widest)));
        let full = general.fill(&values.collect::<Checked<Vec<_>>>()?)?;
        widest += general.cells.len();
        if full.cells().iter().collect::<BTreeSet<_>>().len() == different
            || widest > TRIES * general.cells.len()
        {
            return Ok(full);
        }
    }
}

/// Returns the unit in which an answer is counted. It is 1 for whole clues, 0.1 for the clues 7 and
/// 2.5, and 1/12 for the clues 1/3 and 1/4.
pub(crate) fn unit_of(givens: Givens) -> Number {
    let constants = givens.formulas.iter().map(|(_, formula)| formula.constant);
    let given: Vec<Number> =
        givens.grid.cells().iter().flatten().copied().chain(givens.sum).chain(constants).collect();
    let finest = given.iter().map(|number| number.unit()).min().unwrap_or(1.into());
    // The finest unit may not divide every given number: thirds and quarters need twelfths.
    match Number::common_denominator(&[given, vec![finest]].concat()) {
        Some(denominator) => Number::from(1).divided_by(denominator as i32).unwrap_or(finest),
        None => finest,
    }
}

/// Looks for an answer made of consecutive multiples of `unit`, using the search for squares of 1
/// to n². This suits a tight sum: a 5×5 of different positive whole numbers with the sum 65 must
/// hold 1 to 25. An empty grid is filled by [`square_with_sum`] instead.
fn evenly_spaced(givens: Givens, unit: Number) -> Option<AnyGrid> {
    let (order, sum) = (givens.grid.order(), givens.sum?);
    // `extra` is how many units the sum exceeds that of a square of 1 to n² units.
    let extra = sum.divided_by(unit).ok()?.minus(Number::whole(target(order))).ok()?;
    if extra < Number::ZERO || !givens.formulas.is_empty() {
        return None;
    }
    if givens.grid.blanks().count() == order * order {
        return Some((&square_with_sum(&Square::magic(order).ok()?, sum, None).ok()?).into());
    }
    let shift = extra.divided_by(order).ok()?;
    if !shift.is_whole() {
        return None;
    }
    let first = shift.plus(1.into()).ok()?;
    let given_numbers =
        GivenNumbers::Spaced { first: first.times(unit).ok()?, step: unit, count: order * order };
    let ranks = given_numbers::ranks(givens.grid, &given_numbers.to_vec().ok()?).ok()?;
    match search::complete(&ranks, &mut Budget::very_short()) {
        Completion::Solved(ranks) => {
            Some((&given_numbers::from_ranks(&ranks, &given_numbers).ok()?).into())
        }
        _ => None,
    }
}
