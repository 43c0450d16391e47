//! Reads one field of a class's table, which holds a cell, a row or a whole square.

use crate::read::clean::clean;
use crate::read::error::{ReadError, ReadErrorKind};
use crate::read::field::number::{self, DIGIT_LOOKALIKES, could_be_thousands, without_emphasis};
use crate::read::field::{FieldKind, pieces};
use crate::read::lines::split;
use crate::read::options::{AllowedNumbers, ReadOptions};
use crate::read::shape::one_line::has_each_digit_once;
use crate::read::shape::spaces::taken_apart;
use crate::square::Number;
use crate::text::{all_digits, quote};

/// What the comma in `1,500` or the point in `1.500` means.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum MarkBeforeThreeDigits {
    Decimal,
    Thousands,
}

/// Counts the numbers in a field, if it holds nothing but numbers and blanks.
pub(crate) fn count_numbers(field: &str) -> Option<usize> {
    Some(cells_within(field)?.into_iter().filter(|&kind| kind == FieldKind::Number).count())
}

/// Counts the numbers and the blanks in a field, if it holds nothing else.
pub(crate) fn count_cells(field: &str) -> Option<usize> {
    Some(cells_within(field)?.len())
}

fn cells_within(field: &str) -> Option<Vec<FieldKind>> {
    /// No square that can be marked has more cells than this.
    const MAX_CELLS: usize = 200;
    let kind_of = |piece: &str| match FieldKind::of(piece) {
        FieldKind::Letter if piece.eq_ignore_ascii_case("x") => Some(FieldKind::Blank),
        FieldKind::Number if all_digits(piece) => Some(FieldKind::Number),
        FieldKind::Number => number::parse(without_emphasis(piece)).map(|_| FieldKind::Number),
        kind @ (FieldKind::Blank | FieldKind::Sign) => Some(kind),
        _ => None,
    };
    if has_each_digit_once(&[field]) {
        return Some(vec![FieldKind::Number; 9]);
    }
    if let Some(kind) = kind_of(field) {
        return Some(vec![kind]);
    }
    let text = clean(field).replace(['[', ']'], " ");
    let mut kinds = Vec::new();
    for row in text.lines().flat_map(|line| split::rows(line, split::TightSlash::EndsRow)) {
        for cell in
            split::fields(row).fields.into_iter().filter(|cell| pieces(cell).next().is_some())
        {
            match kind_of(cell) {
                Some(kind) => kinds.push(kind),
                None => kinds.extend(pieces(cell).map(kind_of).collect::<Option<Vec<_>>>()?),
            }
        }
    }
    if (1..=MAX_CELLS).contains(&kinds.len()) { Some(kinds) } else { None }
}

/// Reads a field that holds one cell. A blank, such as `_`, a dash or a letter, gives `None`. A
/// letter that looks like a digit is refused as a probable typo.
pub(crate) fn cell_in_field(
    field: &str,
    mark: MarkBeforeThreeDigits,
) -> Result<Option<Number>, ReadError> {
    let field = without_emphasis(field);
    let is_grouped = mark == MarkBeforeThreeDigits::Thousands
        && (could_be_thousands(field, ',') || could_be_thousands(field, '.'));
    let figure = if is_grouped { field.replace([',', '.'], "") } else { field.into() };
    if let Some(parsed) = number::parse(&figure) {
        return Ok(Some(
            parsed.map_err(|error| ReadErrorKind::of_number_error(error, quote(field)))?,
        ));
    }
    match FieldKind::of(field) {
        FieldKind::Empty | FieldKind::Blank | FieldKind::Sign => Ok(None),
        FieldKind::Letter if field.is_ascii() && !DIGIT_LOOKALIKES.contains(field) => Ok(None),
        FieldKind::Number => Err(ReadErrorKind::NeedlessUnit(quote(field)).into()),
        _ => Err(ReadErrorKind::of_word(field).into()),
    }
}

/// Reads a field that holds one row of a square of this order. An empty field is a row of blanks.
pub(crate) fn row_in_field(
    field: &str,
    order: usize,
    mark: MarkBeforeThreeDigits,
) -> Result<Vec<Option<Number>>, ReadError> {
    if cell_in_field(field, mark) == Ok(None) {
        return Ok(vec![None; order]);
    }
    let text = clean(field).replace('\n', " ");
    let row = split::fields(text.trim_matches(['[', ']']));
    let cells = if row.fields.len() == order {
        row.fields
    } else {
        taken_apart(&row.fields, row.separator)
    };
    if cells.len() != order {
        return Err(ReadErrorKind::NotARow(quote(field), order).into());
    }
    cells.into_iter().map(|cell| cell_in_field(cell, mark)).collect()
}

/// Reads a field that holds a whole square of this order. An empty field is a square of blanks.
pub(crate) fn square_in_field(
    field: &str,
    order: usize,
    mark: MarkBeforeThreeDigits,
) -> Result<Vec<Option<Number>>, ReadError> {
    if cell_in_field(field, mark) == Ok(None) {
        return Ok(vec![None; order * order]);
    }
    if !field.contains(char::is_numeric) && count_cells(field).is_none() {
        return Err(ReadErrorKind::NotASquare(quote(field)).into());
    }
    let options =
        ReadOptions { size: Some(order), ..ReadOptions::with_blanks(AllowedNumbers::AnyNumbers) };
    Ok(crate::read::one_square(field, options)?.reading.cells.into_vec())
}
