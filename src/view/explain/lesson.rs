//! The wording of the lessons, in which the player builds a magic square by a fixed method, saying
//! where each number goes in turn.

use console::style;

use crate::round::lesson::{has_crosses, next_value};
use crate::solve::AnyGrid;
use crate::square::construction::{ConstructionStep, PlacementRule};
use crate::view::layout::{Text, indented};

/// States the method for a square of this order: counting with jumps if the order is a multiple of
/// four, and otherwise walking down and to the right. The first method cuts the square into 4×4
/// blocks, and marks the two diagonals of each block with `x`.
pub(crate) fn method(order: usize) -> Text {
    let method = if has_crosses(order) {
        "Count through the cells like reading a page: 1, 2, 3… from the top left.\n\
         If a number's cell is plain, the number stays there.\n\
         If it is marked x (a diagonal of its 4×4 block), the number jumps through\n\
         the centre to the cell opposite."
    } else {
        "Put 1 in the middle of the bottom row.\n\
         Each next number goes one down and one to the right.\n\
         Off an edge? Wrap around, and come back in on the opposite side.\n\
         Blocked, or in the bottom right corner? Go one up from the last number."
    };
    indented(method.lines())
}

/// Asks where the next number goes.
pub(crate) fn question(grid: &AnyGrid) -> String {
    format!("Where does {} go?", next_value(grid))
}

/// Explains how `rule` decides where `value` goes.
fn reason(value: i32, rule: PlacementRule) -> String {
    let last = value - 1;
    match rule {
        PlacementRule::Start => "1 starts in the middle of the bottom row.".into(),
        PlacementRule::DownRight => format!("From {last}, go one down and one to the right."),
        PlacementRule::WrapToTop => {
            format!(
                "Down and right from {last} leaves the bottom, so wrap around: the top row, one column further right."
            )
        }
        PlacementRule::WrapToLeft => format!(
            "Down and right from {last} leaves the side, so wrap around: the left column, one row further down."
        ),
        PlacementRule::Blocked { by } => format!(
            "Down and right from {last} is blocked ({by} is taken), so go one up from {last}."
        ),
        PlacementRule::Corner => format!(
            "{last} is in the bottom right corner, which counts as blocked, so go one up from {last}."
        ),
        PlacementRule::Stay => format!(
            "Counting from the top left, cell number {value} is on no diagonal, so {value} stays there."
        ),
        PlacementRule::Jump { from } => {
            format!(
                "Counting puts {value} in {from}. That is on a diagonal, so it jumps to the cell opposite through the centre."
            )
        }
    }
}

/// Explains where a hint has put `value`, and names the cell.
pub(crate) fn placed_by_hint(value: i32, step: ConstructionStep) -> String {
    format!("{} {value} goes in {}.", reason(value, step.rule), step.cell)
}

/// Confirms that the player chose the right cell for `value`, and says why it is right.
pub(crate) fn right_cell(value: i32, step: ConstructionStep) -> String {
    format!("{} {}", style("Yes!").green(), reason(value, step.rule))
}

/// Says that the player chose the wrong cell for `value`, and gives the rule that finds the right
/// one.
pub(crate) fn wrong_cell(value: i32, step: ConstructionStep) -> String {
    format!("{} {}", style("Not there.").red(), reason(value, step.rule))
}
