//! Option 3: a puzzle, new or continued. An exercise is played the same way.

use std::time::Duration;

use crate::game::asking::Leave;
use crate::game::finish::FinishedRound;
use crate::game::next_round::RoundEnd;
use crate::game::score::{Mode, RoundRecord};
use crate::game::{
    Assistance, Game, Message, NextRound, Prompt, Round, SaveNotice, Stop, UnfinishedTask, typed,
};
use crate::square::{Cell, Judgement};
use crate::task::{Recipe, Task};

impl Game<'_> {
    pub(in crate::game) fn new_puzzle(&mut self) -> Result<RoundEnd, Leave> {
        let order = self.ask(Prompt::Size, typed::size)?;
        self.tell(Message::Levels { order })?;
        let level = self.ask(Prompt::Level, |answer| typed::level(answer, order))?;
        self.play_new_task(Recipe { number_kind: None, order, level, blanks: None, sums: None })
    }

    pub(in crate::game) fn play_new_task(&mut self, recipe: Recipe) -> Result<RoundEnd, Leave> {
        // The prompts take only what can be made.
        let task = recipe.make(&mut self.random).map_err(|_| Leave::Menu)?;
        self.play_task_from_recipe(UnfinishedTask::fresh(task), recipe)
    }

    /// A task does not show which sums were asked for, so its recipe hands them on to the next.
    pub(in crate::game) fn play_task_from_recipe(
        &mut self,
        mut start: UnfinishedTask,
        recipe: Recipe,
    ) -> Result<RoundEnd, Leave> {
        start.can_set_best &= recipe.sums.is_none();
        let mut round_end = self.play_task(start)?;
        if let NextRound::Task(next) = &mut round_end.another {
            next.sums = recipe.sums;
        }
        Ok(round_end)
    }

    pub(in crate::game) fn play_task(&mut self, start: UnfinishedTask) -> Result<RoundEnd, Leave> {
        let id = start.task.id();
        let mut last_kept = self.store.kept_with_id(&id);
        let mut sitting = Sitting::new(start, self.ui.clock());
        self.tell(Message::RoundStarted(&sitting.round))?;
        if last_kept.as_ref().is_some_and(|kept| !kept.has_same_progress(&sitting.start)) {
            self.tell(Message::Notice(SaveNotice::KeptAlready))?;
        }
        let judgement = loop {
            if let Some(judgement) = sitting.round.finished() {
                break judgement;
            }
            let played = match self.next_move(&sitting.round) {
                Ok(played) => played,
                Err(leave) => {
                    self.leave_puzzle(sitting.progress(self.ui.clock()));
                    return Err(leave);
                }
            };
            // Another game may have played on while this one waited.
            if let Some(kept) = self.store.kept_with_id(&id)
                && last_kept.as_ref().is_none_or(|last| !last.has_same_progress(&kept))
            {
                last_kept = Some(kept.clone());
                sitting = Sitting::new(kept, self.ui.clock());
                self.tell(Message::Notice(SaveNotice::ContinuedElsewhere))?;
            }
            let before = sitting.progress(self.ui.clock());
            let Some(event) = self.make_move(&mut sitting.round, played)? else { continue };
            let after = sitting.progress(self.ui.clock());
            if !after.has_same_progress(&before) && sitting.round.finished().is_none() {
                last_kept = Some(after.clone());
                self.save_progress(after)?;
            }
            self.tell(Message::Moved(&event, &sitting.round))?;
        };
        self.finish_task(&sitting, &judgement)
    }

    /// Saves an unfinished task, and tells the player if that dropped next_round_after or ended a warning.
    fn save_progress(&mut self, progress: UnfinishedTask) -> Result<(), Stop> {
        let outcome = self.store.keep(progress);
        if let Some(warning) = outcome.outdated_warning {
            self.tell(Message::WarningWithdrawn(&warning))?;
        }
        if let Some(oldest) = outcome.dropped {
            self.tell(Message::Notice(SaveNotice::Dropped(&oldest)))?;
        }
        Ok(())
    }

    /// Records a task that has been solved or revealed, and shows its verdict.
    fn finish_task(&mut self, sitting: &Sitting, judgement: &Judgement) -> Result<RoundEnd, Leave> {
        let UnfinishedTask { task, hints, time, can_set_best, .. } =
            sitting.progress(self.ui.clock());
        let mode = match task {
            Task::Puzzle(_) => Mode::Puzzle(task.level()),
            Task::Practice(_) => Mode::Practice(task.level()),
        };
        let assistance = sitting.round.assistance();
        let record = RoundRecord {
            puzzle_id: Some(task.id()),
            can_set_best,
            ..RoundRecord::new(mode, judgement, assistance, hints, time)
        };
        self.finish(FinishedRound {
            record,
            judgement,
            assistance,
            story: None,
            letters: sitting.round.letters(),
        })?;
        Ok(next_round_after(&task, assistance).into())
    }

    /// Brings the kept puzzle's time up to date. Only a move may replace anything else about it.
    fn leave_puzzle(&mut self, now: UnfinishedTask) {
        // The way out is already chosen, whether or not this can still be shown.
        let _ = self.tell(Message::Left(&now.task));
        let kept = self.store.kept_with_id(&now.task.id());
        if kept.is_some_and(|kept| kept.has_same_progress(&now)) && self.store.keep(now).is_saved {
            let _ = self.tell(Message::Kept);
        }
    }
}

/// A puzzle from when it was last taken up.
struct Sitting {
    start: UnfinishedTask,
    started_at: Duration,
    round: Round,
}

impl Sitting {
    fn new(start: UnfinishedTask, now: Duration) -> Self {
        Self { round: Round::resume(start.clone()), start, started_at: now }
    }

    fn progress(&self, now: Duration) -> UnfinishedTask {
        let round = &self.round;
        UnfinishedTask {
            task: self.start.task.clone(),
            grid: round.grid().clone(),
            notes: round.notes().clone(),
            is_sum_found: round.sum() != self.start.task.shown_sum(),
            hints: round.hints(),
            hinted: Cell::all(round.order()).filter(|&cell| round.is_hinted(cell)).collect(),
            time: self.start.time.saturating_add(now.saturating_sub(self.started_at)),
            can_set_best: self.start.can_set_best,
        }
    }
}

/// Easy practice gains a blank with each unaided win.
fn next_round_after(task: &Task, assistance: Assistance) -> NextRound {
    let Some(recipe) = Recipe::of(task) else {
        return NextRound::OwnSquare;
    };
    let extra_blanks = usize::from(recipe.number_kind.is_some() && assistance == Assistance::None);
    NextRound::Task(Recipe { blanks: recipe.blanks.map(|blanks| blanks + extra_blanks), ..recipe })
}
