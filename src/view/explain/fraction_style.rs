//! How the numbers of one calculation are written.

use crate::square::{Notation, Number};
use crate::view::words::addition;

/// Fractions of several denominators are all put over one, as they are at school.
#[derive(Clone, Copy)]
pub(super) struct FractionStyle {
    denominator: Option<u32>,
}

impl FractionStyle {
    /// Leaves each number as it is.
    pub const AS_GIVEN: Self = Self { denominator: None };

    pub fn for_numbers(numbers: &[Number]) -> Self {
        let mut denominators = Vec::new();
        for number in numbers {
            match number.notation() {
                Notation::Decimal { .. } => {}
                Notation::Over(denominator) => denominators.push(denominator.into()),
                _ => {
                    if !number.is_whole() {
                        let (_, denominator) = number.parts();
                        denominators.push(denominator);
                    }
                }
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

    pub fn write(self, number: Number) -> Number {
        match self.denominator {
            Some(denominator) => number.written_as(Notation::Over(denominator)),
            None => number,
        }
    }

    pub fn write_all(self, numbers: &[Number]) -> Vec<Number> {
        numbers.iter().map(|&number| self.write(number)).collect()
    }

    /// `?` for a blank.
    pub fn write_or_blank(self, number: Option<Number>) -> String {
        number.map_or("?".into(), |number| self.write(number).to_string())
    }

    /// `? + 4 + 7`.
    pub fn blank_plus(self, numbers: &[Number]) -> String {
        let mut terms = vec![self.write_or_blank(None)];
        terms.extend(numbers.iter().map(|&number| self.write(number).to_string()));
        addition(terms)
    }

    /// `6/12 = 1/2`, or only `7/12`.
    pub fn result(self, number: Number) -> String {
        let (worked, usual) = (self.write(number).to_string(), number.to_string());
        if worked == usual { usual } else { format!("{worked} = {usual}") }
    }
}

/// In brackets if it is negative, or would be misread beside `×` or `÷`.
pub(super) fn operand(number: Number) -> String {
    let written = number.to_string();
    if written.contains(['-', ' ']) { format!("({written})") } else { written }
}
