//! A partly filled square of any numbers.

use crate::puzzle::{Grid, GridError};
use crate::square::{AnySquare, Cell, Checked, Goal, GoalError, Line, Notation, Number};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct AnyGrid {
    order: usize,
    cells: Vec<Option<Number>>,
}

impl AnyGrid {
    /// There must be n² cells, in reading order.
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

    /// In reading order.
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

    /// How a result that is worked out from its numbers is written.
    pub fn notation(&self) -> Notation {
        self.cells.iter().flatten().map(|number| number.notation()).max().unwrap_or(Notation::Whole)
    }

    pub fn is_full(&self) -> bool {
        !self.cells.contains(&None)
    }

    /// The other blanks in reading order, starting after the cell and going round.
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

    /// The numbers that the line has so far.
    pub fn along(&self, line: Line) -> impl Iterator<Item = Number> + Clone {
        line.cells(self.order).filter_map(|cell| self.get(cell))
    }

    pub fn sum(&self, line: Line) -> Checked {
        Number::total(self.along(line))
    }

    pub fn full_lines(&self) -> impl Iterator<Item = Line> {
        Line::all(self.order).filter(|&line| self.along(line).count() == self.order)
    }

    /// The same as a grid of 1 to n², if its numbers allow that. It must hold no fraction.
    pub fn to_classic(&self) -> Result<Grid, GridError> {
        Grid::from_cells(self.order, self.cells.iter().map(|cell| cell.and_then(Number::to_i32)))
    }

    /// With a blank for each 0, unless the goal and the other blanks show that 0 is a number.
    pub fn with_zeros_read_for(self, goal: &Goal) -> Result<Self, GoalError> {
        let has_blank = self.cells.contains(&None);
        let zero_is_a_number = match goal {
            Goal::Classic => false,
            Goal::Any | Goal::Sum(_) => has_blank,
            Goal::Numbers { .. } => match goal.given_numbers(self.order)? {
                Some(given_numbers) => has_blank || given_numbers.to_vec()?.contains(&Number::ZERO),
                None => has_blank,
            },
        };
        Ok(Self::new(
            self.cells
                .into_iter()
                .map(|cell| cell.filter(|&value| zero_is_a_number || value != Number::ZERO)),
        ))
    }

    /// Whether the square has every number of this grid in its place.
    pub fn is_part_of(&self, square: &AnySquare) -> bool {
        self.cells
            .iter()
            .zip(square.values())
            .all(|(cell, value)| cell.is_none_or(|cell| cell == value))
    }

    /// The square, if no cell is blank.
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
