//! The sums that a teacher asks for.

use std::fmt;

use crate::square::Number;

/// From `low` to `high`, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SumRange {
    pub low: Number,
    pub high: Number,
}

impl SumRange {
    /// Whether `numerator`/`denominator` is among them.
    pub(super) fn contains(self, numerator: i32, denominator: i32) -> bool {
        Number::from(numerator)
            .divided_by(denominator)
            .is_ok_and(|sum| (self.low..=self.high).contains(&sum))
    }

    /// Of the `possible` sums, the last below these and the first above them.
    pub(super) fn nearest(self, possible: &[Number]) -> Vec<Number> {
        let below = possible.iter().filter(|&&sum| sum < self.low).max();
        let above = possible.iter().filter(|&&sum| sum > self.high).min();
        below.into_iter().chain(above).copied().collect()
    }
}

/// As `--sum` takes them.
impl fmt::Display for SumRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.low == self.high {
            return self.low.portable().fmt(f);
        }
        write!(f, "{}..{}", self.low.portable(), self.high.portable())
    }
}
