//! Removes the totals that a pupil writes beside and under a square whose size is known.

use crate::read::cells::number;
use crate::read::tokens::token::{Token, TokenKind};
use crate::square::Number;

/// A square may have one row under it for the columns' totals, and one for the diagonals' totals.
const MAX_ROWS_UNDER: usize = 2;

/// A cell at the end of a row or a column, which may be its total.
struct WrittenTotal {
    /// The number in the cell, or `None` if it is a blank such as `_`.
    written: Option<Number>,
    /// What the row or column really adds up to.
    computed: Option<Number>,
}

/// Returns the first `order` cells of the first `order` rows, if all the other cells look like
/// totals.
pub fn without_totals<'a>(
    rows: &[&'a [Token]],
    order: usize,
    text: &str,
) -> Option<Vec<&'a [Token]>> {
    let (square, under) = rows.split_at_checked(order)?;
    if under.len() > MAX_ROWS_UNDER || square.iter().any(|row| row.len() < order) {
        return None;
    }
    let beside = row_totals(square, order, text)?;
    if !look_like_totals(&beside) {
        return None;
    }
    if square
        .iter()
        .any(|row| row.len() == order && hides_total_behind_mixed_number(row, &beside, text))
    {
        return None;
    }
    for row in under {
        let totals = column_totals(square, row, text);
        // One or two numbers are too few to test, and may be the magic sum or the diagonals'
        // totals.
        if totals.len() > 2 && !look_like_totals(&totals) {
            return None;
        }
    }
    Some(square.iter().map(|row| &row[..order]).collect())
}

/// Collects the cell after the end of each row. Returns `None` if a row has more than one such
/// cell.
fn row_totals(square: &[&[Token]], order: usize, text: &str) -> Option<Vec<WrittenTotal>> {
    let mut totals = Vec::new();
    for row in square {
        let (cells, past) = row.split_at(order);
        let mut past = past.iter().filter(|cell| cell.kind != TokenKind::Empty);
        if let Some(total) = past.next() {
            totals.push(WrittenTotal {
                written: value(total, text),
                computed: sum(cells.iter(), text),
            });
        }
        if past.next().is_some() {
            return None;
        }
    }
    Some(totals)
}

fn column_totals(square: &[&[Token]], under: &[Token], text: &str) -> Vec<WrittenTotal> {
    let mut totals = Vec::new();
    for (column, total) in under.iter().enumerate().take(square.len()) {
        if total.kind != TokenKind::Empty {
            let cells = square.iter().map(|row| &row[column]);
            totals.push(WrittenTotal { written: value(total, text), computed: sum(cells, text) });
        }
    }
    totals
}

/// Whether a row only seems to have no total, because two of its cells were read as one mixed
/// number. If other rows end in the total 5, then `2 1/3 8/3 5` is 2, 1/3, 8/3 and a total, and not
/// 2⅓, 8/3 and 5.
fn hides_total_behind_mixed_number(row: &[Token], totals: &[WrittenTotal], text: &str) -> bool {
    let has_mixed_number = row.iter().any(|cell| cell.spelling(text).contains(' '));
    let Some(last) = row.last().and_then(|cell| value(cell, text)) else {
        return false;
    };
    has_mixed_number && totals.iter().any(|total| total.written == Some(last))
}

/// Whether these cells are probably totals. A pupil may add wrongly, or write what the sum should
/// be, so it is enough that half of them are correct, blank, or equal to another.
fn look_like_totals(totals: &[WrittenTotal]) -> bool {
    let mut likely = 0;
    for total in totals {
        let times_written = totals.iter().filter(|other| other.written == total.written).count();
        if total.written.is_none() || total.written == total.computed || times_written > 1 {
            likely += 1;
        }
    }
    2 * likely >= totals.len()
}

fn value(cell: &Token, text: &str) -> Option<Number> {
    if cell.is_number() { number::parse(cell.spelling(text))?.ok() } else { None }
}

fn sum<'a>(cells: impl Iterator<Item = &'a Token>, text: &str) -> Option<Number> {
    Number::total(cells.filter_map(|cell| value(cell, text))).ok()
}
