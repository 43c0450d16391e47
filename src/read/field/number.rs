//! Parses one number in any notation: `4`, `4.0`, `2,5`, `4e-1`, `7/4`, `1 3/4`, `1-3/4` or `1¾`.

use std::borrow::Cow;

use crate::square::{GLYPHS, Notation, Number};
use crate::text::{all_digits, integer, to_ascii_form};

/// Why something that is written as a number cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberError {
    TooLarge,
    /// The value is in range, but its denominator is past the limit, as in `0.1234567891`.
    DenominatorTooLarge,
    DivisionByZero,
}

/// A number without its sign, before it is reduced.
struct UnsignedNumber {
    numerator: i128,
    denominator: i128,
    notation: Notation,
}

/// Parses a number, or returns `None` if the text is not written as one. A comma is always read as
/// a decimal mark, so callers check [`could_be_thousands`] themselves.
pub fn parse(text: &str) -> Option<Result<Number, NumberError>> {
    let mut text = in_ascii(text.trim())?;
    if let Some(magnitude) = in_accounting_format(&text) {
        text = format!("-{magnitude}").into();
    } else if let Some(magnitude) = text.strip_prefix("(-").and_then(|rest| rest.strip_suffix(')'))
        // `(-4,9)` is a pair of numbers.
        && !magnitude.contains(',')
    {
        text = format!("-{magnitude}").into();
    }
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(&text);
    let magnitude = match parse_decimal(unsigned).or_else(|| parse_fraction(unsigned))? {
        Ok(magnitude) => magnitude,
        Err(error) => return Some(Err(error)),
    };
    let numerator = if text.starts_with('-') { -magnitude.numerator } else { magnitude.numerator };
    Some(match Number::fraction(numerator, magnitude.denominator, magnitude.notation) {
        Some(number) if number.is_within_limit() => Ok(number),
        Some(number) if number.floor().is_within_limit() => Err(NumberError::DenominatorTooLarge),
        Some(_) => Err(NumberError::TooLarge),
        None => Err(NumberError::DivisionByZero),
    })
}

/// Removes the brackets with which accounting format writes a negative number: `(4.00)` gives
/// `4.00`. Returns `None` for any other text.
fn in_accounting_format(text: &str) -> Option<&str> {
    let magnitude = text.strip_prefix('(')?.strip_suffix(')')?;
    // A comma is allowed only in `,00`, because `(4,9)` is a pair of numbers.
    let whole = magnitude.strip_suffix(",00").unwrap_or(magnitude);
    let is_number =
        whole.starts_with(|c: char| c.is_ascii_digit()) && whole.splitn(2, '.').all(all_digits);
    if is_number { Some(magnitude) } else { None }
}

/// Whether `mark` could be a thousands separator in this number. With a comma as the mark, that is
/// true of `1,500`, but not of `0,500` or `1,5`.
pub fn could_be_thousands(text: &str, mark: char) -> bool {
    let Some((before, after)) = text.trim().split_once(mark) else {
        return false;
    };
    let before = before.trim_start_matches(['+', '-', '−', '–']);
    (1..=3).contains(&before.len())
        && !before.starts_with('0')
        && after.len() == 3
        && all_digits(after)
}

/// Removes Markdown's emphasis, LaTeX's dollars and quotes from around a cell: `**4**`, `$4$` and
/// `'4'` all give `4`.
pub fn without_emphasis(mut text: &str) -> &str {
    const PAIRS: [(char, char); 8] = [
        ('*', '*'),
        ('_', '_'),
        ('$', '$'),
        ('`', '`'),
        ('\'', '\''),
        ('‘', '’'),
        ('“', '”'),
        ('{', '}'),
    ];
    while !text.starts_with(char::is_alphanumeric)
        && let Some(inside) =
            PAIRS.iter().find_map(|&(open, close)| text.strip_prefix(open)?.strip_suffix(close))
        && !inside.chars().all(|c| c == '_')
    {
        text = inside.trim();
    }
    text
}

