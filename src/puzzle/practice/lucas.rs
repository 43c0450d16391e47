//! Lists the 3×3 squares for exercises, each once, without its rotations and reflections.
//!
//! By Lucas's formula, every 3×3 magic square is decided by its centre c and two offsets a and b,
//! where c + a and c + b are the top corners. The "reach" is a + b: the cells run from c - reach to
//! c + reach. All of these values are numerators over one denominator.

use rand::RngExt;

use super::ExerciseKind;
use super::scaled_square::ScaledSquare;
use crate::puzzle::number_kind::LARGEST_DENOMINATOR;
use crate::puzzle::{NumberKind, SumRange};
use crate::solve::{Level, Random};
use crate::square::construction::LUCAS_FORMULA;

/// The smallest reach that gives nine different numbers, with a = 1 and b = 3.
const SMALLEST_REACH: i32 = 4;
/// Decimals stay within this many tenths (or quarters, and so on) of the centre.
const LARGEST_DECIMAL_REACH: i32 = 12;
/// Above the easy level, the numerators of fractions stay within this distance of the centre's.
const LARGEST_FRACTION_REACH: i32 = 7;
/// Quarters, tenths and twentieths can all be written with at most two decimal places.
const DECIMAL_DENOMINATORS: [i32; 3] = [4, 10, 20];
/// Easy fractions are all below 1, so nine different ones need a denominator of at least 10.
const PROPER_FRACTION_DENOMINATORS: [i32; 7] = [10, 12, 15, 16, 18, 20, 24];
const FRACTION_DENOMINATORS: [i32; 7] = [3, 4, 5, 6, 8, 10, 12];

/// A 3×3 in terms of Lucas's formula. Its cells all differ, because 0 < a < b and b is not 2a.
#[derive(Clone, Copy)]
pub(super) struct LucasSquare {
    pub denominator: i32,
    pub centre: i32,
    a: i32,
    b: i32,
}

impl LucasSquare {
    /// Returns the square in one of its eight rotations and reflections, chosen by swapping and
    /// negating a and b at random.
    pub fn random_orientation(self, random: &mut Random) -> ScaledSquare {
        let (a, b) = if random.random() { (self.a, self.b) } else { (self.b, self.a) };
        let [a, b] = [a, b].map(|size| if random.random() { size } else { -size });
        ScaledSquare {
            cells: LUCAS_FORMULA
                .map(|(a_factor, b_factor)| self.centre + a_factor * a + b_factor * b)
                .into(),
            denominator: self.denominator,
        }
    }

    /// Returns how likely the square is to come early on a sheet, relative to the others. The
    /// weights favour easier arithmetic: a small centre for small numbers, a small reach for whole
    /// and negative numbers, tenths and a small reach for decimals, and a small denominator for
    /// fractions.
    pub fn weight(self, number_kind: NumberKind) -> f64 {
        let (reach, denominator) = (f64::from(self.a + self.b), f64::from(self.denominator));
        match number_kind {
            NumberKind::Small => f64::from(self.centre).powi(-5),
            NumberKind::Whole | NumberKind::Negative => reach.powi(-2),
            NumberKind::Decimal if self.denominator == 10 => 4.0 / (reach * denominator),
            NumberKind::Decimal => 1.0 / (reach * denominator),
            NumberKind::Fraction => denominator.powi(-4),
        }
    }

    /// Returns whether the square can also be written over a smaller one of the `denominators`, or
    /// in whole numbers. For example, twentieths with only even numerators are also tenths.
    fn can_be_reduced(self, denominators: &[i32]) -> bool {
        let can_be_written_over = |smaller: i32| {
            self.denominator % smaller == 0
                && [self.centre, self.a, self.b]
                    .iter()
                    .all(|numerator| numerator % (self.denominator / smaller) == 0)
        };
        denominators
            .iter()
            .chain(&[1])
            .any(|&smaller| smaller < self.denominator && can_be_written_over(smaller))
    }
}

