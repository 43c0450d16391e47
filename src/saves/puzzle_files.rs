//! Reads and writes the two files that hold the unfinished puzzles.
//!
//! Older releases know only `puzzle.json`, so it holds the newest puzzle that they can read.
//! `puzzles.json` lists all the puzzles, and exists only if `puzzle.json` is not enough.

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::files::{exists, lock_folder, open_if_exists, replace, set_aside};
use super::format::{LATEST_VERSION, MAX_ENTRY_BYTES, UnreadableReason, parse_entry};
use super::puzzle::SavedPuzzle;
use super::rounds;
use crate::game::MOST_KEPT;
use crate::round::Progress;

pub(super) const NEWEST_FILE: &str = "puzzle.json";
pub(super) const LIST_FILE: &str = "puzzles.json";

/// The contents of `puzzles.json`.
#[derive(Serialize, Deserialize)]
struct SavedPuzzleList {
    version: u64,
    /// The length of the score log, the file that records each finished round, when the list was
    /// written. The rounds after that point show which puzzles an older release has finished since.
    log_bytes: u64,
    puzzles: Vec<Value>,
}

/// The puzzles of both files, merged into one list.
#[derive(Default)]
pub(super) struct PuzzleFiles {
    /// The puzzles, newest first. They stay as JSON, so that an entry that this release cannot read
    /// is not lost when the list is written back.
    entries: Vec<Value>,
    pub unreadable: Vec<UnreadableFile>,
}

/// A puzzle file that is damaged or comes from a newer release.
pub(super) struct UnreadableFile {
    path: PathBuf,
    why: UnreadableReason,
}

impl UnreadableFile {
    pub fn warning(&self) -> String {
        let why = match self.why {
            UnreadableReason::Newer => "is from a newer version",
            UnreadableReason::Damaged => "is damaged",
        };
        format!(
            "{} {why}, so its puzzles cannot be continued. The file is kept.",
            self.path.display()
        )
    }
}

impl PuzzleFiles {
    pub fn read(folder: &Path) -> io::Result<Self> {
        let mut files = Self::default();
        let newest = files.read_file(folder.join(NEWEST_FILE), |entry: Value| {
            to_unfinished(&entry).map(|_| entry)
        })?;
        let list = files.read_file(folder.join(LIST_FILE), |list: SavedPuzzleList| {
            if list.version == LATEST_VERSION { Some(list) } else { None }
        })?;
        if let Some(list) = list {
            files.entries = list.puzzles;
            // An older release changes `puzzle.json` and the log, but not the list. If the two
            // files agree, the list is up to date. Otherwise the puzzles that have been finished
            // since are removed from it.
            if files.entry_for_older_releases() == newest.as_ref() {
                return Ok(files);
            }
            rounds::read_from(folder, list.log_bytes, |record| {
                if let Some(id) = record.puzzle_id {
                    files.remove(&id);
                }
            })?;
        }
        if let Some(newest) = newest {
            files.put_first(newest);
        }
        Ok(files)
    }

    /// Reads one JSON file. Returns `None` if it is missing or its contents are invalid, and in the
    /// second case adds it to `self.unreadable`.
    fn read_file<Json: DeserializeOwned>(
        &mut self,
        path: PathBuf,
        accept: impl FnOnce(Json) -> Option<Json>,
    ) -> io::Result<Option<Json>> {
        let Some(file) = open_if_exists(&path)? else {
            return Ok(None);
        };
        let mut bytes = Vec::new();
        file.take(MAX_ENTRY_BYTES).read_to_end(&mut bytes)?;
        match parse_entry(&bytes, accept) {
            Ok(json) => Ok(Some(json)),
            Err(why) => {
                self.unreadable.push(UnreadableFile { path, why });
                Ok(None)
            }
        }
    }

    /// The puzzles that this release can read, newest first.
    pub fn all(&self) -> Vec<Progress> {
        self.entries.iter().filter_map(to_unfinished).collect()
    }

    pub fn with_id(&self, id: &str) -> Option<Progress> {
        to_unfinished(self.entries.iter().find(|entry| entry["id"] == id)?)
    }

    fn remove(&mut self, id: &str) {
        self.entries.retain(|entry| entry["id"] != id);
    }

    /// Makes `entry` the newest, and removes any earlier entry with its ID.
    fn put_first(&mut self, entry: Value) {
        self.remove(entry["id"].as_str().unwrap_or_default());
        self.entries.insert(0, entry);
    }

    /// The entry that belongs in `puzzle.json`: the newest one in format 1 or 2, which are the
    /// formats that older releases can read.
    fn entry_for_older_releases(&self) -> Option<&Value> {
        self.entries.iter().find(|entry| entry["version"] == 1 || entry["version"] == 2)
    }

    /// Writes or removes both files. The list is written first, so that it still holds every puzzle
    /// if the game is killed between the two writes.
    fn write(&self, folder: &Path) -> io::Result<()> {
        for file in &self.unreadable {
            set_aside(&file.path)?;
        }
        let newest = self.entry_for_older_releases();
        let entries_in_newest_file = if newest.is_some() { 1 } else { 0 };
        let needs_list = self.entries.len() > entries_in_newest_file;
        if needs_list {
            let log_bytes = rounds::length(folder);
            let list = SavedPuzzleList {
                version: LATEST_VERSION,
                log_bytes,
                puzzles: self.entries.clone(),
            };
            replace(folder, LIST_FILE, &(serde_json::to_string(&list)? + "\n"))?;
        }
        match newest {
            Some(entry) => {
                // A JSON `Value` sorts its keys, so `SavedPuzzle` restores the order of the fields.
                let in_field_order = serde_json::to_string(&SavedPuzzle::deserialize(entry)?)?;
                replace(folder, NEWEST_FILE, &(in_field_order + "\n"))?;
            }
            None => remove_if_exists(&folder.join(NEWEST_FILE))?,
        }
        if !needs_list {
            remove_if_exists(&folder.join(LIST_FILE))?;
        }
        Ok(())
    }
}

/// Saves the puzzle as the newest. Returns the oldest puzzle if that was dropped to make room.
pub(super) fn keep(folder: &Path, unfinished: &Progress) -> io::Result<Option<Progress>> {
    fs::create_dir_all(folder)?;
    let _lock = lock_folder(folder);
    let mut files = PuzzleFiles::read(folder)?;
    files.put_first(serde_json::to_value(SavedPuzzle::of(unfinished))?);
    let oldest = if files.entries.len() > MOST_KEPT { files.entries.pop() } else { None };
    files.write(folder)?;
    Ok(oldest.as_ref().and_then(to_unfinished))
}

/// Removes the puzzle with this ID from the files, if it is there.
pub(super) fn forget(folder: &Path, id: &str) -> io::Result<()> {
    let _lock = lock_folder(folder);
    let mut files = PuzzleFiles::read(folder)?;
    if files.with_id(id).is_none() {
        return Ok(());
    }
    files.remove(id);
    files.write(folder)
}

fn to_unfinished(entry: &Value) -> Option<Progress> {
    SavedPuzzle::deserialize(entry).ok()?.into_unfinished()
}

fn remove_if_exists(path: &Path) -> io::Result<()> {
    if exists(path)? { fs::remove_file(path) } else { Ok(()) }
}
