//! Learning to build a square, by saying where each next number goes.

use crate::algebra::AnyGrid;
use crate::square::construction::{self, ConstructionStep};
use crate::square::{Cell, Square};

/// A page that is shown, not played.
pub(crate) enum LessonPage {
    /// Order 6: the small square that each quarter copies.
    Pattern(Square),
    /// Order 6: the four quarters, and the cells that will trade places.
    Quarters(Square, Vec<Cell>),
    /// Order 6: the square after the trade, and the cells that moved.
    Traded(Square, Vec<Cell>),
    /// The square that a lesson has built.
    Built(Square),
    /// Order 3: the turns and mirror images.
    AllEight(Vec<Square>),
}

/// The number to place now.
pub(crate) fn next_value(grid: &AnyGrid) -> i32 {
    grid.cells().iter().flatten().count() as i32 + 1
}

/// Where it goes. `None` once the square is full.
pub(super) fn next_place(grid: &AnyGrid) -> Option<ConstructionStep> {
    construction::steps(grid.order())?.nth(next_value(grid) as usize - 1)
}

/// Where the number before it stands.
pub(crate) fn last_cell(grid: &AnyGrid) -> Option<Cell> {
    grid.find((next_value(grid) - 1).into())
}

/// Whether the order is built by counting, and jumping from the cells on a cross.
pub(crate) fn has_crosses(order: usize) -> bool {
    order.is_multiple_of(4)
}

pub(crate) fn is_crossed(cell: Cell, order: usize) -> bool {
    has_crosses(order) && construction::is_on_cross(cell)
}

/// The pages that end a lesson of this order, or for order 6 make it up.
pub(super) fn pages(order: usize) -> Vec<LessonPage> {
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