/// Lists the squares of this kind whose sum is in `sums`. Without `sums`, it lists the squares that
/// a schoolbook might use.
pub(super) fn all(kind: ExerciseKind, sums: Option<SumRange>) -> Vec<LucasSquare> {
    let denominators = match (kind.number_kind, sums) {
        (NumberKind::Small | NumberKind::Whole | NumberKind::Negative, _) => vec![1],
        (NumberKind::Decimal, _) => DECIMAL_DENOMINATORS.to_vec(),
        (NumberKind::Fraction, Some(_)) => (2..=LARGEST_DENOMINATOR).collect(),
        (NumberKind::Fraction, None) if kind.level == Level::Easy => {
            PROPER_FRACTION_DENOMINATORS.to_vec()
        }
        (NumberKind::Fraction, None) => FRACTION_DENOMINATORS.to_vec(),
    };
    let squares = with_denominators(kind, sums, &denominators);
    // Hundredths are used only if quarters, tenths and twentieths give no square with such a sum.
    if squares.is_empty() && kind.number_kind == NumberKind::Decimal {
        with_denominators(kind, sums, &[100])
    } else {
        squares
    }
}

/// Lists the squares that [`all`] describes, for these denominators only.
fn with_denominators(
    kind: ExerciseKind,
    sums: Option<SumRange>,
    denominators: &[i32],
) -> Vec<LucasSquare> {
    let number_kind = kind.number_kind;
    // Easy squares of fractions hold only proper fractions, which are those below 1.
    let is_proper = number_kind == NumberKind::Fraction && kind.level == Level::Easy;
    let mut squares = Vec::new();
    for &denominator in denominators {
        let limits = number_kind.limits(denominator);
        let lowest = *limits.start();
        let highest = if is_proper { denominator - 1 } else { *limits.end() };
        let largest_reach = match number_kind {
            NumberKind::Decimal => LARGEST_DECIMAL_REACH,
            NumberKind::Fraction if !is_proper => LARGEST_FRACTION_REACH,
            NumberKind::Whole if sums.is_none() => 40,
            NumberKind::Negative if sums.is_none() => 20,
            _ => highest,
        };
        for centre in lowest..=highest {
            // The magic sum of a 3×3 is three times its centre.
            if sums.is_some_and(|sums| !sums.contains(3 * centre, denominator)) {
                continue;
            }
            // The cells go from `centre - reach` to `centre + reach`.
            for reach in SMALLEST_REACH..=largest_reach.min(centre - lowest).min(highest - centre) {
                let cells = centre - reach..=centre + reach;
                if is_proper || number_kind.suits(cells, denominator, sums) {
                    // These are the ways to split the reach into a + b, with a < b and b ≠ 2a.
                    let a_values = (1..(reach + 1) / 2).filter(|&a| reach != 3 * a);
                    squares.extend(a_values.map(|a| LucasSquare {
                        denominator,
                        centre,
                        a,
                        b: reach - a,
                    }));
                }
            }
        }
    }
    squares.retain(|square| !square.can_be_reduced(denominators));
    squares
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::{NumberKind, SumRange};
    use crate::solve::Level;

    #[test]
    fn eight_squares_of_0_to_20_have_a_sum_of_at_most_20() {
        let sums = SumRange { low: 0.into(), high: 20.into() };
        assert_eq!(
            all(
                ExerciseKind { number_kind: NumberKind::Small, order: 3, level: Level::Easy },
                Some(sums)
            )
            .len(),
            8
        );
    }

    #[test]
    fn proper_fractions_make_few_squares() {
        let easy = ExerciseKind { number_kind: NumberKind::Fraction, order: 3, level: Level::Easy };
        for (denominator, count) in [(10, 1), (12, 5), (15, 16), (16, 23)] {
            assert_eq!(
                with_denominators(easy, None, &[denominator]).len(),
                count,
                "in {denominator}ths"
            );
        }
    }
}
