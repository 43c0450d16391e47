//! Finds the n×n cells in the rows of a table, or says why there are none.

use std::borrow::Cow;

use super::body::TableBody;
use super::totals::without_totals;
use super::trim::{SquareRows, is_n_by_n, trim_to_square, without_empty_ends, without_margins};
use crate::read::error::{OffsetError, ReadErrorKind};
use crate::read::options::{ReadOptions, TotalsPolicy};
use crate::read::tokens::chunk::chunk_at;
use crate::read::tokens::token::{Token, TokenKind, are_all_empty};
use crate::square::MAX_ORDER;
use crate::text::all_digits;

/// How the n×n cells were written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CellLayout {
    /// The cells were written as n rows of n.
    Rows,
    /// The table had empty rows or columns that had to be removed.
    Trimmed,
    /// The cells were written in one row or one column.
    List,
}

/// Reduces the rows to a square. It removes a line that states the order, numbered labels,
/// margins and totals, and then folds a flat list into rows or trims empty edges.
pub fn find_square<'a>(
    body: &'a TableBody,
    text: &str,
    wanted: ReadOptions,
) -> Result<(SquareRows<'a>, CellLayout), OffsetError> {
    let mut rows: Vec<&[Token]> = body.rows.iter().map(AsRef::as_ref).collect();
    // An empty row narrower than the table is only a line with a stray tab on it.
    let narrowest = rows.iter().filter(|row| !are_all_empty(row)).map(|row| row.len()).min();
    rows.retain(|row| Some(row.len()) >= narrowest);

    let stated = take_stated_order(&mut rows, text);
    drop_numbered_labels(&mut rows, body);
    if let Some(order) = wanted.size
        && flat_list(&rows).is_none()
    {
        rows = without_margins(rows, order)?;
    }
    if wanted.extras == TotalsPolicy::Ignored
        && let Some(order) = wanted.size
        && let Some(square) = without_totals(&rows, order, text)
    {
        rows = square;
    }
    let list = flat_list(&rows);
    let layout = match list {
        Some(_) => CellLayout::List,
        None if is_n_by_n(&rows) => CellLayout::Rows,
        None => CellLayout::Trimmed,
    };
    let table = match list {
        Some(list) => fold_into_rows(list, text)?,
        None => match trim_to_square(rows, text)? {
            // A single cell may be nine digits in a run, so it is folded like a list.
            mut table if table.len() == 1 => fold_into_rows(table.remove(0), text)?,
            table => table,
        },
    };
    match stated.and_then(|token| Some((token, token.whole()?))) {
        _ if table.len() > MAX_ORDER => Err(ReadErrorKind::InputTooLarge.into()),
        Some((token, stated)) if usize::try_from(stated) != Ok(table.len()) => {
            Err(token.error(ReadErrorKind::WrongOrder { stated, found: table.len() }))
        }
        _ => Ok((table, layout)),
    }
}

/// Removes and returns a first line that states the order, such as `3` or `3 3`.
fn take_stated_order(rows: &mut Vec<&[Token]>, text: &str) -> Option<Token> {
    if is_n_by_n(rows) {
        return None;
    }
    let (first, rest) = rows.split_first()?;
    let number = |token: &Token| token.whole().and_then(|value| usize::try_from(value).ok());
    let states_order = match (without_empty_ends(first), rest.first()?.len()) {
        // The rows are runs of digits: `492`, `357` and `816`.
        ([order], 1) if rest.len() == 3 && number(order) == Some(3) => {
            split_run_of_digits(&rest.concat(), text).is_some()
        }
        // The cells follow in one column.
        ([order], 1) => number(order).and_then(|n| n.checked_mul(n)) == Some(rest.len()),
        // `3,,` could also be a row with one clue, so the rest must be a square of exactly that
        // order.
        ([order], width) if first.len() >= width => {
            number(order) == Some(rest.len()) && is_n_by_n(rest)
        }
        // The line is shorter than the next one, and a flat list or a square follows it.
        ([order], _) => {
            number(order).is_some()
                && (rest.len() == 1 || rest.len() == without_empty_ends(rest[0]).len())
        }
        ([height, width], _) => {
            height.whole() == width.whole() && number(height) == Some(rest.len())
        }
        _ => false,
    };
    if states_order { Some(without_empty_ends(rows.remove(0))[0]) } else { None }
}

/// Returns 0 if the cells go 0, 1, 2 and so on, 1 if they go 1, 2, 3, and otherwise `None`.
fn counts_from<'a>(cells: impl Iterator<Item = &'a Token> + Clone) -> Option<i32> {
    [0, 1]
        .into_iter()
        .find(|&start| cells.clone().zip(start..).all(|(cell, n)| cell.whole() == Some(n)))
}

