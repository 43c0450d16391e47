//! Reads one field of a table that the caller has already split into fields.

use super::cells::number::{self, DIGIT_LOOKALIKES, NumberError, could_be_thousands};
use super::error::{ReadError, ReadErrorKind};
use super::tokens::chunk::classify_chunk;
use super::tokens::token::{Nesting, TokenKind};
use crate::square::Number;
use crate::text::quote;

/// What the comma in `1,500` or the point in `1.500` means.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum MarkBeforeThreeDigits {
    Decimal,
    Thousands,
}

/// Reads a field that holds one cell. A blank, such as `_`, a dash or a letter, gives `None`. A
/// letter that looks like a digit is refused as a probable typo.
pub(crate) fn cell_in_field(
    field: &str,
    mark: MarkBeforeThreeDigits,
) -> Result<Option<Number>, ReadError> {
    if matches!(field, "" | "-" | "–" | "—") {
        return Ok(None);
    }
    let refusal = |error| ReadErrorKind::of_number_error(error, quote(field)).into();
    let is_grouped = mark == MarkBeforeThreeDigits::Thousands
        && (could_be_thousands(field, ',') || could_be_thousands(field, '.'));
    let parsed = if is_grouped {
        number::parse(&field.replace([',', '.'], ""))
    } else {
        number::parse(field)
    };
    // `4L` is a number in a program, but in a table it is the name of a school class.
    if let Some(parsed) = parsed.filter(|_| !field.ends_with('L')) {
        return parsed.map(Some).map_err(refusal);
    }
    if number::is_short_date(field) {
        return Err(refusal(NumberError::Date));
    }
    let is_letter = field.len() == 1
        && field.chars().all(|c| c.is_ascii_alphabetic() && !DIGIT_LOOKALIKES.contains(c));
    if is_letter || classify_chunk(field, Nesting::Outside) == TokenKind::Blank {
        return Ok(None);
    }
    Err(ReadErrorKind::NotANumber(quote(field)).into())
}
