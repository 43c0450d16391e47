//! A short backtracking search for an answer whose numbers are small, and if possible positive.
//!
//! A [`GeneralSolution`] gives each cell as a *form* in the free unknowns, such as `2.5 + x/2`. The
//! search chooses values for those unknowns. It counts in whole multiples of a *unit*, so with a unit
//! of 0.1 that cell is `25 + x/2`. To stay in integers, every form is then multiplied by one *scale*,
//! here 2, which gives `50 + x`.
//!
//! A cell is *fixed* if it has the same value in every answer. The search may give up even though
//! an answer exists.

use std::ops::RangeInclusive;

use num_integer::{div_ceil, div_floor};
use rand::RngExt;

use super::elimination::{GeneralSolution, Unknown};
use crate::solve::{Random, seeded};
use crate::square::{Number, target};

/// The number of values that the search tries, times the number of cells, stays below this.
const WORK_LIMIT: usize = 3_000_000;
/// The search starts afresh up to this many times, to escape an unlucky early choice.
const ATTEMPTS: usize = 60;
/// When the sum is free, this many attempts raise the mean steadily. Later ones pick it at random.
const RISING_ATTEMPTS: i64 = 30;
/// Each attempt raises the upper limit on a cell by the mean divided by this.
const ATTEMPTS_PER_WIDENING: i64 = 20;
/// The upper limit on a cell also gains 0, 1, 2 and 3 in turn, which matters for a small mean.
const WIDENING_CYCLE: i64 = 4;
/// The search tries at most this many values for one unknown before it backtracks.
const VALUES_PER_UNKNOWN: i64 = 24;
/// Constants and cell values are limited to this size, so that `i64` arithmetic does not overflow.
const LARGEST_VALUE: i64 = 1 << 36;
/// The factors of unknowns are limited to this size, so that `i64` arithmetic does not overflow.
const LARGEST_FACTOR: i64 = 1 << 14;

/// What the numbers of an answer should be like. Two cells that are equal in every answer do not
/// count as a repeat.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wish {
    PositiveAndDifferent,
    Positive,
    Different,
}

/// A cell's form in units, multiplied by the scale.
#[derive(PartialEq, Eq)]
struct ScaledForm {
    constant: i64,
    terms: Vec<Term>,
}

#[derive(PartialEq, Eq)]
struct Term {
    /// An index into [`GeneralSolution::free`].
    unknown: usize,
    factor: i64,
}

/// A free unknown, and the cells whose values are settled once it is chosen.
struct Decision {
    /// An index into [`GeneralSolution::free`].
    unknown: usize,
    /// The index of each settled cell's form, with the factor of this unknown in it.
    cells: Vec<(usize, i64)>,
}

/// The state of one attempt.
struct ExampleSearch<'a> {
    cells: &'a [ScaledForm],
    decisions: &'a [Decision],
    /// The common denominator by which every form was multiplied to make it whole.
    scale: i64,
    wish: Wish,
    /// The values that this attempt may put in a cell, in units.
    allowed: RangeInclusive<i64>,
    /// The place of the sum among the unknowns, if it is free.
    free_sum: Option<usize>,
    /// The value that this attempt gives to a free sum.
    sum: i64,
    /// The value chosen for each free unknown, in units.
    values: Vec<i64>,
    /// The values of the cells that are fixed or settled so far, in units.
    used: Vec<i64>,
    steps_left: usize,
    random: &'a mut Random,
}

/// Returns the finer unit that the clues may force, if any: the centre of a 3×3 with the sum 10
/// needs thirds.
pub(super) fn finer_unit(general: &GeneralSolution, unit: Number) -> Option<Number> {
    unit.divided_by(scale_for(general, unit).filter(|&scale| scale > 1)?).ok()
}

