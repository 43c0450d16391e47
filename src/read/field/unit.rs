//! The units that a school's square may have on every number, as in `80p` and `£8`.

use std::borrow::Cow;
use std::fmt;

/// These signs may stand before a number as well as after it.
const CURRENCIES: [&str; 5] = ["£", "$", "€", "¥", "₹"];
/// Where one unit ends in another, as `cm` does in `m`, the longer comes first.
const SUFFIXES: [&str; 21] = [
    "mm", "cm", "km", "m", "in", "ft", "mg", "kg", "g", "lb", "oz", "ml", "mL", "cl", "l", "L",
    "p", "c", "¢", "°", "%",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Unit(&'static str);

/// The text of a number without its unit, and that unit.
pub(crate) struct Figure<'a> {
    pub figure: Cow<'a, str>,
    pub unit: Option<Unit>,
}

impl Unit {
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|unit| unit.0 == name)
    }

    /// Takes the unit off a field: `-£8` gives `-8` and `£`. The rest need not be a number.
    pub fn split_from(field: &str) -> Figure<'_> {
        let unsigned = field.strip_prefix(['-', '−']).unwrap_or(field);
        let sign = &field[..field.len() - unsigned.len()];
        let is_digit = |c: char| c.is_ascii_digit();
        if unsigned.starts_with(is_digit) && unsigned.ends_with(is_digit) {
            return Figure { figure: field.into(), unit: None };
        }
        for unit in Self::all() {
            if let Some(figure) = field.strip_suffix(unit.0) {
                return Figure { figure: figure.trim_end().into(), unit: Some(unit) };
            }
            if let Some(figure) = unsigned.strip_prefix(unit.0).filter(|_| unit.is_currency()) {
                let figure = format!("{sign}{}", figure.trim_start());
                return Figure { figure: figure.into(), unit: Some(unit) };
            }
        }
        Figure { figure: field.into(), unit: None }
    }

    pub fn is_currency(self) -> bool {
        CURRENCIES.contains(&self.0)
    }

    /// Returns the unit's letter, if it is one letter and so could also be an unknown in algebra.
    pub fn as_letter(self) -> Option<char> {
        self.0.parse().ok().filter(char::is_ascii_alphabetic)
    }

    fn all() -> impl Iterator<Item = Self> {
        CURRENCIES.into_iter().chain(SUFFIXES).map(Self)
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}
