//! Scores and statistics. Every figure is computed from the finished rounds, and no total is saved.
//!
//! The "collection" is the set of different magic squares of order 3 or 4 that the player has
//! entered without help.

use std::collections::{BTreeMap, HashSet};
use std::time::Duration;

use crate::puzzle::{Origin, Puzzle};
use crate::solve::Level;
use crate::square::{AnySquare, Square, Verdict};

/// The number of 3×3 magic squares of 1 to 9: the Lo Shu with its rotations and reflections.
pub(crate) const LO_SHU_COUNT: usize = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Score {
    pub wins: u64,
    pub losses: u64,
}

impl Score {
    pub fn add(&mut self, is_win: bool) {
        if is_win {
            self.wins += 1;
        } else {
            self.losses += 1;
        }
    }
}

/// The kind of round, as the scores group them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Mode {
    /// The player filled an empty square, with no clues.
    Entry,
    /// The game only judged a famous square, or a whole square typed as a list.
    Preset,
    Puzzle(Level),
    Practice(Level),
}

impl Mode {
    pub fn of(puzzle: &Puzzle) -> Self {
        match puzzle.origin {
            Origin::Classic => Self::Puzzle(puzzle.level),
            Origin::Practice(_) | Origin::Homework => Self::Practice(puzzle.level),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Entry => "entry",
            Self::Preset => "preset",
            Self::Puzzle(_) => "puzzle",
            Self::Practice(_) => "practice",
        }
    }

    pub fn level(self) -> Option<Level> {
        match self {
            Self::Entry | Self::Preset => None,
            Self::Puzzle(level) | Self::Practice(level) => Some(level),
        }
    }
}

/// The greatest help that the player had in a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Assistance {
    None,
    Hint,
    /// The player lost with this square, and then fixed it.
    SecondTry,
    /// The player gave up, and the game filled in the solution.
    Reveal,
}

/// What a puzzle took.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Effort {
    pub time: Duration,
    pub hints: u32,
}

/// A finished round.
#[derive(Clone, Debug)]
pub(crate) struct RoundRecord {
    pub mode: Mode,
    /// The puzzle's ID, or `None` in the other modes.
    pub puzzle_id: Option<String>,
    pub square: AnySquare,
    pub is_win: bool,
    /// Whether the player took a hint or a second try. A `Mode::Preset` round always counts as
    /// assisted.
    pub is_assisted: bool,
    pub hints: u32,
    pub time: Duration,
    /// Whether its time may be a best time.
    pub can_set_best: bool,
}

impl RoundRecord {
    pub fn new(
        mode: Mode,
        verdict: &Verdict,
        assistance: Assistance,
        hints: u32,
        time: Duration,
    ) -> Self {
        Self {
            mode,
            puzzle_id: None,
            square: verdict.square.clone(),
            is_win: verdict.is_magic() && assistance != Assistance::Reveal,
            is_assisted: hints > 0 || assistance == Assistance::SecondTry || mode == Mode::Preset,
            hints,
            time,
            can_set_best: true,
        }
    }

    pub fn is_unassisted_win(&self) -> bool {
        self.is_win && !self.is_assisted
    }
}

/// The totals of the rounds of one order and mode.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tally {
    pub score: Score,
    pub unassisted_wins: u64,
    /// The shortest time in which a puzzle was solved without help.
    pub best_time: Option<Duration>,
}

/// A remark about the collection or the best times, which is shown after a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum News {
    /// The square has joined the collection, which now has `found` squares of this order.
    NewSquare { order: usize, found: usize },
    /// The entered Lo Shu is already one of the `found` in the collection.
    FoundBefore { found: usize },
    /// This Lo Shu is missing from the collection, but does not join it, because it was not entered
    /// without help.
    NotCollected(Mode),
    /// The puzzle was solved or revealed before, so its time does not count.
    Replay,
    /// The round has set a best time. `before` is the one that it beat, if there was any.
    BestTime { time: Duration, before: Option<Duration> },
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Stats {
    /// The totals for each order and mode.
    pub tallies: BTreeMap<(usize, Mode), Tally>,
    /// The current number of wins in a row. A round that only judges a preset or a typed list
    /// neither adds to it nor ends it.
    pub streak: u64,
    pub best_streak: u64,
    pub lo_shu_found: HashSet<Square>,
    pub order_4_found: HashSet<Square>,
    /// The IDs of the puzzles that have been solved or revealed.
    finished: HashSet<String>,
}