/// Looks for values of the free unknowns that make every cell a multiple of `unit`, as wished.
/// Returns them in the order of [`GeneralSolution::free`], or `None` if it finds none.
pub(super) fn find(general: &GeneralSolution, unit: Number, wish: Wish) -> Option<Vec<Number>> {
    let scale = scale_for(general, unit)?;
    let (cells, scale) = (scaled_forms(general, unit, scale)?, i64::from(scale));
    let mut fixed = Vec::new();
    for cell in cells.iter().filter(|cell| cell.terms.is_empty()) {
        if cell.constant % scale != 0 || (cell.constant <= 0 && wish != Wish::Different) {
            return None;
        }
        fixed.push(cell.constant / scale);
    }
    let order = general.cells.len().isqrt() as i64;
    let free_sum = general.free.iter().position(|&unknown| unknown == Unknown::Sum);
    let decisions = plan_decisions(&cells, general.free.len(), free_sum);
    let mut random = seeded(0);
    for attempt in 0..ATTEMPTS as i64 {
        // Each attempt aims at a mean value for the cells. A fixed sum decides the mean.
        let mean = match general.sum.fixed() {
            Some(sum) => i64::try_from(sum.divided_by(unit).ok()?.floor().parts().0).ok()? / order,
            None if wish == Wish::Different => mean_of(&fixed) + attempt,
            None => positive_mean(attempt, &fixed, order, &mut random),
        };
        let allowed = match wish {
            Wish::Different => values_around(mean, attempt, &fixed, order),
            Wish::PositiveAndDifferent | Wish::Positive => {
                positive_values(mean, attempt, &fixed, order)
            }
        };
        let mut search = ExampleSearch {
            cells: &cells,
            decisions: &decisions,
            scale,
            wish,
            allowed,
            free_sum,
            sum: order * mean,
            values: vec![0; general.free.len()],
            used: fixed.clone(),
            steps_left: WORK_LIMIT / ATTEMPTS / general.cells.len(),
            random: &mut random,
        };
        if search.choose(0) {
            return search
                .values
                .iter()
                .map(|&value| unit.times(Number::whole(value)).ok())
                .collect();
        }
    }
    None
}

fn mean_of(values: &[i64]) -> i64 {
    values.iter().sum::<i64>() / values.len().max(1) as i64
}

/// Chooses the mean of positive cells whose sum is free. Small numbers come first.
fn positive_mean(attempt: i64, fixed: &[i64], order: i64, random: &mut Random) -> i64 {
    let largest_fixed = fixed.iter().copied().max().unwrap_or(0);
    // The mean of 1 to n² leaves no number to spare, so a square above 3×3 starts a little higher.
    let (mean_of_1_to_n, headroom) = (target(order as usize) / order, order - 3);
    let first = mean_of(fixed).max(mean_of_1_to_n + headroom);
    if attempt >= RISING_ATTEMPTS {
        return random.random_range(1..=2 * largest_fixed.max(first));
    }
    // The step is large enough to pass the largest fixed value.
    first + attempt * (1 + largest_fixed / RISING_ATTEMPTS)
}

/// Returns the positive values that one attempt may put in a cell. Later attempts allow more.
fn positive_values(mean: i64, attempt: i64, fixed: &[i64], order: i64) -> RangeInclusive<i64> {
    // Positive numbers that are spread evenly around the mean stay below twice the mean.
    let from_mean = 2 * mean + attempt * mean / ATTEMPTS_PER_WIDENING;
    // A cell may also be as large as any fixed cell, up to the sum of a whole line.
    let from_clues = fixed.iter().copied().max().unwrap_or(0).min(order * mean);
    1..=LARGEST_VALUE.min(from_mean.max(from_clues) + attempt % WIDENING_CYCLE)
}

/// Returns the values of any sign that one attempt may put in a cell. The first attempt has room
/// for n² different numbers and for the fixed cells, and each later one adds a quarter of that.
fn values_around(mean: i64, attempt: i64, fixed: &[i64], order: i64) -> RangeInclusive<i64> {
    let room = fixed.iter().map(|value| (value - mean).abs()).fold(order * order / 2, i64::max);
    let reach = room + attempt * room / 4;
    (mean - reach).max(-LARGEST_VALUE)..=(mean + reach).min(LARGEST_VALUE)
}

/// Returns the number by which the form of every cell must be multiplied to make it whole, or
/// `None` if the fractions are too fine.
fn scale_for(general: &GeneralSolution, unit: Number) -> Option<i32> {
    let mut numbers = Vec::new();
    for form in &general.cells {
        numbers.push(form.constant.divided_by(unit).ok()?);
        numbers.extend(
            form.terms.iter().map(|&(_, factor)| factor).filter(|factor| !factor.is_whole()),
        );
    }
    Some(Number::common_denominator(&numbers)? as i32)
}

/// Converts the form of each cell to integers, or returns `None` if the numbers are too large. A
/// blank that must equal an earlier one is left out, so that it does not count as a repeat.
fn scaled_forms(general: &GeneralSolution, unit: Number, scale: i32) -> Option<Vec<ScaledForm>> {
    let whole = |number: Number, limit: i64| {
        let value = i64::try_from(number.times(scale).ok()?.parts().0).ok()?;
        (value.abs() <= limit).then_some(value)
    };
    let mut cells = Vec::new();
    for form in &general.cells {
        let mut terms = Vec::new();
        for &(unknown, factor) in &form.terms {
            terms.push(Term { unknown, factor: whole(factor, LARGEST_FACTOR)? });
        }
        let cell = ScaledForm {
            constant: whole(form.constant.divided_by(unit).ok()?, LARGEST_VALUE)?,
            terms,
        };
        if cell.terms.is_empty() || !cells.contains(&cell) {
            cells.push(cell);
        }
    }
    Some(cells)
}

