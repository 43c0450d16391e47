//! Option 4: a lesson.

use crate::game::asking::Leave;
use crate::game::next_round::RoundEnd;
use crate::game::{Game, Message, NextRound, Prompt, Round, lesson, typed};
use crate::square::construction;

impl Game<'_> {
    pub(in crate::game) fn learn(&mut self) -> Result<RoundEnd, Leave> {
        let order = self.ask(Prompt::Size, typed::size)?;
        if construction::steps(order).is_some() {
            let mut round = Round::lesson(order);
            self.tell(Message::RoundStarted(&round))?;
            while !round.grid().is_full() {
                let played = self.next_move(&round)?;
                if let Some(event) = self.make_move(&mut round, played)? {
                    self.tell(Message::Moved(&event, &round))?;
                }
            }
        }
        for page in lesson::pages(order) {
            self.tell(Message::LessonPage(&page))?;
        }
        Ok(NextRound::Entry { order }.into())
    }
}
