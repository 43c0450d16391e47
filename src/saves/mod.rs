//! Saves the game's data between runs: a log of finished rounds, and the unfinished puzzles.
//!
//! A failure to read or write never stops the game. It becomes a warning, and what could not be
//! written stays in memory until the game ends. `docs/saved-data.md` describes the files.

mod days;
mod files;
mod format;
mod import;
mod log;
mod puzzle;
mod puzzle_files;
mod rounds;

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use etcetera::BaseStrategy;
use jiff::civil::Date;

use crate::game::{Missing, PuzzleKey, SaveOutcome, Store};
use crate::round::Progress;
use crate::round::days::{DayResult, Days};
use crate::round::score::{RoundRecord, Stats};
use crate::text::printable;
use import::OldFiles;
use puzzle_files::key_of;

/// The kinds of warning. A warning is not repeated while one of its kind has been given.
#[derive(PartialEq, Eq, Hash)]
enum WarningKind {
    /// The data folder could not be read or written.
    Folder,
    /// Some lines of the score log could not be read.
    SkippedRounds,
    /// Some lines of the log of daily puzzles could not be read.
    SkippedDays,
}

/// The [`Store`] that keeps rounds and puzzles in the data folder.
pub(crate) struct Saves {
    /// The data folder, or `None` under `--no-save` or if there is no home folder.
    folder: Option<PathBuf>,
    /// The rounds that could not be written, oldest first. They still count in this run's scores.
    unsaved_rounds: Vec<RoundRecord>,
    /// The puzzles that could not be written, newest first.
    unsaved_puzzles: Vec<Progress>,
    /// The results of daily puzzles that could not be written.
    unsaved_days: Days,
    /// The puzzles whose files have turned out to be unreadable.
    unreadable_puzzles: HashSet<PuzzleKey>,
    /// The warnings that the game has not taken yet.
    warnings: Vec<String>,
    /// The text of each warning given so far, so that it is not repeated and can be withdrawn.
    warnings_given: HashMap<WarningKind, String>,
}

impl Saves {
    pub fn new(no_save: bool) -> Self {
        let folder = if no_save { None } else { data_folder() };
        let mut warnings = Vec::new();
        if folder.is_none() && !no_save {
            warnings.push(
                "there is no home folder to keep scores in. Set MAGIC_SQUARE_DIR to a folder."
                    .into(),
            );
        }
        Self {
            folder,
            unsaved_rounds: Vec::new(),
            unsaved_days: Days::new(),
            unsaved_puzzles: Vec::new(),
            unreadable_puzzles: HashSet::new(),
            warnings,
            warnings_given: HashMap::new(),
        }
    }

    /// Opens the folder for a game. That deletes the half-written files of games that were killed
    /// while they saved, and imports the puzzles of older formats.
    pub fn for_game(no_save: bool) -> Self {
        let mut saves = Self::new(no_save);
        if let Some(folder) = saves.folder.clone() {
            files::delete_stale_drafts(&folder);
            if import::is_needed(&folder) {
                saves.import_old_files(&folder);
            }
        }
        saves
    }

    /// If the old puzzles cannot be written in the new format, they are offered from memory.
    fn import_old_files(&mut self, folder: &Path) {
        let _lock = files::lock_folder(folder);
        let Some(old) = self.try_in_folder(OldFiles::read) else { return };
        self.warnings.extend(old.warnings.iter().map(|warning| printable(warning)));
        if self.try_in_folder(|folder| old.import(folder)).is_none() {
            let written = self.kept();
            self.unsaved_puzzles = old.puzzles;
            self.unsaved_puzzles
                .retain(|progress| !written.contains(&key_of(&progress.puzzle.id())));
        }
    }

    /// Writes the rounds and the daily results that are waiting, oldest first. Those that fail stay
    /// for the next time, when the disk may have room.
    fn write_results(&mut self) {
        while let Some(oldest) = self.unsaved_rounds.first().cloned()
            && self.try_in_folder(|folder| rounds::append(folder, &oldest)).is_some()
        {
            self.unsaved_rounds.remove(0);
        }
        while let Some((&date, &result)) = self.unsaved_days.first_key_value()
            && self.try_in_folder(|folder| days::append(folder, date, result)).is_some()
        {
            self.unsaved_days.remove(&date);
        }
    }

    /// Queues the warning, unless one of its kind has been given already.
    fn warn(&mut self, kind: WarningKind, warning: String) {
        if let Entry::Vacant(slot) = self.warnings_given.entry(kind) {
            self.warnings.push(slot.insert(printable(&warning)).clone());
        }
    }

    /// Removes a puzzle from those that are only in memory, and returns whether it was there.
    fn drop_unsaved(&mut self, id: &str) -> bool {
        self.unsaved_puzzles.extract_if(.., |progress| progress.puzzle.id() == id).count() > 0
    }

    /// Renames the puzzle's file if it could not be read, so that it is not overwritten or deleted.
    fn set_aside_if_unreadable(&mut self, id: &str) {
        let key = key_of(id);
        if self.unreadable_puzzles.remove(&key) {
            self.try_in_folder(|folder| {
                files::set_aside(&puzzle_files::path_of(folder, &key), "unreadable")
            });
        }
    }

