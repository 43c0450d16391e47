//! The moves of a lesson: each says where the next number goes. Only the latest number can be
//! cleared. A lesson is not scored, so its hints are not counted.

use super::lesson::{last_cell, next_place, next_value};
use super::{Event, Move, Refusal, Round};
use crate::square::construction::ConstructionStep;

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
            Move::Undo => self.undo(),
            Move::Redo => self.redo(),
            Move::Restart => self.restart(),
            Move::Reveal => {
                while let Some(place) = next_place(&self.work.grid) {
                    self.place_next(place);
                }
                Event::Revealed
            }
            Move::Nudge => Event::Unchanged,
            Move::Show => Event::Shown,
            Move::Fill { .. }
            | Move::Swap(..)
            | Move::Note(..)
            | Move::Sum(_)
            | Move::GiveSum(_)
            | Move::UndoMistake => {
                return Err(Refusal::Invalid(format!("In a lesson, only say where {value} goes.")));
            }
        })
    }

    fn place_next(&mut self, place: ConstructionStep) {
        self.edit(place.cell, Some(next_value(&self.work.grid).into()));
    }
}