/// Removes a first row and a first column that only number the others. `1 2 3` could also be a real
/// row of a table that has a row too many, so counting from 1 needs more evidence than counting
/// from 0.
fn drop_numbered_labels(rows: &mut Vec<&[Token]>, body: &TableBody) {
    let has_heading = starts_with_column_numbers(rows, body);
    if has_heading {
        rows.remove(0);
    }
    if first_row_number(rows).is_some_and(|start| start == 0 || has_heading || body.is_labelled) {
        rows.iter_mut().for_each(|row| *row = &row[1..]);
    }
}

/// Whether the first row only numbers the columns, as `0 1 2` does.
fn starts_with_column_numbers(rows: &[&[Token]], body: &TableBody) -> bool {
    let [first, rest @ ..] = rows else { return false };
    let heading = without_empty_ends(first);
    if rest.len() < 2 || heading.len() != rest.len() {
        return false;
    }
    let Some(start) = counts_from(heading.iter()) else { return false };
    if first_row_number(rest).is_some() {
        // Above numbered rows, a heading has no cell for the first column, but must reach the last.
        return first.last().is_some_and(|last| last.kind != TokenKind::Empty);
    }
    // `0 1 2` above `3 4 5` is a row of cells, because the next row continues the count.
    let next_row_counts_on = counts_from(heading.iter().chain(rest[0])).is_some();
    is_n_by_n(rest) && (body.has_ruled_heading || start == 0 && !next_row_counts_on)
}

/// Returns 0 or 1 if the table is one column too wide, and its first column counts up from there.
fn first_row_number(rows: &[&[Token]]) -> Option<i32> {
    let is_one_too_wide = rows.len() > 1 && rows.iter().all(|row| row.len() == rows.len() + 1);
    if is_one_too_wide { counts_from(rows.iter().map(|row| &row[0])) } else { None }
}

/// Returns all the cells if they stand in one row or one column.
fn flat_list<'a>(rows: &[&'a [Token]]) -> Option<Cow<'a, [Token]>> {
    match rows {
        [row] if row.len().isqrt().pow(2) == row.len() => Some(Cow::Borrowed(row)),
        [row] => Some(Cow::Borrowed(without_empty_ends(row))),
        _ if is_n_by_n(rows) => None,
        _ => {
            let has_one_cell = |row: &&[Token]| are_all_empty(&row[1..]) && row.len() <= 2;
            if rows.iter().all(has_one_cell) {
                Some(rows.iter().map(|row| row[0]).collect())
            } else {
                None
            }
        }
    }
}

/// Cuts a list of n² cells into n rows: `4 9 3 5` gives `4 9` and `3 5`.
fn fold_into_rows<'a>(list: Cow<[Token]>, text: &str) -> Result<SquareRows<'a>, OffsetError> {
    let list = split_run_of_digits(&list, text).map_or(list, Cow::Owned);
    let order = list.len().isqrt();
    match list.first() {
        Some(_) if order * order == list.len() => {
            Ok(list.chunks(order).map(|row| row.to_vec().into()).collect())
        }
        Some(first) => Err(first.error(ReadErrorKind::NotSquareCount(list.len()))),
        None => Err(ReadErrorKind::NoNumbers.into()),
    }
}

/// Splits `492 357 816` or `492357816` into nine cells. Only order 3 can be written in this way.
fn split_run_of_digits(list: &[Token], text: &str) -> Option<Vec<Token>> {
    if !matches!(list.len(), 1 | 3) {
        return None;
    }
    let mut digits = Vec::new();
    for token in list {
        let spelling = chunk_at(text, token.at as usize);
        if token.whole().is_none() || spelling.len() * list.len() != 9 || !all_digits(spelling) {
            return None;
        }
        // Each digit keeps the offset of the whole run, and has no text of its own.
        let digit = |byte: u8| Token {
            kind: TokenKind::Whole { value: i32::from(byte - b'0'), length: 0 },
            ..*token
        };
        digits.extend(spelling.bytes().map(digit));
    }
    // One long number is a square of order 1, unless its digits are 1 to 9 once each.
    let has_digits_1_to_9 =
        (1..=9).all(|value| digits.iter().any(|digit| digit.whole() == Some(value)));
    if list.len() == 3 || has_digits_1_to_9 { Some(digits) } else { None }
}

#[cfg(test)]
mod tests {
    use crate::read::test_support::{LO_SHU, assert_each, table};

