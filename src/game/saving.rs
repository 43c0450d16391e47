//! Keeps a puzzle saved while it is played, and follows what other copies of the program do to it.
//! A "kept" puzzle is one that is saved unfinished.

use std::time::Duration;

use console::style;

use super::{Game, Message, PuzzleKey, Stop};
use crate::puzzle::Puzzle;
use crate::round::{Progress, Round};
use crate::text::count;
use crate::view::colour::BLUE;
use crate::view::layout::lines;
use crate::view::{Text, words};

/// What the game knows about the saved state of the puzzle in play.
pub(super) struct Saving {
    id: String,
    /// The progress after the last move. Its time is that at the clock reading `timed_at`.
    latest: Progress,
    timed_at: Duration,
    /// What the store held when it was last read or written.
    last_kept: Option<Progress>,
    /// Where the score log ended when play began.
    log_end: u64,
    /// Whether another copy of the program has finished the puzzle, which is then not saved again.
    is_finished_elsewhere: bool,
}

impl Saving {
    /// Returns the round as it would be saved at the clock reading `now`.
    pub fn progress(&self, round: &Round, now: Duration) -> Progress {
        let time = self.latest.time.saturating_add(now.saturating_sub(self.timed_at));
        Progress { time, ..round.progress_since(&self.latest) }
    }
}

/// The puzzles that the menu offers to continue.
pub(super) struct KeptPuzzles {
    /// The keys of all of them, newest first.
    pub keys: Vec<PuzzleKey>,
    pub newest: Option<Puzzle>,
}

impl Game<'_> {
    pub(super) fn start_saving(&mut self, round: &Round, start: Progress) -> Saving {
        let id = start.puzzle.id();
        Saving {
            last_kept: self.store.kept_with_id(&id),
            id,
            latest: round.progress_since(&start),
            timed_at: self.ui.clock(),
            log_end: self.store.log_end(),
            is_finished_elsewhere: false,
        }
    }

    /// Another copy of the program may have saved moves in this puzzle, or finished it, while this
    /// one waited for input. Play then goes on from those moves, or is no longer saved.
    pub(super) fn catch_up_with_other_games(
        &mut self,
        round: &mut Round,
        saving: &mut Saving,
    ) -> Result<(), Stop> {
        if let Some(kept) = self.store.kept_with_id(&saving.id)
            && saving.last_kept.as_ref().is_none_or(|last| !last.has_same_progress(&kept))
        {
            *round = Round::resume(kept.clone());
            *saving = self.start_saving(round, kept);
            self.tell(Message::Notice(
                "This puzzle was continued in another window. Those moves are here now.",
            ))?;
        }
        if !saving.is_finished_elsewhere
            && self.store.was_finished_since(&saving.id, saving.log_end)
        {
            saving.is_finished_elsewhere = true;
            // The statistics will be read again, so that a win here is known to be a replay.
            self.stats = None;
            self.tell(Message::Notice(
                "This puzzle was finished in another window. Your moves here are not saved.",
            ))?;
        }
        Ok(())
    }

    /// Saves the round after a move, unless it is over or the move changed nothing.
    pub(super) fn save_if_changed(
        &mut self,
        round: &mut Round,
        saving: &mut Saving,
    ) -> Result<(), Stop> {
        let clock = self.ui.clock();
        let mut now = saving.progress(round, clock);
        // A sum that the player gives becomes part of the puzzle, and so of its ID. The square may
        // have been begun with that sum before.
        let mut old_id = None;
        if now.puzzle.shown_sum() != saving.latest.puzzle.shown_sum() {
            old_id = Some(std::mem::replace(&mut saving.id, now.puzzle.id()));
            if let Some(earlier) = self.store.kept_with_id(&saving.id) {
                now = now.with_undo_back_to(earlier);
                *round = Round::resume(now.clone());
            }
        }
        saving.timed_at = clock;
        let before = std::mem::replace(&mut saving.latest, now.clone());
        // A corrected sum gives a puzzle a new ID, and may win it at once. It is saved even then, so
        // that the file under its old ID is removed.
        let is_over = round.final_verdict().is_some() && old_id.is_none();
        if saving.is_finished_elsewhere || is_over || now.has_same_progress(&before) {
            return Ok(());
        }
        saving.last_kept = Some(now.clone());
        let outcome = self.store.keep(now);
        if outcome.is_saved
            && let Some(old_id) = old_id
        {
            self.store.forget(&old_id);
        }
        match outcome.outdated_warning {
            Some(warning) => self.tell(Message::WarningWithdrawn(&warning)),
            None => Ok(()),
        }
    }

    /// Tells the player that the puzzle is left, and updates its saved time. If the saved progress
    /// differs from `now`, nothing is saved, because only a move may replace it.
    pub(super) fn leave_puzzle(&mut self, now: Progress) {
        let unsaved = format!("You left the puzzle. Its ID: {}", now.puzzle.id());
        let kept = self.store.kept_with_id(&now.puzzle.id());
        let is_saved =
            kept.is_some_and(|kept| kept.has_same_progress(&now)) && self.store.keep(now).is_saved;
        // The player is leaving anyway, so a failure to show a message is ignored.
        let _ = self.say(lines(if is_saved {
            "Saved. Type c at the menu to go on."
        } else {
            &unsaved
        }));
    }

    /// Lists the kept puzzles, and reads only as many as it takes to find one that opens.
    pub(super) fn kept_puzzles(&mut self) -> KeptPuzzles {
        let mut keys = self.store.kept();
        for index in 0..keys.len() {
            if let Ok(newest) = self.store.open(&keys[index]) {
                return KeptPuzzles { keys: keys.split_off(index), newest: Some(newest.puzzle) };
            }
        }
        KeptPuzzles { keys: Vec::new(), newest: None }
    }

    /// Shows each kept puzzle with the command that continues it, such as `c 2`.
    pub(super) fn list_kept_puzzles(&mut self) -> Result<(), Stop> {
        let mut text = Text::new();
        for (number, key) in (1..).zip(self.kept_puzzles().keys) {
            let Ok(kept) = self.store.open(&key) else { continue };
            let command = style(format!("c {number:<2}")).color256(BLUE).bold();
            let name = words::puzzle_name(&kept.puzzle);
            let blanks = count(kept.work.grid.blanks().count(), "blank", "blanks");
            text.push(format!("  {command}  your {name} puzzle, with {blanks} left"));
        }
        self.say(text)
    }
}
