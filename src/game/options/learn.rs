//! Option 4: a lesson.

use crate::game::asking::Leave;
use crate::game::next_round::Ending;
use crate::game::{Game, Message, Prompt, Round, Setup, lesson, typed};
use crate::square::construction;

impl Game<'_> {
    pub(in crate::game) fn learn(&mut self) -> Result<Ending, Leave> {
        let order = self.ask(Prompt::Size, typed::size)?;
        if construction::steps(order).is_some() {
            let mut round = Round::lesson(order);
            self.tell(Message::Opening(&round))?;
            while !round.grid().is_full() {
                let played = self.next_move(&round)?;
                if let Some(event) = self.make_move(&mut round, played)? {
                    self.tell(Message::Moved(&event, &round))?;
                }
            }
        }
        for stage in lesson::stages(order) {
            self.tell(Message::Stage(&stage))?;
        }
        Ok(Setup::Entry { order }.into())
    }
}
