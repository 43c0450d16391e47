//! Makes full 4×4 and 5×5 squares for exercises, by transforming a random square of 1 to n².
//!
//! A square stays magic if every cell is multiplied by a "step", if a "shift" is added to every
//! cell, or if a "raise" is added to exactly one cell on each line. All values here are numerators
//! over one denominator. The "width" of a square is the greatest difference allowed between them.

use rand::RngExt;

use super::ExerciseKind;
use super::scaled_square::ScaledSquare;
use crate::puzzle::{NumberKind, SumRange};
use crate::solve::algebra::make::{spread_cells, with_largest_spread};
use crate::solve::{Random, random_square};
use crate::square::{Square, target};

/// The width of a square of small numbers, which may use their whole range of 0 to 20.
const SMALL_WIDTH: i32 = 20;
/// A square of whole numbers gets one of these widths.
const WHOLE_WIDTHS: [i32; 3] = [40, 60, 80];
const NEGATIVE_WIDTH: i32 = 40;
const DECIMAL_WIDTH: i32 = 36;
/// The highest number that a square of whole numbers may hold.
const HIGHEST_WHOLE: i32 = 100;
/// Decimals are drawn in tenths four times out of five, and otherwise in quarters.
const DECIMAL_DENOMINATORS: [i32; 5] = [10, 10, 10, 10, 4];
const FRACTION_DENOMINATORS: [i32; 5] = [4, 6, 8, 10, 12];
/// How many times [`stretched`] tries to break the even spacing before it gives up.
const RAISE_TRIES: usize = 20;

/// Stretches and shifts `base`, a square of 1 to n², into numbers that a schoolbook might use.
/// The caller must check that the result suits the number kind.
pub(super) fn random_candidate(
    kind: ExerciseKind,
    base: &Square,
    random: &mut Random,
) -> ScaledSquare {
    let cell_count = (kind.order * kind.order) as i32;
    let (denominator, width) = match kind.number_kind {
        NumberKind::Small => (1, SMALL_WIDTH),
        NumberKind::Whole => (1, pick(&WHOLE_WIDTHS, random)),
        NumberKind::Negative => (1, NEGATIVE_WIDTH),
        NumberKind::Decimal => (pick(&DECIMAL_DENOMINATORS, random), DECIMAL_WIDTH),
        // This width keeps the numerators nearly consecutive, with room to raise a few.
        NumberKind::Fraction => (pick(&FRACTION_DENOMINATORS, random), cell_count + 2),
    };
    let mut cells = stretched(base, width, random);
    let low = cells.iter().copied().min().unwrap_or(0);
    let span = (cells.iter().copied().max().unwrap_or(0) - low).min(width);
    let lowest = match kind.number_kind {
        NumberKind::Small => {
            // Taking the smaller of two draws favours small sums.
            let first = random.random_range(0..=SMALL_WIDTH - span);
            let second = random.random_range(0..=SMALL_WIDTH - span);
            first.min(second)
        }
        NumberKind::Whole => random.random_range(1..=(HIGHEST_WHOLE - span).min(width / 2)),
        // Between a quarter and three quarters of the span lies below zero.
        NumberKind::Negative => random.random_range(-3 * span / 4..=-span / 4),
        // The lowest decimal is at most 2.
        NumberKind::Decimal => random.random_range(1..=2 * denominator),
        // The lowest fraction has a numerator of at most 3.
        NumberKind::Fraction => random.random_range(1..=3),
    };
    for cell in &mut cells {
        *cell += lowest - low;
    }
    ScaledSquare { cells, denominator }
}

fn pick(choices: &[i32], random: &mut Random) -> i32 {
    choices[random.random_range(0..choices.len())]
}