/// Orders the free unknowns so that cells are settled early and a bad choice is noticed soon. A
/// free sum comes first. After that, the next unknown is taken from the cell that has the fewest
/// unknowns left to choose, among the cells that depend on several.
fn plan_decisions(cells: &[ScaledForm], unknowns: usize, free_sum: Option<usize>) -> Vec<Decision> {
    let mut is_chosen = vec![false; unknowns];
    let mut decisions = Vec::new();
    while decisions.len() < unknowns {
        let unchosen_count =
            |cell: &ScaledForm| cell.terms.iter().filter(|term| !is_chosen[term.unknown]).count();
        let most_nearly_settled = cells
            .iter()
            .filter(|cell| cell.terms.len() > 1 && unchosen_count(cell) > 0)
            .min_by_key(|cell| unchosen_count(cell));
        let unknown = if free_sum.is_some() && decisions.is_empty() {
            free_sum
        } else if let Some(cell) = most_nearly_settled {
            cell.terms.iter().map(|term| term.unknown).find(|&unknown| !is_chosen[unknown])
        } else {
            is_chosen.iter().position(|&is_chosen| !is_chosen)
        };
        let Some(unknown) = unknown else { break };
        let mut settled = Vec::new();
        for (index, cell) in cells.iter().enumerate().filter(|(_, cell)| unchosen_count(cell) == 1)
        {
            if let Some(term) = cell.terms.iter().find(|term| term.unknown == unknown) {
                settled.push((index, term.factor));
            }
        }
        is_chosen[unknown] = true;
        decisions.push(Decision { unknown, cells: settled });
    }
    decisions
}

impl ExampleSearch<'_> {
    /// Chooses values for the decision at this index and for all later ones. Returns whether it
    /// succeeded.
    fn choose(&mut self, decision: usize) -> bool {
        let Some(Decision { unknown, cells }) = self.decisions.get(decision) else {
            return true;
        };
        // With this unknown at 0, each cell's value is the part that the earlier choices
        // contribute.
        self.values[*unknown] = 0;
        let rests: Vec<i64> = cells.iter().map(|&(cell, _)| self.value_of(cell)).collect();

        let (mut low, mut high) = (-LARGEST_VALUE, LARGEST_VALUE);
        for (&(_, factor), &rest) in cells.iter().zip(&rests) {
            let fitting = self.values_that_fit(rest, factor);
            (low, high) = (low.max(*fitting.start()), high.min(*fitting.end()));
        }

        if self.free_sum == Some(*unknown) {
            (low, high) = (low.max(self.sum), high.min(self.sum));
        } else if cells.is_empty() {
            (low, high) = self.allowed.clone().into_inner();
        }
        let count = high - low + 1;
        if count <= 0 {
            return false;
        }
        let start = self.random.random_range(0..count);
        for step in 0..count.min(VALUES_PER_UNKNOWN) {
            if self.steps_left == 0 {
                return false;
            }
            self.steps_left -= 1;
            let value = low + (start + step) % count;
            self.values[*unknown] = value;
            let used_before = self.used.len();
            let fits = cells
                .iter()
                .zip(&rests)
                .all(|(&(_, factor), rest)| self.try_use(rest + factor * value));
            if fits && self.choose(decision + 1) {
                return true;
            }
            self.used.truncate(used_before);
        }
        false
    }

    /// Returns the values of an unknown for which the cell `rest + factor × unknown` is allowed.
    fn values_that_fit(&self, rest: i64, factor: i64) -> RangeInclusive<i64> {
        let least = self.allowed.start() * self.scale - rest;
        let most = self.allowed.end() * self.scale - rest;
        // Dividing by a negative factor turns the range round.
        let (least, most) = if factor > 0 { (least, most) } else { (most, least) };
        div_ceil(least, factor)..=div_floor(most, factor)
    }

    /// Returns the scaled value of a cell, given the current values of the unknowns.
    fn value_of(&self, cell: usize) -> i64 {
        let ScaledForm { constant, terms } = &self.cells[cell];
        constant + terms.iter().map(|term| term.factor * self.values[term.unknown]).sum::<i64>()
    }

    /// Records a cell's scaled value as used. Returns `false` instead if the value is not a whole
    /// number of units, or is a forbidden repeat.
    fn try_use(&mut self, scaled: i64) -> bool {
        let value = scaled / self.scale;
        if scaled % self.scale != 0 {
            return false;
        }
        if self.wish != Wish::Positive && self.used.contains(&value) {
            return false;
        }
        self.used.push(value);
        true
    }
}
