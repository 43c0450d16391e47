//! Option 1: the player chooses a size, enters the numbers of a square, and is told whether it is
//! magic.
//!
//! Every `?` here passes on a [`Leave`], which means that the player has gone back to the menu or
//! that the game is ending.

use crate::game::asking::Leave;
use crate::game::finish::FinishedRound;
use crate::game::next_round::{NextRound, RoundEnd};
use crate::game::{Game, Message};
use crate::round::Round;
use crate::round::score::{Mode, RoundRecord};
use crate::solve::ORDERS;
use crate::view::layout::lines;

impl Game<'_> {
    /// Asks for the order (the number of rows), and plays an empty square of that order.
    pub(in crate::game) fn enter_square(&mut self) -> Result<RoundEnd, Leave> {
        let order = self.ask_size("Enter a square", ORDERS)?;
        self.play_entry(Round::entry(order))
    }

    /// Plays one square from its first move to its verdict.
    pub(in crate::game) fn play_entry(&mut self, mut round: Round) -> Result<RoundEnd, Leave> {
        let started_at = self.ui.clock();
        // A square that is being fixed may be magic already, because the player can type a swap
        // straight at "Play again?".
        if round.final_verdict().is_none() {
            self.tell(Message::RoundStarted(&round, self.score))?;
        }

        let played = self.play_round(&mut round, None);
        if matches!(played, Err(Leave::Menu)) && round.has_entries() {
            self.say(lines("Your half-typed square was not kept."))?;
        }
        let verdict = played?;

        let time = self.ui.clock().saturating_sub(started_at);
        let assistance = round.assistance();
        let record = RoundRecord::new(Mode::Entry, &verdict, assistance, round.hints(), time);
        self.finish(FinishedRound {
            record,
            verdict: &verdict,
            assistance,
            story: None,
            letters: &[],
            daily: None,
        })?;

        // "Play again?" offers another square of this size and, after a loss, a fix of this one.
        let another = NextRound::Entry { order: round.order() };
        let lost = if verdict.is_magic() { None } else { Some(round) };
        Ok(RoundEnd { another, lost })
    }
}
