//! [`AnySquare`], a full square that may hold fractions and decimals as well as whole numbers.

use std::fmt;

use super::sums::line_sums;
use super::{Cell, Checked, Line, Number, Square};

/// The largest order of a square that holds fractions or decimals.
pub(crate) const MAX_EXACT_ORDER: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum AnySquare {
    /// Every number is whole and fits an `i32`. This form is compact and fast enough for orders in
    /// the thousands.
    Whole(Square),
    /// The numbers in reading order, for a square in which some number is not whole, or is too
    /// large for an `i32`.
    Exact(Vec<Number>),
}

impl AnySquare {
    /// Makes a square from n² values in reading order, in the compact form if they allow it.
    pub fn new(values: Vec<Number>) -> Self {
        match values.iter().map(|value| value.to_i32()).collect::<Option<Vec<i32>>>() {
            Some(wholes) => Self::Whole(Square::from_values(wholes.len().isqrt(), wholes)),
            None => Self::Exact(values),
        }
    }

    pub fn order(&self) -> usize {
        match self {
            Self::Whole(square) => square.order(),
            Self::Exact(values) => values.len().isqrt(),
        }
    }

    pub fn as_whole(&self) -> Option<&Square> {
        if let Self::Whole(square) = self { Some(square) } else { None }
    }

    pub fn get(&self, cell: Cell) -> Number {
        match self {
            Self::Whole(square) => square.get(cell).into(),
            Self::Exact(values) => values[cell.index(self.order())],
        }
    }

    /// The numbers in reading order.
    pub fn values(&self) -> impl Iterator<Item = Number> + Clone {
        Cell::all(self.order()).map(|cell| self.get(cell))
    }

    /// The numbers in a line.
    pub fn values_in(&self, line: Line) -> impl Iterator<Item = Number> + Clone {
        line.cells(self.order()).map(|cell| self.get(cell))
    }

    /// The sum of each line, in the order of [`Line::all`].
    pub fn sums(&self) -> Checked<Vec<Number>> {
        match self {
            Self::Whole(square) => {
                Ok(line_sums(square, i64::from).into_iter().map(Number::whole).collect())
            }
            Self::Exact(_) => {
                Line::all(self.order()).map(|line| Number::total(self.values_in(line))).collect()
            }
        }
    }

    /// The number of characters in the widest number.
    pub fn number_width(&self) -> usize {
        match self {
            Self::Whole(square) => square.number_width(),
            Self::Exact(values) => {
                values.iter().map(|value| value.to_string().chars().count()).max().unwrap_or(1)
            }
        }
    }
}

impl fmt::Display for AnySquare {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Whole(square) => square.fmt(f),
            Self::Exact(values) => {
                let cells: Vec<String> = values.iter().map(Number::to_string).collect();
                f.write_str(&bare_rows(&cells).join("\n"))
            }
        }
    }
}

/// Lays out n² cells as n rows of right-aligned text with no border. Cells are separated by a
/// space, or by ` | ` if any of them contains a space, as `1 3/4` does.
pub(crate) fn bare_rows(cells: &[String]) -> Vec<String> {
    let width = cells.iter().map(|cell| cell.chars().count()).max().unwrap_or(0);
    let between = if cells.iter().any(|cell| cell.trim().contains(' ')) { " | " } else { " " };
    let row = |row: &[String]| {
        row.iter().map(|cell| format!("{cell:>width$}")).collect::<Vec<_>>().join(between)
    };
    cells.chunks(cells.len().isqrt().max(1)).map(row).collect()
}
