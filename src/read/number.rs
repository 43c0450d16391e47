//! Decimals and fractions, read exactly.

use super::chunk::{chunk_at, unwrapped};
use super::dialect::Dialect;
use super::whole::{Unfit, without_suffix};
use crate::square::text::{all_digits, integer, narrow};
use crate::square::{GLYPHS, Notation, Number};

/// No number within the limit needs more characters, even with the zeros of a scientific printout.
const MAX_LENGTH: usize = 48;

/// `None` if the text is no number.
pub(super) fn parse(text: &str) -> Option<Result<Number, Unfit>> {
    let narrowed: String =
        text.trim().chars().map(|c| if matches!(c, '⁄' | '∕') { '/' } else { narrow(c) }).collect();
    let signed = unwrapped(&narrowed);
    let size = signed.strip_prefix(['+', '-']).unwrap_or(signed);
    let (numerator, denominator, notation) =
        match fraction(size).or_else(|| decimal(without_suffix(size)))? {
            Ok(parts) => parts,
            Err(unfit) => return Some(Err(unfit)),
        };
    let numerator = if signed.starts_with('-') { -numerator } else { numerator };
    let number = Number::fraction(numerator, denominator, notation).ok_or(Unfit::OverZero);
    Some(number.and_then(|number| {
        Some(number).filter(|number| number.is_within_limit()).ok_or(Unfit::TooLarge)
    }))
}

type Parts = Result<(i128, i128, Notation), Unfit>;

fn digits(text: &str) -> Option<i128> {
    all_digits(text).then(|| integer(text).map(i128::from))?
}

fn fraction(text: &str) -> Option<Parts> {
    let (end, last) = text.char_indices().next_back()?;
    let (whole, above, below, notation) = match GLYPHS.iter().find(|glyph| glyph.0 == last) {
        Some(&(_, above, below)) => (text[..end].trim_end(), above, below, Notation::Glyph),
        None => {
            let (whole, part) = text.rsplit_once(' ').unwrap_or(("", text));
            let (above, below) = part.split_once('/')?;
            let notation = if whole.is_empty() { Notation::Fraction } else { Notation::Mixed };
            (whole.trim_end(), digits(above)?, digits(below)?, notation)
        }
    };
    // `1 7/4` is two numbers.
    let whole =
        if whole.is_empty() { 0 } else { digits(whole).filter(|_| above < below || below == 0)? };
    // Too many digits are read as the largest `i64`.
    Some(if above.max(below) < i64::MAX.into() {
        Ok((whole * below + above, below, notation))
    } else {
        Err(Unfit::TooLarge)
    })
}

fn decimal(text: &str) -> Option<Parts> {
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
        None if mark == ','
            && places.len() == 3
            && (1..=3).contains(&whole.len())
            && !whole.starts_with('0') =>
        {
            return Some(Err(Unfit::Thousands));
        }
        None if places.is_empty() => Notation::Whole,
        None => Notation::Decimal { places: places.len().min(9) as u8, mark },
        Some(_) => Notation::Decimal { places: 0, mark },
    };
    let places = places.trim_end_matches('0');
    let scaled = || {
        let digits: i128 = format!("0{whole}{places}").parse().ok()?;
        let shift = exponent.unwrap_or(0).checked_sub(places.len() as i64)?;
        let power = 10_i128.checked_pow(u32::try_from(shift.unsigned_abs()).ok()?)?;
        Some(if shift < 0 {
            (digits, power, notation)
        } else {
            (digits.checked_mul(power)?, 1, notation)
        })
    };
    Some(scaled().ok_or(Unfit::TooLarge))
}

