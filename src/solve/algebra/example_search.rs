//! A short backtracking search for an answer whose numbers are all positive.
//!
//! The search chooses values for the free unknowns of a [`GeneralSolution`]. It counts in whole
//! multiples of a unit, so with a unit of 0.1 the value 25 stands for 2.5. A cell is "fixed" if it
//! has the same value in every answer. The search may give up even though an answer exists.

use rand::RngExt;

use super::elimination::{GeneralSolution, Unknown};
use crate::solve::{Random, seeded};
use crate::square::{Number, target};

/// The search tries at most this many values in all, divided by the number of cells in the square.
const WORK_LIMIT: usize = 3_000_000;
/// The search starts afresh up to this many times, to escape an unlucky early choice.
const ATTEMPTS: usize = 60;
/// When the sum is free, this many attempts raise the mean steadily. Later ones pick it at random.
const RISING_ATTEMPTS: i64 = 30;
/// The upper limit on a cell grows by the mean over this many attempts.
const ATTEMPTS_PER_WIDENING: i64 = 20;
/// The upper limit on a cell also gains 0, 1, 2 and 3 in turn, which matters for a small mean.
const WIDENING_CYCLE: i64 = 4;
/// The search tries at most this many values for one unknown before it backtracks.
const VALUES_PER_UNKNOWN: i64 = 24;
/// Constants and cell values are limited to this size, so that `i64` arithmetic does not overflow.
const LARGEST_VALUE: i64 = 1 << 36;
/// The factors of unknowns are limited to this size, so that `i64` arithmetic does not overflow.
const LARGEST_FACTOR: i64 = 1 << 14;

/// Whether an answer may hold the same number twice.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Repeats {
    Avoided,
    Allowed,
}

/// A cell's linear form in integers. It gives the cell's value in units, multiplied by
/// [`PositiveSearch::scale`].
struct ScaledForm {
    constant: i64,
    /// Each term is the index of a free unknown and the factor of that unknown.
    terms: Vec<(usize, i64)>,
}

/// A free unknown, and the cells whose values are settled once it is chosen.
struct Decision {
    /// An index into [`GeneralSolution::free`].
    unknown: usize,
    /// The index of each settled cell, with the factor of this unknown in that cell's form.
    cells: Vec<(usize, i64)>,
}

/// The value that one attempt gives to the sum, when the sum is a free unknown.
#[derive(Clone, Copy)]
struct TrialSum {
    unknown: usize,
    value: i64,
}

/// The state of one attempt.
struct PositiveSearch<'a> {
    cells: &'a [ScaledForm],
    decisions: &'a [Decision],
    /// The common denominator by which every form was multiplied to make it whole.
    scale: i64,
    repeats: Repeats,
    /// The largest value that this attempt may put in a cell, in units.
    highest: i64,
    /// The place of a free sum among the unknowns, and the value that it has in this attempt.
    trial_sum: Option<TrialSum>,
    /// The value chosen for each free unknown, in units.
    values: Vec<i64>,
    /// The values of the cells that are fixed or settled so far, in units.
    used: Vec<i64>,
    steps_left: usize,
    random: &'a mut Random,
}

