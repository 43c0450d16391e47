//! Recognises the totals that people write beside and under a square.

use crate::read::blocks::sums::{are_column_sums, sum};
use crate::read::error::{ReadError, ReadErrorKind};
use crate::read::field::number_in;
use crate::read::lines::{TextLine, without_empty_ends};
use crate::read::options::ReadOptions;
use crate::square::Number;
use crate::text::quote;

const LINES_TO_SAMPLE: usize = 9;

/// Refuses a row that ends in `= 15`, unless its numbers add up to that.
pub fn check_total_after(row: &TextLine) -> Result<(), ReadError> {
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
    rows: &mut Vec<TextLine>,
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
    let edge_at = |at: usize| {
        let beside =
            EdgeCell::new(square[at].fields[..order].iter().copied(), square[at].fields[order]);
        let column = square.iter().map(move |row| row.fields[at]);
        [Some(beside), last.first().map(|last| EdgeCell::new(column, last.fields[at]))]
    };
    // A large square is not added up if its first few lines show no sign of totals.
    let sample: Vec<EdgeCell> =
        (0..order.min(LINES_TO_SAMPLE)).flat_map(edge_at).flatten().collect();
    if !sample.iter().any(EdgeCell::is_sum) && sample[0].written != sample[1].written {
        return Ok(());
    }
    let edge: Vec<EdgeCell> = (0..order).flat_map(edge_at).flatten().collect();
    let is_all_zero = square.iter().flat_map(|row| &row.fields).all(|&field| field == "0");
    if edge.iter().all(EdgeCell::is_sum) && !is_all_zero {
        rows.truncate(order);
        rows.iter_mut().for_each(|row| row.fields.truncate(order));
    } else if !last.is_empty() && look_like_totals(&edge, square) {
        return Err(ReadErrorKind::DoubtfulTotals.on_line(last[0].number));
    }
    Ok(())
}

/// A cell of the last row or column, with the sum of the cells that lead up to it.
struct EdgeCell {
    sum: Option<Number>,
    written: Option<Number>,
}

impl EdgeCell {
    fn new<'a>(line: impl Iterator<Item = &'a str>, field: &str) -> Self {
        Self { sum: sum(line), written: number_in(field) }
    }

    fn is_sum(&self) -> bool {
        self.written.is_some() && self.written == self.sum
    }
}

/// Whether half of the edge are sums, or all of it is one number that the square does not hold.
fn look_like_totals(edge: &[EdgeCell], square: &[TextLine]) -> bool {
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
pub fn lone_totals(table: &[TextLine]) -> Option<&'static str> {
    let ends_in_total = |row: &TextLine| {
        row.fields
            .split_last()
            .is_some_and(|(last, cells)| EdgeCell::new(cells.iter().copied(), last).is_sum())
    };
    let (last, above) = table.split_last()?;
    if table.len() == last.fields.len() + 1 && are_column_sums(last, above) {
        return Some("row");
    }
    if table.iter().all(ends_in_total) { Some("column") } else { None }
}
