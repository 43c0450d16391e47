//! A lesson, in which the player builds a magic square by placing 1, 2, 3 and so on where a fixed
//! method puts them. Only the latest number can be cleared. A lesson is not scored, so its hints
//! are not counted.

use super::{Event, Move, Refusal, Round};
use crate::solve::AnyGrid;
use crate::square::Cell;
use crate::square::construction::{self, ConstructionStep};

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

impl Round {
    pub(super) fn apply_in_lesson(&mut self, played: Move) -> Result<Event, Refusal> {
        let value = next_value(&self.work.grid);
        let Some(place) = next_place(&self.work.grid) else {
            return Ok(Event::Unchanged);
        };
        Ok(match played {
            Move::Put(_, entered) if entered != value.into() => {
                return Err(Refusal::Invalid(format!(
                    "The numbers go in one by one, and {value} is next."
                )));
            }
            Move::Put(cell, _) if cell != place.cell => Event::MissedInLesson { value, place },
            Move::Put(..) | Move::Hint => {
                self.place_next(place);
                Event::PlacedInLesson { value, place, was_hinted: played == Move::Hint }
            }
            Move::Clear(cell) if self.work.grid.get(cell).is_none() => Event::Unchanged,
            Move::Clear(cell) if last_cell(&self.work.grid) == Some(cell) => self.edit(cell, None),
            Move::Clear(_) => {
                return Err(Refusal::Invalid(format!(
                    "Only the last number, {}, can be taken back. Type undo.",
                    value - 1
                )));
            }
            Move::Reveal => {
                while let Some(place) = next_place(&self.work.grid) {
                    self.place_next(place);
                }
                Event::Revealed
            }
            // The table of move words keeps `swap`, `note` and the like out of a lesson.
            other => self.apply_by_the_rules(other)?,
        })
    }

    fn place_next(&mut self, place: ConstructionStep) {
        self.edit(place.cell, Some(next_value(&self.work.grid).into()));
    }
}
