//! Finds the n×n cells in the table's rows, or says why there are none.

use std::borrow::Cow;
use std::ops::Range;

use super::body::Body;
use super::totals::without_totals;
use crate::read::error::{Cause, Fault};
use crate::read::tokens::chunk::chunk_at;
use crate::read::tokens::token::{Kind, Token, is_empty};
use crate::read::wanted::{Extras, Wanted};
use crate::square::{MAX_ORDER, ends_in_total};
use crate::text::all_digits;

/// How the n×n cells were written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layout {
    Rows,
    /// With empty edges that had to be trimmed.
    Trimmed,
    /// In one row or one column.
    List,
}

/// n rows of n numbers or blanks.
type SquareRows<'a> = Vec<Cow<'a, [Token]>>;

pub fn square<'a>(
    body: &'a Body,
    text: &str,
    wanted: Wanted,
) -> Result<(SquareRows<'a>, Layout), Fault> {
    let mut rows: Vec<&[Token]> = body.rows.iter().map(AsRef::as_ref).collect();
    // An empty row narrower than the table is only a line with a stray tab on it.
    let narrowest = rows.iter().filter(|row| !is_empty(row)).map(|row| row.len()).min();
    rows.retain(|row| Some(row.len()) >= narrowest);

    let stated = take_stated_order(&mut rows, text);
    drop_numbered_labels(&mut rows, body);
    if wanted.extras == Extras::PassedOver
        && let Some(order) = wanted.size
        && let Some(square) = without_totals(&rows, order, text)
    {
        rows = square;
    }
    let list = flat_list(&rows);
    let layout = match list {
        Some(_) => Layout::List,
        None if is_square(&rows) => Layout::Rows,
        None => Layout::Trimmed,
    };
    let table = match list {
        Some(list) => fold(list, text)?,
        None => match trim(rows, text)? {
            // One cell is a flat list too.
            mut table if table.len() == 1 => fold(table.remove(0), text)?,
            table => table,
        },
    };
    match stated.and_then(|token| Some((token, token.whole()?))) {
        _ if table.len() > MAX_ORDER => Err(Cause::TooMuch.into()),
        Some((token, stated)) if usize::try_from(stated) != Ok(table.len()) => {
            Err(token.fault(Cause::WrongOrder { stated, found: table.len() }))
        }
        _ => Ok((table, layout)),
    }
}

/// The row without the empty cells at its ends.
fn written(row: &[Token]) -> &[Token] {
    &row[written_range(row.len(), |index| is_empty(&row[index..=index]))]
}

fn written_range(length: usize, is_empty_at: impl Fn(usize) -> bool) -> Range<usize> {
    let start = (0..length).find(|&index| !is_empty_at(index)).unwrap_or(0);
    let last = (start..length).rfind(|&index| !is_empty_at(index));
    start..last.map_or(start, |last| last + 1)
}

fn is_square(rows: &[&[Token]]) -> bool {
    rows.iter().all(|row| row.len() == rows.len())
}

/// Takes off a first line such as `3` or `3 3`.
fn take_stated_order(rows: &mut Vec<&[Token]>, text: &str) -> Option<Token> {
    if is_square(rows) {
        return None;
    }
    let (first, rest) = rows.split_first()?;
    let number = |token: &Token| token.whole().and_then(|value| usize::try_from(value).ok());
    let states_order = match (written(first), rest.first()?.len()) {
        ([order], 1) if rest.len() == 3 && number(order) == Some(3) => {
            run_together(&rest.concat(), text).is_some()
        }
        ([order], 1) => number(order).and_then(|n| n.checked_mul(n)) == Some(rest.len()),
        // Padded with empty cells, it could as well be a row of blanks with one clue.
        ([order], width) if first.len() >= width => {
            number(order) == Some(rest.len()) && is_square(rest)
        }
        ([order], _) => {
            number(order).is_some() && (rest.len() == 1 || rest.len() == written(rest[0]).len())
        }
        ([high, wide], _) => high.whole() == wide.whole() && number(high) == Some(rest.len()),
        _ => false,
    };
    if states_order { Some(written(rows.remove(0))[0]) } else { None }
}

/// What the cells count up from, if they go 0, 1, 2… or 1, 2, 3…
fn counts_from<'a>(cells: impl Iterator<Item = &'a Token> + Clone) -> Option<i32> {
    [0, 1]
        .into_iter()
        .find(|&start| cells.clone().zip(start..).all(|(cell, n)| cell.whole() == Some(n)))
}