/// Removes the type from a literal: `4L` and `4_i32` give `4`, and `4.0f` gives `4.0`.
pub fn without_type_suffix(text: &str) -> &str {
    const TYPES: [&str; 13] =
        ["L", "i8", "i16", "i32", "i64", "isize", "u8", "u16", "u32", "u64", "usize", "f32", "f64"];
    if !text.contains(['L', 'i', 'u', 'f']) {
        return text;
    }
    let mut bare = TYPES.iter().find_map(|suffix| text.strip_suffix(suffix));
    if text.contains('.') {
        bare = bare.or(text.strip_suffix('f'));
    }
    bare.map_or(text, |bare| bare.strip_suffix('_').unwrap_or(bare))
}

/// Rewrites a number in ASCII: `−１⁄２` gives `-1/2`. A glyph such as `½` stays as it is. Returns
/// `None` if the text is too long to be a number.
fn in_ascii(text: &str) -> Option<Cow<'_, str>> {
    if text.is_ascii() {
        return Some(text.into());
    }
    if text.chars().count() > LONGEST_NUMBER {
        return None;
    }
    Some(text.replace(['⁄', '∕'], "/").chars().map(to_ascii_form).collect())
}

/// Parses `4`, `2.5`, `2,5` or `25e-1` exactly. A float would not do, because it would round
/// `4.0000000000000001` to a whole number.
fn parse_decimal(text: &str) -> Option<Result<UnsignedNumber, NumberError>> {
    let (mantissa, exponent) = match text.split_once(['e', 'E']) {
        Some((mantissa, exponent)) => (mantissa, Some(integer(exponent)?)),
        None => (text, None),
    };
    let (whole, places) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, ""));
    if whole.len() + places.len() == 0 || !all_digits(whole) || !all_digits(places) {
        return None;
    }
    let mark = if mantissa.contains(',') { ',' } else { '.' };
    let notation = match exponent {
        None if places.is_empty() => Notation::Whole,
        // At most nine places are recorded, because 10¹⁰ is past the limit on a denominator.
        None => Notation::Decimal { places: places.len().min(9) as u8, mark },
        Some(_) => Notation::Decimal { places: 0, mark },
    };
    let magnitude =
        scale_by_power_of_ten(whole, places.trim_end_matches('0'), exponent.unwrap_or(0), notation);
    Some(magnitude.ok_or(NumberError::TooLarge))
}

/// Builds a decimal from its digits and its exponent: `"2"`, `"5"` and -1 give 25/100. Returns
/// `None` if that overflows.
fn scale_by_power_of_ten(
    whole: &str,
    places: &str,
    exponent: i64,
    notation: Notation,
) -> Option<UnsignedNumber> {
    let mut digits: i128 = 0;
    for digit in whole.bytes().chain(places.bytes()) {
        digits = digits.checked_mul(10)?.checked_add((digit - b'0').into())?;
    }
    let shift = if digits == 0 { 0 } else { exponent.checked_sub(places.len() as i64)? };
    let power = 10_i128.checked_pow(u32::try_from(shift.unsigned_abs()).ok()?)?;
    if shift < 0 {
        return Some(UnsignedNumber { numerator: digits, denominator: power, notation });
    }
    Some(UnsignedNumber { numerator: digits.checked_mul(power)?, denominator: 1, notation })
}

