//! Every 3×3 of a family, by Lucas's formula. Each is listed once, without its turns and mirror images.

use rand::RngExt;

use super::kind::ExerciseKind;
use super::scaled_square::ScaledSquare;
use crate::practice::{NumberKind, SumRange};
use crate::puzzle::{Level, Random};
use crate::square::construction::LUCAS_FORMULA;

/// Its numbers count `denominator` of 1. They all differ, because 0 < a < b and b is not 2a.
#[derive(Clone, Copy)]
pub(super) struct LucasSquare {
    pub denominator: i32,
    pub centre: i32,
    a: i32,
    b: i32,
}

impl LucasSquare {
    /// Turned or mirrored at random.
    pub fn random_orientation(self, random: &mut Random) -> ScaledSquare {
        let (a, b) = if random.random() { (self.a, self.b) } else { (self.b, self.a) };
        let [a, b] = [a, b].map(|size| if random.random() { size } else { -size });
        ScaledSquare {
            cells: LUCAS_FORMULA.map(|(of_a, of_b)| self.centre + of_a * a + of_b * b).into(),
            denominator: self.denominator,
        }
    }

    /// How much likelier than others it is to come early on a sheet.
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

    /// It is listed with smaller denominator too.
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

/// With `sums`, all that have one. Without, those that a schoolbook would set.
pub(super) fn all(kind: ExerciseKind, sums: Option<SumRange>) -> Vec<LucasSquare> {
    let denominators = match (kind.number_kind, sums) {
        (NumberKind::Small | NumberKind::Whole | NumberKind::Negative, _) => vec![1],
        (NumberKind::Decimal, _) => vec![4, 10, 20],
        (NumberKind::Fraction, Some(_)) => (2..=24).collect(),
        (NumberKind::Fraction, None) if kind.level == Level::Easy => {
            vec![10, 12, 15, 16, 18, 20, 24]
        }
        (NumberKind::Fraction, None) => vec![3, 4, 5, 6, 8, 10, 12],
    };
    let squares = with_denominators(kind, sums, &denominators);
    // Other hundredths are only for a sum that needs them.
    if squares.is_empty() && kind.number_kind == NumberKind::Decimal {
        with_denominators(kind, sums, &[100])
    } else {
        squares
    }
}

fn with_denominators(
    kind: ExerciseKind,
    sums: Option<SumRange>,
    denominators: &[i32],
) -> Vec<LucasSquare> {
    let number_kind = kind.number_kind;
    let is_proper = number_kind == NumberKind::Fraction && kind.level == Level::Easy;
    let mut squares = Vec::new();
    for &denominator in denominators {
        let limits = number_kind.limits(denominator);
        let (lowest, highest) =
            (*limits.start(), if is_proper { denominator - 1 } else { *limits.end() });
        let largest_reach = match number_kind {
            NumberKind::Decimal => 12,
            NumberKind::Fraction if !is_proper => 7,
            _ => highest,
        };
        for centre in lowest..=highest {
            if sums.is_some_and(|sums| !sums.contains(3 * centre, denominator)) {
                continue;
            }
            // The cells go from `centre - reach` to `centre + reach`.
            for reach in 4..=largest_reach.min(centre - lowest).min(highest - centre) {
                let is_wanted = match number_kind {
                    NumberKind::Negative if reach <= centre.abs() => false,
                    _ if sums.is_some() || is_proper => true,
                    NumberKind::Small => true,
                    NumberKind::Whole => reach <= 40 && (1..=40).contains(&(centre - reach)),
                    NumberKind::Negative => reach <= 20 && 2 * centre.abs() <= reach,
                    NumberKind::Decimal => centre - reach <= 2 * denominator,
                    NumberKind::Fraction => centre - reach <= 3,
                };
                if is_wanted {
                    let pairs = (1..(reach + 1) / 2).filter(|&a| reach != 3 * a);
                    squares.extend(pairs.map(|a| LucasSquare {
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