/// Drops a row and a column that number the others. Counting from 1 could be the start of a
/// square that has a row too many, so that takes more evidence than counting from 0.
fn drop_numbered_labels(rows: &mut Vec<&[Token]>, body: &Body) {
    let column_start = |rows: &[&[Token]]| {
        let is_one_too_wide = rows.len() > 1 && rows.iter().all(|row| row.len() == rows.len() + 1);
        if is_one_too_wide { counts_from(rows.iter().map(|row| &row[0])) } else { None }
    };
    let mut is_labelled = body.is_labelled;
    if let [first, rest @ ..] = &rows[..] {
        let heading = written(first);
        let runs_on =
            rest.first().is_some_and(|next| counts_from(heading.iter().chain(*next)).is_some());
        let fits_the_rest = heading.len() == rest.len() && rest.len() > 1;
        let first_label = if fits_the_rest { counts_from(heading.iter()) } else { None };
        let is_heading = match first_label {
            Some(_) if column_start(rest).is_some() => {
                first.last().is_some_and(|last| last.kind != Kind::Empty)
            }
            Some(start) => is_square(rest) && (body.has_ruled_heading || start == 0 && !runs_on),
            None => false,
        };
        if is_heading {
            rows.remove(0);
            is_labelled = true;
        }
    }
    if column_start(rows).is_some_and(|start| start == 0 || is_labelled) {
        rows.iter_mut().for_each(|row| *row = &row[1..]);
    }
}

/// All the cells, if they stand in one row or one column.
fn flat_list<'a>(rows: &[&'a [Token]]) -> Option<Cow<'a, [Token]>> {
    match rows {
        [row] if row.len().isqrt().pow(2) == row.len() => Some(Cow::Borrowed(row)),
        [row] => Some(Cow::Borrowed(written(row))),
        _ if is_square(rows) => None,
        _ => {
            let is_lone = |row: &&[Token]| is_empty(&row[1..]) && row.len() <= 2;
            if rows.iter().all(is_lone) {
                Some(rows.iter().map(|row| row[0]).collect())
            } else {
                None
            }
        }
    }
}

fn fold<'a>(list: Cow<[Token]>, text: &str) -> Result<SquareRows<'a>, Fault> {
    let list = run_together(&list, text).map_or(list, Cow::Owned);
    let order = list.len().isqrt();
    match list.first() {
        Some(_) if order * order == list.len() => {
            Ok(list.chunks(order).map(|row| row.to_vec().into()).collect())
        }
        Some(first) => Err(first.fault(Cause::NotSquareCount(list.len()))),
        None => Err(Cause::NoNumbers.into()),
    }
}

/// The nine digits of `492 357 816` or `492357816`. Only order 3 can be written so.
fn run_together(list: &[Token], text: &str) -> Option<Vec<Token>> {
    if !matches!(list.len(), 1 | 3) {
        return None;
    }
    let mut digits = Vec::new();
    for token in list {
        let spelling = chunk_at(text, token.at as usize);
        if token.whole().is_none() || spelling.len() * list.len() != 9 || !all_digits(spelling) {
            return None;
        }
        let digit = |byte: u8| Token {
            kind: Kind::Whole { value: i32::from(byte - b'0'), length: 0 },
            ..*token
        };
        digits.extend(spelling.bytes().map(digit));
    }
    // One long number is a square of order 1, unless it is plainly 1 to 9.
    let is_plain = (1..=9).all(|value| digits.iter().any(|digit| digit.whole() == Some(value)));
    if list.len() == 3 || is_plain { Some(digits) } else { None }
}

/// Takes an n×n table as it stands. From any other it trims empty edges, as few as it can.
fn trim<'a>(rows: Vec<&'a [Token]>, text: &str) -> Result<SquareRows<'a>, Fault> {
    if is_square(&rows) {
        return Ok(rows.into_iter().map(Cow::Borrowed).collect());
    }
    let spans =
        rows.iter().map(|row| written_range(row.len(), |index| is_empty(&row[index..=index])));
    let columns =
        spans.filter(|span| !span.is_empty()).reduce(|a, b| a.start.min(b.start)..a.end.max(b.end));
    let columns = columns.unwrap_or_default();
    let filled = written_range(rows.len(), |row| is_empty(rows[row]));
    if filled.is_empty() {
        return Err(Cause::NoNumbers.into());
    }
    let shortest = rows.iter().map(|row| row.len()).min().unwrap_or(0);
    if shortest < columns.end {
        return Err(ragged(&rows[filled], text));
    }
    let trimmed = || rows[filled.clone()].iter().map(|row| &row[columns.clone()]);
    if let Some(table) = without_spacing(trimmed().collect()) {
        return Ok(table);
    }
    let order = filled.len().max(columns.len());
    let first = rows[filled.start][0];
    if order > rows.len().min(shortest) {
        return Err(first.fault(not_square(&trimmed().collect::<Vec<_>>())));
    }
    let kept = widen(filled, order, rows.len()).zip(widen(columns, order, shortest));
    let (kept_rows, kept_columns) = kept.ok_or(first.fault(Cause::UnclearEdge))?;
    Ok(rows[kept_rows].iter().map(|row| Cow::Borrowed(&row[kept_columns.clone()])).collect())
}

