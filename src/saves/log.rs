//! Reads and appends to a log: a file with one line of JSON for each entry. Existing lines are never
//! changed.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Take, Write};
use std::path::Path;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::files::{exists, lock_if_possible, open_if_exists, sync_folder};
use super::format::{MAX_ENTRY_BYTES, UnreadableReason, parse_entry};

const READ_BUFFER_BYTES: usize = 64 * 1024;

/// Adds the entry to the end of the log, and creates the folder and the log if necessary.
pub(super) fn append(folder: &Path, name: &str, entry: &impl Serialize) -> io::Result<()> {
    let path = folder.join(name);
    let is_new = !exists(&path)?;
    if is_new {
        fs::create_dir_all(folder)?;
    }
    let mut file = File::options().read(true).append(true).create(true).open(path)?;
    lock_if_possible(|| file.try_lock());
    // If a crash has left the last line unfinished, this entry starts on a new line.
    let mut line = if ends_mid_line(&mut file)? { vec![b'\n'] } else { Vec::new() };
    serde_json::to_writer(&mut line, entry)?;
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
fn open_snapshot(path: &Path, start: u64) -> io::Result<Option<Take<File>>> {
    let Some(mut file) = open_if_exists(path)? else {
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

/// Calls `visit` for each entry that `accept` takes, from byte `start` on. Returns a
/// warning if any line was skipped as unreadable.
pub(super) fn read_from<Entry: DeserializeOwned, T>(
    path: &Path,
    start: u64,
    accept: fn(Entry) -> Option<T>,
    mut visit: impl FnMut(T),
) -> io::Result<Option<String>> {
    let Some(log) = open_snapshot(path, start)? else {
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
        match parse_entry(&line, accept) {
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
