//! [`Number`], an exact rational number that remembers whether it was written as a decimal or a
//! fraction.

use std::cmp::Ordering;
use std::fmt;

use num_rational::Ratio;
use num_traits::{CheckedAdd, CheckedDiv, CheckedMul, CheckedSub, Signed};
use serde::{Serialize, Serializer};

use crate::text::joined;

/// The fractions that have a character of their own, each with its numerator and denominator.
pub(crate) const GLYPHS: [(char, i128, i128); 18] = [
    ('½', 1, 2),
    ('⅓', 1, 3),
    ('⅔', 2, 3),
    ('¼', 1, 4),
    ('¾', 3, 4),
    ('⅕', 1, 5),
    ('⅖', 2, 5),
    ('⅗', 3, 5),
    ('⅘', 4, 5),
    ('⅙', 1, 6),
    ('⅚', 5, 6),
    ('⅐', 1, 7),
    ('⅛', 1, 8),
    ('⅜', 3, 8),
    ('⅝', 5, 8),
    ('⅞', 7, 8),
    ('⅑', 1, 9),
    ('⅒', 1, 10),
];

/// An exact number with a notation. Comparisons ignore the notation, so `0.5` equals `1/2`. A
/// result of arithmetic takes whichever of its operands' notations comes later in [`Notation`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct Number {
    value: Ratio<i128>,
    notation: Notation,
}

/// How a number is written. The order of the variants matters: in arithmetic, the later one wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Notation {
    /// An integer such as `7`. A result that is not whole is written as a plain fraction.
    Whole,
    /// A decimal such as `2.5` or `2,50`, with at least `places` digits after the decimal `mark`.
    Decimal { places: u8, mark: char },
    /// A fraction in lowest terms, such as `7/4`.
    Fraction,
    /// A fraction over this denominator where possible: `FixedDenominator(12)` writes 3/4 as
    /// `9/12`.
    FixedDenominator(u32),
    /// A mixed number, such as `1 3/4`.
    Mixed,
    /// A mixed number that uses one of the [`GLYPHS`] where possible, such as `1¾`.
    Glyph,
}

/// The error of a calculation whose result is too large to hold exactly, or that divides by zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("these numbers, or their denominators, are too large to be added exactly")]
pub(crate) struct Overflow;

/// The result of exact arithmetic, which may overflow.
pub(crate) type Checked<T = Number> = Result<T, Overflow>;

impl Number {
    pub const ZERO: Self = Self::whole(0);

    pub const fn whole(value: i64) -> Self {
        Self { value: Ratio::new_raw(value as i128, 1), notation: Notation::Whole }
    }

    /// Makes a number from a fraction. Returns `None` unless the denominator is positive.
    pub fn fraction(numerator: i128, denominator: i128, notation: Notation) -> Option<Self> {
        let value = match denominator {
            ..=0 => return None,
            // Reducing a fraction is slow, and a large table has millions of whole numbers.
            1 => Ratio::from_integer(numerator),
            _ => Ratio::new(numerator, denominator),
        };
        Some(Self { value, notation })
    }

    /// The numerator and the denominator, in lowest terms.
    pub fn parts(self) -> (i128, i128) {
        self.value.into_raw()
    }

    pub fn denominator(self) -> i128 {
        *self.value.denom()
    }

    pub fn is_whole(self) -> bool {
        self.value.is_integer()
    }

    pub fn to_i32(self) -> Option<i32> {
        if self.is_whole() { i32::try_from(*self.value.numer()).ok() } else { None }
    }

    /// Whether the numerator and the denominator each fit an `i32`, which is the limit on input.
    pub fn is_within_limit(self) -> bool {
        i32::try_from(*self.value.numer()).and(i32::try_from(*self.value.denom())).is_ok()
    }

    pub fn notation(self) -> Notation {
        self.notation
    }

    pub fn written_as(self, notation: Notation) -> Self {
        Self { notation, ..self }
    }

    /// Changes the notation to one that other programs can read: `2,50` becomes `2.5`, and `1¾`
    /// becomes `7/4`.
    pub fn portable(self) -> Self {
        self.written_as(match self.notation {
            Notation::Decimal { .. } => Notation::Decimal { places: 0, mark: '.' },
            _ => Notation::Fraction,
        })
    }

    /// The step in which the number is counted: 1 for 7, 0.1 for the decimal 2.5, and 1/4 for the
    /// fraction 7/4. Trailing zeros do not count, so 2.50 also gives 0.1.
    pub fn unit(self) -> Self {
        let denominator = match (self.notation, self.places()) {
            (Notation::Decimal { .. }, Some(places)) => 10_i128.pow(places),
            _ => *self.value.denom(),
        };
        Self { value: Ratio::new_raw(1, denominator), ..self }
    }