    #[test]
    fn a_first_line_may_state_the_order() {
        let cases = [
            ("3\n4 9 2\n3 5 7\n8 1 6", LO_SHU),
            ("3 3\n4 9 2\n3 5 7\n8 1 6", LO_SHU),
            ("3,,\n4,9,2\n3,5,7\n8,1,6", LO_SHU),
            ("3\n4 9 2 3 5 7 8 1 6", LO_SHU),
            ("3\n492\n357\n816", LO_SHU),
            ("3\n4\n9\n2\n3\n5\n7\n8\n1\n6", LO_SHU),
            ("3\n4\n9\n2", "3 4 / 9 2"),
            ("4\n4 9 2\n3 5 7\n8 1 6", "1: WrongOrder { stated: 4, found: 3 }"),
            ("4,,\n4,9,2\n3,5,7\n8,1,6", "1: MissingEmptyEdge { rows: 4, columns: 3 }"),
        ];
        assert_each(table, &cases);
        for short_row in ["3 4\n4 9 2\n3 5 7\n8 1 6", "4 4\n4 9 2\n3 5 7\n8 1 6", "4\n3 5 7\n8 1 6"]
        {
            assert!(table(short_row).starts_with("1: Ragged"), "{short_row}");
        }
    }

    #[test]
    fn labels_that_count_from_1_need_more_evidence_than_those_from_0() {
        let cases = [
            ("0 1 2\n4 9 2\n3 5 7\n8 1 6", LO_SHU),
            ("0 4 9 2\n1 3 5 7\n2 8 1 6", LO_SHU),
            ("1 2 3\n1 4 9 2\n2 3 5 7\n3 8 1 6", LO_SHU),
            ("1|2|3\n-|-|-\n4|9|2\n3|5|7\n8|1|6", LO_SHU),
            ("1 2 3\n4 9 2\n3 5 7\n8 1 6", "1: NotSquare { rows: 4, columns: 3 }"),
            ("0 1 2\n3 4 5\n6 7 8\n9 1 6", "1: NotSquare { rows: 4, columns: 3 }"),
            ("0 4\n1 9", "0 4 / 1 9"),
            ("0 4", "1: NotSquareCount(2)"),
            ("0\n4", "1: NotSquareCount(2)"),
        ];
        assert_each(table, &cases);
    }

    #[test]
    fn one_row_or_one_column_is_folded_into_rows() {
        let cases = [
            (",9,2,3,5,7,8,1,", "_ 9 2 / 3 5 7 / 8 1 _"),
            (",4,9,2,3,5,7,8,1,6,", LO_SHU),
            ("4,\n9,\n2,\n3,", "4 9 / 2 3"),
            ("4,\n9,", "4 _ / 9 _"),
            ("492 357 816", LO_SHU),
            ("492 357 -81", "1: NotSquareCount(3)"),
            ("492 357 81", "1: NotSquareCount(3)"),
            ("492357811", "492357811"),
        ];
        assert_each(table, &cases);
    }

    #[test]
    fn empty_edges_are_trimmed_only_where_one_square_is_left() {
        let cases = [
            (",4,9,2\n,3,5,7\n,8,1,6", LO_SHU),
            (",,9,2\n,,5,7\n,,1,6", "_ 9 2 / _ 5 7 / _ 1 6"),
            ("4,9,,\n3,5,,\n8,1,,", "4 9 _ / 3 5 _ / 8 1 _"),
            (",9,2,\n,5,7,\n,1,6,", "1: UnclearEdge"),
            ("4,,9,,2\n3,,5,,7\n8,,1,,6", LO_SHU),
            ("4,9,2\n,,\n,,\n3,5,7\n,,\n,,\n8,1,6", LO_SHU),
            ("4,,9,,2\n3,1,5,,7\n8,,1,,6", "1: MissingEmptyEdge { rows: 3, columns: 5 }"),
            ("4,,9,,2,1\n3,,5,,7,1\n8,,1,,6,1", "1: MissingEmptyEdge { rows: 3, columns: 6 }"),
            ("4,,9\n3,,5", "1: MissingEmptyEdge { rows: 2, columns: 3 }"),
        ];
        assert_each(table, &cases);
        assert_eq!(table(&"1,,2,,3,,4\n".repeat(4)), ["1 2 3 4"; 4].join(" / "));
    }

    #[test]
    fn the_row_whose_length_prevents_a_square_is_blamed() {
        let cases = [
            (
                "4 9 2\n3 5",
                "1: Ragged { row: this row, found: 3, expected: 2, others: another has }",
            ),
            (
                "4 9 2\n3 5\n8 1 6 7",
                "2: Ragged { row: this row, found: 2, expected: 3, others: another has }",
            ),
        ];
        assert_each(table, &cases);
    }
}
