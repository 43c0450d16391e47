//! Saves the game's data between runs: a log of finished rounds, and the unfinished puzzles.
//!
//! A failure to read or write never stops the game. It becomes a warning, and what could not be
//! written stays in memory until the game ends. `docs/saved-data.md` describes the files.

mod files;
mod format;
mod puzzle;
mod puzzle_files;
mod rounds;

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::io;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use self::puzzle_files::PuzzleFiles;
use crate::game::{MOST_KEPT, SaveOutcome, Store};
use crate::round::Progress;
use crate::round::score::{RoundRecord, Stats};
use crate::text::printable;

/// The kinds of warning. A warning is not repeated while one of its kind has been given.
#[derive(PartialEq, Eq, Hash)]
enum WarningKind {
    /// The data folder could not be read or written.
    Folder,
    /// Some lines of the score log could not be read.
    SkippedRounds,
    UnreadablePuzzle,
}

/// The [`Store`] that keeps rounds and puzzles in the data folder.
pub(crate) struct Saves {
    /// The data folder, or `None` under `--no-save` or if there is no home folder.
    folder: Option<PathBuf>,
    /// The rounds that could not be written, oldest first. They still count in this run's scores.
    unsaved_rounds: Vec<RoundRecord>,
    /// The puzzles that could not be written, newest first.
    unsaved_puzzles: Vec<Progress>,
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
            unsaved_puzzles: Vec::new(),
            warnings,
            warnings_given: HashMap::new(),
        }
    }

    /// Deletes the half-written files of games that were killed while they saved.
    pub fn without_stale_drafts(self) -> Self {
        if let Some(folder) = &self.folder {
            files::delete_stale_drafts(folder);
        }
        self
    }

    /// Queues the warning, unless one of its kind has been given already.
    fn warn(&mut self, kind: WarningKind, warning: String) {
        if let Entry::Vacant(slot) = self.warnings_given.entry(kind) {
            self.warnings.push(slot.insert(printable(&warning)).clone());
        }
    }

    fn read_puzzle_files(&mut self) -> PuzzleFiles {
        let puzzle_files = self.try_in_folder(PuzzleFiles::read).unwrap_or_default();
        for file in &puzzle_files.unreadable {
            self.warn(WarningKind::UnreadablePuzzle, file.warning());
        }
        puzzle_files
    }

    /// Keeps a puzzle that could not be written, and drops the oldest if there are too many.
    fn keep_in_memory(&mut self, unfinished: Progress) -> SaveOutcome {
        self.unsaved_puzzles.insert(0, unfinished);
        let mut dropped = None;
        if self.unsaved_puzzles.len() > MOST_KEPT {
            dropped = self.unsaved_puzzles.pop().map(|oldest| oldest.puzzle);
        }
        SaveOutcome { is_saved: false, dropped, outdated_warning: None }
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
        let files = [rounds::LOG_FILE, puzzle_files::NEWEST_FILE, puzzle_files::LIST_FILE];
        !files.iter().any(|file| folder.join(file).exists())
    }

    fn add_round(&mut self, record: RoundRecord) {
        // Rounds that could not be written earlier are tried again first, because the disk may have
        // room by now.
        self.unsaved_rounds.push(record);
        while let Some(oldest) = self.unsaved_rounds.first().cloned()
            && self.try_in_folder(|folder| rounds::append(folder, &oldest)).is_some()
        {
            self.unsaved_rounds.remove(0);
        }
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

    fn kept(&mut self) -> Vec<Progress> {
        let mut all = self.unsaved_puzzles.clone();
        for saved in self.read_puzzle_files().all() {
            if all.iter().all(|newer| newer.puzzle != saved.puzzle) {
                all.push(saved);
            }
        }
        all
    }

    fn kept_with_id(&mut self, id: &str) -> Option<Progress> {
        match self.unsaved_puzzles.iter().find(|unsaved| unsaved.puzzle.id() == id) {
            Some(unsaved) => Some(unsaved.clone()),
            None => self.read_puzzle_files().with_id(id),
        }
    }

    fn keep(&mut self, unfinished: Progress) -> SaveOutcome {
        let was_unsaved =
            self.unsaved_puzzles.iter().any(|unsaved| unsaved.puzzle == unfinished.puzzle);
        self.unsaved_puzzles.retain(|unsaved| unsaved.puzzle != unfinished.puzzle);
        let Some(dropped) = self.try_in_folder(|folder| puzzle_files::keep(folder, &unfinished))
        else {
            return self.keep_in_memory(unfinished);
        };
        // A puzzle that could not be written before is now saved. If no round is waiting either,
        // the warning that the folder cannot be used is withdrawn.
        let mut outdated_warning = None;
        if was_unsaved && self.unsaved_rounds.is_empty() {
            outdated_warning = self.warnings_given.remove(&WarningKind::Folder);
        }
        SaveOutcome {
            is_saved: true,
            dropped: dropped.map(|oldest| oldest.puzzle),
            outdated_warning,
        }
    }

    fn forget(&mut self, id: &str) {
        self.unsaved_puzzles.retain(|unsaved| unsaved.puzzle.id() != id);
        self.try_in_folder(|folder| puzzle_files::forget(folder, id));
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
