//! Reads one field of a table that the caller has already split into fields.

use crate::read::error::{ReadError, ReadErrorKind};
use crate::read::field::FieldKind;
use crate::read::field::number::{self, DIGIT_LOOKALIKES, could_be_thousands};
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
    if let Some(parsed) = parsed {
        return parsed.map(Some).map_err(refusal);
    }
    match FieldKind::of(field) {
        FieldKind::Blank | FieldKind::Sign => Ok(None),
        FieldKind::Letter if field.is_ascii() && !DIGIT_LOOKALIKES.contains(field) => Ok(None),
        _ => Err(ReadErrorKind::of_word(field).into()),
    }
}
