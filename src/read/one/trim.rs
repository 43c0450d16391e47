//! Makes a square of a table by removing empty rows and columns, or explains why that is
//! impossible.

use std::borrow::Cow;
use std::ops::Range;

use crate::read::error::{OffsetError, ReadErrorKind};
use crate::read::tokens::token::{Token, TokenKind, are_all_empty};
use crate::square::ends_in_total;

/// The n rows of a square, each with n cells.
pub type SquareRows<'a> = Vec<Cow<'a, [Token]>>;

/// Removes the empty cells at both ends of a row: `,4,,2,` gives `4,,2`.
pub fn without_empty_ends(row: &[Token]) -> &[Token] {
    &row[non_empty_range(row.len(), |index| are_all_empty(&row[index..=index]))]
}

/// Returns the indexes in `0..length` from the first item that is not empty to the last.
fn non_empty_range(length: usize, is_empty_at: impl Fn(usize) -> bool) -> Range<usize> {
    let start = (0..length).find(|&index| !is_empty_at(index)).unwrap_or(0);
    let last = (start..length).rfind(|&index| !is_empty_at(index));
    start..last.map_or(start, |last| last + 1)
}

pub fn is_n_by_n(rows: &[&[Token]]) -> bool {
    rows.iter().all(|row| row.len() == rows.len())
}

/// Returns the indexes from the first column that has something written in it to the last.
fn filled_columns(rows: &[&[Token]]) -> Range<usize> {
    rows.iter()
        .map(|row| non_empty_range(row.len(), |index| are_all_empty(&row[index..=index])))
        .filter(|span| !span.is_empty())
        .reduce(|a, b| a.start.min(b.start)..a.end.max(b.end))
        .unwrap_or_default()
}

/// Removes the empty rows and columns around a square whose `order` is known. An empty edge stays
/// if the square needs it. Totals may remain beside the square and under it.
pub fn without_margins(rows: Vec<&[Token]>, order: usize) -> Result<Vec<&[Token]>, OffsetError> {
    let width = rows.iter().map(|row| row.len()).max().unwrap_or(0);
    let filled_rows = non_empty_range(rows.len(), |row| are_all_empty(rows[row]));
    let columns = filled_columns(&rows);
    if rows.len() < order || width < order || filled_rows.is_empty() {
        return Ok(rows);
    }
    let at = |row: usize, column: usize| rows[row].get(column).and_then(Token::whole).unwrap_or(0);
    let row_values = filled_rows.clone().map(|row| columns.clone().map(|c| at(row, c)).collect());
    let column_values =
        columns.clone().map(|c| filled_rows.clone().map(|row| at(row, c)).collect());
    // Totals are not part of the square, so a square that has them may need an empty edge too.
    let kept = |filled: &Range<usize>, limit: usize, has_totals: bool| {
        let length = if has_totals && limit > order { order + 1 } else { order };
        if filled.len() >= length {
            Some(filled.clone())
        } else {
            widen(filled.clone(), length, limit)
        }
    };
    let kept_rows = kept(&filled_rows, rows.len(), end_in_totals(column_values));
    let kept_columns = kept(&columns, width, end_in_totals(row_values));
    let (Some(kept_rows), Some(kept_columns)) = (kept_rows, kept_columns) else {
        return Err(rows[filled_rows.start][0].error(ReadErrorKind::UnclearEdge));
    };
    if rows[kept_rows.clone()].iter().any(|row| row.len() <= kept_columns.start) {
        return Ok(rows);
    }
    let cut = |row: usize| &rows[row][kept_columns.start..kept_columns.end.min(rows[row].len())];
    Ok(kept_rows.map(cut).collect())
}

/// Whether these lines clearly end in totals: there are at least three, and each ends in the sum
/// of its other numbers, or all end in the same number.
fn end_in_totals(lines: impl Iterator<Item = Vec<i32>>) -> bool {
    let lines: Vec<Vec<i32>> = lines.collect();
    let has_same_end = |line: &Vec<i32>| line.last() == lines[0].last();
    lines.len() >= 3
        && lines.iter().all(|line| line.last() != Some(&0))
        && (lines.iter().all(|line| ends_in_total(line.iter().copied()))
            || lines.iter().all(has_same_end))
}

