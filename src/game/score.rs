//! Scores. Every figure is derived from the finished rounds; no total is stored.

use std::collections::{BTreeMap, HashSet};
use std::time::Duration;

use crate::puzzle::Level;
use crate::square::{AnySquare, Judgement, Square};

pub(crate) const LO_SHU_SQUARES: usize = 8;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Mode {
    Entry,
    Preset,
    Puzzle(Level),
    Practice(Level),
}

impl Mode {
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

/// The most that the player was helped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Assistance {
    None,
    Hint,
    /// The square was lost first.
    SecondTry,
    /// The square is a solution that the player gave up on.
    Reveal,
}

/// A finished round.
#[derive(Clone, Debug)]
pub(crate) struct RoundRecord {
    pub mode: Mode,
    pub puzzle_id: Option<String>,
    pub square: AnySquare,
    pub is_win: bool,
    pub is_assisted: bool,
    pub hints: u32,
    pub time: Duration,
    /// Whether its time may be a best time.
    pub can_set_best: bool,
}

impl RoundRecord {
    pub(super) fn new(
        mode: Mode,
        judgement: &Judgement,
        assistance: Assistance,
        hints: u32,
        time: Duration,
    ) -> Self {
        Self {
            mode,
            puzzle_id: None,
            square: judgement.square.clone(),
            is_win: judgement.is_magic() && assistance != Assistance::Reveal,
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

/// The record for some of the rounds.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tally {
    pub score: Score,
    pub unassisted_wins: u64,
    /// Of an unassisted puzzle.
    pub best_time: Option<Duration>,
}

/// Something that a round has added.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum News {
    /// A square of order 3 or 4, and how many of that order there are in the collection now.
    NewSquare {
        order: usize,
        found: usize,
    },
    /// An entered Lo Shu that is in the collection already, with how many are.
    FoundBefore {
        found: usize,
    },
    /// A Lo Shu that the collection lacks, but that was not earned.
    NotCollected(Mode),
    /// The puzzle was solved or revealed before, so its time does not count.
    Replay,
    BestTime {
        time: Duration,
        before: Option<Duration>,
    },
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Stats {
    /// By order and mode.
    pub tallies: BTreeMap<(usize, Mode), Tally>,
    pub streak: u64,
    pub best_streak: u64,
    pub lo_shu_found: HashSet<Square>,
    pub order_4_found: HashSet<Square>,
    /// The IDs of the puzzles that have been solved or revealed.
    finished: HashSet<String>,
}

impl Stats {
    /// Over every order and mode.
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

    /// Why a Lo Shu has not joined the collection. Ask before the round is added.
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

    fn round(mode: Mode, text: &str, hints: u32, seconds: u64) -> RoundRecord {
        RoundRecord::new(
            mode,
            &Judgement::classic(text.parse().unwrap()),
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
