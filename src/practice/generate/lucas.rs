//! Every 3×3 of a family, by Lucas's formula. Each is listed once, without its turns and mirror images.

use rand::RngExt;

use super::kind::Kind;
use super::scaled_square::Steps;
use crate::practice::{Family, Sums};
use crate::puzzle::{Level, Random};
use crate::square::construction::FORMULA;

/// Its numbers count `parts` of 1. They all differ, because 0 < a < b and b is not 2a.
#[derive(Clone, Copy)]
pub(super) struct Lucas {
    pub parts: i32,
    pub centre: i32,
    a: i32,
    b: i32,
}

impl Lucas {
    /// Turned or mirrored at random.
    pub fn steps(self, random: &mut Random) -> Steps {
        let (a, b) = if random.random() { (self.a, self.b) } else { (self.b, self.a) };
        let [a, b] = [a, b].map(|size| if random.random() { size } else { -size });
        Steps {
            cells: FORMULA.map(|(of_a, of_b)| self.centre + of_a * a + of_b * b).into(),
            parts: self.parts,
        }
    }

    /// How much likelier than others it is to come early on a sheet.
    pub fn weight(self, family: Family) -> f64 {
        let (reach, parts) = (f64::from(self.a + self.b), f64::from(self.parts));
        match family {
            Family::Small => f64::from(self.centre).powi(-5),
            Family::Whole | Family::Negative => reach.powi(-2),
            Family::Decimal if self.parts == 10 => 4.0 / (reach * parts),
            Family::Decimal => 1.0 / (reach * parts),
            Family::Fraction => parts.powi(-4),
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
pub(super) fn all(kind: Kind, sums: Option<Sums>) -> Vec<Lucas> {
    let all_parts = match (kind.family, sums) {
        (Family::Small | Family::Whole | Family::Negative, _) => vec![1],
        (Family::Decimal, _) => vec![4, 10, 20],
        (Family::Fraction, Some(_)) => (2..=24).collect(),
        (Family::Fraction, None) if kind.level == Level::Easy => vec![10, 12, 15, 16, 18, 20, 24],
        (Family::Fraction, None) => vec![3, 4, 5, 6, 8, 10, 12],
    };
    let squares = with_parts(kind, sums, &all_parts);
    // Other hundredths are only for a sum that needs them.
    if squares.is_empty() && kind.family == Family::Decimal {
        with_parts(kind, sums, &[100])
    } else {
        squares
    }
}

fn with_parts(kind: Kind, sums: Option<Sums>, all_parts: &[i32]) -> Vec<Lucas> {
    let family = kind.family;
    let is_proper = family == Family::Fraction && kind.level == Level::Easy;
    let mut squares = Vec::new();
    for &parts in all_parts {
        let limits = family.limits(parts);
        let (lowest, highest) =
            (*limits.start(), if is_proper { parts - 1 } else { *limits.end() });
        let widest = match family {
            Family::Decimal => 12,
            Family::Fraction if !is_proper => 7,
            _ => highest,
        };
        for centre in lowest..=highest {
            if sums.is_some_and(|sums| !sums.contains(3 * centre, parts)) {
                continue;
            }
            // The cells go from `centre - reach` to `centre + reach`.
            for reach in 4..=widest.min(centre - lowest).min(highest - centre) {
                let is_wanted = match family {
                    Family::Negative if reach <= centre.abs() => false,
                    _ if sums.is_some() || is_proper => true,
                    Family::Small => true,
                    Family::Whole => reach <= 40 && (1..=40).contains(&(centre - reach)),
                    Family::Negative => reach <= 20 && 2 * centre.abs() <= reach,
                    Family::Decimal => centre - reach <= 2 * parts,
                    Family::Fraction => centre - reach <= 3,
                };
                if is_wanted {
                    let pairs = (1..(reach + 1) / 2).filter(|&a| reach != 3 * a);
                    squares.extend(pairs.map(|a| Lucas { parts, centre, a, b: reach - a }));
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
        let sums = Sums { low: 0.into(), high: 20.into() };
        assert_eq!(
            all(Kind { family: Family::Small, order: 3, level: Level::Easy }, Some(sums)).len(),
            8
        );
    }

    #[test]
    fn proper_fractions_make_few_squares() {
        let easy = Kind { family: Family::Fraction, order: 3, level: Level::Easy };
        for (parts, count) in [(10, 1), (12, 5), (15, 16), (16, 23)] {
            assert_eq!(with_parts(easy, None, &[parts]).len(), count, "in {parts}ths");
        }
    }
}
