//! The log of the daily puzzles, `daily.jsonl`. It is apart from the score log so that the menu can
//! show the days in a row without reading a long history.

use std::io;
use std::path::Path;
use std::time::Duration;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::format::{LATEST_VERSION, is_known_version, milliseconds};
use super::log;
use crate::round::days::{DayResult, Days};
use crate::round::score::Effort;

const LOG_FILE: &str = "daily.jsonl";

#[derive(Serialize, Deserialize)]
struct SavedDay {
    version: u64,
    date: Date,
    won: bool,
    hints: u32,
    milliseconds: u64,
}

pub(super) fn append(
    folder: &Path,
    date: Date,
    DayResult { is_win, effort }: DayResult,
) -> io::Result<()> {
    let (hints, milliseconds) = (effort.hints, milliseconds(effort.time));
    log::append(
        folder,
        LOG_FILE,
        &SavedDay { version: LATEST_VERSION, date, won: is_win, hints, milliseconds },
    )
}

/// Adds the saved results to `days`. Of two for one date, the first counts. Returns a warning if any
/// line was skipped as unreadable.
pub(super) fn read_into(folder: &Path, days: &mut Days) -> io::Result<Option<String>> {
    let accept = |saved: SavedDay| is_known_version(saved.version).then_some(saved);
    log::read_from(&folder.join(LOG_FILE), 0, accept, |saved| {
        let effort = Effort { time: Duration::from_millis(saved.milliseconds), hints: saved.hints };
        days.entry(saved.date).or_insert(DayResult { is_win: saved.won, effort });
    })
}
