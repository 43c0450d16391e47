//! Makes full 4×4 and 5×5 squares for exercises, by transforming a random square of 1 to n².
//!
//! A square stays magic if every cell is multiplied by a "step", if a "shift" is added to every
//! cell, or if a "raise" is added to exactly one cell on each line. All values here are numerators
//! over one denominator.

use super::ExerciseKind;
use super::scaled_square::ScaledSquare;
use crate::puzzle::{NumberKind, SumRange};
use crate::solve::algebra::make::with_largest_spread;
use crate::solve::{Random, random_square};
use crate::square::target;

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

/// Lists the stretches that stay within the limits of the number kind, and reach one of the `sums`.
/// Without `sums`, it lists those that give a schoolbook's numbers.
pub(super) fn stretches(kind: ExerciseKind, sums: Option<SumRange>) -> Vec<Stretch> {
    let denominators: &[i32] = match (kind.number_kind, sums) {
        (NumberKind::Small | NumberKind::Whole | NumberKind::Negative, _) => &[1],
        (NumberKind::Decimal, None) => &[4, 10],
        (NumberKind::Decimal, Some(_)) => &[4, 10, 20],
        (NumberKind::Fraction, None) => &[4, 6, 8, 10, 12],
        (NumberKind::Fraction, Some(_)) => &[2, 3, 4, 5, 6, 8, 10, 12],
    };
    let steps: &[i32] = match kind.number_kind {
        NumberKind::Small | NumberKind::Whole | NumberKind::Negative => &[1, -1, 2, -2, 3, -3],
        // A step that shares a factor with the denominator could make most of the cells whole.
        NumberKind::Decimal => &[1, -1, 3, -3],
        NumberKind::Fraction => &[1, -1],
    };
    let order = kind.order as i32;
    let cell_count = order * order;
    let mut stretches = Vec::new();
    for &denominator in denominators {
        let limits = kind.number_kind.limits(denominator);
        for sum in order * limits.start()..=order * limits.end() {
            if sums.is_some_and(|sums| !sums.contains(sum, denominator)) {
                continue;
            }
            for &step in steps {
                // After multiplying by `step`, each line is short of the sum by `extra`. Its cells
                // share that equally as `shift`. The remainder is `raise`, which takes the sign of
                // `step` so that it cannot make two cells equal.
                let extra = sum - step * target(kind.order) as i32;
                let raise = (extra * step.signum()).rem_euclid(order) * step.signum();
                let shift = (extra - raise) / order;
                // The numbers 1 and n² become the two extremes of the square.
                let (first, last) = (step + shift, cell_count * step + shift + raise);
                if kind.number_kind.suits(first.min(last)..=first.max(last), denominator, sums) {
                    stretches.push(Stretch { denominator, sum, step, shift, raise });
                }
            }
        }
    }
    stretches
}
