//! `scores.jsonl`: one line for each finished round. It is only ever appended to.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Take, Write};
use std::path::Path;
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};

use super::files::{exists, lock_if_possible, open_if_there, sync};
use super::format::{MAX_ENTRY, Unreadable, is_known, is_yes, milliseconds, parse, version, yes};
use crate::game::score::{Mode, Record, Stats};
use crate::puzzle::{Level, ORDERS};
use crate::square::{AnySquare, Number, Square};

pub(super) const FILE: &str = "scores.jsonl";

#[derive(Serialize, Deserialize)]
struct Entry<Value> {
    version: u64,
    /// No figure depends on it yet, so it is not parsed.
    #[serde(skip_deserializing)]
    at: Option<String>,
    mode: SavedMode,
    order: usize,
    level: Option<String>,
    #[serde(skip_deserializing)]
    puzzle: Option<String>,
    square: Vec<Value>,
    outcome: WinOrLoss,
    assisted: bool,
    hints: u32,
    milliseconds: u64,
    #[serde(default = "yes", skip_serializing_if = "is_yes")]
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

impl Entry<Number> {
    fn of(record: &Record) -> Self {
        Self {
            version: version(!matches!(record.mode, Mode::Practice(_))),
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
}

impl<Value> Entry<Value> {
    fn into_record(self, square: fn(usize, Vec<Value>) -> AnySquare) -> Option<Record> {
        if !is_known(self.version)
            || !ORDERS.contains(&self.order)
            || self.square.len() != self.order * self.order
        {
            return None;
        }
        let level = self.level.as_deref().and_then(Level::named);
        Some(Record {
            mode: match self.mode {
                SavedMode::Entry => Mode::Entry,
                SavedMode::Preset => Mode::Preset,
                SavedMode::Puzzle => Mode::Puzzle(level?),
                SavedMode::Practice => Mode::Practice(level?),
            },
            puzzle_id: self.puzzle,
            square: square(self.order, self.square),
            is_win: self.outcome == WinOrLoss::Win,
            is_assisted: self.assisted,
            hints: self.hints,
            time: Duration::from_millis(self.milliseconds),
            can_set_best: self.can_set_best,
        })
    }
}

pub(super) fn append(folder: &Path, record: &Record) -> io::Result<()> {
    let path = folder.join(FILE);
    let is_new = !exists(&path)?;
    if is_new {
        fs::create_dir_all(folder)?;
    }
    let mut file = File::options().read(true).append(true).create(true).open(path)?;
    lock_if_possible(|| file.try_lock());
    // A line that a crash has torn must not swallow this one.
    let mut line = if ends_mid_line(&mut file)? { vec![b'\n'] } else { Vec::new() };
    serde_json::to_writer(&mut line, &Entry::of(record))?;
    line.push(b'\n');
    file.write_all(&line)?;
    // The line is in the file by now, so a disk that cannot sync is no reason to write it twice.
    let _ = file.sync_data();
    if is_new {
        sync(folder);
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

/// The log as it stands now. What is appended later is no part of it.
pub(super) fn snapshot(folder: &Path) -> io::Result<Option<Take<File>>> {
    let Some(file) = open_if_there(&folder.join(FILE))? else {
        return Ok(None);
    };
    // Only for as long as it takes to find the end of a whole line: a writer must not wait for a reader.
    lock_if_possible(|| file.try_lock_shared());
    let length = file.metadata()?.len();
    let _ = file.unlock();
    Ok(Some(file.take(length)))
}

/// Whether the log has a round with this ID. It parses nothing, so it is many times quicker than [`read`].
pub(super) fn mentions(mut log: Take<File>, id: &str) -> io::Result<bool> {
    let quoted = format!("\"{id}\"");
    let mut window = Vec::new();
    while log.by_ref().take(MAX_ENTRY).read_to_end(&mut window)? > 0 {
        if memchr::memmem::find(&window, quoted.as_bytes()).is_some() {
            return Ok(true);
        }
        window.drain(..window.len().saturating_sub(quoted.len()));
    }
    Ok(false)
}

/// The figures, and a warning if any line was skipped.
pub(super) fn read(log: Take<File>, folder: &Path) -> io::Result<(Stats, Option<String>)> {
    let (mut reader, mut stats) = (BufReader::with_capacity(1 << 16, log), Stats::default());
    let (mut line, mut damaged, mut newer) = (Vec::new(), Skipped::default(), Skipped::default());
    for number in 1.. {
        line.clear();
        match reader.by_ref().take(MAX_ENTRY).read_until(b'\n', &mut line)? as u64 {
            0 => break,
            MAX_ENTRY if !line.ends_with(b"\n") => _ = reader.skip_until(b'\n')?,
            _ => {}
        }
        match record(&line) {
            Ok(record) => _ = stats.add(&record),
            Err(_) if line.trim_ascii().is_empty() => {}
            Err(Unreadable::Damaged) => damaged.add(number),
            Err(Unreadable::Newer) => newer.add(number),
        }
    }
    let skipped: Vec<String> =
        [damaged.describe("damaged"), newer.describe("from a newer version")]
            .into_iter()
            .flatten()
            .collect();
    let warning = || {
        format!(
            "skipped {} in {}. Nothing was deleted.",
            skipped.join(" and "),
            folder.join(FILE).display()
        )
    };
    Ok((stats, (!skipped.is_empty()).then(warning)))
}

/// Nearly every line holds whole numbers, and those are read faster as such.
fn record(line: &[u8]) -> Result<Record, Unreadable> {
    let of_wholes =
        |order: usize, values: Vec<i32>| AnySquare::Whole(Square::from_values(order, values));
    parse(line, |entry: Entry<i32>| entry.into_record(of_wholes)).or_else(|_| {
        parse(line, |entry: Entry<Number>| entry.into_record(|_, values| AnySquare::new(values)))
    })
}

#[derive(Default)]
struct Skipped {
    first: Option<usize>,
    count: usize,
}

impl Skipped {
    fn add(&mut self, line: usize) {
        self.first.get_or_insert(line);
        self.count += 1;
    }

    fn describe(&self, why: &str) -> Option<String> {
        let more =
            if self.count > 1 { format!(" and {} more", self.count - 1) } else { String::new() };
        self.first.map(|first| format!("line {first}{more} ({why})"))
    }
}
