//! The end of a round, in any mode.

use super::score::{News, Record};
use super::{Aid, Game, Message, Outcome, Stop};
use crate::square::Judgement;

impl Game<'_> {
    /// Saves the round before its verdict is shown, so a verdict that was seen is never lost.
    pub(super) fn finish(
        &mut self,
        mut record: Record,
        judged: &Judgement,
        aid: Aid,
        story: Option<&str>,
    ) -> Result<(), Stop> {
        self.score.add(record.is_win);
        if record.is_unassisted_win() && self.stats.is_none() {
            self.stats = self.store.stats_at_hand();
        }
        let is_replay = record.is_unassisted_win()
            && record.can_set_best
            && record.puzzle_id.as_ref().is_some_and(|id| self.store.has_finished(id));
        record.can_set_best &= !is_replay;
        let news = self
            .stats
            .as_mut()
            .and_then(|stats| stats.add(&record))
            .or(is_replay.then_some(News::Replay));
        let puzzle_id = record.puzzle_id.clone();
        self.store.add_round(record);
        if let Some(id) = puzzle_id {
            self.store.forget(&id);
        }
        let outcome = Outcome { judged, story, aid, score: self.score, news };
        self.tell(Message::Finished(&outcome))
    }
}
