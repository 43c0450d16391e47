//! Option 1: the player enters a square.

use crate::game::dialogue::Leave;
use crate::game::score::{Mode, Record};
use crate::game::{Game, Message, Prompt, Round, Scene, typed};

impl Game<'_> {
    pub(in crate::game) fn enter_square(&mut self) -> Result<(), Leave> {
        let order = self.ask(Prompt::Size, typed::size)?;
        let (mut round, started) = (Round::entry(order), self.ui.clock());
        let mut announced_row = None;
        loop {
            if let Some(square) = round.finished() {
                let time = self.ui.clock().saturating_sub(started);
                return self.finish(
                    Record::new(Mode::Entry, square, round.hints(), time),
                    None,
                    None,
                );
            }
            let row = round.grid().blanks().next().map_or(0, |cell| cell.row);
            if announced_row.replace(row) != Some(row) {
                self.tell(Message::Row(row, &round))?;
            }
            let event =
                self.ask(Prompt::Value, |answer| round.apply(typed::values(answer, order)?))?;
            self.tell(Message::Moved(&event, Scene::Round(&round)))?;
        }
    }
}
