//! The state and the closing pages of a lesson, in which the player builds a magic square by
//! placing 1, 2, 3 and so on where a fixed method puts them.

use crate::solve::AnyGrid;
use crate::square::construction::{self, ConstructionStep};
use crate::square::{Cell, Square};

/// A page of a lesson that the player only reads.
pub(crate) enum LessonPage {
    /// Order 6: the small square that each quarter copies.
    Pattern(Square),
    /// Order 6: the four quarters, and the cells that will trade places.
    Quarters(Square, Vec<Cell>),
    /// Order 6: the square after the trade, and the cells that moved.
    Traded(Square, Vec<Cell>),
    /// The square that a lesson has built.
    Built(Square),
    /// Order 3: the eight rotations and reflections of the square.
    AllEight(Vec<Square>),
}

/// Returns the number to place now, which is one more than the count of filled cells.
pub(crate) fn next_value(grid: &AnyGrid) -> i32 {
    grid.cells().iter().flatten().count() as i32 + 1
}

/// Returns where the next number goes and by which rule, or `None` once the square is full.
pub(crate) fn next_place(grid: &AnyGrid) -> Option<ConstructionStep> {
    construction::steps(grid.order())?.nth(next_value(grid) as usize - 1)
}

/// Returns the cell of the number that was placed last, if there is one.
pub(crate) fn last_cell(grid: &AnyGrid) -> Option<Cell> {
    grid.find((next_value(grid) - 1).into())
}

/// Whether this order is built by the method that draws a cross through each 4×4 block.
pub(crate) fn has_crosses(order: usize) -> bool {
    order.is_multiple_of(4)
}

/// Whether this order's method draws crosses, and one of them passes through the cell.
pub(crate) fn is_crossed(cell: Cell, order: usize) -> bool {
    has_crosses(order) && construction::is_on_cross(cell)
}

/// Returns the pages that end a lesson. For order 6 they are the whole lesson.
pub(crate) fn pages(order: usize) -> Vec<LessonPage> {
    let square = construction::build(order);
    match order {
        3 => {
            let all = square.symmetries();
            vec![LessonPage::Built(square), LessonPage::AllEight(all)]
        }
        6 => {
            let quarters = construction::quarters(order);
            let pair = |cell: Cell| [cell, construction::trading_partner(cell, order)];
            let traded: Vec<Cell> = construction::traded_cells(order).flat_map(pair).collect();
            vec![
                LessonPage::Pattern(Square::from_fn(order / 2, |cell| quarters.get(cell))),
                LessonPage::Quarters(quarters, traded.clone()),
                LessonPage::Traded(square.clone(), traded),
                LessonPage::Built(square),
            ]
        }
        _ => vec![LessonPage::Built(square)],
    }
}
