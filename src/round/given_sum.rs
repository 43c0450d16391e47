//! Lets the player add the worksheet's sum to their own square in the middle of a round.

use super::{Event, Refusal, Round, RoundKind};
use crate::puzzle::{Origin, Puzzle};
use crate::square::{Goal, Number};

impl Round {
    /// Returns the round's puzzle if the player typed it in.
    pub fn homework(&self) -> Option<&Puzzle> {
        self.puzzle().filter(|puzzle| puzzle.origin == Origin::Homework)
    }

    /// Replaces the puzzle by one with the same clues and this sum. Only the clues and the
    /// numbers to use can rule a sum out, so a mistyped sum can be given again. The player's
    /// entries stay, and a hint points at any that no longer fit.
    pub(super) fn give_sum(&mut self, sum: Number) -> Result<Event, Refusal> {
        let Some(old) = self.homework() else { return Ok(Event::Unchanged) };
        if old.shown_sum() == Some(sum) {
            return Ok(Event::SumGiven(sum));
        }
        if old.given_numbers.is_some() {
            return Err(Refusal::Invalid(format!(
                "With your numbers, every line must make {}.",
                old.sum
            )));
        }
        let mut puzzle = Puzzle::new(Origin::Homework, old.clues.clone(), &Goal::Sum(sum))?;
        puzzle.letters.clone_from(&old.letters);
        self.sum = puzzle.shown_sum();
        self.kind = RoundKind::Puzzle(puzzle);
        self.pending_hint = None;
        self.planned_answer = None;
        Ok(Event::SumGiven(sum))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::round::Move;

    #[test]
    fn a_sum_can_be_given_again_unless_the_question_rules_it_out() {
        for (name, id, expected) in [
            ("clues that allow any sum", "open-8-x-x-x-x-x-x-x-x", [Some(42), Some(24)]),
            ("a centre of 8", "open-x-x-x-x-8-x-x-x-x", [None, Some(24)]),
            ("the numbers 2 to 10", "open-x-x-x-x-x-x-x-x-x-n2t10", [Some(18), Some(18)]),
        ] {
            let mut round = Round::of_id(id);
            for (given, shown) in [42, 24].into_iter().zip(expected) {
                let result = round.apply(Move::GiveSum(given.into()));
                assert_eq!(result.is_ok(), shown == Some(given), "{name}");
                assert_eq!(round.sum(), shown.map(Number::from), "{name}");
            }
        }
    }
}
