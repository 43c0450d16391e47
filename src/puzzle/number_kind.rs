//! The kinds of number that can be practised, with the limits and the notation of each.

use std::ops::RangeInclusive;

use super::SumRange;
use crate::solve::Level;
use crate::square::{Notation, Number};
use crate::text::natural_number;

/// The largest common denominator in a square of fractions. It is this large because easy 3×3s
/// hold only fractions below 1, and small denominators give very few such squares.
pub(super) const LARGEST_DENOMINATOR: i32 = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NumberKind {
    /// Whole numbers from 0 to 20.
    Small,
    /// Whole numbers from 0 to 100.
    Whole,
    /// Whole numbers from -50 to 50, with both signs in every square.
    Negative,
    /// Positive numbers up to 100, with at most two decimal places.
    Decimal,
    /// Positive fractions up to 20.
    Fraction,
}

impl NumberKind {
    pub const ALL: [Self; 5] =
        [Self::Small, Self::Whole, Self::Negative, Self::Decimal, Self::Fraction];

    pub fn name(self) -> &'static str {
        match self {
            Self::Small => "small",
            Self::Whole => "whole",
            Self::Negative => "negative",
            Self::Decimal => "decimal",
            Self::Fraction => "fraction",
        }
    }

    /// Finds a kind by its name or its menu number. Case and a final `s` are ignored, so
    /// `Decimals`, `decimal` and `4` all give [`Self::Decimal`].
    pub fn named(name: &str) -> Option<Self> {
        let singular = name.strip_suffix(['s', 'S']).unwrap_or(name);
        let is_match = |number_kind: &Self| {
            singular.eq_ignore_ascii_case(number_kind.name())
                || natural_number(name) == Some(number_kind.menu_number())
        };
        Self::ALL.into_iter().find(is_match)
    }

    pub fn menu_number(self) -> usize {
        self as usize + 1
    }

    /// Returns the orders in which this kind can be practised. Small numbers stop at 4×4, because 0
    /// to 20 are too few to fill a 5×5.
    pub fn orders(self) -> RangeInclusive<usize> {
        if self == Self::Small { 3..=4 } else { 3..=5 }
    }

    /// Returns the lowest and highest value of this kind, as numerators over `denominator`. For
    /// example, decimals in tenths run from 1 to 1,000, which stands for 0.1 to 100.
    pub(super) fn limits(self, denominator: i32) -> RangeInclusive<i32> {
        match self {
            Self::Small => 0..=20,
            Self::Whole => 0..=100,
            Self::Negative => -50..=50,
            Self::Decimal => 1..=100 * denominator,
            Self::Fraction => 1..=20 * denominator,
        }
    }

    /// Whether a square whose numerators run over `cells` may be set as an exercise. Unless a teacher
    /// has asked for certain `sums`, its numbers must be as small as those of a schoolbook.
    pub(super) fn suits(
        self,
        cells: RangeInclusive<i32>,
        denominator: i32,
        sums: Option<SumRange>,
    ) -> bool {
        let (low, high) = cells.into_inner();
        let limits = self.limits(denominator);
        let is_allowed = limits.contains(&low)
            && limits.contains(&high)
            && (self != Self::Negative || (low < 0 && high > 0));
        let is_typical = match self {
            Self::Small => true,
            Self::Whole => (1..=40).contains(&low),
            // At least a quarter of the range lies on each side of zero.
            Self::Negative => 4 * high.min(-low) >= high - low,
            Self::Decimal => low <= 2 * denominator && high <= 10 * denominator,
            Self::Fraction => low <= 3,
        };
        is_allowed && (is_typical || sums.is_some())
    }

    /// Returns whether these values could be the cells of a square of this kind. They must all
    /// differ and lie within its limits. Decimals and fractions must not all be whole.
    pub(super) fn admits(self, values: &[Number]) -> bool {
        let denominator = match (self, Number::common_denominator(values)) {
            (Self::Small | Self::Whole | Self::Negative, Some(1)) => 1,
            (Self::Decimal, Some(denominator @ 2..)) if 100 % denominator == 0 => {
                denominator as i32
            }
            (Self::Fraction, Some(denominator @ 2..))
                if denominator as i32 <= LARGEST_DENOMINATOR =>
            {
                denominator as i32
            }
            _ => return false,
        };
        let is_first_occurrence = |index: usize| !values[..index].contains(&values[index]);
        let is_within_limits = |value: &Number| {
            value
                .times(denominator)
                .ok()
                .and_then(Number::to_i32)
                .is_some_and(|numerator| self.limits(denominator).contains(&numerator))
        };
        let has_both_signs = values.iter().any(|&value| value < Number::ZERO)
            && values.iter().any(|&value| value > Number::ZERO);
        (self != Self::Negative || has_both_signs)
            && self.orders().contains(&values.len().isqrt())
            && values.iter().all(is_within_limits)
            && (0..values.len()).all(is_first_occurrence)
    }

    /// Returns the notation for a square of these values. Decimals all get the same number of
    /// places. An easy 3×3 of fractions below 1 uses one denominator throughout, as in 9/12.
    pub(super) fn notation(self, values: &[Number], level: Level) -> Notation {
        let has_hundredths =
            values.iter().any(|value| !value.times(10).is_ok_and(Number::is_whole));
        match self {
            Self::Decimal => Notation::Decimal { places: 1 + u8::from(has_hundredths), mark: '.' },
            Self::Fraction => {
                let shares_a_denominator = level == Level::Easy
                    && values.len() == 9
                    && values.iter().all(|&value| value < 1.into());
                match Number::common_denominator(values) {
                    Some(denominator) if shares_a_denominator => {
                        Notation::FixedDenominator(denominator)
                    }
                    _ => Notation::Fraction,
                }
            }
            Self::Small | Self::Whole | Self::Negative => Notation::Whole,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::Level;

    /// Returns nine evenly spaced fractions. For example, `nine(1, 2, 4)` gives 1/4, 3/4, …, 17/4.
    fn nine(first: i128, step: i128, denominator: i128) -> Vec<Number> {
        let value = |index| Number::fraction(first + index * step, denominator, Notation::Fraction);
        (0..9).filter_map(value).collect()
    }

    #[test]
    fn a_negative_square_has_both_signs() {
        let admits_from = |first| NumberKind::Negative.admits(&nine(first, 1, 1));
        assert!(admits_from(-7) && admits_from(-1), "-7 to 1, and -1 to 7");
        assert!(!admits_from(-9) && !admits_from(-8), "nothing above 0");
        assert!(!admits_from(0), "nothing below 0");
        assert!(NumberKind::Negative.admits(&nine(-7, 2, 1)));
    }

    #[test]
    fn decimals_and_fractions_are_above_zero_and_not_all_whole() {
        for number_kind in [NumberKind::Decimal, NumberKind::Fraction] {
            assert!(number_kind.admits(&nine(1, 1, 4)), "quarters");
            assert!(!number_kind.admits(&nine(0, 1, 4)), "quarters from 0");
            assert!(!number_kind.admits(&nine(1, 1, 1)), "all whole");
            assert!(!number_kind.admits(&nine(1, 1, 27)), "twenty-sevenths are too fine");
        }
    }

    #[test]
    fn decimals_get_a_second_place_only_if_one_needs_it() {
        let notation =
            |denominator: i128| NumberKind::Decimal.notation(&nine(1, 1, denominator), Level::Easy);
        assert_eq!(
            [10, 4].map(notation),
            [1, 2].map(|places| Notation::Decimal { places, mark: '.' })
        );
    }
}
