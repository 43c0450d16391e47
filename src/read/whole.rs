//! How programs and spreadsheets write a whole number.

use crate::square::text::{all_digits, integer};

/// Why something that is a number is not a whole one within the limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unfit {
    Fraction,
    Thousands,
    TooLarge,
    OverZero,
}

/// Reads `4`, `4.0`, `4,00` or `4e+00` exactly, by moving the decimal point: a float would round
/// `4.0000000000000001` to a whole number. `None` if it is no number.
pub(super) fn decimal(text: &str) -> Option<Result<i32, Unfit>> {
    let (mantissa, exponent) = match text.split_once(['e', 'E']) {
        Some((mantissa, exponent)) => (mantissa, integer(exponent)?),
        None => (text, 0),
    };
    let unsigned = mantissa.strip_prefix(['+', '-']).unwrap_or(mantissa);
    let (whole, fraction) = unsigned.split_once(['.', ',']).unwrap_or((unsigned, ""));
    if whole.len() + fraction.len() == 0 || !all_digits(whole) || !all_digits(fraction) {
        return None;
    }
    if unsigned.contains(',') && fraction.len() == 3 && exponent == 0 && !whole.starts_with('0') {
        return Some(Err(Unfit::Thousands));
    }
    let point = (whole.len() as i64).saturating_add(exponent);
    let mut magnitude: i64 = 0;
    for (place, digit) in (1..).zip(whole.bytes().chain(fraction.bytes())) {
        if digit != b'0' {
            match point.saturating_sub(place) {
                ..0 => return Some(Err(Unfit::Fraction)),
                power @ 0..10 => magnitude += i64::from(digit - b'0') * 10_i64.pow(power as u32),
                _ => return Some(Err(Unfit::TooLarge)),
            }
        }
    }
    let value = if mantissa.starts_with('-') { -magnitude } else { magnitude };
    Some(i32::try_from(value).map_err(|_| Unfit::TooLarge))
}

/// A literal without its type: `4L`, `4_i32`, `4.0f`.
pub(super) fn without_suffix(text: &str) -> &str {
    const TYPES: [&str; 13] =
        ["L", "i8", "i16", "i32", "i64", "isize", "u8", "u16", "u32", "u64", "usize", "f32", "f64"];
    let typed = TYPES.iter().find_map(|suffix| text.strip_suffix(suffix));
    let float = text.strip_suffix('f').filter(|rest| rest.contains('.'));
    typed.or(float).map_or(text, |rest| rest.strip_suffix('_').unwrap_or(rest))
}

pub(super) const LOOKALIKES: &str = "OolI";

/// `1O` for 10, or `l2` for 12.
pub(super) fn is_near_number(word: &str) -> bool {
    let is_lookalike = |c: char| LOOKALIKES.contains(c);
    word.contains(is_lookalike)
        && word.contains(|c: char| c.is_ascii_digit())
        && word.chars().all(|c| c.is_ascii_digit() || is_lookalike(c))
}

/// Up to nine digits, which cannot overflow, and what follows them.
pub(super) fn short_integer(bytes: &[u8]) -> Option<(i32, &[u8])> {
    let (sign, digits) = bytes.strip_prefix(b"-").map_or((1, bytes), |digits| (-1, digits));
    let (mut length, mut value) = (0, 0);
    while let Some(digit @ b'0'..=b'9') = digits.get(length).filter(|_| length < 9) {
        value = value * 10 + i32::from(digit - b'0');
        length += 1;
    }
    (length > 0).then(|| (sign * value, &digits[length..]))
}
