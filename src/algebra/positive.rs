//! A short search for an answer in positive numbers, counted in whole units.

use rand::RngExt;

use super::elimination::{GeneralSolution, Unknown};
use crate::puzzle::{Random, seeded};
use crate::square::{Number, target};

/// The steps of the whole search, times the cells of the square.
const WORK: usize = 3_000_000;
/// A fresh start escapes an unlucky early choice.
const ATTEMPTS: usize = 60;
/// The values that are tried for one unknown before the search backs up.
const BREADTH: i64 = 24;
/// With this, nothing below can overflow.
const LARGEST: i64 = 1 << 36;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Repeats {
    Avoided,
    Allowed,
}

/// A cell's form in whole numbers: its value in units, times [`PositiveSearch::scale`].
struct ScaledForm {
    constant: i64,
    terms: Vec<(usize, i64)>,
}

/// A free unknown, and the cells that are settled once it is chosen.
struct Decision {
    unknown: usize,
    /// Each with its factor for this unknown.
    cells: Vec<(usize, i64)>,
}

struct PositiveSearch<'a> {
    cells: &'a [ScaledForm],
    decisions: &'a [Decision],
    scale: i64,
    repeats: Repeats,
    highest: i64,
    /// The place of a free sum among the unknowns, and the value that it has in this attempt.
    sum: Option<(usize, i64)>,
    values: Vec<i64>,
    used: Vec<i64>,
    steps_left: usize,
    random: &'a mut Random,
}

/// Values for the free unknowns that make every cell a positive multiple of `unit`.
pub(crate) fn find(
    general: &GeneralSolution,
    unit: Number,
    repeats: Repeats,
) -> Option<Vec<Number>> {
    let (cells, scale) = scaled(general, unit)?;
    let fixed: Vec<i64> =
        cells.iter().filter(|cell| cell.terms.is_empty()).map(|cell| cell.constant).collect();
    if fixed.iter().any(|&value| value <= 0 || value % scale != 0) {
        return None;
    }
    let used: Vec<i64> = fixed.iter().map(|value| value / scale).collect();
    let order = cells.len().isqrt() as i64;
    let free_sum = general.free.iter().position(|&unknown| unknown == Unknown::Sum);
    let decisions = decisions(&cells, general.free.len(), free_sum);
    let largest_clue = used.iter().copied().max().unwrap_or(0);
    let usual_mean = (used.iter().sum::<i64>() / used.len().max(1) as i64)
        .max(target(order as usize) / order + order - 3);
    let mut random = seeded(0);
    for attempt in 0..ATTEMPTS as i64 {
        // Small numbers are tried first.
        let mean = match general.sum.fixed() {
            Some(sum) => i64::try_from(sum.divided_by(unit).ok()?.floor().parts().0).ok()? / order,
            None if attempt < 30 => usual_mean + attempt * (1 + largest_clue / 30),
            None => random.random_range(1..=2 * largest_clue.max(usual_mean)),
        };
        let highest =
            (2 * mean + attempt * mean / 20).max(largest_clue.min(order * mean)) + attempt % 4;
        let mut search = PositiveSearch {
            cells: &cells,
            decisions: &decisions,
            scale,
            repeats,
            highest: highest.min(LARGEST),
            sum: free_sum.map(|place| (place, order * mean)),
            values: vec![0; general.free.len()],
            used: used.clone(),
            steps_left: WORK / ATTEMPTS / cells.len(),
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

/// The forms, and the scale that makes them whole. `None` if they are too large or too fine.
fn scaled(general: &GeneralSolution, unit: Number) -> Option<(Vec<ScaledForm>, i64)> {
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
        let terms =
            form.terms.iter().map(|&(unknown, factor)| Some((unknown, whole(factor, 1 << 14)?)));
        cells.push(ScaledForm {
            constant: whole(form.constant.divided_by(unit).ok()?, LARGEST)?,
            terms: terms.collect::<Option<_>>()?,
        });
    }
    Some((cells, scale.into()))
}

/// An order of the unknowns that settles cells early, so that a bad choice soon shows.
fn decisions(cells: &[ScaledForm], unknowns: usize, free_sum: Option<usize>) -> Vec<Decision> {
    let mut is_chosen = vec![false; unknowns];
    let mut decisions = Vec::new();
    while decisions.len() < unknowns {
        let open = |cell: &ScaledForm| cell.terms.iter().filter(|term| !is_chosen[term.0]).count();
        let nearest = cells
            .iter()
            .filter(|cell| cell.terms.len() > 1 && open(cell) > 0)
            .min_by_key(|cell| open(cell));
        let unknown = match (free_sum, nearest) {
            (Some(sum), _) if decisions.is_empty() => Some(sum),
            (_, Some(cell)) => {
                cell.terms.iter().map(|term| term.0).find(|&unknown| !is_chosen[unknown])
            }
            (_, None) => is_chosen.iter().position(|&is_chosen| !is_chosen),
        };
        let Some(unknown) = unknown else { break };
        let mut settled = Vec::new();
        for (index, cell) in cells.iter().enumerate().filter(|(_, cell)| open(cell) == 1) {
            settled.extend(
                cell.terms.iter().find(|term| term.0 == unknown).map(|term| (index, term.1)),
            );
        }
        is_chosen[unknown] = true;
        decisions.push(Decision { unknown, cells: settled });
    }
    decisions
}

impl PositiveSearch<'_> {
    /// Chooses the unknown of this turn and all later ones, and says whether that worked.
    fn choose(&mut self, decision: usize) -> bool {
        let Some(Decision { unknown, cells }) = self.decisions.get(decision) else {
            return true;
        };
        self.values[*unknown] = 0;
        let rests: Vec<i64> = cells.iter().map(|&(cell, _)| self.value_of(cell)).collect();
        let (mut low, mut high) = (-LARGEST, LARGEST);
        for (&(_, factor), &rest) in cells.iter().zip(&rests) {
            // The cell, which is `rest + factor × unknown`, must lie between 1 and `highest`.
            let (least, most) = (self.scale - rest, self.highest * self.scale - rest);
            let (least, most) = if factor > 0 { (least, most) } else { (-most, -least) };
            low = low.max(-(-least).div_euclid(factor.abs()));
            high = high.min(most.div_euclid(factor.abs()));
        }
        match self.sum {
            Some((place, sum)) if place == *unknown => (low, high) = (low.max(sum), high.min(sum)),
            _ if cells.is_empty() => (low, high) = (1, self.highest),
            _ => {}
        }
        let count = high - low + 1;
        if count <= 0 {
            return false;
        }
        let start = self.random.random_range(0..count);
        for step in 0..count.min(BREADTH) {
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
                .all(|(&(_, factor), rest)| self.take(rest + factor * value));
            if fits && self.choose(decision + 1) {
                return true;
            }
            self.used.truncate(used_before);
        }
        false
    }

    fn value_of(&self, cell: usize) -> i64 {
        let ScaledForm { constant, terms } = &self.cells[cell];
        constant + terms.iter().map(|&(unknown, factor)| factor * self.values[unknown]).sum::<i64>()
    }

    /// Uses up the cell's number, if it is whole and may be used.
    fn take(&mut self, scaled: i64) -> bool {
        let value = scaled / self.scale;
        if scaled % self.scale != 0
            || self.repeats == Repeats::Avoided && self.used.contains(&value)
        {
            return false;
        }
        self.used.push(value);
        true
    }
}
