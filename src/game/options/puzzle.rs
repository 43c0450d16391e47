//! Option 3: the player solves a puzzle. This file also plays the exercises of option 7 and
//! continued puzzles, and saves the progress after each move. A
//! "kept" puzzle is one that is saved unfinished.

use std::time::Duration;

use crate::game::asking::Leave;
use crate::game::finish::FinishedRound;
use crate::game::next_round::RoundEnd;
use crate::game::{Game, Message, NextRound, SaveNotice, Stop, typed};
use crate::puzzle::{Origin, Puzzle, Recipe};
use crate::round::score::{Mode, RoundRecord};
use crate::round::{Assistance, Progress, Prompt, Round};
use crate::square::{Cell, Verdict};

impl Game<'_> {
    /// Asks for a size and a level, and plays a new puzzle.
    pub(in crate::game) fn new_puzzle(&mut self) -> Result<RoundEnd, Leave> {
        let order = self.ask(Prompt::Size, typed::size)?;
        self.tell(Message::Levels { order })?;
        let level = self.ask(Prompt::Level, |answer| typed::level(answer, order))?;
        self.play_new_puzzle(Recipe::classic(order, level))
    }

    /// Generates a puzzle from the recipe, and plays it.
    pub(in crate::game) fn play_new_puzzle(&mut self, recipe: Recipe) -> Result<RoundEnd, Leave> {
        // The prompts accept only recipes that can be made, so an error is not expected here.
        let puzzle = recipe.make(&mut self.random).map_err(|_| Leave::Menu)?;
        self.play_puzzle_from_recipe(Progress::fresh(puzzle), recipe)
    }

    /// Plays a puzzle that was made from `recipe`. A puzzle does not record the range of sums that was
    /// asked for, so this copies the range into the recipe for the next round. A puzzle with a chosen
    /// range sets no best time.
    pub(in crate::game) fn play_puzzle_from_recipe(
        &mut self,
        mut start: Progress,
        recipe: Recipe,
    ) -> Result<RoundEnd, Leave> {
        start.can_set_best &= recipe.sums.is_none();
        let mut round_end = self.play_puzzle(start)?;
        if let NextRound::Puzzle(next) = &mut round_end.another {
            next.sums = recipe.sums;
        }
        Ok(round_end)
    }

    /// Plays a saved puzzle. A chosen sum is not saved, but it leaves a trace: the puzzle can set no
    /// best time. After such an exercise, the next round says that its sum is new.
    pub(in crate::game) fn continue_puzzle(&mut self, kept: Progress) -> Result<RoundEnd, Leave> {
        let may_have_chosen_sum = !kept.can_set_best && kept.puzzle.origin != Origin::Classic;
        let mut round_end = self.play_puzzle(kept)?;
        if may_have_chosen_sum && let NextRound::Puzzle(recipe) = round_end.another {
            round_end.another = NextRound::PuzzleWithNewSum(recipe);
        }
        Ok(round_end)
    }

    pub(in crate::game) fn play_puzzle_with_new_sum(
        &mut self,
        recipe: Recipe,
    ) -> Result<RoundEnd, Leave> {
        let puzzle = recipe.make(&mut self.random).map_err(|_| Leave::Menu)?;
        self.play_puzzle_with_notice(Progress::fresh(puzzle), Some(SaveNotice::NewSum))
    }

    /// Plays a puzzle from the state `start`, until it is finished or the player leaves.
    pub(in crate::game) fn play_puzzle(&mut self, start: Progress) -> Result<RoundEnd, Leave> {
        self.play_puzzle_with_notice(start, None)
    }

    fn play_puzzle_with_notice(
        &mut self,
        mut start: Progress,
        notice: Option<SaveNotice>,
    ) -> Result<RoundEnd, Leave> {
        let mut id = start.puzzle.id();
        let mut last_kept = self.store.kept_with_id(&id);
        if let Some(kept) = &last_kept {
            start.carry_over(kept);
        }
        let mut sitting = self.start_sitting(start);
        self.tell(Message::RoundStarted(&sitting.round, self.score))?;
        if let Some(notice) = notice {
            self.tell(Message::Notice(notice))?;
        }
        // The player is told if this puzzle is already saved with other progress, because the next
        // move will overwrite that.
        if last_kept.as_ref().is_some_and(|kept| !kept.has_same_progress(&sitting.start)) {
            self.tell(Message::Notice(SaveNotice::KeptAlready))?;
        }
        let verdict = loop {
            if let Some(verdict) = sitting.round.final_verdict() {
                break verdict;
            }
            let played = match self.next_move(&sitting.round) {
                Ok(played) => played,
                Err(leave) => {
                    self.leave_puzzle(sitting.progress(self.ui.clock()));
                    return Err(leave);
                }
            };
            // Another copy of the program may have saved moves in this puzzle while this one waited
            // for input. If so, play goes on from that saved state.
            if let Some(kept) = self.store.kept_with_id(&id)
                && last_kept.as_ref().is_none_or(|last| !last.has_same_progress(&kept))
            {
                last_kept = Some(kept.clone());
                sitting = self.start_sitting(kept);
                self.tell(Message::Notice(SaveNotice::ContinuedElsewhere))?;
            }
            self.check_if_finished_elsewhere(&mut sitting)?;
            let before = sitting.progress(self.ui.clock());
            let Some(event) = self.make_move(&mut sitting.round, played)? else { continue };
            // A sum that the player gives becomes part of the puzzle, and so of its ID.
            if let Some(puzzle) = sitting.round.puzzle()
                && *puzzle != sitting.start.puzzle
            {
                self.store.forget(&id);
                id = puzzle.id();
                last_kept = self.store.kept_with_id(&id);
                sitting.start.puzzle = puzzle.clone();
            }
            let after = sitting.progress(self.ui.clock());
            let is_unfinished =
                !sitting.is_finished_elsewhere && sitting.round.final_verdict().is_none();
            if is_unfinished && !after.has_same_progress(&before) {
                last_kept = Some(after.clone());
                self.save_progress(after)?;
            }
            self.tell(Message::Moved(&event, &sitting.round))?;
        };
        self.finish_puzzle(&sitting, &verdict)
    }

    fn start_sitting(&self, start: Progress) -> Sitting {
        Sitting {
            round: Round::resume(start.clone()),
            start,
            started_at: self.ui.clock(),
            log_end: self.store.log_end(),
            is_finished_elsewhere: false,
        }
    }

    /// Finds out whether another copy of the program has finished the puzzle during this sitting,
    /// and tells the player once.
    fn check_if_finished_elsewhere(&mut self, sitting: &mut Sitting) -> Result<(), Stop> {
        let id = sitting.start.puzzle.id();
        if sitting.is_finished_elsewhere || !self.store.was_finished_since(&id, sitting.log_end) {
            return Ok(());
        }
        sitting.is_finished_elsewhere = true;
        // The statistics will be read again, so that a win here is known to be a replay.
        self.stats = None;
        self.tell(Message::Notice(SaveNotice::FinishedElsewhere))
    }

    /// Saves an unfinished puzzle. It tells the player if an older puzzle was dropped to make room, or
    /// if saving works again after a warning that it had failed.
    fn save_progress(&mut self, progress: Progress) -> Result<(), Stop> {
        let outcome = self.store.keep(progress);
        if let Some(warning) = outcome.outdated_warning {
            self.tell(Message::WarningWithdrawn(&warning))?;
        }
        if let Some(oldest) = outcome.dropped {
            self.tell(Message::Notice(SaveNotice::Dropped(&oldest)))?;
        }
        Ok(())
    }

    /// Records a puzzle that has been solved or revealed, and shows its verdict.
    fn finish_puzzle(&mut self, sitting: &Sitting, verdict: &Verdict) -> Result<RoundEnd, Leave> {
        let Progress { puzzle, hints, time, can_set_best, .. } = sitting.progress(self.ui.clock());
        let mode = Mode::of(&puzzle);
        let assistance = sitting.round.assistance();
        let record = RoundRecord {
            puzzle_id: Some(puzzle.id()),
            can_set_best,
            ..RoundRecord::new(mode, verdict, assistance, hints, time)
        };
        self.finish(FinishedRound {
            record,
            verdict,
            assistance,
            story: None,
            letters: sitting.round.letters(),
        })?;
        Ok(next_round_after(&puzzle, assistance).into())
    }

    /// Tells the player that the puzzle is left, and updates its saved time. If the saved progress
    /// differs from `now`, nothing is saved, because only a move may replace it.
    fn leave_puzzle(&mut self, now: Progress) {
        let puzzle = now.puzzle.clone();
        let kept = self.store.kept_with_id(&puzzle.id());
        let is_saved =
            kept.is_some_and(|kept| kept.has_same_progress(&now)) && self.store.keep(now).is_saved;
        // The player is leaving anyway, so a failure to show a message is ignored.
        let _ = self.tell(if is_saved { Message::Kept } else { Message::Left(&puzzle) });
    }
}

