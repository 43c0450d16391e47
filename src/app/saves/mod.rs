//! The data folder: the log of finished rounds, and the unfinished puzzle.

mod files;
mod format;
mod puzzle;
mod rounds;

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Take};
use std::path::{Path, PathBuf};
use std::thread::JoinHandle;

use etcetera::BaseStrategy;

use crate::game::score::{Record, Stats};
use crate::game::{Store, Unfinished};
use crate::square::text::printable;

/// Each kind of trouble is told once in a run.
#[derive(PartialEq, Eq, Hash)]
enum Trouble {
    Folder,
    SkippedRounds,
    UnreadablePuzzle,
}

type Thread<T> = JoinHandle<io::Result<T>>;
/// The figures of the log, and any warning about it.
type Counted = (Stats, Option<String>);

pub(super) struct Saves {
    /// `None` if nothing is to be read or written.
    folder: Option<PathBuf>,
    /// What could not be written still counts for this run.
    unsaved_rounds: Vec<Record>,
    unsaved_puzzle: Option<Unfinished>,
    /// While a long log is counted: the thread, and the rounds that it will not have.
    counting: Option<(Thread<Counted>, Vec<Record>)>,
    /// While a long log is searched for the puzzle in play.
    seeking: Option<Thread<bool>>,
    warnings: Vec<String>,
    told: HashSet<Trouble>,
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
            unsaved_puzzle: None,
            counting: None,
            seeking: None,
            warnings,
            told: HashSet::new(),
        }
    }

    /// Clears away what a killed game has left behind.
    pub fn swept(self) -> Self {
        self.folder.as_deref().inspect(|folder| files::sweep(folder));
        self
    }

    fn warn(&mut self, trouble: Trouble, warning: String) {
        if self.told.insert(trouble) {
            self.warnings.push(printable(&warning));
        }
    }

    /// The log, if reading it would take long enough to notice.
    fn long_log(&mut self) -> Option<Take<File>> {
        const LONG: u64 = 2 << 20;
        self.in_folder(rounds::snapshot)?.filter(|log| log.limit() > LONG)
    }

    fn with_rounds(&mut self, (mut stats, warning): Counted, since: &[Record]) -> Stats {
        if let Some(warning) = warning {
            self.warn(Trouble::SkippedRounds, warning);
        }
        since.iter().for_each(|record| _ = stats.add(record));
        stats
    }

    /// Does something in the folder, if there is one, and turns a failure into a warning.
    fn in_folder<T>(&mut self, action: impl FnOnce(&Path) -> io::Result<T>) -> Option<T> {
        let folder = self.folder.clone()?;
        let warning =
            |error| format!("scores and puzzles cannot be kept in {}: {error}.", folder.display());
        action(&folder).map_err(|error| self.warn(Trouble::Folder, warning(error))).ok()
    }
}

impl Store for Saves {
    fn is_empty(&self) -> bool {
        let is_saved = |folder: &PathBuf| {
            [rounds::FILE, puzzle::FILE].iter().any(|file| folder.join(file).exists())
        };
        !self.folder.as_ref().is_some_and(is_saved)
    }

    fn add_round(&mut self, record: Record) {
        if let Some((_, since)) = &mut self.counting {
            since.push(record.clone());
        }
        // Earlier failures are tried again: the disk may have room by now.
        self.unsaved_rounds.push(record);
        while let Some(oldest) = self.unsaved_rounds.first().cloned()
            && self.in_folder(|folder| rounds::append(folder, &oldest)).is_some()
        {
            self.unsaved_rounds.remove(0);
        }
    }

    fn stats(&mut self) -> Stats {
        let counted = self.in_folder(|folder| {
            rounds::snapshot(folder)?.map(|log| rounds::read(log, folder)).transpose()
        });
        let since = self.unsaved_rounds.clone();
        self.with_rounds(counted.flatten().unwrap_or_default(), &since)
    }

    fn prepare(&mut self, id: Option<&str>, needs_stats: bool) {
        let (Some(folder), Some(log)) = (self.folder.clone(), self.long_log()) else {
            return;
        };
        if needs_stats && self.counting.is_none() {
            let since = self.unsaved_rounds.clone();
            self.counting =
                meanwhile(move || rounds::read(log, &folder)).map(|thread| (thread, since));
        }
        self.seeking = id
            .map(String::from)
            .zip(self.long_log())
            .and_then(|(id, log)| meanwhile(move || rounds::mentions(log, &id)));
    }

    fn has_finished(&mut self, id: &str) -> bool {
        let sought = self.seeking.take().and_then(|thread| thread.join().ok());
        let seek = |folder: &Path| {
            sought.unwrap_or_else(|| {
                rounds::snapshot(folder)?.map_or(Ok(false), |log| rounds::mentions(log, id))
            })
        };
        self.in_folder(seek) == Some(true)
            || self.unsaved_rounds.iter().any(|record| record.puzzle_id.as_deref() == Some(id))
    }

    fn stats_at_hand(&mut self) -> Option<Stats> {
        if self.counting.is_none() {
            return Some(self.stats());
        }
        let (thread, since) = self.counting.take_if(|(thread, _)| thread.is_finished())?;
        let counted = thread.join().ok()?;
        let counted = self.in_folder(|_| counted)?;
        Some(self.with_rounds(counted, &since))
    }

    fn unfinished(&mut self) -> Option<Unfinished> {
        self.unsaved_puzzle.clone().or_else(|| {
            let saved = self.in_folder(puzzle::read)??;
            saved.map_err(|warning| self.warn(Trouble::UnreadablePuzzle, warning)).ok()
        })
    }

    fn keep_unfinished(&mut self, unfinished: Unfinished) -> bool {
        let is_saved = self.in_folder(|folder| puzzle::write(folder, &unfinished)).is_some();
        self.unsaved_puzzle = (!is_saved).then_some(unfinished);
        is_saved
    }

    fn forget(&mut self, id: &str) {
        self.unsaved_puzzle.take_if(|unfinished| unfinished.task.id() == id);
        self.in_folder(|folder| puzzle::remove(folder, id));
    }

    fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }
}

fn meanwhile<T: Send + 'static>(
    work: impl FnOnce() -> io::Result<T> + Send + 'static,
) -> Option<Thread<T>> {
    std::thread::Builder::new().spawn(work).ok()
}

fn data_folder() -> Option<PathBuf> {
    let named = std::env::var_os("MAGIC_SQUARE_DIR").filter(|folder| !folder.is_empty());
    named.map(PathBuf::from).or_else(|| {
        let platform = etcetera::base_strategy::choose_native_strategy().ok()?;
        Some(platform.data_dir().join(env!("CARGO_PKG_NAME")))
    })
}
