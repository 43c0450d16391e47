//! Option 4: a lesson in building a magic square by a fixed method. The menu calls it "Learn to
//! build one".

use crate::game::asking::Leave;
use crate::game::next_round::{NextRound, RoundEnd};
use crate::game::{Game, Message};
use crate::round::Round;
use crate::solve::ORDERS;
use crate::square::construction;
use crate::view::pages::lesson_page;

impl Game<'_> {
    /// Lets the player place each number in turn, and then shows the closing pages. Order 6 has no
    /// number-by-number method, so its lesson consists of pages only.
    pub(in crate::game) fn learn(&mut self) -> Result<RoundEnd, Leave> {
        let order = self.ask_size("Learn to build one", ORDERS)?;
        if construction::steps(order).is_some() {
            let mut round = Round::lesson(order);
            self.tell(Message::RoundStarted(&round, self.score))?;
            self.play_round(&mut round, None)?;
        }
        for page in lesson_page::pages(order, self.ui.output_mode()) {
            self.tell(Message::LessonPage(page))?;
        }
        Ok(NextRound::Entry { order }.into())
    }
}
