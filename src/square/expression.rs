//! A linear expression, such as `3a-b+2`.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Serialize, Serializer};

use super::{Checked, Notation, Number};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Expression {
    /// The factor of each letter. None is 0.
    pub factors: BTreeMap<char, Number>,
    pub constant: Number,
}

impl Expression {
    pub fn letter(letter: char) -> Self {
        Self { factors: [(letter, 1.into())].into(), constant: Number::ZERO }
    }

    pub fn as_number(&self) -> Option<Number> {
        if self.factors.is_empty() { Some(self.constant) } else { None }
    }

    /// The letter, if it stands alone.
    pub fn as_letter(&self) -> Option<char> {
        let &letter = self.factors.keys().next()?;
        if *self == Self::letter(letter) { Some(letter) } else { None }
    }

    pub fn plus(&self, other: &Self) -> Checked<Self> {
        let mut factors = self.factors.clone();
        for (&letter, &factor) in &other.factors {
            let total = factors.entry(letter).or_insert(Number::ZERO);
            *total = total.plus(factor)?;
        }
        factors.retain(|_, factor| *factor != Number::ZERO);
        Ok(Self { factors, constant: self.constant.plus(other.constant)? })
    }

    pub fn minus(&self, other: &Self) -> Checked<Self> {
        self.plus(&other.times((-1).into())?)
    }

    pub fn times(&self, by: Number) -> Checked<Self> {
        let mut factors = BTreeMap::new();
        if by != Number::ZERO {
            for (&letter, factor) in &self.factors {
                factors.insert(letter, factor.times(by)?);
            }
        }
        Ok(Self { factors, constant: self.constant.times(by)? })
    }

    pub fn total<'a>(terms: impl IntoIterator<Item = &'a Self>) -> Checked<Self> {
        terms.into_iter().try_fold(Number::ZERO.into(), |total: Self, term| total.plus(term))
    }

    /// With `value` in the place of the letter.
    pub fn substitute(&self, letter: char, value: &Self) -> Checked<Self> {
        let mut rest = self.clone();
        match rest.factors.remove(&letter) {
            Some(factor) => rest.plus(&value.times(factor)?),
            None => Ok(rest),
        }
    }
}

impl From<Number> for Expression {
    fn from(constant: Number) -> Self {
        Self { factors: BTreeMap::new(), constant }
    }
}

/// Without spaces, so that it stays one cell: `3a/2-b+0.5`, or `12-x`.
impl fmt::Display for Expression {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(number) = self.as_number() {
            return number.fmt(f);
        }
        let mut terms: Vec<String> =
            self.factors.iter().map(|(&letter, &factor)| term(factor, letter)).collect();
        if self.constant != Number::ZERO {
            terms.push(self.constant.portable().to_string());
        }
        if let Some(positive) = terms.iter().position(|term| !term.starts_with('-')) {
            terms[..=positive].rotate_right(1);
        }
        f.pad(&terms.join("+").replace("+-", "-"))
    }
}

fn term(factor: Number, letter: char) -> String {
    let (above, below) = factor.parts();
    let decimal = factor.portable().to_string();
    if matches!(factor.notation(), Notation::Decimal { .. }) && decimal.contains('.') {
        return format!("{decimal}{letter}");
    }
    let multiple = match above {
        1 => letter.to_string(),
        -1 => format!("-{letter}"),
        _ => format!("{above}{letter}"),
    };
    if below == 1 { multiple } else { format!("{multiple}/{below}") }
}

/// A number as any other, and the rest as a string such as `"a-2"`.
impl Serialize for Expression {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.as_number() {
            Some(number) => number.serialize(serializer),
            None => serializer.collect_str(self),
        }
    }
}