/// One unbroken spell of work on a puzzle, since it was started or last continued.
struct Sitting {
    /// The state of the puzzle when the sitting began.
    start: Progress,
    /// The reading of the front end's clock when the sitting began.
    started_at: Duration,
    /// Where the score log ended when the sitting began.
    log_end: u64,
    /// Whether another copy of the program has finished the puzzle, which is then not saved again.
    is_finished_elsewhere: bool,
    round: Round,
}

impl Sitting {
    /// Returns the puzzle as it would be saved at the clock reading `now`.
    fn progress(&self, now: Duration) -> Progress {
        let round = &self.round;
        Progress {
            puzzle: self.start.puzzle.clone(),
            grid: round.grid().clone(),
            notes: round.notes().clone(),
            is_sum_found: round.sum() != self.start.puzzle.shown_sum(),
            hints: round.hints(),
            hinted: Cell::all(round.order()).filter(|&cell| round.is_hinted(cell)).collect(),
            time: self.start.time.saturating_add(now.saturating_sub(self.started_at)),
            can_set_best: self.start.can_set_best,
        }
    }
}

/// Chooses what "another round" means after this puzzle. An easy exercise that was solved without
/// help is followed by one with one more blank.
fn next_round_after(puzzle: &Puzzle, assistance: Assistance) -> NextRound {
    let Some(recipe) = Recipe::of(puzzle) else {
        return NextRound::OwnSquare;
    };
    let extra_blanks = usize::from(recipe.number_kind.is_some() && assistance == Assistance::None);
    NextRound::Puzzle(Recipe {
        blanks: recipe.blanks.map(|blanks| blanks + extra_blanks),
        ..recipe
    })
}
