//! Linear expressions such as `3a-b+2`, for squares whose cells contain letters.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Serialize, Serializer};

use super::{Checked, Notation, Number};

/// A constant plus a multiple of each of some letters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Expression {
    /// The coefficient of each letter. A letter whose coefficient is 0 is left out.
    pub coefficients: BTreeMap<char, Number>,
    pub constant: Number,
}

impl Expression {
    pub fn letter(letter: char) -> Self {
        Self { coefficients: [(letter, 1.into())].into(), constant: Number::ZERO }
    }

    /// The value of the expression, if it has no letters.
    pub fn as_number(&self) -> Option<Number> {
        if self.coefficients.is_empty() { Some(self.constant) } else { None }
    }

    /// The letter, if the whole expression is one letter: `a` gives it, but `2a` and `a+1` do not.
    pub fn as_letter(&self) -> Option<char> {
        let &letter = self.coefficients.keys().next()?;
        if *self == Self::letter(letter) { Some(letter) } else { None }
    }

    pub fn plus(&self, other: &Self) -> Checked<Self> {
        let mut coefficients = self.coefficients.clone();
        for (&letter, &factor) in &other.coefficients {
            let total = coefficients.entry(letter).or_insert(Number::ZERO);
            *total = total.plus(factor)?;
        }
        coefficients.retain(|_, factor| *factor != Number::ZERO);
        Ok(Self { coefficients, constant: self.constant.plus(other.constant)? })
    }

    pub fn minus(&self, other: &Self) -> Checked<Self> {
        self.plus(&other.times((-1).into())?)
    }

    pub fn times(&self, by: Number) -> Checked<Self> {
        let mut coefficients = BTreeMap::new();
        if by != Number::ZERO {
            for (&letter, factor) in &self.coefficients {
                coefficients.insert(letter, factor.times(by)?);
            }
        }
        Ok(Self { coefficients, constant: self.constant.times(by)? })
    }

    pub fn total<'a>(terms: impl IntoIterator<Item = &'a Self>) -> Checked<Self> {
        terms.into_iter().try_fold(Number::ZERO.into(), |total: Self, term| total.plus(term))
    }

    /// Replaces a letter by an expression: putting `b+1` for `a` in `2a` gives `2b+2`.
    pub fn substitute(&self, letter: char, value: &Self) -> Checked<Self> {
        let mut rest = self.clone();
        match rest.coefficients.remove(&letter) {
            Some(factor) => rest.plus(&value.times(factor)?),
            None => Ok(rest),
        }
    }
}

impl From<Number> for Expression {
    fn from(constant: Number) -> Self {
        Self { coefficients: BTreeMap::new(), constant }
    }
}

/// Writes the expression without spaces, so that it reads back as one cell: `3a/2-b+0.5`.
impl fmt::Display for Expression {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(number) = self.as_number() {
            return number.fmt(f);
        }
        let mut terms: Vec<String> =
            self.coefficients.iter().map(|(&letter, &factor)| term(factor, letter)).collect();
        if self.constant != Number::ZERO {
            terms.push(self.constant.portable().to_string());
        }
        // The first positive term moves to the front, to give `12-x` rather than `-x+12`.
        if let Some(positive) = terms.iter().position(|term| !term.starts_with('-')) {
            terms[..=positive].rotate_right(1);
        }
        f.pad(&terms.join("+").replace("+-", "-"))
    }
}

/// Writes a letter with its coefficient, such as `a`, `-a`, `3a/2` or `0.5a`.
fn term(factor: Number, letter: char) -> String {
    let (numerator, denominator) = factor.parts();
    let decimal = factor.portable().to_string();
    if matches!(factor.notation(), Notation::Decimal { .. }) && decimal.contains('.') {
        return format!("{decimal}{letter}");
    }
    let multiple = match numerator {
        1 => letter.to_string(),
        -1 => format!("-{letter}"),
        _ => format!("{numerator}{letter}"),
    };
    if denominator == 1 { multiple } else { format!("{multiple}/{denominator}") }
}

/// An expression without letters is serialized as a [`Number`], and any other as a string such as
/// `"a-2"`.
impl Serialize for Expression {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.as_number() {
            Some(number) => number.serialize(serializer),
            None => serializer.collect_str(self),
        }
    }
}
