//! Option 1: the player enters a square, and may fix it after a loss.

use crate::game::asking::Leave;
use crate::game::next_round::Ending;
use crate::game::score::{Mode, Record};
use crate::game::{Game, Message, Prompt, Round, Setup, typed};

impl Game<'_> {
    pub(in crate::game) fn enter_square(&mut self) -> Result<Ending, Leave> {
        let order = self.ask(Prompt::Size, typed::size)?;
        self.fill_in(Round::entry(order))
    }

    pub(in crate::game) fn fill_in(&mut self, mut round: Round) -> Result<Ending, Leave> {
        let started = self.ui.clock();
        // A swap at "Play again?" may have mended it already.
        if round.finished().is_none() {
            self.tell(Message::Opening(&round))?;
        }
        let mut announced_row = None;
        let judged = loop {
            if let Some(judged) = round.finished() {
                break judged;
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
        let another = Setup::Entry { order: judged.square.order() };
        let time = self.ui.clock().saturating_sub(started);
        self.finish(
            Record::new(Mode::Entry, &judged, round.aid(), round.hints(), time),
            &judged,
            round.aid(),
            None,
            &[],
        )?;
        let lost = if judged.is_magic() { None } else { Some(round) };
        Ok(Ending { another, lost })
    }
}
