//! The range of magic sums that a teacher asks for with `--sum`.

use std::fmt;

use crate::square::Number;

/// The sums from `low` to `high`, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SumRange {
    pub low: Number,
    pub high: Number,
}

impl SumRange {
    /// Returns whether the fraction `numerator / denominator` lies in the range.
    pub(super) fn contains(self, numerator: i32, denominator: i32) -> bool {
        Number::from(numerator)
            .divided_by(denominator)
            .is_ok_and(|sum| (self.low..=self.high).contains(&sum))
    }

    /// Returns the closest `possible` sum below the range and the closest above it, where they
    /// exist. For the range 13..14 and the sums 9, 12, 15 and 18, it returns 12 and 15.
    pub(super) fn nearest(self, possible: &[Number]) -> Vec<Number> {
        let below = possible.iter().filter(|&&sum| sum < self.low).max();
        let above = possible.iter().filter(|&&sum| sum > self.high).min();
        below.into_iter().chain(above).copied().collect()
    }
}

/// Writes the range as `--sum` accepts it: `10..20`, or `15` for a single sum.
impl fmt::Display for SumRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.low == self.high {
            return self.low.portable().fmt(f);
        }
        write!(f, "{}..{}", self.low.portable(), self.high.portable())
    }
}