    /// The least common denominator: 12 for 1/4 and 1/6. Returns `None` if it is above 1,000, which
    /// is too large to help a reader.
    pub fn common_denominator(numbers: &[Self]) -> Option<u32> {
        const LARGEST: u32 = 1000;
        let mut common: u32 = 1;
        for number in numbers {
            // Both are at most `LARGEST`, so their least common multiple cannot overflow.
            let denominator =
                u32::try_from(*number.value.denom()).ok().filter(|&own| own <= LARGEST)?;
            common = num_integer::lcm(common, denominator);
            if common > LARGEST {
                return None;
            }
        }
        Some(common)
    }

    pub fn floor(self) -> Self {
        Self { value: self.value.floor(), ..self }
    }

    pub fn abs(self) -> Self {
        Self { value: self.value.abs(), ..self }
    }

    pub fn negated(self) -> Self {
        Self { value: -self.value, ..self }
    }

    pub fn plus(self, other: Self) -> Checked {
        self.combine(other, i128::checked_add, CheckedAdd::checked_add)
    }

    pub fn minus(self, other: Self) -> Checked {
        self.combine(other, i128::checked_sub, CheckedSub::checked_sub)
    }

    pub fn times(self, other: impl Into<Self>) -> Checked {
        self.combine(other.into(), i128::checked_mul, CheckedMul::checked_mul)
    }

    pub fn divided_by(self, other: impl Into<Self>) -> Checked {
        // A quotient of whole numbers may be a fraction, so division has no whole-number shortcut.
        self.combine(other.into(), |_, _| None, CheckedDiv::checked_div)
    }

    pub fn total(terms: impl IntoIterator<Item = Self>) -> Checked {
        terms.into_iter().try_fold(Self::ZERO, Self::plus)
    }

    /// Applies an arithmetic operation. For two whole numbers it tries `of_wholes` first, which
    /// avoids the slow reducing of a fraction. Otherwise, or if that gives `None`, it uses
    /// `of_ratios`.
    fn combine(
        self,
        other: Self,
        of_wholes: impl Fn(i128, i128) -> Option<i128>,
        of_ratios: impl Fn(&Ratio<i128>, &Ratio<i128>) -> Option<Ratio<i128>>,
    ) -> Checked {
        // Results stay well inside the range of `i128`, so that negating and rounding cannot
        // overflow.
        const LIMIT: u128 = 1 << 125;
        let whole = match (self.parts(), other.parts()) {
            ((first, 1), (second, 1)) => of_wholes(first, second).map(Ratio::from_integer),
            _ => None,
        };
        let value = whole.or_else(|| of_ratios(&self.value, &other.value));
        let fits = |value: &Ratio<i128>| {
            value.numer().unsigned_abs().max(value.denom().unsigned_abs()) < LIMIT
        };
        Ok(Self {
            value: value.filter(fits).ok_or(Overflow)?,
            notation: self.notation.max(other.notation),
        })
    }

    /// How many decimal places write the number exactly: 2 for 1/4. Returns `None` if 30 are not
    /// enough, as for 1/3.
    fn places(self) -> Option<u32> {
        (0..=30).find(|&places| 10_i128.pow(places) % self.value.denom() == 0)
    }

    /// Writes the absolute value in the number's notation. Returns `None` where a plain fraction
    /// must be used, as for 1/3 in decimal notation.
    fn in_notation(self) -> Option<String> {
        let (size, denominator) = self.abs().parts();
        let (whole, rest) = (size / denominator, size % denominator);
        let glyph = GLYPHS.iter().find(|glyph| (glyph.1, glyph.2) == (rest, denominator));
        Some(match (self.notation, glyph) {
            (Notation::Decimal { places, mark }, _) if places > 0 || rest > 0 => {
                let places = self.places()?.max(places.into());
                let digits = rest * (10_i128.checked_pow(places)? / denominator);
                format!("{whole}{mark}{digits:00$}", places as usize)
            }
            (Notation::FixedDenominator(below), _)
                if size > 0 && i128::from(below) % denominator == 0 =>
            {
                format!("{}/{below}", size.checked_mul(i128::from(below) / denominator)?)
            }
            _ if rest == 0 => whole.to_string(),
            (Notation::Glyph, Some((glyph, ..))) if whole == 0 => glyph.to_string(),
            (Notation::Glyph, Some((glyph, ..))) => format!("{whole}{glyph}"),
            (Notation::Mixed | Notation::Glyph, _) if whole > 0 => {
                format!("{whole} {rest}/{denominator}")
            }
            _ => return None,
        })
    }
}

