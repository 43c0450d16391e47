//! Brings the unfinished puzzles of formats 1 to 3 into format 4.
//!
//! Those formats keep the newest puzzle in `puzzle.json`, and format 3 lists all of them in
//! `puzzles.json`. The two files are renamed only after every puzzle has its own file, so an import
//! that is cut short is simply done again.

use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use serde::Deserialize;
use serde_json::Value;

use super::format::{UnreadableReason, parse_entry};
use super::puzzle::SavedPuzzle;
use super::{files, puzzle_files, rounds};
use crate::round::Progress;

const NEWEST_FILE: &str = "puzzle.json";
const LIST_FILE: &str = "puzzles.json";

/// The contents of `puzzles.json`.
#[derive(Deserialize)]
struct SavedList {
    version: u64,
    /// The length of the score log when the list was written.
    log_bytes: u64,
    puzzles: Vec<Value>,
}

/// What the old files hold.
#[derive(Default)]
pub(super) struct OldFiles {
    /// The puzzles, newest first.
    pub puzzles: Vec<Progress>,
    pub warnings: Vec<String>,
    /// The files that were found, each with the label for its new name.
    found: Vec<(PathBuf, &'static str)>,
    /// When the newer of the files was written.
    modified: Option<SystemTime>,
}

impl OldFiles {
    pub fn read(folder: &Path) -> io::Result<Self> {
        let mut old = Self::default();
        let list = old.read_file(folder.join(LIST_FILE), |bytes| {
            parse_entry(bytes, |list: SavedList| (list.version == 3).then_some(list))
        })?;
        let newest = old.read_file(folder.join(NEWEST_FILE), |bytes| {
            parse_entry(bytes, |entry: Value| Some((to_progress(&entry)?, entry)))
        })?;
        if let Some(list) = list {
            old.puzzles = list.puzzles.iter().filter_map(to_progress).collect();
            if old.puzzles.len() < list.puzzles.len() {
                old.warnings.push(format!("a puzzle in {LIST_FILE} is damaged. The file is kept."));
            }
            // `puzzle.json` repeats the list's newest entry of format 1 or 2. If it does not, a
            // release that knows no list has been played since, and may have finished puzzles.
            let repeated = list.puzzles.iter().find(|entry| entry["version"] != 3);
            if repeated == newest.as_ref().map(|(_, entry)| entry) {
                return Ok(old);
            }
            rounds::read_from(folder, list.log_bytes, |record| {
                old.puzzles.retain(|kept| Some(kept.puzzle.id()) != record.puzzle_id);
            })?;
        }
        if let Some((newest, _)) = newest {
            old.puzzles.retain(|kept| kept.puzzle.id() != newest.puzzle.id());
            old.puzzles.insert(0, newest);
        }
        Ok(old)
    }

    /// Reads one file. Returns `None` if it is missing, or after a warning if it is unreadable.
    fn read_file<T>(
        &mut self,
        path: PathBuf,
        parse: impl FnOnce(&[u8]) -> Result<T, UnreadableReason>,
    ) -> io::Result<Option<T>> {
        let Some(bytes) = files::read_if_exists(&path)? else { return Ok(None) };
        self.modified = self.modified.max(Some(path.metadata()?.modified()?));
        let parsed = parse(&bytes);
        self.warnings.extend(parsed.as_ref().err().map(|why| why.warning(&path)));
        self.found.push((path, if parsed.is_ok() { "imported" } else { "unreadable" }));
        Ok(parsed.ok())
    }

    /// Gives each puzzle its own file, unless that has been played since, and renames the old
    /// files.
    pub fn import(&self, folder: &Path) -> io::Result<()> {
        let Some(modified) = self.modified else { return Ok(()) };
        for (age, progress) in (0..).zip(&self.puzzles) {
            // Some file systems keep a time only to two seconds.
            let played_at = modified.checked_sub(Duration::from_secs(2 * age)).unwrap_or(modified);
            let path = puzzle_files::path_of(folder, &puzzle_files::key_of(&progress.puzzle.id()));
            if !path.metadata().and_then(|file| file.modified()).is_ok_and(|time| time >= played_at)
            {
                puzzle_files::write(folder, progress, played_at)?;
            }
        }
        // `puzzles.json` is renamed first, because it is read differently without `puzzle.json`.
        for (path, label) in &self.found {
            files::set_aside(path, label)?;
        }
        files::sync_folder(folder);
        Ok(())
    }
}

pub(super) fn is_needed(folder: &Path) -> bool {
    [NEWEST_FILE, LIST_FILE].iter().any(|name| folder.join(name).exists())
}

fn to_progress(entry: &Value) -> Option<Progress> {
    SavedPuzzle::deserialize(entry).ok()?.into_progress()
}