impl Stats {
    /// Returns the wins and losses over every order and mode.
    pub fn score(&self) -> Score {
        Score {
            wins: self.total(|tally| tally.score.wins),
            losses: self.total(|tally| tally.score.losses),
        }
    }

    pub fn unassisted_wins(&self) -> u64 {
        self.total(|tally| tally.unassisted_wins)
    }

    fn total(&self, figure: fn(&Tally) -> u64) -> u64 {
        self.tallies.values().map(figure).sum()
    }

    /// Whether the round was of a puzzle that has been finished before.
    pub fn has_seen(&self, record: &RoundRecord) -> bool {
        record.puzzle_id.as_ref().is_some_and(|id| self.finished.contains(id))
    }

    /// Counts a round, and returns the news if it sets a best time or adds to the collection.
    pub fn add(&mut self, record: &RoundRecord) -> Option<News> {
        self.finished.extend(record.puzzle_id.clone());
        let &RoundRecord { mode, is_win, time, .. } = record;
        let order = record.square.order();
        let tally = self.tallies.entry((order, mode)).or_default();

        tally.score.add(is_win);
        if mode != Mode::Preset {
            self.streak = if is_win { self.streak + 1 } else { 0 };
            self.best_streak = self.best_streak.max(self.streak);
        }
        if !record.is_unassisted_win() {
            return None;
        }

        tally.unassisted_wins += 1;
        match mode {
            Mode::Puzzle(_) | Mode::Practice(_)
                if record.can_set_best && tally.best_time.is_none_or(|best| time < best) =>
            {
                Some(News::BestTime { time, before: tally.best_time.replace(time) })
            }
            Mode::Entry => self.collect(record.square.as_whole()?),
            _ => None,
        }
    }

    /// Explains why a winning Lo Shu will not join the collection. Call it before `Self::add`,
    /// which may change the collection.
    pub fn why_not_collected(&self, record: &RoundRecord) -> Option<News> {
        let square = record.square.as_whole()?;
        if !record.is_win || !square.is_lo_shu() {
            return None;
        }
        let is_entered = record.mode == Mode::Entry;
        if self.lo_shu_found.contains(square) {
            if !is_entered {
                return None;
            }
            return Some(News::FoundBefore { found: self.lo_shu_found.len() });
        }
        if is_entered && !record.is_assisted {
            return None;
        }
        Some(News::NotCollected(record.mode))
    }

    /// Adds a magic square of order 3 or 4 to the collection, and returns the news if it is new.
    fn collect(&mut self, square: &Square) -> Option<News> {
        let order = square.order();
        let found = match order {
            3 => &mut self.lo_shu_found,
            4 => &mut self.order_4_found,
            _ => return None,
        };
        if found.contains(square) || !square.is_magic() {
            return None;
        }
        found.insert(square.clone());
        Some(News::NewSquare { order, found: found.len() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::Level;

    fn round(mode: Mode, text: &str, hints: u32, seconds: u64) -> RoundRecord {
        RoundRecord::new(
            mode,
            &Verdict::classic(text.parse().unwrap()),
            Assistance::None,
            hints,
            Duration::from_secs(seconds),
        )
    }

    #[test]
    fn the_best_time_is_the_shortest_without_a_hint() {
        let (mut stats, easy) = (Stats::default(), Mode::Puzzle(Level::Easy));
        let news = [(0, 50), (0, 70), (0, 50), (1, 10), (0, 30)]
            .map(|(hints, seconds)| stats.add(&round(easy, "492357816", hints, seconds)));
        let best = |time, before: Option<u64>| {
            Some(News::BestTime {
                time: Duration::from_secs(time),
                before: before.map(Duration::from_secs),
            })
        };
        assert_eq!(news, [best(50, None), None, None, None, best(30, Some(50))]);
    }

    #[test]
    fn a_square_is_collected_once_and_only_from_option_1() {
        let mut stats = Stats::default();
        let rounds = [
            (Mode::Preset, "492357816"),
            (Mode::Entry, "492357816"),
            (Mode::Entry, "492357816"),
            (Mode::Entry, "294753618"),
        ];
        let find = |found| Some(News::NewSquare { order: 3, found });
        assert_eq!(
            rounds.map(|(mode, text)| stats.add(&round(mode, text, 0, 1))),
            [None, find(1), None, find(2)]
        );
    }
}
