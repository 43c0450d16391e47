//! One square, from a text that holds nothing else: which dialects are tried, and in which order.

use super::dialect::Dialect;
use super::table::{self, Table};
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
    let table = table::table(text, likeliest).or_else(|fault| {
        let mut others = others.into_iter().filter(|_| text.len() <= MAX_RETRIED_BYTES);
        // One number alone is likelier a scrap of a damaged square.
        others
            .find_map(|dialect| table::table(text, dialect).ok().filter(|table| table.order > 1))
            .ok_or(fault)
    })?;
    table.first_fraction().filter(|_| allowed == Allowed::Wholes).map_or(Ok(table), Err)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::sketch::{assert_each, of_cells, of_fault};

    fn cells(text: &str) -> String {
        clues(text, Allowed::AnyNumbers)
            .map_or_else(|fault| of_fault(&fault, text), |clues| of_cells(&clues.cells))
    }

    #[test]
    fn letters_are_blanks_only_where_they_cannot_be_labels() {
        let cases = [
            ("a 4 9 2\nb 3 5 7\nc 8 1 _", "4 9 2 3 5 7 8 1 _"),
            ("a b c d\n1 2 3 4\n5 6 7 8\n9 1 2 3", "_ _ _ _ 1 2 3 4 5 6 7 8 9 1 2 3"),
            ("a b c\nd 5 7\ne 1 6", "_ _ _ _ 5 7 _ 1 6"),
            ("a 9\nb 5", "OnlyText"),
            ("a 9 2\n3 five 7\n8 1 c", "2: NotANumber('five')"),
            ("4 9 2\n3 b 7", "2: NotANumber('b')"),
        ];
        assert_each(cells, &cases);
    }

    #[test]
    fn a_whole_number_keeps_its_look_only_among_decimals() {
        assert_each(cells, &[("2.0 1 3 4", "2 1 3 4"), ("2.0 1 3 4.5", "2.0 1 3 4.5")]);
    }

    #[test]
    fn only_a_short_text_is_tried_again() {
        let padded = |length: usize| {
            let square = "4 9 2\n3 b 7\n8 1 6";
            cells(&(" ".repeat(length - square.len()) + square))
        };
        assert_eq!(padded(MAX_RETRIED_BYTES), "4 9 2 3 _ 7 8 1 6");
        assert_eq!(padded(MAX_RETRIED_BYTES + 1), "2: NotANumber('b')");
    }

    #[test]
    fn the_largest_square_of_exact_numbers_keeps_every_cell() {
        let count = |cell: &str, order: usize| {
            let text = (cell.repeat(order) + "\n").repeat(order);
            clues(&text, Allowed::AnyNumbers).unwrap().cells.len()
        };
        let most = MAX_EXACT_ORDER;
        assert_eq!([count("1 ", most), count("½ ", most)], [most * most; 2]);
        assert_eq!(count("1 ", most + 1), 0);
    }
}
