//! Recognises the totals that people write beside and under a square.

use crate::read::blocks::sums::{are_column_sums, repeats_one_number, sum};
use crate::read::error::{ReadError, ReadErrorKind};
use crate::read::field::number_in;
use crate::read::lines::{Line, without_empty_ends};
use crate::read::options::{BlankPolicy, ReadOptions};
use crate::square::Number;
use crate::text::quote;

/// Refuses a row that ends in `= 15`, unless its numbers add up to that.
pub fn check_total_after(row: &Line) -> Result<(), ReadError> {
    let Some(total) = ["=>", "->", "="].iter().find_map(|mark| row.tail.strip_prefix(mark)) else {
        return Ok(());
    };
    let cells = without_empty_ends(row.cells());
    let mut sums =
        [cells, &cells[cells.len().min(1)..]].into_iter().map(|cells| sum(cells.iter().copied()));
    if sums.any(|sum| sum.is_some() && sum == number_in(total.trim())) {
        return Ok(());
    }
    Err(ReadErrorKind::WrongTotal(quote(row.tail)).on_line(row.number))
}

/// Whether the row that may hold totals is still among the rows of a table.
#[derive(Clone, Copy)]
pub enum LastRow {
    Present,
    /// The row stood apart from the table, so it is known to be totals.
    RemovedAsTotals,
}

/// Removes a last row and column that are exactly the sums of the rest, if a 3×3 or more remains.
/// The corner may hold anything. If they only look like totals, the table is refused.
pub fn remove(
    rows: &mut Vec<Line>,
    last_row: LastRow,
    options: ReadOptions,
) -> Result<(), ReadError> {
    let order = match last_row {
        LastRow::Present => rows.len() - 1,
        LastRow::RemovedAsTotals => rows.len(),
    };
    let has_shape = rows[..order].iter().all(|row| row.fields.len() == order + 1)
        && rows[order..].iter().all(|last| (order..=order + 1).contains(&last.fields.len()));
    if order < 3 || !has_shape || options.size == Some(order + 1) {
        return Ok(());
    }
    let (square, last) = rows.split_at(order);
    let beside =
        square.iter().map(|row| (sum(row.fields[..order].iter().copied()), row.fields[order]));
    let below = last.iter().flat_map(|last| {
        (0..order).map(|at| (sum(square.iter().map(|row| row.fields[at])), last.fields[at]))
    });
    let edge: Vec<EdgeCell> = beside
        .chain(below)
        .map(|(sum, field)| EdgeCell { sum, written: number_in(field) })
        .collect();
    let is_all_zero = square.iter().flat_map(|row| &row.fields).all(|&field| field == "0");
    if edge.iter().all(EdgeCell::is_sum) && !is_all_zero {
        rows.truncate(order);
        rows.iter_mut().for_each(|row| row.fields.truncate(order));
    } else if !last.is_empty() && look_like_totals(&edge, square) {
        return Err(ReadErrorKind::DoubtfulTotals.on_line(last[0].number));
    }
    Ok(())
}

/// Removes a last row and a last column that make a pupil's answer larger than its puzzle.
pub fn remove_from_answer(rows: &mut Vec<Line>, options: ReadOptions) {
    let Some(size) = options.size.filter(|_| options.blanks == BlankPolicy::Allowed) else {
        return;
    };
    let is_total = |field: &&str| number_in(field).is_some();
    let has_row = rows.len() == size + 1 && rows[size].fields.iter().all(is_total);
    if has_row
        && (repeats_one_number(&rows[size])
            || are_column_sums(&rows[size], &rows[..size])
            || rows[size].fields.len() == 1)
    {
        rows.pop();
    }
    let has_total = |row: &Line| row.fields.len() == size + 1 && !row.fields[0].is_empty();
    if rows.len() == size && rows.iter().all(has_total) {
        rows.iter_mut().for_each(|row| row.fields.truncate(size));
    }
}

/// A cell of the last row or column, with the sum of the cells that lead up to it.
struct EdgeCell {
    sum: Option<Number>,
    written: Option<Number>,
}

impl EdgeCell {
    fn is_sum(&self) -> bool {
        self.written.is_some() && self.written == self.sum
    }
}

/// Whether half of the edge are sums, or all of it is one number that the square does not hold.
fn look_like_totals(edge: &[EdgeCell], square: &[Line]) -> bool {
    let sums = edge.iter().filter(|cell| cell.is_sum() && cell.written != Some(Number::ZERO));
    if 2 * sums.count() >= edge.len() {
        return true;
    }
    let mut inside = square.iter().flat_map(|row| &row.fields[..square.len()]);
    let first = edge[0].written;
    first.is_some_and(|number| number != Number::ZERO)
        && edge.iter().all(|cell| cell.written == first)
        && !inside.any(|field| number_in(field) == first)
}

/// Says whether the last "row" or the last "column" of a table that is not square holds totals.
pub fn lone_totals(table: &[Line]) -> Option<&'static str> {
    let ends_in_total = |row: &Line| {
        row.fields.split_last().is_some_and(|(last, cells)| {
            EdgeCell { sum: sum(cells.iter().copied()), written: number_in(last) }.is_sum()
        })
    };
    let (last, above) = table.split_last()?;
    if table.len() == last.fields.len() + 1 && are_column_sums(last, above) {
        return Some("row");
    }
    if table.iter().all(ends_in_total) { Some("column") } else { None }
}
