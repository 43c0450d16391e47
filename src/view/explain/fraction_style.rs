//! Writes the numbers of one calculation so that it is easy to follow. Fractions with different
//! denominators are put over a common one, as at school: `1/4 + 1/6` becomes `3/12 + 2/12`.

use crate::square::{Notation, Number};
use crate::view::words::addition;

/// How the fractions of one calculation are written.
#[derive(Clone, Copy)]
pub(super) struct FractionStyle {
    /// The common denominator, or `None` to leave each number as it is.
    denominator: Option<u32>,
}

impl FractionStyle {
    /// The style that leaves each number as it is.
    pub const AS_GIVEN: Self = Self { denominator: None };

    /// Chooses the style for a calculation with these numbers. It uses a common denominator if the
    /// fractions have different denominators, unless the common one would be too large to help.
    pub fn for_numbers(numbers: &[Number]) -> Self {
        let mut denominators = Vec::new();
        for number in numbers {
            match number.notation() {
                Notation::Decimal { .. } => {}
                Notation::FixedDenominator(denominator) => denominators.push(denominator.into()),
                _ if number.is_whole() => {}
                _ => denominators.push(number.denominator()),
            }
        }
        denominators.dedup();
        if denominators.len() < 2 {
            return Self::AS_GIVEN;
        }
        Self { denominator: Number::common_denominator(numbers) }
    }

    pub fn has_common_denominator(self) -> bool {
        self.denominator.is_some()
    }

    /// Returns the same value in the notation of this style: over 12, `1/4` is displayed as `3/12`.
    pub fn write(self, number: Number) -> Number {
        match self.denominator {
            Some(denominator) => number.written_as(Notation::FixedDenominator(denominator)),
            None => number,
        }
    }

    pub fn write_all(self, numbers: &[Number]) -> Vec<Number> {
        numbers.iter().map(|&number| self.write(number)).collect()
    }

    /// Writes a number in this style, or `?` for a blank.
    pub fn write_or_blank(self, number: Option<Number>) -> String {
        number.map_or("?".into(), |number| self.write(number).to_string())
    }

    /// Writes a blank plus these numbers: 4 and 7 give `? + 4 + 7`.
    pub fn blank_plus(self, numbers: &[Number]) -> String {
        let mut terms = vec![self.write_or_blank(None)];
        terms.extend(numbers.iter().map(|&number| self.write(number).to_string()));
        addition(terms)
    }

    /// Writes the result of a calculation in this style, and then in its own notation if that
    /// differs. Over 12, `1/2` gives `6/12 = 1/2`, and `7/12` gives only `7/12`.
    pub fn result(self, number: Number) -> String {
        let (worked, usual) = (self.write(number).to_string(), number.to_string());
        if worked == usual { usual } else { format!("{worked} = {usual}") }
    }
}

/// Writes a number to stand beside `×` or `÷`. A negative or mixed number gets brackets, as in
/// `(-3)` and `(1 3/4)`.
pub(super) fn operand(number: Number) -> String {
    let written = number.to_string();
    if written.contains(['-', ' ']) { format!("({written})") } else { written }
}
