//! Builds a magic square of any order, by one of three classic methods.
//!
//! Odd orders use the staircase (Siamese) method. Multiples of four count through the cells and
//! move the numbers that fall on a *cross*, the diagonals of a 4×4 block. The other even orders use
//! Strachey's method of four quarters. `make` runs these steps, and the lesson teaches them.

use super::{Cell, MAX_ORDER, OrderError, Square};

/// Why a number goes where it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PlacementRule {
    /// Odd orders: 1 goes in the middle of the bottom row.
    Start,
    /// The number goes one cell down and one to the right of the previous number.
    DownRight,
    /// Moving down and right leaves through the bottom edge, so the number goes in the top row.
    WrapToTop,
    /// Moving down and right leaves through the right edge, so the number goes in the left column.
    WrapToLeft,
    /// The cell down and to the right is taken, so go up.
    Blocked { by: Cell },
    /// The previous number is in the lower right corner, so this one goes above it.
    Corner,
    /// Multiples of four: the number stays where plain counting puts it.
    Stay,
    /// Counting puts the number on a cross, so it moves to the opposite cell through the centre.
    Jump { from: Cell },
}

/// Where the next number goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ConstructionStep {
    pub cell: Cell,
    pub rule: PlacementRule,
}

impl Square {
    /// Builds a magic square of order 1, or 3 to 2,000, the same one every time.
    ///
    /// Odd orders start in the middle of the bottom row and go down and to the right.
    /// Even orders match MATLAB's `magic(n)`.
    ///
    /// # Errors
    ///
    /// Fails for any other order.
    ///
    /// ```
    /// use magic_square::{OrderError, Square};
    ///
    /// assert!(Square::magic(10)?.is_magic());
    /// assert_eq!(Square::magic(2), Err(OrderError::Two));
    /// # Ok::<(), OrderError>(())
    /// ```
    pub fn magic(order: usize) -> Result<Self, OrderError> {
        match order {
            2 => Err(OrderError::Two),
            1..=MAX_ORDER => Ok(build(order)),
            _ => Err(OrderError::OutOfRange(order)),
        }
    }
}

/// Builds a magic square of any order but 0 and 2.
pub(crate) fn build(order: usize) -> Square {
    let Some(steps) = steps(order) else {
        let mut square = quarters(order);
        trade(&mut square, traded_cells(order));
        return square;
    };
    let mut values = vec![0; order * order];
    for (value, step) in (1..).zip(steps) {
        values[step.cell.index(order)] = value;
    }
    Square { order, values }
}

/// The cell of each number from 1 to n², in turn. Returns `None` for the orders 6, 10, 14 and so
/// on, which are built from [`quarters`] instead.
pub(crate) fn steps(order: usize) -> Option<Box<dyn Iterator<Item = ConstructionStep>>> {
    match order % 4 {
        0 => Some(Box::new(count_and_jump(order))),
        2 => None,
        _ => Some(Box::new(staircase(order))),
    }
}

/// The steps for an odd order.
fn staircase(order: usize) -> impl Iterator<Item = ConstructionStep> {
    let last = order - 1;
    let start = ConstructionStep { cell: Cell::new(last, order / 2), rule: PlacementRule::Start };
    // This is `place % order`, without the cost of a division for each of millions of cells.
    let wrapped = move |place: usize| place.checked_sub(order).unwrap_or(place);
    let mut previous = start.cell;
    // `placed` counts the numbers that are already in the square.
    let later_steps = (1..order * order).map(move |placed| {
        let ahead = Cell::new(wrapped(previous.row + 1), wrapped(previous.column + 1));
        let above = Cell::new(wrapped(previous.row + last), previous.column);
        // A wrapped diagonal has n cells, so after every n numbers the cell ahead is taken.
        let is_blocked = placed % order == 0;
        let (cell, rule) = if previous == Cell::new(last, last) {
            (above, PlacementRule::Corner)
        } else if is_blocked {
            (above, PlacementRule::Blocked { by: ahead })
        } else if previous.row == last {
            (ahead, PlacementRule::WrapToTop)
        } else if previous.column == last {
            (ahead, PlacementRule::WrapToLeft)
        } else {
            (ahead, PlacementRule::DownRight)
        };
        previous = cell;
        ConstructionStep { cell, rule }
    });
    std::iter::once(start).chain(later_steps)
}

/// The steps for an order that is a multiple of four.
fn count_and_jump(order: usize) -> impl Iterator<Item = ConstructionStep> {
    Cell::all(order).map(move |cell| {
        if is_on_cross(cell) {
            ConstructionStep {
                cell: cell.opposite(order),
                rule: PlacementRule::Jump { from: cell },
            }
        } else {
            ConstructionStep { cell, rule: PlacementRule::Stay }
        }
    })
}

/// Whether the cell is on a diagonal of its block, when the square is cut into 4×4 blocks.
pub(crate) fn is_on_cross(cell: Cell) -> bool {
    let is_outer = |place: usize| matches!(place % 4, 0 | 3);
    is_outer(cell.row) == is_outer(cell.column)
}

/// The first stage for the orders 6, 10, 14 and so on. Each quarter is the magic square of half the
/// order, upside down, plus 0, 1, 2 or 3 times the number of cells in a quarter. The columns of the
/// result already have the right sum.
pub(crate) fn quarters(order: usize) -> Square {
    // Each entry is that multiple for one quarter: top left and right, then bottom left and right.
    const RAISES: [[usize; 2]; 2] = [[0, 2], [3, 1]];
    let half = order / 2;
    let odd = build(half);
    Square::from_fn(order, |Cell { row, column }| {
        let raise = RAISES[row / half][column / half] * half * half;
        odd.get(Cell::new(half - 1 - row % half, column % half)) + raise as i32
    })
}

/// The cells in the top half of [`quarters`] that must be swapped with their [`trading_partner`] to
/// make the square magic. They form a band of columns at the left and a narrower one at the right.
pub(crate) fn traded_cells(order: usize) -> impl Iterator<Item = Cell> {
    // `band` is the width of the left band, and also the index of the middle row of the top half.
    let band = order / 4;
    Cell::all(order).take(order * order / 2).filter(move |cell| {
        // In the middle row of the top half, the left band moves one column to the right. This
        // corrects the diagonals.
        let start = usize::from(cell.row == band);
        (start..start + band).contains(&cell.column) || cell.column > order - band
    })
}

/// The cell at the same place in the quarter below.
pub(crate) fn trading_partner(cell: Cell, order: usize) -> Cell {
    Cell::new(cell.row + order / 2, cell.column)
}

/// Swaps each of the cells with its [`trading_partner`].
fn trade(square: &mut Square, cells: impl Iterator<Item = Cell>) {
    let order = square.order;
    for cell in cells {
        let partner = trading_partner(cell, order);
        square.values.swap(cell.index(order), partner.index(order));
    }
}

/// Édouard Lucas's formula for every 3×3 magic square, in reading order. The pair `(i, j)` stands
/// for the cell c + i·a + j·b, where c is the centre, and c + a and c + b are the top corners.
pub(crate) const LUCAS_FORMULA: [(i32, i32); 9] =
    [(1, 0), (-1, -1), (0, 1), (-1, 1), (0, 0), (1, -1), (0, -1), (1, 1), (-1, 0)];
