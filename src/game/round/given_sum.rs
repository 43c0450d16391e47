//! Lets the player add the worksheet's sum to their own square in the middle of a round.

use super::{Round, RoundKind};
use crate::game::{Event, Expected, Refusal};
use crate::practice::Exercise;
use crate::square::{Goal, Number};
use crate::task::Task;

impl Round {
    /// Returns the round's exercise if the player typed it in.
    pub fn own_exercise(&self) -> Option<&Exercise> {
        match self.task()? {
            Task::Practice(exercise) if exercise.number_kind.is_none() => Some(exercise),
            _ => None,
        }
    }

    /// Replaces the exercise by one with the same clues and this sum. Only the clues can rule a sum
    /// out. The player's entries stay, and a hint points at any that no longer fit.
    pub(super) fn give_sum(&mut self, sum: Number) -> Result<Event, Refusal> {
        let Some(old) = self.own_exercise() else { return Ok(Event::Unchanged) };
        match old.shown_sum() {
            Some(shown) if shown == sum => return Ok(Event::SumGiven(shown)),
            Some(shown) => return Err(Refusal::Invalid(Expected::SameSum(shown))),
            None => {}
        }
        let mut exercise = Exercise::new(None, old.clues.clone(), &Goal::Sum(sum))
            .map_err(|why| Refusal::Unplayable(why.into()))?;
        exercise.letters.clone_from(&old.letters);
        self.sum = exercise.shown_sum();
        self.kind = RoundKind::Task(Task::Practice(exercise));
        self.pending_hint = None;
        self.planned_answer = None;
        Ok(Event::SumGiven(sum))
    }
}