/// The number at `at`, if it reaches further than its chunk or ends in a glyph: `7/4`, `1 3/4`,
/// `1¾`, or `2,5` among spaces.
pub(super) fn long_form(text: &str, at: usize, dialect: Dialect) -> Option<&str> {
    let (before, rest) = text.split_at(at);
    if before.ends_with('/') {
        return None;
    }
    let is_plain = |c: char| {
        c.is_numeric() || matches!(c, '+' | '-' | '−' | '*' | '$' | '`' | '\'' | '⁄' | '∕')
    };
    let length = |text: &str, also: char| {
        let word =
            text.char_indices().take(MAX_LENGTH).take_while(|&(_, c)| is_plain(c) || c == also);
        word.last().map_or(0, |(start, c)| start + c.len_utf8())
    };
    let is_number = |end: &usize| {
        let goes_on = rest[*end..]
            .starts_with(|c: char| c.is_alphanumeric() || matches!(narrow(c), '.' | '_'));
        !goes_on && parse(&rest[..*end]).is_some()
    };
    let first = Some(length(rest, '/')).filter(|&first| first > 0)?;
    let mixed = rest[first..]
        .strip_prefix(' ')
        .map(|part| first + 1 + length(part, '/'))
        .filter(|&end| end > first + 1 && is_own_field(before, &rest[end..], dialect));
    let with_comma = (dialect.is_loose && !before.ends_with([',', '(', '[', '{']))
        .then(|| length(rest, ','))
        .filter(|&end| rest[..end].matches(',').count() == 1 && !rest[..end].ends_with(','));
    let is_fractional =
        |c: char| matches!(c, '/' | '⁄' | '∕') || GLYPHS.iter().any(|glyph| glyph.0 == c);
    let simple = Some(first).filter(|&end| rest[..end].contains(is_fractional));
    [mixed, with_comma, simple].into_iter().flatten().find(is_number).map(|end| &rest[..end])
}

/// Whether what lies between the two texts is a whole cell, with more than a space to part it.
fn is_own_field(before: &str, after: &str, dialect: Dialect) -> bool {
    let sides = [
        (before.trim_end_matches(' ').chars().next_back(), before.ends_with("  ")),
        (after.trim_start_matches(' ').chars().next(), after.starts_with("  ")),
    ];
    let is_parted = |&(next, is_wide): &(Option<char>, bool)| {
        matches!(next, Some(',' | ';' | '\t' | '|' | '│' | '&' | '"' | '<' | '>'))
            || is_wide && dialect.is_loose
    };
    let is_edge = |&(next, _): &(Option<char>, bool)| {
        next.is_none_or(|next| "\n\r\u{feff}/\\[](){}".contains(next))
    };
    sides.iter().any(is_parted) && sides.iter().all(|side| is_parted(side) || is_edge(side))
}

/// The spelling of the number that a token stands for.
pub(super) fn spelling(text: &str, at: usize, dialect: Dialect) -> &str {
    match text[at..]
        .strip_prefix('\\')
        .and_then(|command| command.split_once('{')?.1.split_once('}'))
    {
        Some((argument, _)) => argument,
        None => long_form(text, at, dialect)
            .filter(|_| dialect.has_fractions)
            .unwrap_or_else(|| chunk_at(text, at)),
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
        let tidied = [".5", "+2/4", "−1 ¾", "2.500000000000000000e-01", "1⁄2", "**1.5**", "1.5e2"]
            .map(|text| parse(text).unwrap().unwrap().to_string());
        assert_eq!(tidied, ["0.5", "1/2", "-1¾", "0.25", "1/2", "1.5", "150"]);
    }

    #[test]
    fn what_is_no_exact_number_has_its_cause() {
        for text in
            ["", "-", ".", "1/", "/2", "1/2/3", "1 7/4", "1/-2", "1.5/2", "1 2", "1e", "--1"]
        {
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
            assert_eq!(parse(text), Some(Err(Unfit::TooLarge)), "{text}");
        }
        assert_eq!(
            ["1/0", "1,500"].map(parse),
            [Some(Err(Unfit::OverZero)), Some(Err(Unfit::Thousands))]
        );
    }
}
