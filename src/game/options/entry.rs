//! Option 1: the player chooses a size, enters the numbers of a square, and is told whether it is
//! magic.
//!
//! Every `?` here passes on a [`Leave`], which means that the player has gone back to the menu or
//! that the game is ending.

use crate::game::asking::Leave;
use crate::game::finish::FinishedRound;
use crate::game::next_round::RoundEnd;
use crate::game::{Game, Message, NextRound, typed};
use crate::round::score::{Mode, RoundRecord};
use crate::round::{Prompt, Round};
use crate::square::Verdict;

impl Game<'_> {
    /// Asks for the order (the number of rows), and plays an empty square of that order.
    pub(in crate::game) fn enter_square(&mut self) -> Result<RoundEnd, Leave> {
        let order = self.ask(Prompt::Size, typed::size)?;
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

        let played = self.play_until_finished(&mut round);
        let has_numbers = round.grid().cells().iter().any(Option::is_some);
        if matches!(played, Err(Leave::Menu)) && has_numbers {
            self.tell(Message::EntryDropped)?;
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
        })?;

        // "Play again?" offers another square of this size and, after a loss, a fix of this one.
        let another = NextRound::Entry { order: round.order() };
        let lost = if verdict.is_magic() { None } else { Some(round) };
        Ok(RoundEnd { another, lost })
    }

    /// Asks for moves and makes them until the round is over, and returns the verdict.
    fn play_until_finished(&mut self, round: &mut Round) -> Result<Verdict, Leave> {
        let mut announced_row = None;
        loop {
            if let Some(verdict) = round.final_verdict() {
                return Ok(verdict);
            }

            // The next number goes in the first blank. Its row is announced whenever it changes.
            let current_row = round.grid().blanks().next().map(|cell| cell.row);
            if current_row != announced_row
                && let Some(row) = current_row
            {
                self.tell(Message::Row(row))?;
            }
            announced_row = current_row;

            let played = self.next_move(round)?;
            // A refused move has no event, and `make_move` has already told the player why.
            if let Some(event) = self.make_move(round, played)? {
                self.tell(Message::Moved(&event, round))?;
            }
        }
    }
}
