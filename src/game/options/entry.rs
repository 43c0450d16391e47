//! Option 1: the player enters a square, and may fix it after a loss.

use crate::game::asking::Leave;
use crate::game::finish::FinishedRound;
use crate::game::next_round::RoundEnd;
use crate::game::score::{Mode, RoundRecord};
use crate::game::{Game, Message, NextRound, Prompt, Round, typed};

impl Game<'_> {
    pub(in crate::game) fn enter_square(&mut self) -> Result<RoundEnd, Leave> {
        let order = self.ask(Prompt::Size, typed::size)?;
        self.play_entry(Round::entry(order))
    }

    pub(in crate::game) fn play_entry(&mut self, mut round: Round) -> Result<RoundEnd, Leave> {
        let started = self.ui.clock();
        // A swap at "Play again?" may have mended it already.
        if round.finished().is_none() {
            self.tell(Message::RoundStarted(&round))?;
        }
        let mut announced_row = None;
        let judgement = loop {
            if let Some(judgement) = round.finished() {
                break judgement;
            }
            let row = round.grid().blanks().next().map(|cell| cell.row);
            if row != announced_row
                && let Some(row) = row
            {
                self.tell(Message::Row(row))?;
            }
            announced_row = row;
            let played = self.next_move(&round)?;
            if let Some(event) = self.make_move(&mut round, played)? {
                self.tell(Message::Moved(&event, &round))?;
            }
        };
        let another = NextRound::Entry { order: judgement.square.order() };
        let time = self.ui.clock().saturating_sub(started);
        self.finish(FinishedRound {
            record: RoundRecord::new(
                Mode::Entry,
                &judgement,
                round.assistance(),
                round.hints(),
                time,
            ),
            judgement: &judgement,
            assistance: round.assistance(),
            story: None,
            letters: &[],
        })?;
        let lost = if judgement.is_magic() { None } else { Some(round) };
        Ok(RoundEnd { another, lost })
    }
}
