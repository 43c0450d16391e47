//! Option 3: a puzzle, new or continued. An exercise is played the same way.

use crate::game::dialogue::Leave;
use crate::game::score::{Mode, Record};
use crate::game::setup::Sequel;
use crate::game::{Aid, Game, Message, Prompt, Round, Setup, Unfinished, typed};
use crate::question::{Recipe, Task};
use crate::square::Cell;

impl Game<'_> {
    pub(in crate::game) fn new_puzzle(&mut self) -> Result<Sequel, Leave> {
        let order = self.ask(Prompt::Size, typed::size)?;
        self.tell(Message::Levels { order })?;
        let level = self.ask(Prompt::Level, |answer| typed::level(answer, order))?;
        self.start(Recipe { family: None, order, level, blanks: None })
    }

    pub(in crate::game) fn start(&mut self, recipe: Recipe) -> Result<Sequel, Leave> {
        // The prompts take only what can be made.
        let task = recipe.make(&mut self.random).map_err(|_| Leave::Menu)?;
        self.solve(Unfinished::fresh(task))
    }

    pub(in crate::game) fn solve(&mut self, start: Unfinished) -> Result<Sequel, Leave> {
        let (mut round, started) = (Round::resume(start.clone()), self.ui.clock());
        let progress = |game: &Self, round: &Round| Unfinished {
            grid: round.grid().clone(),
            notes: round.notes().clone(),
            is_sum_found: round.sum() != start.task.shown_sum(),
            hints: round.hints(),
            hinted: Cell::all(round.order()).filter(|&cell| round.is_hinted(cell)).collect(),
            time: start.time.saturating_add(game.ui.clock().saturating_sub(started)),
            ..start.clone()
        };
        let mut last_kept = self.store.unfinished();
        self.tell(Message::Opening(&round))?;
        let judged = loop {
            if let Some(judged) = round.finished() {
                break judged;
            }
            let played = self.next_move(&round);
            let played = played.inspect_err(|_| self.leave_puzzle(progress(self, &round)))?;
            if let Some(newer) = self.kept_elsewhere(&start.task, last_kept.as_ref()) {
                round = Round::resume(last_kept.insert(newer).clone());
                self.tell(Message::Overtaken)?;
            }
            let before = progress(self, &round);
            let Some(event) = self.make_move(&mut round, played)? else { continue };
            let after = progress(self, &round);
            if !after.has_same_progress(&before) && round.finished().is_none() {
                self.store.keep_unfinished(last_kept.insert(after).clone());
            }
            self.tell(Message::Moved(&event, &round))?;
        };
        let Unfinished { task, hints, time, can_set_best, .. } = progress(self, &round);
        let mode = match task {
            Task::Puzzle(_) => Mode::Puzzle(task.level()),
            Task::Practice(_) => Mode::Practice(task.level()),
        };
        let record = Record {
            puzzle_id: Some(task.id()),
            can_set_best,
            ..Record::new(mode, &judged, round.aid(), hints, time)
        };
        self.finish(record, &judged, round.aid(), None)?;
        Ok(another(&task, round.aid()).into())
    }

    /// The kept puzzle, if it is this one and another game has played on since it was `last_kept`.
    fn kept_elsewhere(
        &mut self,
        task: &Task,
        last_kept: Option<&Unfinished>,
    ) -> Option<Unfinished> {
        let is_newer =
            |kept: &Unfinished| last_kept.is_none_or(|last| !last.has_same_progress(kept));
        self.store.unfinished().filter(|kept| kept.task == *task && is_newer(kept))
    }

    /// Brings the kept puzzle's time up to date. Only a move may replace anything else about it.
    fn leave_puzzle(&mut self, now: Unfinished) {
        // The way out is already chosen, whether or not this can still be shown.
        let _ = self.tell(Message::Left(&now.task));
        let is_kept = self.store.unfinished().is_some_and(|kept| kept.has_same_progress(&now));
        if is_kept && self.store.keep_unfinished(now) {
            let _ = self.tell(Message::Kept);
        }
    }
}

/// Easy practice gains a blank with each unaided win.
fn another(task: &Task, aid: Aid) -> Setup {
    let Some(recipe) = Recipe::of(task) else {
        return Setup::OwnSquare;
    };
    let gain = usize::from(recipe.family.is_some() && aid == Aid::None);
    Setup::Solve(Recipe { blanks: recipe.blanks.map(|blanks| blanks + gain), ..recipe })
}
