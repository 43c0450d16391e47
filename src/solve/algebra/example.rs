//! Picks one answer to show when a square has infinitely many. It prefers an answer that a
//! schoolbook might print: positive numbers, all different, with no finer fractions than the clues.

use std::collections::BTreeSet;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::elimination::{GeneralSolution, Givens, Unknown};
use super::example_search::{self, Repeats};
use super::square_with_sum;
use crate::solve::classic::search::{self, Budget};
use crate::solve::{AnyGrid, Completion, Random, given_numbers, seeded};
use crate::square::{Checked, GivenNumbers, Number, Square, target};

/// The number of random attempts is this divided by the number of cells. A large square gets fewer
/// attempts, because each costs more and is less likely to succeed.
const CELLS_TO_TRY: usize = 2000;

/// Returns one of the answers that `general` describes. It looks first for different positive
/// numbers, then for positive numbers with repeats if `repeats` allows them, and finally accepts
/// numbers of any sign.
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
    let mut values = example_search::find(general, unit, Repeats::Avoided);
    if values.is_none() && repeats == Repeats::Allowed {
        values = example_search::find(general, unit, Repeats::Allowed);
    }
    match values {
        Some(values) => general.fill(&values),
        None => with_any_signs(givens, general, unit),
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

/// Counts what makes an answer unattractive. Answers are compared field by field, so a field counts
/// only if the fields above it are equal.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Flaws {
    /// The number of cells that are not a whole multiple of the unit.
    too_fine: usize,
    repeated: usize,
    negative: usize,
}

impl Flaws {
    fn of(grid: &AnyGrid, unit: Number) -> Self {
        let values: Vec<Number> = grid.cells().iter().flatten().copied().collect();
        Self {
            too_fine: values
                .iter()
                .filter(|value| !value.divided_by(unit).is_ok_and(Number::is_whole))
                .count(),
            repeated: values.len() - values.iter().collect::<BTreeSet<_>>().len(),
            negative: values.iter().filter(|&&value| value < Number::ZERO).count(),
        }
    }
}

/// Makes random answers whose numbers lie around the mean cell value, and returns the one with the
/// fewest [`Flaws`]. The answer may hold negative or repeated numbers.
fn with_any_signs(givens: Givens, general: &GeneralSolution, unit: Number) -> Checked<AnyGrid> {
    let clues: Vec<Number> = givens.grid.cells().iter().flatten().copied().collect();
    let order = givens.grid.order();
    let cells = givens.grid.cells().len();
    let mean = match general.sum.fixed() {
        Some(sum) => sum.divided_by(order)?,
        None if clues.is_empty() => cells.into(),
        None => Number::total(clues.iter().map(|clue| clue.floor()))?.divided_by(clues.len())?,
    };
    let middle = mean.divided_by(unit)?.floor();
    let tries = CELLS_TO_TRY / cells;
    let mut random = seeded(0);
    // Numbers that are far apart repeat less often, so the range widens as the attempts fail. The
    // widening grows with the square of the attempt's number, towards `cells²`.
    let reach = |attempt: usize| {
        let widening = attempt * attempt * cells * cells / (tries * tries);
        (cells + widening).max(general.free.len()) as i32
    };
    let unavoidable = Flaws::of(givens.grid, unit);
    let mut best = random_answer(general, middle, reach(0), unit, &mut random)?;
    let mut best_flaws = Flaws::of(&best, unit);
    for attempt in 1..tries {
        if best_flaws == unavoidable {
            break;
        }
        let full = random_answer(general, middle, reach(attempt), unit, &mut random)?;
        let flaws = Flaws::of(&full, unit);
        if flaws < best_flaws {
            (best, best_flaws) = (full, flaws);
        }
    }
    Ok(best)
}

/// Returns the answer in which each free blank or letter has a different random value, at most
/// `reach` from `middle`. Both `middle` and `reach` are counted in multiples of `unit`.
fn random_answer(
    general: &GeneralSolution,
    middle: Number,
    reach: i32,
    unit: Number,
    random: &mut Random,
) -> Checked<AnyGrid> {
    let order = general.cells.len().isqrt();
    let value_at = |offset: i32| middle.plus(offset.into())?.times(unit);
    let mut offsets: Vec<i32> = (-reach..=reach).collect();
    let (chosen_offsets, _) = offsets.partial_shuffle(random, general.free.len());
    let mut values = Vec::new();
    for (&unknown, &offset) in general.free.iter().zip(chosen_offsets.iter()) {
        values.push(match unknown {
            Unknown::Sum => value_at(random.random_range(0..=reach / 2))?.times(order)?,
            Unknown::Blank(_) | Unknown::Letter(_) => value_at(offset)?,
        });
    }
    general.fill(&values)
}
