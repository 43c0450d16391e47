//! A partly filled square whose cells may hold any numbers, not only 1 to n².

use super::{Grid, GridError};
use crate::square::{AnySquare, Cell, Checked, Goal, GoalError, Line, Notation, Number};

/// A square grid in which each cell holds a number, or `None` for a blank.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct AnyGrid {
    /// The number of rows, which is also the number of columns.
    order: usize,
    cells: Vec<Option<Number>>,
}

impl AnyGrid {
    /// Makes a grid from its cells in reading order. There must be n² of them.
    pub fn new(cells: impl IntoIterator<Item = Option<Number>>) -> Self {
        let cells: Vec<Option<Number>> = cells.into_iter().collect();
        Self { order: cells.len().isqrt(), cells }
    }

    pub fn empty(order: usize) -> Self {
        Self::new(vec![None; order * order])
    }

    pub fn order(&self) -> usize {
        self.order
    }

    /// Returns the cells in reading order: row by row, from left to right.
    pub fn cells(&self) -> &[Option<Number>] {
        &self.cells
    }

    pub fn get(&self, cell: Cell) -> Option<Number> {
        self.cells[cell.index(self.order)]
    }

    pub fn set(&mut self, cell: Cell, value: Option<Number>) {
        self.cells[cell.index(self.order)] = value;
    }

    pub fn swap(&mut self, first: Cell, second: Cell) {
        self.cells.swap(first.index(self.order), second.index(self.order));
    }

    pub fn blanks(&self) -> impl Iterator<Item = Cell> + Clone {
        Cell::all(self.order).filter(|&cell| self.get(cell).is_none())
    }

    /// Returns the notation for a result that is calculated from the grid's numbers. For example, a
    /// grid that holds 3 and 2.5 gives decimal notation.
    pub fn notation(&self) -> Notation {
        self.cells.iter().flatten().map(|number| number.notation()).max().unwrap_or(Notation::Whole)
    }

    pub fn is_empty(&self) -> bool {
        self.cells.iter().all(Option::is_none)
    }

    pub fn is_full(&self) -> bool {
        !self.cells.contains(&None)
    }

    /// Returns the blanks other than `cell` in reading order, starting after `cell` and wrapping
    /// round from the last cell to the first.
    pub fn blanks_after(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let later = self.blanks().filter(move |&blank| blank > cell);
        later.chain(self.blanks().filter(move |&blank| blank < cell))
    }

    pub fn find(&self, value: Number) -> Option<Cell> {
        Cell::all(self.order).find(|&cell| self.get(cell) == Some(value))
    }

    pub fn blanks_in(&self, line: Line) -> Vec<Cell> {
        line.cells(self.order).filter(|&cell| self.get(cell).is_none()).collect()
    }

    /// Returns the numbers on the line, skipping its blanks.
    pub fn values_in(&self, line: Line) -> impl Iterator<Item = Number> + Clone {
        line.cells(self.order).filter_map(|cell| self.get(cell))
    }

    /// Adds up the numbers on the line, skipping its blanks.
    pub fn sum(&self, line: Line) -> Checked {
        Number::total(self.values_in(line))
    }

    pub fn full_lines(&self) -> impl Iterator<Item = Line> {
        Line::all(self.order).filter(|&line| self.values_in(line).count() == self.order)
    }

    /// Converts the grid to a puzzle of 1 to n², or fails if its order or numbers do not allow
    /// that. The caller must rule out fractions first, because they would become blanks.
    pub fn to_classic(&self) -> Result<Grid, GridError> {
        Grid::from_cells(self.order, self.cells.iter().map(|cell| cell.and_then(Number::to_i32)))
    }

    /// Turns each 0 into a blank, unless 0 is meant as a number. In a square of 1 to n² it never
    /// is. In other squares it is a number if the grid has blanks or a negative number, or if 0 is
    /// one of the numbers that `goal` requires, as with `--numbers 0..8`.
    pub fn with_zeros_as_blanks(self, goal: &Goal) -> Result<Self, GoalError> {
        let needs_zero =
            self.cells.iter().any(|cell| cell.is_none_or(|value| value < Number::ZERO));
        let zero_is_a_number = match goal {
            Goal::Classic => false,
            Goal::Any | Goal::Sum(_) => needs_zero,
            Goal::Numbers { .. } => match goal.given_numbers(self.order)? {
                Some(given_numbers) => {
                    needs_zero || given_numbers.to_vec()?.contains(&Number::ZERO)
                }
                None => needs_zero,
            },
        };
        Ok(Self::new(
            self.cells
                .into_iter()
                .map(|cell| cell.filter(|&value| zero_is_a_number || value != Number::ZERO)),
        ))
    }

    /// Returns whether every number in this grid is also in the same cell of `square`.
    pub fn is_part_of(&self, square: &AnySquare) -> bool {
        self.cells
            .iter()
            .zip(square.values())
            .all(|(cell, value)| cell.is_none_or(|cell| cell == value))
    }

    /// Returns the finished square, or `None` if a cell is still blank.
    pub fn to_square(&self) -> Option<AnySquare> {
        self.cells.iter().copied().collect::<Option<_>>().map(AnySquare::new)
    }
}

impl From<&Grid> for AnyGrid {
    fn from(grid: &Grid) -> Self {
        Self::new(Cell::all(grid.order()).map(|cell| grid.get(cell).map(Number::from)))
    }
}

impl From<&AnySquare> for AnyGrid {
    fn from(square: &AnySquare) -> Self {
        Self::new(square.values().map(Some))
    }
}
