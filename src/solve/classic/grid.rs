//! [`Grid`], a partly filled square of the numbers 1 to n², and what each of its lines still needs.
//!
//! A *line* is a row, a column or a main diagonal. The *target* is the sum that every line must
//! have. A *free* number is one of 1 to n² that is not in the grid yet.

use std::ops::RangeInclusive;
use std::str::FromStr;

use super::NumberSet;
use crate::read::{self, AllowedNumbers, ReadError, ReadOptions};
use crate::square::{self, Cell, Line, ShapeError, Square, target};

/// The orders that are played and solved.
pub(crate) const ORDERS: RangeInclusive<usize> = 3..=9;

/// The number of cells in a grid of the largest order.
pub(super) const MAX_CELLS: usize = 9 * 9;
/// The number of its lines: nine rows, nine columns and two diagonals.
pub(super) const MAX_LINES: usize = 20;

/// A partly filled square of order 3 to 9. Its numbers are distinct, and from 1 to n².
///
/// ```
/// use magic_square::{Completion, Grid, Square};
///
/// let grid: Grid = "4 9 _ / _ _ _ / _ _ _".parse()?;
/// assert_eq!(grid.complete(), Completion::Solved(Square::magic(3)?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    order: usize,
    /// The cells in reading order, with 0 for a blank. Only the first n² entries are used.
    cells: [u8; MAX_CELLS],
    /// The numbers from 1 to n² that are in no cell.
    free: NumberSet,
}

/// Why the clues do not make a [`Grid`]. Rows and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GridError {
    /// The text could not be read.
    #[error(transparent)]
    Read(#[from] ReadError),
    /// The rows make no square.
    #[error(transparent)]
    Shape(#[from] ShapeError),
    /// The order is not 3 to 9.
    #[error("this square is {0}×{0}. Only 3×3 to 9×9 can be solved")]
    Order(usize),
    /// A clue is not from 1 to n².
    #[error(
        "{value} in row {row}, column {column} is out of range. Use numbers from 1 to {largest}"
    )]
    #[non_exhaustive]
    OutOfRange {
        /// The clue.
        value: i32,
        /// Its row.
        row: usize,
        /// Its column.
        column: usize,
        /// n².
        largest: i32,
    },
    /// A clue is given twice.
    #[error(
        "{value} is repeated: in row {first_row}, column {first_column} and in row {row}, \
         column {column}. Use each number once"
    )]
    #[non_exhaustive]
    Repeated {
        /// The clue.
        value: i32,
        /// The row where it stands again.
        row: usize,
        /// The column where it stands again.
        column: usize,
        /// The row where it first stands.
        first_row: usize,
        /// The column where it first stands.
        first_column: usize,
    },
}

/// What a line still lacks: in a 3×3, `4 _ _` has two blanks and needs 11.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LineGap {
    pub line: Line,
    pub blanks: usize,
    /// What the blanks must add up to: the target minus the numbers that are already in the line.
    pub need: i32,
}

impl Grid {
    /// Makes a grid from its rows, top to bottom, with `None` for a blank.
    ///
    /// # Errors
    ///
    /// Fails unless the rows make a square of order 3 to 9 whose clues are distinct and in range.
    ///
    /// ```
    /// use magic_square::Grid;
    ///
    /// let grid = Grid::from_rows([[Some(4), None, None], [None; 3], [None; 3]])?;
    /// assert_eq!(grid.rows().next(), Some(vec![Some(4), None, None]));
    /// # Ok::<(), magic_square::GridError>(())
    /// ```
    pub fn from_rows<R: AsRef<[Option<i32>]>>(
        rows: impl IntoIterator<Item = R>,
    ) -> Result<Self, GridError> {
        let (order, cells) = square::flatten(rows)?;
        Self::from_cells(order, cells)
    }

    /// The number of rows, which is also the number of columns.
    pub fn order(&self) -> usize {
        self.order
    }

    /// The rows, top to bottom, with `None` for a blank.
    pub fn rows(
        &self,
    ) -> impl ExactSizeIterator<Item = Vec<Option<i32>>> + DoubleEndedIterator + Clone {
        (0..self.order)
            .map(|row| Line::Row(row).cells(self.order).map(|cell| self.get(cell)).collect())
    }

    /// Makes a grid in which every cell is blank. `order` must be in [`ORDERS`].
    pub(crate) fn empty(order: usize) -> Self {
        Self { order, cells: [0; MAX_CELLS], free: NumberSet::between(1, (order * order) as i32) }
    }

    /// Makes a grid from its cells in reading order, with `None` for a blank.
    pub(crate) fn from_cells(
        order: usize,
        cells: impl IntoIterator<Item = Option<i32>>,
    ) -> Result<Self, GridError> {
        if !ORDERS.contains(&order) {
            return Err(GridError::Order(order));
        }
        let mut grid = Self::empty(order);

        for (cell, value) in Cell::all(order).zip(cells) {
            let Some(value) = value else { continue };
            let (row, column) = (cell.row + 1, cell.column + 1);
            if let Some(first) = grid.find(value) {
                let (first_row, first_column) = (first.row + 1, first.column + 1);
                return Err(GridError::Repeated { value, row, column, first_row, first_column });
            }
            if !grid.free.contains(value) {
                return Err(GridError::OutOfRange { value, row, column, largest: grid.largest() });
            }
            grid.set(cell, Some(value));
        }
        Ok(grid)
    }

