//! Finds the unit that all the numbers of a table share.

use crate::read::error::{ReadError, ReadErrorKind};
use crate::read::field::unit::{Figure, Unit};
use crate::read::field::{expression, number};
use crate::read::options::AllowedNumbers;
use crate::read::shape::Field;
use crate::text::quote;

/// Returns the unit that every number of a table has. It is `None` if no number has one, and also
/// if the units are unknowns in algebra, as the `m` of `2m 9 m+1` is.
pub fn common_unit<'a>(
    fields: impl Iterator<Item = Field<'a>> + Clone,
    allowed: AllowedNumbers,
) -> Result<Option<Unit>, ReadError> {
    if fields.clone().all(|field| Unit::split_from(field.text).unit.is_none()) {
        return Ok(None);
    }
    let mut numbers = fields.clone().filter_map(|field| {
        let Figure { figure, unit } = Unit::split_from(field.text);
        // A 0 needs no unit, and may stand for a blank.
        if field.text == "0" { None } else { number::parse(&figure).map(|_| (field, unit)) }
    });
    let Some((first, Some(unit))) = numbers.clone().find(|(_, unit)| unit.is_some()) else {
        return Ok(None);
    };
    let is_unknown = |field: Field| match Unit::named(field.text) {
        Some(letter) => letter == unit,
        None => expression::parse(field.text).is_ok(),
    };
    let is_number = |field: &Field| number::parse(&Unit::split_from(field.text).figure).is_some();
    let has_other_terms = numbers.clone().any(|(_, unit)| unit.is_none())
        || fields.filter(|field| !is_number(field)).any(is_unknown);
    let are_all_letters =
        numbers.clone().all(|(_, unit)| unit.is_none_or(|unit| unit.as_letter().is_some()));
    if has_other_terms && are_all_letters {
        return Ok(None);
    }
    if let Some((other, _)) = numbers.find(|&(_, other)| other != Some(unit)) {
        let cause = ReadErrorKind::MixedUnits(quote(first.text), quote(other.text));
        return Err(cause.on_line(first.line.max(other.line)));
    }
    if allowed == AllowedNumbers::WholeNumbers {
        return Err(ReadErrorKind::HasUnit(quote(first.text)).on_line(first.line));
    }
    Ok(Some(unit))
}
