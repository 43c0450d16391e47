//! Full squares: the [`Square`] type, exact numbers, and how to build and check a magic square.
//!
//! The *order* n is the number of rows. A *line* is a row, a column or one of the two main
//! diagonals, and the *target* is the sum that every line must have. *Reading order* is row by row,
//! from the top left.

mod any_square;
pub(crate) mod construction;
mod expression;
mod goal;
mod library_verdict;
mod line;
mod neighbours;
mod number;
mod number_faults;
mod property;
mod sums;
mod swap;
mod verdict;

use std::fmt;

pub(crate) use any_square::{AnySquare, MAX_EXACT_ORDER, bare_rows};
pub(crate) use expression::Expression;
pub(crate) use goal::{GivenNumbers, Goal, GoalError, NumberChoice};
pub use library_verdict::ClassicVerdict;
pub(crate) use line::{Cell, Line};
pub(crate) use neighbours::Neighbours;
pub(crate) use number::{Checked, GLYPHS, Notation, Number, Overflow, ranges};
pub(crate) use number_faults::ValueList;
pub use property::Property;
pub(crate) use verdict::Verdict;
pub use verdict::VerdictKind;

/// The largest order that is built or read.
pub(crate) const MAX_ORDER: usize = 2_000;

/// What every line of a magic square of 1 to n² adds up to: 15 for order 3.
pub(crate) const fn target(order: usize) -> i64 {
    let order = order as i64;
    order * (order * order + 1) / 2
}

/// An n×n table of whole numbers. It is full, but not necessarily magic.
///
/// ```
/// use magic_square::Square;
///
/// let square: Square = "4 9 2 / 3 5 7 / 8 1 6".parse()?;
/// assert!(square.is_lo_shu());
/// assert_eq!(square.to_string(), "4 9 2\n3 5 7\n8 1 6");
/// # Ok::<(), magic_square::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Square {
    order: usize,
    values: Vec<i32>,
}

/// Why the rows do not make a square.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ShapeError {
    /// There were no rows.
    #[error("a square needs at least one row")]
    Empty,
    /// A row is not as long as the square is high.
    #[error("row {row} has length {length}, but the number of rows is {order}")]
    #[non_exhaustive]
    RowLength {
        /// The row, counted from 1.
        row: usize,
        /// How many cells it has.
        length: usize,
        /// How many rows there are.
        order: usize,
    },
}

/// Why no magic square of an order is built.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OrderError {
    /// Order 2 has no magic square.
    #[error(
        "there is no magic square of order 2: the top row and the left column share a corner, \
         so their other two numbers would have to be equal"
    )]
    Two,
    /// The order is 0, or more than 2,000.
    #[error("order {0} is out of range: choose 1, or 3 to 2,000")]
    OutOfRange(usize),
}

impl Square {
    /// Makes a square from its rows, top to bottom.
    ///
    /// # Errors
    ///
    /// Fails unless there are n rows of n numbers, with n at least 1.
    ///
    /// ```
    /// use magic_square::Square;
    ///
    /// assert!(Square::from_rows([[1, 2], [3, 4]]).is_ok());
    /// assert!(Square::from_rows([[1, 2, 3], [4, 5, 6]]).is_err());
    /// ```
    pub fn from_rows<R: AsRef<[i32]>>(
        rows: impl IntoIterator<Item = R>,
    ) -> Result<Self, ShapeError> {
        let (order, values) = flatten(rows)?;
        Ok(Self { order, values })
    }

    /// The number of rows, which is also the number of columns.
    pub fn order(&self) -> usize {
        self.order
    }

    /// The rows, top to bottom.
    ///
    /// ```
    /// let square = magic_square::Square::magic(5)?;
    /// assert_eq!(square.rows().next(), Some(&[11, 18, 25, 2, 9][..]));
    /// # Ok::<(), magic_square::OrderError>(())
    /// ```
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[i32]> + DoubleEndedIterator + Clone {
        self.values.chunks_exact(self.order)
    }

    /// Makes a square by calling `value` for each cell, in reading order.
    pub(crate) fn from_fn(order: usize, value: impl FnMut(Cell) -> i32) -> Self {
        let mut values = Vec::with_capacity(order * order);
        values.extend(Cell::all(order).map(value));
        Self { order, values }
    }

    /// Makes a square from its numbers in reading order. There must be `order`² of them.
    pub(crate) fn from_values(order: usize, values: Vec<i32>) -> Self {
        debug_assert_eq!(values.len(), order * order);
        Self { order, values }
    }

    pub(crate) fn get(&self, cell: Cell) -> i32 {
        self.values[cell.index(self.order)]
    }

    /// The numbers in reading order.
    pub(crate) fn values(&self) -> &[i32] {
        &self.values
    }

    /// The numbers in a line.
    pub(crate) fn values_in(&self, line: Line) -> impl Iterator<Item = i32> {
        line.cells(self.order).map(|cell| self.get(cell))
    }

    /// The number of characters in the widest number.
    pub(crate) fn number_width(&self) -> usize {
        let extremes = [self.values.iter().min(), self.values.iter().max()];
        let widths = extremes.into_iter().flatten().map(|v| v.to_string().len());
        widths.max().unwrap_or(1)
    }

    /// The four quarter turns of the square, then the mirror image of each.
    pub(crate) fn symmetries(&self) -> Vec<Self> {
        let (order, last) = (self.order, self.order - 1);
        let turn =
            |from: &Self| Self::from_fn(order, |c| from.get(Cell::new(last - c.column, c.row)));
        let mirror =
            |from: &Self| Self::from_fn(order, |c| from.get(Cell::new(c.row, last - c.column)));
        let turns: Vec<Self> =
            std::iter::successors(Some(self.clone()), |from| Some(turn(from))).take(4).collect();
        turns.iter().cloned().chain(turns.iter().map(mirror)).collect()
    }
}

/// Joins rows into one list in reading order, and returns the order with it. Fails unless there are
/// n rows of n cells.
pub(crate) fn flatten<T: Copy, R: AsRef<[T]>>(
    rows: impl IntoIterator<Item = R>,
) -> Result<(usize, Vec<T>), ShapeError> {
    let rows: Vec<R> = rows.into_iter().collect();
    let order = rows.len();
    if order == 0 {
        return Err(ShapeError::Empty);
    }
    let mut cells = Vec::new();
    for (row, values) in (1..).zip(&rows) {
        let length = values.as_ref().len();
        if length != order {
            return Err(ShapeError::RowLength { row, length, order });
        }
        cells.extend_from_slice(values.as_ref());
    }
    Ok((order, cells))
}

/// Writes each row on its own line, with the numbers right-aligned and separated by a space. There
/// is no line break after the last row.
impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = self.number_width();
        for (index, value) in self.values.iter().enumerate() {
            if index > 0 {
                f.write_str(if index % self.order == 0 { "\n" } else { " " })?;
            }
            write!(f, "{value:>width$}")?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lo_shu_has_eight_different_symmetries() {
        let all = Square::magic(3).unwrap().symmetries();
        assert!(all.iter().all(Square::is_lo_shu));
        assert_eq!(all.iter().collect::<std::collections::HashSet<_>>().len(), 8);
    }
}