/// Writes the number in its notation, or as a plain fraction if that notation cannot express it.
impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // These two notations can change how a whole number looks: 2 may be `2.0` or `24/12`.
        let is_written_out =
            matches!(self.notation, Notation::Decimal { .. } | Notation::FixedDenominator(_));
        if !is_written_out && let Some(whole) = self.to_i32() {
            return whole.fmt(f);
        }
        let (numerator, denominator) = self.parts();
        let size =
            self.in_notation().unwrap_or_else(|| format!("{}/{denominator}", numerator.abs()));
        f.pad(&format!("{}{size}", if numerator < 0 { "-" } else { "" }))
    }
}

impl From<i32> for Number {
    fn from(value: i32) -> Self {
        Self::whole(value.into())
    }
}

impl From<usize> for Number {
    fn from(count: usize) -> Self {
        Self::whole(count as i64)
    }
}

impl PartialEq for Number {
    fn eq(&self, other: &Self) -> bool {
        self.parts() == other.parts()
    }
}

impl Eq for Number {}

impl Ord for Number {
    fn cmp(&self, other: &Self) -> Ordering {
        self.value.cmp(&other.value)
    }
}

impl PartialOrd for Number {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// A whole number is serialized as an integer, and any other as a string such as `"2.5"` or
/// `"7/4"`.
impl Serialize for Number {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match (self.to_i32(), self.parts()) {
            (Some(small), _) => serializer.serialize_i32(small),
            (_, (large, 1)) => serializer.serialize_i128(large),
            _ => serializer.collect_str(&self.portable()),
        }
    }
}

/// Lists numbers, and shortens each run of four or more consecutive whole numbers: 1, 2, 5, 6, 7, 8
/// becomes `1, 2, 5-8`. Among negative numbers a dash would look like a minus, so there a run is
/// written as `-4 to 4`.
pub(crate) fn ranges(numbers: impl IntoIterator<Item = impl Into<Number>>) -> String {
    let numbers: Vec<Number> = numbers.into_iter().map(Into::into).collect();
    let has_negatives = numbers.iter().any(|&number| number < Number::ZERO);
    let to = if has_negatives { " to " } else { "-" };
    let is_next = |a: &Number, b: &Number| a.is_whole() && a.plus(1.into()) == Ok(*b);
    let run = |run: &[Number]| match run {
        [first, _, _, .., last] => format!("{first}{to}{last}"),
        _ => joined(run, ", "),
    };
    joined(numbers.chunk_by(is_next).map(run), ", ")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn number(numerator: i128, denominator: i128, notation: Notation) -> Number {
        Number::fraction(numerator, denominator, notation).unwrap()
    }

    #[test]
    fn four_numbers_in_a_row_make_a_range() {
        assert_eq!(ranges([1, 2, 3, 5, 6, 7, 8, 10]), "1, 2, 3, 5-8, 10");
    }

    #[test]
    fn among_negative_numbers_a_range_has_no_dash() {
        assert_eq!(ranges(-4..=4), "-4 to 4");
        assert_eq!(ranges([-3, -2, 0, 1, 2, 3]), "-3, -2, 0 to 3");
    }

    #[test]
    fn each_notation_writes_what_it_can_and_leaves_the_rest_to_a_fraction() {
        let written = |notation| {
            [(-7, 4), (1, 20), (4, 2), (17, 12), (1, 2)].map(|(numerator, denominator)| {
                number(numerator, denominator, notation).to_string()
            })
        };
        assert_eq!(written(Notation::Whole), ["-7/4", "1/20", "2", "17/12", "1/2"]);
        assert_eq!(
            written(Notation::Decimal { places: 0, mark: '.' }),
            ["-1.75", "0.05", "2", "17/12", "0.5"]
        );
        assert_eq!(
            written(Notation::Decimal { places: 1, mark: ',' }),
            ["-1,75", "0,05", "2,0", "17/12", "0,5"]
        );
        assert_eq!(
            written(Notation::FixedDenominator(12)),
            ["-21/12", "1/20", "24/12", "17/12", "6/12"]
        );
        assert_eq!(written(Notation::Mixed), ["-1 3/4", "1/20", "2", "1 5/12", "1/2"]);
        assert_eq!(written(Notation::Glyph), ["-1¾", "1/20", "2", "1 5/12", "½"]);
    }

    #[test]
    fn what_would_overflow_is_refused() {
        let fine = [2_147_483_647, 2_147_483_629, 2_147_483_587, 2_147_483_579, 2_147_483_563]
            .map(|prime| number(1, prime, Notation::Fraction));
        assert!(Number::total(fine[..4].to_vec()).is_ok());
        assert_eq!(Number::total(fine), Err(Overflow));
        let large = Number::whole(1 << 62);
        assert_eq!(large.times(large).and_then(|square| square.times(2)), Err(Overflow));
        assert_eq!(large.divided_by(0), Err(Overflow));
    }
}