/// Returns an n×n table as it is. From any other table it removes as few empty rows and columns as
/// it can to leave a square.
pub fn trim_to_square<'a>(
    rows: Vec<&'a [Token]>,
    text: &str,
) -> Result<SquareRows<'a>, OffsetError> {
    if is_n_by_n(&rows) {
        return Ok(rows.into_iter().map(Cow::Borrowed).collect());
    }
    let columns = filled_columns(&rows);
    let filled_rows = non_empty_range(rows.len(), |row| are_all_empty(rows[row]));
    if filled_rows.is_empty() {
        return Err(ReadErrorKind::NoNumbers.into());
    }
    let shortest = rows.iter().map(|row| row.len()).min().unwrap_or(0);
    if shortest < columns.end {
        return Err(ragged_error(&rows[filled_rows], text));
    }
    let trimmed = || rows[filled_rows.clone()].iter().map(|row| &row[columns.clone()]);
    if let Some(table) = without_spacing(trimmed().collect()) {
        return Ok(table);
    }
    // Some empty rows or columns at the edges must be blanks of the square, so they are put back.
    let order = filled_rows.len().max(columns.len());
    let first = rows[filled_rows.start][0];
    if order > rows.len().min(shortest) {
        return Err(first.error(not_square_cause(&trimmed().collect::<Vec<_>>())));
    }
    let kept = widen(filled_rows, order, rows.len()).zip(widen(columns, order, shortest));
    let (kept_rows, kept_columns) = kept.ok_or(first.error(ReadErrorKind::UnclearEdge))?;
    Ok(rows[kept_rows].iter().map(|row| Cow::Borrowed(&row[kept_columns.clone()])).collect())
}

/// Explains why a rectangular table is not a square: it has totals, it may have lost an empty edge,
/// or it simply has the wrong shape.
fn not_square_cause(table: &[&[Token]]) -> ReadErrorKind {
    let (rows, columns) = (table.len(), table[0].len());
    let at = |row: usize, column: usize| table[row][column].whole().unwrap_or(0);
    if columns == rows + 1
        && (0..rows).all(|row| ends_in_total((0..columns).map(|column| at(row, column))))
    {
        ReadErrorKind::Totals { rows, columns, totals: "column" }
    } else if rows == columns + 1
        && (0..columns).all(|column| ends_in_total((0..rows).map(|row| at(row, column))))
    {
        ReadErrorKind::Totals { rows, columns, totals: "row" }
    } else if table.iter().any(|row| row.iter().any(|cell| cell.kind == TokenKind::Empty)) {
        ReadErrorKind::MissingEmptyEdge { rows, columns }
    } else {
        ReadErrorKind::NotSquare { rows, columns }
    }
}

/// Widens `range` to this `length` within `0..limit`, if there is only one way to do so. With a
/// length of 3 and a limit of 4, `0..2` gives `0..3`, but `1..3` gives `None`.
fn widen(range: Range<usize>, length: usize, limit: usize) -> Option<Range<usize>> {
    let earliest = range.end.saturating_sub(length);
    let latest = range.start.min(limit - length);
    if earliest == latest { Some(earliest..earliest + length) } else { None }
}

/// Removes empty rows or columns that only space a table out evenly: the row `4,,9,,2` becomes
/// `4,9,2`.
fn without_spacing<'a>(rows: Vec<&[Token]>) -> Option<SquareRows<'a>> {
    let (height, width) = (rows.len(), rows.first()?.len());
    let order = height.min(width);
    if order < 3 || height == width || (height.max(width) - 1) % (order - 1) != 0 {
        return None;
    }
    // A step is the distance between two rows or columns that are kept. It is 2 in `4,,9,,2`.
    let [row_step, column_step] = [height, width].map(|length| (length - 1) / (order - 1));
    let is_spacing_empty = rows.iter().enumerate().all(|(row, cells)| {
        let is_spacing = |column: usize| row % row_step > 0 || !column.is_multiple_of(column_step);
        cells
            .iter()
            .enumerate()
            .all(|(column, cell)| !is_spacing(column) || cell.kind == TokenKind::Empty)
    });
    let kept = |row: &&[Token]| row.iter().step_by(column_step).copied().collect();
    if is_spacing_empty { Some(rows.iter().step_by(row_step).map(kept).collect()) } else { None }
}

/// Makes the error for rows of different lengths. It blames the first row whose length is not the
/// commonest one.
fn ragged_error(rows: &[&[Token]], text: &str) -> OffsetError {
    let mut lengths: Vec<usize> = rows.iter().map(|row| row.len()).collect();
    lengths.sort_unstable();
    // Of two lengths that are equally common, the one that would make a square wins.
    let likeliest = lengths.chunk_by(usize::eq).max_by_key(|run| (run.len(), run[0] == rows.len()));
    let (expected, agreeing) = likeliest.map_or((0, 0), |run| (run[0], run.len()));
    let others =
        if agreeing + 1 == rows.len() && agreeing > 1 { "the others have" } else { "another has" };
    let Some(index) = rows.iter().position(|row| row.len() != expected) else {
        return ReadErrorKind::UnclearEdge.into();
    };
    // If a neighbouring row is on the same line of text, the error names the row by its number.
    let shares_line = |other: &&[Token]| {
        let (own, other) = (rows[index][0].at as usize, other[0].at as usize);
        own != other && !text[own.min(other)..own.max(other)].contains(['\n', '\r'])
    };
    let has_neighbour_on_line = rows.iter().skip(index.saturating_sub(1)).take(3).any(shares_line);
    let row = if has_neighbour_on_line { format!("row {}", index + 1) } else { "this row".into() };
    rows[index][0].error(ReadErrorKind::Ragged { row, found: rows[index].len(), expected, others })
}
