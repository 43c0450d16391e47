//! The interface to what the game saves between runs: finished rounds, and "kept" puzzles, which
//! are the unfinished ones that can be continued.

use jiff::civil::Date;

use crate::round::Progress;
use crate::round::days::{DayResult, Days};
use crate::round::score::{RoundRecord, Stats};

/// What the store calls a kept puzzle, so that it can be listed without being read.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct PuzzleKey(pub String);

/// Why a puzzle that was listed does not open.
pub(crate) enum Missing {
    /// It is gone, as when another copy of the program has finished it.
    Finished,
    Unreadable,
}

/// What came of keeping a puzzle.
pub(crate) struct SaveOutcome {
    /// Whether the puzzle was written to disk, so that it outlasts this run.
    pub is_saved: bool,
    /// A warning that no longer holds, now that saving works again.
    pub outdated_warning: Option<String>,
}

/// Saves rounds and unfinished puzzles. A failure never stops the game, but becomes a warning.
pub(crate) trait Store {
    /// Whether nothing has been saved yet. It reads no file.
    fn is_empty(&self) -> bool;

    fn add_round(&mut self, record: RoundRecord);

    /// Computes the statistics of all rounds, which reads the whole score log.
    fn stats(&mut self) -> Stats;

    /// Returns the results of the daily puzzles.
    fn days(&mut self) -> Days;

    fn add_day(&mut self, date: Date, result: DayResult);

    /// Returns the present end of the score log, as a position for `Self::was_finished_since`.
    fn log_end(&self) -> u64;

    /// Whether any copy of the program has finished this puzzle since the log ended at `log_end`.
    fn was_finished_since(&self, id: &str, log_end: u64) -> bool;

    /// The unfinished puzzles, newest first.
    fn kept(&mut self) -> Vec<PuzzleKey>;

    fn open(&mut self, key: &PuzzleKey) -> Result<Progress, Missing>;

    fn kept_with_id(&mut self, id: &str) -> Option<Progress>;

    /// Saves a puzzle as the newest one, replacing any earlier state of that puzzle.
    fn keep(&mut self, unfinished: Progress) -> SaveOutcome;

    /// Removes the unfinished puzzle with this ID.
    fn forget(&mut self, id: &str);

    /// Returns the warnings that have arisen since the last call.
    fn take_warnings(&mut self) -> Vec<String>;
}