fn not_square(table: &[&[Token]]) -> Cause {
    let (rows, columns) = (table.len(), table[0].len());
    let at = |row: usize, column: usize| table[row][column].whole().unwrap_or(0);
    if columns == rows + 1
        && (0..rows).all(|row| ends_in_total((0..columns).map(|column| at(row, column))))
    {
        Cause::Totals { rows, columns, totals: "column" }
    } else if rows == columns + 1
        && (0..columns).all(|column| ends_in_total((0..rows).map(|row| at(row, column))))
    {
        Cause::Totals { rows, columns, totals: "row" }
    } else if table.iter().any(|row| row.iter().any(|cell| cell.kind == Kind::Empty)) {
        Cause::LostEdge { rows, columns }
    } else {
        Cause::NotSquare { rows, columns }
    }
}

/// The one range of this `length` within `0..limit` that covers `range`, if there is just one.
fn widen(range: Range<usize>, length: usize, limit: usize) -> Option<Range<usize>> {
    let earliest = range.end.saturating_sub(length);
    if earliest == range.start.min(limit - length) {
        Some(earliest..earliest + length)
    } else {
        None
    }
}

/// Reads a table that is spaced out evenly by empty rows, or by empty columns.
fn without_spacing<'a>(rows: Vec<&[Token]>) -> Option<SquareRows<'a>> {
    let (height, width) = (rows.len(), rows.first()?.len());
    let order = height.min(width);
    if order < 3 || height == width || (height.max(width) - 1) % (order - 1) != 0 {
        return None;
    }
    let [row_step, column_step] = [height, width].map(|length| (length - 1) / (order - 1));
    let is_spacing_empty = rows.iter().enumerate().all(|(row, cells)| {
        let is_spacing = |column: usize| row % row_step > 0 || !column.is_multiple_of(column_step);
        cells
            .iter()
            .enumerate()
            .all(|(column, cell)| !is_spacing(column) || cell.kind == Kind::Empty)
    });
    let kept = |row: &&[Token]| row.iter().step_by(column_step).copied().collect();
    if is_spacing_empty { Some(rows.iter().step_by(row_step).map(kept).collect()) } else { None }
}

/// Blames the first row whose length differs from the likeliest.
fn ragged(rows: &[&[Token]], text: &str) -> Fault {
    let mut lengths: Vec<usize> = rows.iter().map(|row| row.len()).collect();
    lengths.sort_unstable();
    let likeliest = lengths.chunk_by(usize::eq).max_by_key(|run| (run.len(), run[0] == rows.len()));
    let (expected, agreeing) = likeliest.map_or((0, 0), |run| (run[0], run.len()));
    let others =
        if agreeing + 1 == rows.len() && agreeing > 1 { "the others have" } else { "another has" };
    let Some(index) = rows.iter().position(|row| row.len() != expected) else {
        return Cause::UnclearEdge.into();
    };
    // Rows that share a line are told apart by their number.
    let shares_line = |other: &&[Token]| {
        let (own, other) = (rows[index][0].at as usize, other[0].at as usize);
        own != other && !text[own.min(other)..own.max(other)].contains(['\n', '\r'])
    };
    let is_among_rows = rows.iter().skip(index.saturating_sub(1)).take(3).any(shares_line);
    let row = if is_among_rows { format!("row {}", index + 1) } else { "this row".into() };
    rows[index][0].fault(Cause::Ragged { row, found: rows[index].len(), expected, others })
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
            ("4,,\n4,9,2\n3,5,7\n8,1,6", "1: LostEdge { rows: 4, columns: 3 }"),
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
    fn one_row_or_one_column_is_folded() {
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
            ("4,,9,,2\n3,1,5,,7\n8,,1,,6", "1: LostEdge { rows: 3, columns: 5 }"),
            ("4,,9,,2,1\n3,,5,,7,1\n8,,1,,6,1", "1: LostEdge { rows: 3, columns: 6 }"),
            ("4,,9\n3,,5", "1: LostEdge { rows: 2, columns: 3 }"),
        ];
        assert_each(table, &cases);
        assert_eq!(table(&"1,,2,,3,,4\n".repeat(4)), ["1 2 3 4"; 4].join(" / "));
    }

    #[test]
    fn of_rows_that_differ_the_one_that_spoils_a_square_is_blamed() {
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
