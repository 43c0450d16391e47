//! The end of a round, in any mode.

use super::dialogue::Leave;
use super::score::Record;
use super::{Game, Message, Outcome};
use crate::puzzle::Puzzle;

impl Game<'_> {
    /// Saves the round before its verdict is shown, so a verdict that was seen is never lost.
    pub(super) fn finish(
        &mut self,
        record: Record,
        story: Option<&str>,
        puzzle: Option<&Puzzle>,
    ) -> Result<(), Leave> {
        self.score.add(record.is_win);
        if record.is_unassisted_win() && self.stats.is_none() {
            self.stats = Some(self.store.stats());
        }
        let news = self.stats.as_mut().and_then(|stats| stats.add(&record));
        let (square, was_revealed) = (record.square.clone(), puzzle.is_some() && !record.is_win);
        let was_hinted = record.hints > 0;
        self.store.add_round(record);
        if let Some(puzzle) = puzzle {
            self.store.forget(puzzle);
        }
        let outcome =
            Outcome { square: &square, story, was_revealed, was_hinted, score: self.score, news };
        Ok(self.tell(Message::Finished(&outcome))?)
    }
}
