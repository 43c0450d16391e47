//! Reads and appends to the score log, `scores.jsonl`, which has one line of JSON for each finished
//! round. Existing lines are never changed.

use std::io;
use std::path::Path;
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};

use super::format::{LATEST_VERSION, default_true, is_known_version, is_true, milliseconds};
use super::log;
use crate::round::score::{Mode, RoundRecord};
use crate::solve::{Level, ORDERS};
use crate::square::{AnySquare, Number};

pub(super) const LOG_FILE: &str = "scores.jsonl";

/// One line of the log. `docs/saved-data.md` describes each field.
#[derive(Serialize, Deserialize)]
struct SavedRound {
    version: u64,
    /// When the round was saved, in UTC. No statistic uses it, so it is written but never read.
    #[serde(skip_deserializing)]
    at: Option<String>,
    mode: SavedMode,
    order: usize,
    level: Option<String>,
    /// The ID of the puzzle, if the round had one.
    puzzle: Option<String>,
    square: Vec<Number>,
    outcome: WinOrLoss,
    assisted: bool,
    hints: u32,
    milliseconds: u64,
    #[serde(default = "default_true", skip_serializing_if = "is_true")]
    can_set_best: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum SavedMode {
    Entry,
    Preset,
    Puzzle,
    Practice,
}

#[derive(Serialize, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
enum WinOrLoss {
    Win,
    Loss,
}

impl SavedRound {
    fn of(record: &RoundRecord) -> Self {
        Self {
            version: LATEST_VERSION,
            can_set_best: record.can_set_best,
            at: jiff::Timestamp::try_from(SystemTime::now()).ok().map(|now| format!("{now:.0}")),
            mode: match record.mode {
                Mode::Entry => SavedMode::Entry,
                Mode::Preset => SavedMode::Preset,
                Mode::Puzzle(_) => SavedMode::Puzzle,
                Mode::Practice(_) => SavedMode::Practice,
            },
            order: record.square.order(),
            level: record.mode.level().map(|level| level.name().into()),
            puzzle: record.puzzle_id.clone(),
            square: record.square.values().collect(),
            outcome: if record.is_win { WinOrLoss::Win } else { WinOrLoss::Loss },
            assisted: record.is_assisted,
            hints: record.hints,
            milliseconds: milliseconds(record.time),
        }
    }

    /// Rebuilds the round, or returns `None` if its version, size or level is invalid.
    fn into_record(self) -> Option<RoundRecord> {
        if !is_known_version(self.version)
            || !ORDERS.contains(&self.order)
            || self.square.len() != self.order * self.order
        {
            return None;
        }
        let level = self.level.as_deref().and_then(Level::named);
        Some(RoundRecord {
            mode: match self.mode {
                SavedMode::Entry => Mode::Entry,
                SavedMode::Preset => Mode::Preset,
                SavedMode::Puzzle => Mode::Puzzle(level?),
                SavedMode::Practice => Mode::Practice(level?),
            },
            puzzle_id: self.puzzle,
            square: AnySquare::new(self.square),
            is_win: self.outcome == WinOrLoss::Win,
            is_assisted: self.assisted,
            hints: self.hints,
            time: Duration::from_millis(self.milliseconds),
            can_set_best: self.can_set_best,
        })
    }
}

pub(super) fn append(folder: &Path, record: &RoundRecord) -> io::Result<()> {
    log::append(folder, LOG_FILE, &SavedRound::of(record))
}

/// The length of the log in bytes, or 0 if there is no log.
pub(super) fn length(folder: &Path) -> u64 {
    folder.join(LOG_FILE).metadata().map_or(0, |metadata| metadata.len())
}

/// Calls `visit` for each round after the first `start` bytes of the log, oldest first. Returns a
/// warning if any line was skipped as unreadable.
pub(super) fn read_from(
    folder: &Path,
    start: u64,
    visit: impl FnMut(RoundRecord),
) -> io::Result<Option<String>> {
    log::read_from(&folder.join(LOG_FILE), start, SavedRound::into_record, visit)
}