    /// Runs `action` on the data folder. Returns `None` if there is no folder, or if the action
    /// fails, which also gives a warning.
    fn try_in_folder<T>(&mut self, action: impl FnOnce(&Path) -> io::Result<T>) -> Option<T> {
        let folder = self.folder.clone()?;
        match action(&folder) {
            Ok(value) => Some(value),
            Err(error) => {
                let warning =
                    format!("scores and puzzles cannot be kept in {}: {error}.", folder.display());
                self.warn(WarningKind::Folder, warning);
                None
            }
        }
    }
}

impl Store for Saves {
    fn is_empty(&self) -> bool {
        let Some(folder) = &self.folder else { return true };
        ![rounds::LOG_FILE, puzzle_files::FOLDER].iter().any(|name| folder.join(name).exists())
    }

    fn add_round(&mut self, record: RoundRecord) {
        self.unsaved_rounds.push(record);
        self.write_results();
    }

    fn stats(&mut self) -> Stats {
        let mut stats = Stats::default();
        let read_all =
            |folder: &Path| rounds::read_from(folder, 0, |record| _ = stats.add(&record));
        let skipped_lines_warning = self.try_in_folder(read_all).flatten();
        if let Some(warning) = skipped_lines_warning {
            self.warn(WarningKind::SkippedRounds, warning);
        }
        for record in &self.unsaved_rounds {
            stats.add(record);
        }
        stats
    }

    fn days(&mut self) -> Days {
        let mut all = self.unsaved_days.clone();
        if let Some(warning) =
            self.try_in_folder(|folder| days::read_into(folder, &mut all)).flatten()
        {
            self.warn(WarningKind::SkippedDays, warning);
        }
        all
    }

    fn add_day(&mut self, date: Date, result: DayResult) {
        self.unsaved_days.entry(date).or_insert(result);
        self.write_results();
    }

    fn log_end(&self) -> u64 {
        self.folder.as_deref().map_or(0, rounds::length)
    }

    fn was_finished_since(&self, id: &str, log_end: u64) -> bool {
        let Some(folder) = &self.folder else { return false };
        let mut is_finished = false;
        // A log that cannot be read is reported when the scores are read or written.
        let _ = rounds::read_from(folder, log_end, |record| {
            is_finished |= record.puzzle_id.as_deref() == Some(id);
        });
        is_finished
    }

    fn kept(&mut self) -> Vec<PuzzleKey> {
        let unsaved: Vec<PuzzleKey> =
            self.unsaved_puzzles.iter().map(|progress| key_of(&progress.puzzle.id())).collect();
        let mut saved = self.try_in_folder(puzzle_files::list).unwrap_or_default();
        saved.retain(|key| !unsaved.contains(key));
        [unsaved, saved].concat()
    }

    fn open(&mut self, key: &PuzzleKey) -> Result<Progress, Missing> {
        if let Some(unsaved) =
            self.unsaved_puzzles.iter().find(|progress| key_of(&progress.puzzle.id()) == *key)
        {
            return Ok(unsaved.clone());
        }
        let path = puzzle_files::path_of(self.folder.as_deref().ok_or(Missing::Finished)?, key);
        let bytes =
            self.try_in_folder(|_| files::read_if_exists(&path)).ok_or(Missing::Unreadable)?;
        puzzle_files::parse(&bytes.ok_or(Missing::Finished)?, key).map_err(|why| {
            if self.unreadable_puzzles.insert(key.clone()) {
                self.warnings.push(printable(&why.warning(&path)));
            }
            Missing::Unreadable
        })
    }

    fn kept_with_id(&mut self, id: &str) -> Option<Progress> {
        self.open(&key_of(id)).ok()
    }

    fn keep(&mut self, progress: Progress) -> SaveOutcome {
        let id = progress.puzzle.id();
        let was_unsaved = self.drop_unsaved(&id);
        self.set_aside_if_unreadable(&id);
        let written = self.try_in_folder(|folder| {
            fs::create_dir_all(folder)?;
            let _lock = files::lock_folder(folder);
            puzzle_files::write(folder, &progress, SystemTime::now())
        });
        if written.is_none() {
            self.unsaved_puzzles.insert(0, progress);
            return SaveOutcome { is_saved: false, outdated_warning: None };
        }
        // A puzzle that could not be written before is now saved. If no round is waiting either,
        // the warning that the folder cannot be used is withdrawn.
        let mut outdated_warning = None;
        if was_unsaved && self.unsaved_rounds.is_empty() {
            outdated_warning = self.warnings_given.remove(&WarningKind::Folder);
        }
        SaveOutcome { is_saved: true, outdated_warning }
    }

    fn forget(&mut self, id: &str) {
        self.drop_unsaved(id);
        self.set_aside_if_unreadable(id);
        self.try_in_folder(|folder| {
            let path = puzzle_files::path_of(folder, &key_of(id));
            if files::exists(&path)? { fs::remove_file(path) } else { Ok(()) }
        });
    }

    fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }
}

/// The folder that `MAGIC_SQUARE_DIR` names, or else the system's usual place for a program's data,
/// such as `~/.local/share/magic-square`.
fn data_folder() -> Option<PathBuf> {
    let named = std::env::var_os("MAGIC_SQUARE_DIR").filter(|folder| !folder.is_empty());
    named.map(PathBuf::from).or_else(|| {
        let platform = etcetera::base_strategy::choose_native_strategy().ok()?;
        Some(platform.data_dir().join(env!("CARGO_PKG_NAME")))
    })
}
