//! The moves of a lesson: each says where the next number goes.

use super::Round;
use crate::game::lesson::{next_place, next_value};
use crate::game::{Event, Expected, Move, Refusal};
use crate::square::construction::Place;

impl Round {
    pub(super) fn apply_in_lesson(&mut self, played: Move) -> Result<Event, Refusal> {
        let value = next_value(&self.grid);
        let Some(place) = next_place(&self.grid) else {
            return Ok(Event::Unchanged);
        };
        Ok(match played {
            Move::Put(cell, put) if put == value.into() => {
                if cell != place.cell {
                    return Ok(Event::Missed { value, place });
                }
                self.place_next(place);
                Event::Taught { value, place, was_hinted: false }
            }
            Move::Hint => {
                self.place_next(place);
                Event::Taught { value, place, was_hinted: true }
            }
            Move::Redo => match self.redo() {
                Event::Redone(_) => Event::Taught { value, place, was_hinted: true },
                nothing => nothing,
            },
            Move::Undo => self.undo(),
            Move::Reveal => {
                while let Some(place) = next_place(&self.grid) {
                    self.place_next(place);
                }
                Event::Revealed
            }
            Move::Show => Event::Shown,
            Move::Put(..)
            | Move::Fill { .. }
            | Move::Clear(_)
            | Move::Swap(..)
            | Move::Note(..)
            | Move::Restart
            | Move::UndoMistake => {
                return Err(Refusal::Invalid(Expected::LessonMove { next: value }));
            }
        })
    }

    fn place_next(&mut self, place: Place) {
        self.edit(place.cell, Some(next_value(&self.grid).into()));
    }
}