/// Looks for values of the free unknowns that make every cell a positive multiple of `unit`.
/// Returns them in the order of [`GeneralSolution::free`], or `None` if it finds none.
pub(crate) fn find(
    general: &GeneralSolution,
    unit: Number,
    repeats: Repeats,
) -> Option<Vec<Number>> {
    let (cells, scale) = scaled_forms(general, unit)?;
    let fixed: Vec<i64> =
        cells.iter().filter(|cell| cell.terms.is_empty()).map(|cell| cell.constant).collect();
    if fixed.iter().any(|&value| value <= 0 || value % scale != 0) {
        return None;
    }
    let used: Vec<i64> = fixed.iter().map(|value| value / scale).collect();
    let order = cells.len().isqrt() as i64;
    let free_sum = general.free.iter().position(|&unknown| unknown == Unknown::Sum);
    let decisions = plan_decisions(&cells, general.free.len(), free_sum);
    let largest_fixed = used.iter().copied().max().unwrap_or(0);
    let starting_mean = starting_mean(&used, order);
    let mut random = seeded(0);
    for attempt in 0..ATTEMPTS as i64 {
        // Each attempt aims at a mean value for the cells. A fixed sum decides the mean.
        let mean = if let Some(sum) = general.sum.fixed() {
            let sum_in_units = sum.divided_by(unit).ok()?.floor().parts().0;
            i64::try_from(sum_in_units).ok()? / order
        } else if attempt < RISING_ATTEMPTS {
            // Small numbers come first. The step is large enough to pass the largest fixed value.
            let step = 1 + largest_fixed / RISING_ATTEMPTS;
            starting_mean + attempt * step
        } else {
            random.random_range(1..=2 * largest_fixed.max(starting_mean))
        };
        let mut search = PositiveSearch {
            cells: &cells,
            decisions: &decisions,
            scale,
            repeats,
            highest: highest_cell_value(attempt, mean, largest_fixed, order),
            trial_sum: free_sum.map(|unknown| TrialSum { unknown, value: order * mean }),
            values: vec![0; general.free.len()],
            used: used.clone(),
            steps_left: WORK_LIMIT / ATTEMPTS / cells.len(),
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

/// Returns the mean cell value to try first when the sum is free. It is the mean of the fixed
/// cells, but high enough to leave room for n² different positive numbers.
fn starting_mean(fixed_values: &[i64], order: i64) -> i64 {
    let mean_of_fixed = fixed_values.iter().sum::<i64>() / fixed_values.len().max(1) as i64;
    let mean_of_1_to_n_squared = target(order as usize) / order;
    // That mean leaves no number to spare, so a square larger than 3×3 starts a little higher.
    let headroom = order - 3;
    mean_of_fixed.max(mean_of_1_to_n_squared + headroom)
}

/// Returns the largest value that one attempt may put in a cell. Later attempts allow more.
fn highest_cell_value(attempt: i64, mean: i64, largest_fixed: i64, order: i64) -> i64 {
    // Positive numbers that are spread evenly around the mean stay below twice the mean.
    let from_mean = 2 * mean + attempt * mean / ATTEMPTS_PER_WIDENING;
    // A cell may also be as large as any fixed cell, up to the sum of a whole line.
    let from_clues = largest_fixed.min(order * mean);
    let highest = from_mean.max(from_clues) + attempt % WIDENING_CYCLE;
    highest.min(LARGEST_VALUE)
}

/// Converts the form of each cell to integers, and also returns the scale that this needed. Returns
/// `None` if the numbers are too large or their fractions too fine.
fn scaled_forms(general: &GeneralSolution, unit: Number) -> Option<(Vec<ScaledForm>, i64)> {
    let mut numbers = Vec::new();
    for form in &general.cells {
        numbers.push(form.constant.divided_by(unit).ok()?);
        numbers.extend(
            form.terms.iter().map(|&(_, factor)| factor).filter(|factor| !factor.is_whole()),
        );
    }
    let scale = Number::common_denominator(&numbers)? as i32;
    let whole = |number: Number, limit: i64| {
        let value = i64::try_from(number.times(scale).ok()?.parts().0).ok()?;
        if value.abs() <= limit { Some(value) } else { None }
    };
    let mut cells = Vec::new();
    for form in &general.cells {
        let terms = form
            .terms
            .iter()
            .map(|&(unknown, factor)| Some((unknown, whole(factor, LARGEST_FACTOR)?)));
        cells.push(ScaledForm {
            constant: whole(form.constant.divided_by(unit).ok()?, LARGEST_VALUE)?,
            terms: terms.collect::<Option<_>>()?,
        });
    }
    Some((cells, scale.into()))
}

/// Orders the free unknowns so that cells are settled early and a bad choice is noticed soon. A
/// free sum comes first. After that, the next unknown is taken from the cell that has the fewest
/// unknowns left to choose, among the cells that depend on several.
fn plan_decisions(cells: &[ScaledForm], unknowns: usize, free_sum: Option<usize>) -> Vec<Decision> {
    let mut is_chosen = vec![false; unknowns];
    let mut decisions = Vec::new();
    while decisions.len() < unknowns {
        let unchosen_count =
            |cell: &ScaledForm| cell.terms.iter().filter(|term| !is_chosen[term.0]).count();
        let most_nearly_settled = cells
            .iter()
            .filter(|cell| cell.terms.len() > 1 && unchosen_count(cell) > 0)
            .min_by_key(|cell| unchosen_count(cell));
        let unknown = if free_sum.is_some() && decisions.is_empty() {
            free_sum
        } else if let Some(cell) = most_nearly_settled {
            cell.terms.iter().map(|term| term.0).find(|&unknown| !is_chosen[unknown])
        } else {
            is_chosen.iter().position(|&is_chosen| !is_chosen)
        };
        let Some(unknown) = unknown else { break };
        let mut settled = Vec::new();
        for (index, cell) in cells.iter().enumerate().filter(|(_, cell)| unchosen_count(cell) == 1)
        {
            if let Some(&(_, factor)) = cell.terms.iter().find(|term| term.0 == unknown) {
                settled.push((index, factor));
            }
        }
        is_chosen[unknown] = true;
        decisions.push(Decision { unknown, cells: settled });
    }
    decisions
}

impl PositiveSearch<'_> {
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
            // The cell, which is `rest + factor × unknown`, must lie between 1 and `highest`.
            let (least, most) = (self.scale - rest, self.highest * self.scale - rest);
            let (least, most) = if factor > 0 { (least, most) } else { (-most, -least) };
            let least_rounded_up = -(-least).div_euclid(factor.abs());
            let most_rounded_down = most.div_euclid(factor.abs());
            low = low.max(least_rounded_up);
            high = high.min(most_rounded_down);
        }
        if let Some(sum) = self.trial_sum
            && sum.unknown == *unknown
        {
            (low, high) = (low.max(sum.value), high.min(sum.value));
        } else if cells.is_empty() {
            (low, high) = (1, self.highest);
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

    /// Returns the scaled value of a cell, given the current values of the unknowns.
    fn value_of(&self, cell: usize) -> i64 {
        let ScaledForm { constant, terms } = &self.cells[cell];
        constant + terms.iter().map(|&(unknown, factor)| factor * self.values[unknown]).sum::<i64>()
    }

    /// Records a cell's scaled value as used. Returns `false` instead if the value is not a whole
    /// number of units, or is a forbidden repeat.
    fn try_use(&mut self, scaled: i64) -> bool {
        let value = scaled / self.scale;
        if scaled % self.scale != 0 {
            return false;
        }
        if self.repeats == Repeats::Avoided && self.used.contains(&value) {
            return false;
        }
        self.used.push(value);
        true
    }
}