/// Parses a fraction or a mixed number: `7/4`, `1 3/4`, `1-3/4` or `1¾`.
fn parse_fraction(text: &str) -> Option<Result<UnsignedNumber, NumberError>> {
    let (whole, part) = match GLYPHS.iter().find(|glyph| text.ends_with(glyph.0)) {
        Some(&(glyph, numerator, denominator)) => (
            text.strip_suffix(glyph)?,
            UnsignedNumber { numerator, denominator, notation: Notation::Glyph },
        ),
        None => {
            let (whole, part) = text.rsplit_once([' ', '-']).unwrap_or(("", text));
            // In `3 -3/4`, the dash is a minus sign.
            if whole.is_empty() && part != text || text.contains(" -") {
                return None;
            }
            let (numerator_text, denominator_text) = part.split_once('/')?;
            let notation = if whole.is_empty() { Notation::Fraction } else { Notation::Mixed };
            (
                whole,
                UnsignedNumber {
                    numerator: parse_digits(numerator_text)?,
                    denominator: parse_digits(denominator_text)?,
                    notation,
                },
            )
        }
    };
    let mut whole_part = 0;
    if !whole.is_empty() {
        // The fraction of a mixed number is less than 1, so `1 7/4` is two numbers.
        if part.numerator >= part.denominator && part.denominator > 0 {
            return None;
        }
        whole_part = parse_digits(whole.trim_end())?;
    }
    // `parse_digits` returns the largest `i64` for a number that has too many digits.
    if part.numerator.max(part.denominator) == i64::MAX.into() {
        return Some(Err(NumberError::TooLarge));
    }
    Some(Ok(UnsignedNumber { numerator: whole_part * part.denominator + part.numerator, ..part }))
}

fn parse_digits(text: &str) -> Option<i128> {
    if all_digits(text) { integer(text).map(i128::from) } else { None }
}

/// How many characters of a number or an expression are looked at. No number in range needs more.
pub const LONGEST_NUMBER: usize = 48;

pub const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/// The letters that people type by mistake for 0 and 1.
pub const DIGIT_LOOKALIKES: &str = "OolI";

/// Whether a word is a number with a letter typed for a digit, such as `1O` for 10 or `l2` for 12.
pub fn is_mistyped_number(word: &str) -> bool {
    let is_lookalike = |c: char| DIGIT_LOOKALIKES.contains(c);
    word.contains(is_lookalike)
        && word.contains(|c: char| c.is_ascii_digit())
        && word.chars().all(|c| c.is_ascii_digit() || is_lookalike(c))
}

/// Whether a word is a date as a spreadsheet shortens it, such as `02-Jan` or `Jan-24`.
pub fn is_short_date(word: &str) -> bool {
    let is_month = |part: &str| MONTHS.iter().any(|month| part.eq_ignore_ascii_case(month));
    let is_day = |part: &str| (1..=2).contains(&part.len()) && all_digits(part);
    match word.split_once('-') {
        Some((first, second)) => {
            is_day(first) && is_month(second) || is_month(first) && is_day(second)
        }
        None => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_written_back_as_it_came() {
        for text in [
            "-3",
            "2.5",
            "2,50",
            "0,125",
            "7/4",
            "-1 3/4",
            "1¾",
            "-½",
            "2.0",
            "2147483647/2147483646",
        ] {
            assert_eq!(parse(text).unwrap().unwrap().to_string(), text);
        }
        let tidied = [".5", "+2/4", "−1 ¾", "2.500000000000000000e-01", "1⁄2", "1.50e0", "1.5e2"]
            .map(|text| parse(text).unwrap().unwrap().to_string());
        assert_eq!(tidied, ["0.5", "1/2", "-1¾", "0.25", "1/2", "1.5", "150"]);
    }

    #[test]
    fn what_is_no_exact_number_has_its_cause() {
        for text in [
            "", "-", ".", "1/", "/2", "1/2/3", "1 7/4", "1/-2", "1.5/2", "1 2", "3 -3/4", "1e",
            "--1",
        ] {
            assert_eq!(parse(text), None, "{text}");
        }
        for text in [
            "2147483648",
            "1/2147483648",
            "0.1234567891",
            "1e99",
            "1e-99",
            "99999999999999999999/99999999999999999998",
        ] {
            assert!(
                matches!(
                    parse(text),
                    Some(Err(NumberError::TooLarge | NumberError::DenominatorTooLarge))
                ),
                "{text}"
            );
        }
        assert_eq!(parse("1/0"), Some(Err(NumberError::DivisionByZero)));
    }

    #[test]
    fn a_mixed_number_is_one_number_however_it_is_written() {
        for text in ["-4 1/2", "-4-1/2", "−4½", "-9/2"] {
            assert_eq!(parse(text), parse("-4.5"), "{text}");
        }
    }
}
