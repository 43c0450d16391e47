//! Ends a round of any mode: updates the scores, saves the round and shows its verdict.

use jiff::civil::Date;

use super::{Game, Message, Stop};
use crate::round::Assistance;
use crate::round::days::DayResult;
use crate::round::score::{Effort, News, RoundRecord};

use crate::square::{Cell, Verdict};
use crate::view::pages::outcome::Outcome;

/// A round that has just ended, with all that its last screen shows.
pub(super) struct FinishedRound<'a> {
    pub record: RoundRecord,
    pub verdict: &'a Verdict,
    pub assistance: Assistance,
    /// The story of the famous square that the player chose, if the round judged one.
    pub story: Option<&'a str>,
    /// The blanks that the player's own homework named with a letter.
    pub letters: &'a [(Cell, char)],
    /// The day whose puzzle this was, if it was a daily one.
    pub daily: Option<Date>,
}

impl Game<'_> {
    /// Saves the round before its verdict is shown, so a verdict that was seen is never lost.
    pub(super) fn finish(&mut self, round: FinishedRound) -> Result<(), Stop> {
        let FinishedRound { mut record, verdict, assistance, story, letters, daily } = round;
        self.score.add(record.is_win);
        let stats = self.stats.get_or_insert_with(|| self.store.stats());
        let mut news = Vec::new();
        // A puzzle that was finished before sets no best time, as its answer is known.
        if record.is_unassisted_win() && record.can_set_best && stats.has_seen(&record) {
            record.can_set_best = false;
            news.push(News::Replay);
        }
        news.extend(stats.why_not_collected(&record));
        news.extend(stats.add(&record));
        let puzzle_id = record.puzzle_id.clone();
        let effort = puzzle_id.as_ref().map(|_| Effort { time: record.time, hints: record.hints });
        let is_win = record.is_win;
        self.store.add_round(record);
        let to_share = daily
            .zip(effort)
            .and_then(|(date, effort)| self.finish_day(date, DayResult { is_win, effort }));
        // A finished puzzle leaves the list of those that can be continued.
        if let Some(id) = puzzle_id {
            self.store.forget(&id);
        }
        // Formats 2 and 3 may have saved one letter for several blanks, which then names no number.
        let is_lone = |letter: char| letters.iter().filter(|other| other.1 == letter).count() == 1;
        let lone = letters.iter().filter(|&&(_, letter)| is_lone(letter));
        let mut letters: Vec<_> =
            lone.map(|&(cell, letter)| (letter, verdict.square.get(cell))).collect();
        letters.sort_unstable();
        let outcome = Outcome {
            letters,
            verdict,
            story,
            assistance,
            effort,
            to_share,
            score: self.score,
            news,
        };
        self.tell(Message::Finished(&outcome))
    }
}
