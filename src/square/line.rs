//! The cells and lines of a square. Rows and columns count from 0 here, and from 1 when displayed.
//!
//! The *order* of a square is its number of rows. *Reading order* is row by row, from the top left.

use std::fmt;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Cell {
    pub row: usize,
    pub column: usize,
}

impl Cell {
    pub const CENTRE_OF_3: Self = Self::new(1, 1);

    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// The cell at `index` in reading order.
    pub const fn at(index: usize, order: usize) -> Self {
        Self::new(index / order, index % order)
    }

    /// The position of the cell in reading order, counted from 0.
    pub const fn index(self, order: usize) -> usize {
        self.row * order + self.column
    }

    /// Every cell, in reading order.
    pub fn all(order: usize) -> impl Iterator<Item = Self> + Clone {
        (0..order).flat_map(move |row| (0..order).map(move |column| Self::new(row, column)))
    }

    /// The cell that this one becomes when the square is turned through 180°.
    pub const fn opposite(self, order: usize) -> Self {
        Self::new(order - 1 - self.row, order - 1 - self.column)
    }

    /// The two to four lines through this cell.
    pub fn lines(self, order: usize) -> impl Iterator<Item = Line> + Clone {
        let Self { row, column } = self;
        [Line::Row(row), Line::Column(column), Line::Diagonal, Line::AntiDiagonal]
            .into_iter()
            .filter(move |line| line.contains(self, order))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row + 1, self.column + 1)
    }
}

/// A row, a column or a main diagonal: the cells that must add up to the magic sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Line {
    Row(usize),
    Column(usize),
    /// The diagonal from the top left to the bottom right.
    Diagonal,
    /// The diagonal from the top right to the bottom left.
    AntiDiagonal,
}

impl Line {
    /// Every line: the rows, then the columns, then the two diagonals.
    pub fn all(order: usize) -> impl Iterator<Item = Self> + Clone {
        (0..order)
            .map(Self::Row)
            .chain((0..order).map(Self::Column))
            .chain([Self::Diagonal, Self::AntiDiagonal])
    }

    /// The position of the line in [`Line::all`].
    pub const fn index(self, order: usize) -> usize {
        match self {
            Self::Row(row) => row,
            Self::Column(column) => order + column,
            Self::Diagonal => 2 * order,
            Self::AntiDiagonal => 2 * order + 1,
        }
    }

    pub fn cells(self, order: usize) -> impl Iterator<Item = Cell> + Clone {
        (0..order).map(move |step| match self {
            Self::Row(row) => Cell::new(row, step),
            Self::Column(column) => Cell::new(step, column),
            Self::Diagonal => Cell::new(step, step),
            Self::AntiDiagonal => Cell::new(step, order - 1 - step),
        })
    }

    pub const fn contains(self, cell: Cell, order: usize) -> bool {
        match self {
            Self::Row(row) => cell.row == row,
            Self::Column(column) => cell.column == column,
            Self::Diagonal => cell.row == cell.column,
            Self::AntiDiagonal => cell.row + cell.column == order - 1,
        }
    }
}