    /// Makes a grid with no blanks. The square must hold 1 to n², and its order must be in
    /// [`ORDERS`].
    pub(crate) fn filled(square: &Square) -> Self {
        let mut grid = Self::empty(square.order());
        Cell::all(grid.order).for_each(|cell| grid.set(cell, Some(square.get(cell))));
        grid
    }

    pub(crate) fn get(&self, cell: Cell) -> Option<i32> {
        Some(i32::from(self.cells[cell.index(self.order)])).filter(|&value| value != 0)
    }

    /// Writes a number in the cell, or blanks it for `None`. The number must be free or already in
    /// this cell.
    pub(crate) fn set(&mut self, cell: Cell, value: Option<i32>) {
        self.free = self.free | self.get(cell).map_or(NumberSet::NONE, NumberSet::only);
        debug_assert!(value.is_none_or(|value| self.free.contains(value)));
        self.free = self.free - value.map_or(NumberSet::NONE, NumberSet::only);
        self.cells[cell.index(self.order)] = value.unwrap_or(0) as u8;
    }

    /// Returns a copy of the grid with one cell changed, as by [`Self::set`].
    pub(crate) fn with(&self, cell: Cell, value: Option<i32>) -> Self {
        let mut grid = self.clone();
        grid.set(cell, value);
        grid
    }

    pub(crate) fn find(&self, value: i32) -> Option<Cell> {
        Cell::all(self.order).find(|&cell| self.get(cell) == Some(value))
    }

    /// The largest number that the grid may hold, n².
    pub(crate) fn largest(&self) -> i32 {
        (self.order * self.order) as i32
    }

    pub(crate) fn target(&self) -> i32 {
        target(self.order) as i32
    }

    /// The numbers that are not used yet.
    pub(in crate::solve) fn free(&self) -> NumberSet {
        self.free
    }

    pub(crate) fn blanks(&self) -> impl Iterator<Item = Cell> + Clone {
        Cell::all(self.order).filter(|&cell| self.get(cell).is_none())
    }

    pub(crate) fn blanks_in(&self, line: Line) -> impl Iterator<Item = Cell> + Clone {
        line.cells(self.order).filter(|&cell| self.get(cell).is_none())
    }

    /// The numbers in a line, without its blanks.
    pub(crate) fn values_in(&self, line: Line) -> impl Iterator<Item = i32> {
        line.cells(self.order).filter_map(|cell| self.get(cell))
    }

    pub(crate) fn gap(&self, line: Line) -> LineGap {
        let empty = LineGap { line, blanks: self.order, need: self.target() };
        self.values_in(line).fold(empty, |gap, value| LineGap {
            line,
            blanks: gap.blanks - 1,
            need: gap.need - value,
        })
    }

    /// What each line still lacks, in the order of [`Line::all`].
    pub(crate) fn gaps(&self) -> impl Iterator<Item = LineGap> {
        Line::all(self.order).map(|line| self.gap(line))
    }

    /// Finds each line that has one blank and needs a free number, and yields that blank with the
    /// line's gap.
    pub(super) fn last_blanks(&self) -> impl Iterator<Item = (Cell, LineGap)> {
        let closable = self.gaps().filter(|gap| gap.blanks == 1 && self.free.contains(gap.need));
        closable.filter_map(|gap| Some((self.blanks_in(gap.line).next()?, gap)))
    }

    /// Finds a line that no choice of free numbers brings to the target. If there are several, it
    /// returns the one with the fewest blanks.
    pub(crate) fn unfinishable_line(&self) -> Option<LineGap> {
        let broken = self.gaps().filter(|gap| !self.free.can_make(gap.blanks, gap.need));
        broken.min_by_key(|gap| gap.blanks)
    }

    /// The square, if no cell is blank.
    pub(crate) fn to_square(&self) -> Option<Square> {
        let value = |cell: Cell| i32::from(self.cells[cell.index(self.order)]);
        if self.free.is_empty() { Some(Square::from_fn(self.order, value)) } else { None }
    }
}

/// Reads what [`Square`] reads, and blanks: `0`, `_`, `.`, `?`, `x`, `NA`, `NaN`, `null`, `None`,
/// a single letter or an empty cell.
impl FromStr for Grid {
    type Err = GridError;

    fn from_str(text: &str) -> Result<Self, GridError> {
        let cells = read::one_square(text, ReadOptions::with_blanks(AllowedNumbers::WholeNumbers))?
            .reading
            .cells;
        let order = cells.order();
        if !ORDERS.contains(&order) {
            return Err(GridError::Order(order));
        }
        Self::from_cells(
            order,
            cells.into_vec().into_iter().map(|cell| cell?.to_i32().filter(|&value| value != 0)),
        )
    }
}
