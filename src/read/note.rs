//! Notes that tell the user about a line that was skipped, or about another way to read the text.

use super::error::LineCounter;
use crate::read::cells::number::could_be_thousands;
use crate::read::tokens::token::{Token, TokenKind};
use crate::square::{AnySquare, Cell, Line};
use crate::text::quote;

/// A warning about one line of a text that was read successfully. `line` counts from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line} {kind}")]
pub(crate) struct ReadNote {
    pub line: usize,
    kind: NoteKind,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum NoteKind {
    #[error("was passed over. If it belongs to a square, write only its numbers")]
    PassedOver,
    #[error(
        "and those after it are each read as one square. If the squares stand side by side, put one below the other"
    )]
    LinesAsSquares,
    #[error(
        "starts what is read as one large square. If these are smaller squares side by side, put one below the other"
    )]
    BlocksAsSquare,
    #[error("has {0}, which is read as a decimal. If it is in the thousands, leave out the point")]
    PointAsDecimal(String),
    #[error(
        "starts a table with empty edges, which were counted as blanks. If they are only a margin, remove them"
    )]
    EmptyEdgesAsBlanks,
}

/// A note that is located by a byte offset, because its line has not been counted yet.
#[derive(Clone, Debug)]
pub(super) struct OffsetNote {
    pub at: usize,
    pub kind: NoteKind,
}

impl OffsetNote {
    pub fn with_line_number(self, lines: &mut LineCounter) -> ReadNote {
        ReadNote { line: lines.line_at(self.at), kind: self.kind }
    }
}

/// Returns a note for each other way in which a square of these cells could have been meant.
/// `size` is the order that the caller expects, if any.
pub(super) fn other_readings(cells: &[Token], text: &str, size: Option<usize>) -> Vec<OffsetNote> {
    let mut notes = Vec::new();
    if let Some(cell) = point_between_thousands(cells, text) {
        let kind = NoteKind::PointAsDecimal(quote(cell.spelling(text)));
        notes.push(OffsetNote { at: cell.at as usize, kind });
    }
    if has_blocks(cells, text) {
        notes.push(OffsetNote { at: cells[0].at as usize, kind: NoteKind::BlocksAsSquare });
    }
    if size.is_none() && has_empty_edges(cells) {
        notes.push(OffsetNote { at: cells[0].at as usize, kind: NoteKind::EmptyEdgesAsBlanks });
    }
    notes
}

/// Whether an outer row and an outer column have nothing written in them. The table may then be a
/// smaller square with a margin, if that square would have at least three rows.
pub(super) fn has_empty_edges(cells: &[Token]) -> bool {
    let order = cells.len().isqrt();
    if order < 4 {
        return false;
    }
    let is_empty = |row: usize, column: usize| cells[row * order + column].kind == TokenKind::Empty;
    let edges = [0, order - 1];
    edges.iter().any(|&row| (0..order).all(|column| is_empty(row, column)))
        && edges.iter().any(|&column| (0..order).all(|row| is_empty(row, column)))
}

/// Finds the first cell such as `1.800`, which could mean 1800. Returns `None` if another cell,
/// such as `2.5`, shows that points are decimal marks.
fn point_between_thousands<'a>(cells: &'a [Token], text: &str) -> Option<&'a Token> {
    let has_point = |cell: &&Token| cell.is_number() && cell.spelling(text).contains('.');
    let first = cells.iter().find(has_point)?;
    let could_be =
        cells.iter().filter(has_point).all(|cell| could_be_thousands(cell.spelling(text), '.'));
    // If every cell looks like `4.000`, a program has printed whole numbers with three places.
    let is_printout = cells.iter().all(|cell| has_point(&cell) && cell.whole().is_some());
    if could_be && !is_printout { Some(first) } else { None }
}

/// Whether empty lines cut the table into bands of equal height, each of three rows or more. Such a
/// table may be several smaller squares side by side.
fn has_blocks(cells: &[Token], text: &str) -> bool {
    let order = cells.len().isqrt();
    // Two bands of three rows need six rows.
    if order < 6 {
        return false;
    }
    let is_after_gap = |row: &usize| {
        let (above, first) = (cells[row * order - 1].at as usize, cells[row * order].at as usize);
        text.get(above..first).is_some_and(|between| between.matches('\n').count() > 1)
    };
    let starts: Vec<usize> = (1..order).filter(is_after_gap).collect();
    let height = starts.first().copied().unwrap_or(0);
    height >= 3
        && order.is_multiple_of(height)
        && starts.into_iter().eq((height..order).step_by(height))
}

/// Checks whether each row of this square may be a smaller square written on one line, and returns
/// the order of those squares. Nine rows of nine give 3 if the first two rows share most of their
/// numbers, which the rows of one magic square would not.
pub(crate) fn order_if_rows_are_squares(square: &AnySquare) -> Option<usize> {
    let (order, size) = (square.order(), square.order().isqrt());
    let is_shared = |column: &usize| {
        square.values_in(Line::Row(0)).any(|value| value == square.get(Cell::new(1, *column)))
    };
    if size < 3 || size * size != order {
        return None;
    }
    let are_most_shared = 2 * (0..order).filter(is_shared).count() > order;
    if are_most_shared { Some(size) } else { None }
}