/// Multiplies `base` by a random step, and then tries to raise one cell on each line. The numbers
/// of the result all differ, and are at most `width` apart.
fn stretched(base: &Square, width: i32, random: &mut Random) -> Vec<i32> {
    let order = base.order();
    let span = (order * order - 1) as i32;
    let step = random.random_range(1..=width / span);
    let cells: Vec<i32> = base.values().iter().map(|value| value * step).collect();
    // Raising one cell on each line changes the sum, and breaks the even spacing.
    for _ in 0..RAISE_TRIES {
        // A raise may exceed the step, so that there is a choice even when the step is 1.
        let raise = random.random_range(1..=step + 2);
        let mut raised = cells.clone();
        for cell in spread_cells(order, random) {
            raised[cell.index(order)] += raise;
        }
        let is_new = |index: usize| !raised[..index].contains(&raised[index]);
        // No number is below `step`, so a limit of `step + width` keeps them within the width.
        if (0..raised.len()).all(is_new) && raised.iter().all(|&value| value <= step + width) {
            return raised;
        }
    }
    cells
}

/// A way to turn a square of 1 to n² into one whose lines add up to `sum`. Each number is
/// multiplied by `step` and has `shift` added, and the n largest also have `raise` added. If `step`
/// is negative, those n become the smallest, and `raise` is negative or zero.
#[derive(Clone, Copy)]
pub(super) struct Stretch {
    pub denominator: i32,
    pub sum: i32,
    step: i32,
    shift: i32,
    raise: i32,
}

impl Stretch {
    /// Applies this stretch to a random square of 1 to n².
    pub fn build_square(self, order: usize, random: &mut Random) -> ScaledSquare {
        let base = if self.raise == 0 {
            random_square(order, random)
        } else {
            with_largest_spread(order, random)
        };
        let is_largest = |rank: i32| rank as usize > order * (order - 1);
        let value = |&rank: &i32| {
            rank * self.step + self.shift + if is_largest(rank) { self.raise } else { 0 }
        };
        ScaledSquare {
            cells: base.values().iter().map(value).collect(),
            denominator: self.denominator,
        }
    }
}

/// Lists the stretches that reach one of the `sums` and stay within the limits of the number kind.
pub(super) fn stretches(kind: ExerciseKind, sums: SumRange) -> Vec<Stretch> {
    let denominators: &[i32] = match kind.number_kind {
        NumberKind::Small | NumberKind::Whole | NumberKind::Negative => &[1],
        // Decimals go in steps of 0.25, 0.1 or 0.05.
        NumberKind::Decimal => &[4, 10, 20],
        NumberKind::Fraction => &[2, 3, 4, 5, 6, 8, 10, 12],
    };
    let order = kind.order as i32;
    let cell_count = order * order;
    let mut stretches = Vec::new();
    for &denominator in denominators {
        let limits = kind.number_kind.limits(denominator);
        for sum in order * limits.start()..=order * limits.end() {
            if !sums.contains(sum, denominator) {
                continue;
            }
            for step in [1, -1, 2, -2, 3, -3] {
                // After multiplying by `step`, each line is short of the sum by `extra`. Its cells
                // share that equally as `shift`. The remainder is `raise`, which takes the sign of
                // `step` so that it cannot make two cells equal.
                let extra = sum - step * target(kind.order) as i32;
                let raise = (extra * step.signum()).rem_euclid(order) * step.signum();
                let shift = (extra - raise) / order;
                // The numbers 1 and n² become the two extremes of the square.
                let ends = [step + shift, cell_count * step + shift + raise];
                let suits_number_kind = match kind.number_kind {
                    // The extremes must have opposite signs.
                    NumberKind::Negative => ends[0].signum() * ends[1].signum() < 0,
                    // A larger step could make every fraction cancel, as in 2/2, 4/2, 6/2.
                    _ => denominator == 1 || step.abs() == 1,
                };
                if suits_number_kind && ends.iter().all(|end| limits.contains(end)) {
                    stretches.push(Stretch { denominator, sum, step, shift, raise });
                }
            }
        }
    }
    stretches
}
