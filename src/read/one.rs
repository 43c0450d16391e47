//! One square, from a text that holds nothing else: which dialects are tried, and in which order.

use super::dialect::Dialect;
use super::stages::{self, Table};
use super::{Fault, plain};
use crate::square::{AnySquare, MAX_EXACT_ORDER, Number};

/// Which numbers may stand in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Allowed {
    Wholes,
    AnyNumbers,
}

/// A square with blanks, of any order.
#[derive(Clone, Debug)]
pub(crate) struct Clues {
    pub order: usize,
    /// In reading order. Empty if the order is too large to be of use.
    pub cells: Vec<Option<Number>>,
    /// The table was not n×n as written.
    pub was_trimmed: bool,
}

/// A longer text is no square of fractions or letters, so trying again would only take time.
const MAX_RETRIED_BYTES: usize = 1 << 20;

/// The square, and the byte offset of its first row.
pub(super) fn square(text: &str, allowed: Allowed) -> Result<(AnySquare, usize), Fault> {
    if let Some((titles, square)) = plain::table(text) {
        let start = text.split_inclusive('\n').take(titles).map(str::len).sum();
        return Ok((AnySquare::Whole(square), start));
    }
    let mut table = table(text, allowed, false)?;
    if let Some(square) = table.wholes.take() {
        return Ok((AnySquare::Whole(square), table.start()));
    }
    table.first_blank().map_or(Ok(()), Err)?;
    Ok((AnySquare::new(table.numbers()?.into_iter().flatten().collect()), table.start()))
}

pub(super) fn clues(text: &str, allowed: Allowed) -> Result<Clues, Fault> {
    let table = match table(text, allowed, false) {
        Ok(table) if table.order >= 3 => table,
        without_letters if text.len() > MAX_RETRIED_BYTES => without_letters?,
        without_letters => match table(text, allowed, true) {
            Ok(table) if table.order >= 3 => table,
            // Letters may hide a fraction that is not allowed, or a typo among them.
            Err(fault) if fault.cause.is_about_one_cell() && without_letters.is_err() => {
                return Err(fault);
            }
            _ => without_letters?,
        },
    };
    let cells = if table.order <= MAX_EXACT_ORDER { table.numbers()? } else { Vec::new() };
    Ok(Clues { order: table.order, cells, was_trimmed: table.was_trimmed })
}

/// The first reading that works. If none does, the likeliest one's fault.
fn table(text: &str, allowed: Allowed, has_letters: bool) -> Result<Table<'_>, Fault> {
    let [likeliest, others @ ..] = match allowed {
        Allowed::Wholes => [Dialect::WHOLE, Dialect::FRACTIONS, Dialect::LOOSE],
        Allowed::AnyNumbers => [Dialect::FRACTIONS, Dialect::WHOLE, Dialect::LOOSE],
    }
    .map(|dialect| Dialect { has_letters, ..dialect });
    let table = stages::table(text, likeliest).or_else(|fault| {
        let mut others = others.into_iter().filter(|_| text.len() <= MAX_RETRIED_BYTES);
        // One number alone is likelier a scrap of a damaged square.
        others
            .find_map(|dialect| stages::table(text, dialect).ok().filter(|table| table.order > 1))
            .ok_or(fault)
    })?;
    table.first_fraction().filter(|_| allowed == Allowed::Wholes).map_or(Ok(table), Err)
}
