//! Reads and appends to the score log, `scores.jsonl`, which has one line of JSON for each finished
//! round. Existing lines are never changed.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Take, Write};
use std::path::Path;
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};

use super::files::{exists, lock_if_possible, open_if_exists, sync_folder};
use super::format::{
    LATEST_VERSION, MAX_ENTRY_BYTES, UnreadableReason, default_true, is_known_version, is_true,
    milliseconds, parse_entry,
};
use crate::round::score::{Mode, RoundRecord};
use crate::solve::{Level, ORDERS};
use crate::square::{AnySquare, Number};

pub(super) const LOG_FILE: &str = "scores.jsonl";
const READ_BUFFER_BYTES: usize = 64 * 1024;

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

/// Adds the round to the end of the log, and creates the folder and the log if necessary.
pub(super) fn append(folder: &Path, record: &RoundRecord) -> io::Result<()> {
    let path = folder.join(LOG_FILE);
    let is_new = !exists(&path)?;
    if is_new {
        fs::create_dir_all(folder)?;
    }
    let mut file = File::options().read(true).append(true).create(true).open(path)?;
    lock_if_possible(|| file.try_lock());
    // If a crash has left the last line unfinished, this round starts on a new line.
    let mut line = if ends_mid_line(&mut file)? { vec![b'\n'] } else { Vec::new() };
    serde_json::to_writer(&mut line, &SavedRound::of(record))?;
    line.push(b'\n');
    write_line(&mut file, &line)?;
    // A failed sync is ignored. The line is in the file by now, and an error would make the caller
    // write it again.
    let _ = file.sync_data();
    if is_new {
        sync_folder(folder);
    }
    Ok(())
}

/// Writes `line`, which ends in a newline, in a single write if possible. If only the newline
/// cannot be written, that counts as success, because the entry is readable and must not be written
/// twice.
fn write_line(log: &mut impl Write, line: &[u8]) -> io::Result<()> {
    let written = log.write(line)?;
    if written < line.len() {
        log.write_all(&line[written..line.len() - 1])?;
        let _ = log.write_all(b"\n");
    }
    Ok(())
}

fn ends_mid_line(file: &mut File) -> io::Result<bool> {
    let mut last = [b'\n'];
    if file.metadata()?.len() > 0 {
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
    }
    Ok(last != *b"\n")
}

/// Opens the log from byte `start` to its present end, so that lines appended later are not read.
/// Returns `None` if there is no log.
fn open_snapshot(folder: &Path, start: u64) -> io::Result<Option<Take<File>>> {
    let Some(mut file) = open_if_exists(&folder.join(LOG_FILE))? else {
        return Ok(None);
    };
    // The lock makes sure that the length falls at the end of a line. It is released at once, so
    // that a writer need not wait while the log is read.
    lock_if_possible(|| file.try_lock_shared());
    let length = file.metadata()?.len();
    let _ = file.unlock();
    file.seek(SeekFrom::Start(start))?;
    Ok(Some(file.take(length.saturating_sub(start))))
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
    mut visit: impl FnMut(RoundRecord),
) -> io::Result<Option<String>> {
    let Some(log) = open_snapshot(folder, start)? else {
        return Ok(None);
    };
    let mut reader = BufReader::with_capacity(READ_BUFFER_BYTES, log);
    let (mut damaged, mut newer) = (SkippedLines::default(), SkippedLines::default());
    let mut line = Vec::new();
    for line_number in 1.. {
        line.clear();
        let length = reader.by_ref().take(MAX_ENTRY_BYTES).read_until(b'\n', &mut line)?;
        if length == 0 {
            break;
        }
        // The rest of a line that is longer than `MAX_ENTRY_BYTES` is thrown away.
        if !line.ends_with(b"\n") {
            reader.skip_until(b'\n')?;
        }
        match parse_entry(&line, SavedRound::into_record) {
            Ok(record) => visit(record),
            Err(_) if line.trim_ascii().is_empty() => {}
            Err(UnreadableReason::Damaged) => damaged.add(line_number),
            Err(UnreadableReason::Newer) => newer.add(line_number),
        }
    }
    let mut skipped: Vec<String> = Vec::new();
    skipped.extend(damaged.describe("damaged"));
    skipped.extend(newer.describe("from a newer version"));
    if skipped.is_empty() {
        return Ok(None);
    }
    let path = folder.join(LOG_FILE);
    Ok(Some(format!(
        "skipped {} in {}. Nothing was deleted.",
        skipped.join(" and "),
        path.display()
    )))
}

/// The lines of the log that were skipped for one reason.
#[derive(Default)]
struct SkippedLines {
    /// The number of the first such line.
    first: Option<usize>,
    count: usize,
}

impl SkippedLines {
    fn add(&mut self, line: usize) {
        self.first.get_or_insert(line);
        self.count += 1;
    }

    /// Describes the lines, if there are any, as in `line 4 and 2 more (damaged)`.
    fn describe(&self, why: &str) -> Option<String> {
        let more =
            if self.count > 1 { format!(" and {} more", self.count - 1) } else { String::new() };
        self.first.map(|first| format!("line {first}{more} ({why})"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_round_is_saved_exactly_when_its_whole_entry_is_on_the_disk() {
        let line = b"{\"version\":1}\n";
        for room in 0..=line.len() {
            let mut disk = vec![0; room];
            let is_saved = write_line(&mut &mut disk[..], line).is_ok();
            assert_eq!(is_saved, disk.contains(&b'}'), "with room for {room} bytes");
        }
    }
}
