//! Option 4: a lesson in building a magic square by a fixed method. The menu calls it "Learn to
//! build one".

use crate::game::asking::Leave;
use crate::game::next_round::RoundEnd;
use crate::game::{Game, Message, NextRound, typed};
use crate::round::{Prompt, Round, lesson};
use crate::square::construction;

impl Game<'_> {
    /// Lets the player place each number in turn, and then shows the closing pages. Order 6 has no
    /// number-by-number method, so its lesson consists of pages only.
    pub(in crate::game) fn learn(&mut self) -> Result<RoundEnd, Leave> {
        let order = self.ask(Prompt::Size, typed::size)?;
        if construction::steps(order).is_some() {
            let mut round = Round::lesson(order);
            self.tell(Message::RoundStarted(&round, self.score))?;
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
