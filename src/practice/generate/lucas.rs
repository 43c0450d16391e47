//! Every 3×3 of a family, by Lucas's formula. Each is listed once, without its turns and mirror images.

use rand::RngExt;

use super::kind::ExerciseKind;
use super::scaled_square::ScaledSquare;
use crate::practice::{NumberKind, SumRange};
use crate::puzzle::{Level, Random};
use crate::square::construction::LUCAS_FORMULA;

/// Its numbers count `parts` of 1. They all differ, because 0 < a < b and b is not 2a.
#[derive(Clone, Copy)]
pub(super) struct LucasSquare {
    pub parts: i32,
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
            parts: self.parts,
        }
    }

    /// How much likelier than others it is to come early on a sheet.
    pub fn weight(self, number_kind: NumberKind) -> f64 {
        let (reach, parts) = (f64::from(self.a + self.b), f64::from(self.parts));
        match number_kind {
            NumberKind::Small => f64::from(self.centre).powi(-5),
            NumberKind::Whole | NumberKind::Negative => reach.powi(-2),
            NumberKind::Decimal if self.parts == 10 => 4.0 / (reach * parts),
            NumberKind::Decimal => 1.0 / (reach * parts),
            NumberKind::Fraction => parts.powi(-4),
        }
    }

    /// It is listed with fewer parts too.
    fn can_be_reduced(self, all_parts: &[i32]) -> bool {
        let is_made_of = |fewer: i32| {
            self.parts % fewer == 0
                && [self.centre, self.a, self.b]
                    .iter()
                    .all(|steps| steps % (self.parts / fewer) == 0)
        };
        all_parts.iter().chain(&[1]).any(|&fewer| fewer < self.parts && is_made_of(fewer))
    }
}

/// With `sums`, all that have one. Without, those that a schoolbook would set.
pub(super) fn all(kind: ExerciseKind, sums: Option<SumRange>) -> Vec<LucasSquare> {
    let all_parts = match (kind.number_kind, sums) {
        (NumberKind::Small | NumberKind::Whole | NumberKind::Negative, _) => vec![1],
        (NumberKind::Decimal, _) => vec![4, 10, 20],
        (NumberKind::Fraction, Some(_)) => (2..=24).collect(),
        (NumberKind::Fraction, None) if kind.level == Level::Easy => {
            vec![10, 12, 15, 16, 18, 20, 24]
        }
        (NumberKind::Fraction, None) => vec![3, 4, 5, 6, 8, 10, 12],
    };
    let squares = with_parts(kind, sums, &all_parts);
    // Other hundredths are only for a sum that needs them.
    if squares.is_empty() && kind.number_kind == NumberKind::Decimal {
        with_parts(kind, sums, &[100])
    } else {
        squares
    }
}

fn with_parts(kind: ExerciseKind, sums: Option<SumRange>, all_parts: &[i32]) -> Vec<LucasSquare> {
    let number_kind = kind.number_kind;
    let is_proper = number_kind == NumberKind::Fraction && kind.level == Level::Easy;
    let mut squares = Vec::new();
    for &parts in all_parts {
        let limits = number_kind.limits(parts);
        let (lowest, highest) =
            (*limits.start(), if is_proper { parts - 1 } else { *limits.end() });
        let widest = match number_kind {
            NumberKind::Decimal => 12,
            NumberKind::Fraction if !is_proper => 7,
            _ => highest,
        };
        for centre in lowest..=highest {
            if sums.is_some_and(|sums| !sums.contains(3 * centre, parts)) {
                continue;
            }
            // The cells go from `centre - reach` to `centre + reach`.
            for reach in 4..=widest.min(centre - lowest).min(highest - centre) {
                let is_wanted = match number_kind {
                    NumberKind::Negative if reach <= centre.abs() => false,
                    _ if sums.is_some() || is_proper => true,
                    NumberKind::Small => true,
                    NumberKind::Whole => reach <= 40 && (1..=40).contains(&(centre - reach)),
                    NumberKind::Negative => reach <= 20 && 2 * centre.abs() <= reach,
                    NumberKind::Decimal => centre - reach <= 2 * parts,
                    NumberKind::Fraction => centre - reach <= 3,
                };
                if is_wanted {
                    let pairs = (1..(reach + 1) / 2).filter(|&a| reach != 3 * a);
                    squares.extend(pairs.map(|a| LucasSquare { parts, centre, a, b: reach - a }));
                }
            }
        }
    }
    squares.retain(|square| !square.can_be_reduced(all_parts));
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
        for (parts, count) in [(10, 1), (12, 5), (15, 16), (16, 23)] {
            assert_eq!(with_parts(easy, None, &[parts]).len(), count, "in {parts}ths");
        }
    }
}
