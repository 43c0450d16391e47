//! Options 1 to 4, each from its first question to its verdict.

use std::time::Duration;

use super::dialogue::Leave;
use super::lesson::{self, Lesson};
use super::score::{Mode, Record};
use super::{
    Expected, Game, MAX_LINE, Message, Move, Outcome, Prompt, Reply, Round, Scene, Stop,
    Unfinished, presets, typed,
};
use crate::puzzle::{self, Puzzle};
use crate::square::Square;
use crate::square::text::integer;

impl Game<'_> {
    pub(super) fn enter_square(&mut self) -> Result<(), Leave> {
        let order = self.ask(Prompt::Size, typed::size)?;
        let (mut round, started) = (Round::entry(order), self.ui.clock());
        let mut announced_row = None;
        loop {
            if let Some(square) = round.finished() {
                let time = self.ui.clock().saturating_sub(started);
                return self.finish(record(Mode::Entry, square, round.hints(), time), None, None);
            }
            let row = round.grid().blanks().next().map_or(0, |cell| cell.row);
            if announced_row.replace(row) != Some(row) {
                self.tell(Message::Row(row, &round))?;
            }
            let event =
                self.ask(Prompt::Value, |answer| round.apply(typed::values(answer, order)?))?;
            self.tell(Message::Moved(&event, Scene::Round(&round)))?;
        }
    }

    pub(super) fn use_preset(&mut self) -> Result<(), Leave> {
        let (presets, started) = (presets::all(), self.ui.clock());
        self.tell(Message::Presets(&presets))?;
        loop {
            let answer = self.whole_list()?;
            let chosen = if integer(&answer).is_some() {
                let number =
                    typed::number(&answer, 1..=presets.len(), Expected::up_to(presets.len()));
                number
                    .map(|number| &presets[number - 1])
                    .map(|p| (p.square.clone(), Some(p.story.as_str())))
            } else {
                typed::list(&answer).map(|square| (square, None))
            };
            if let Some((square, story)) = self.accepted(chosen)? {
                let time = self.ui.clock().saturating_sub(started);
                return self.finish(record(Mode::Preset, square, 0, time), story, None);
            }
        }
    }

    /// An answer that goes on for as long as its brackets are open.
    fn whole_list(&mut self) -> Result<String, Leave> {
        let mut list = self.answer(Prompt::Preset)?;
        let mut open = typed::open_brackets(&list);
        while open > 0 {
            let more = self.answer(Prompt::RestOfList)?;
            open += typed::open_brackets(&more);
            list.extend(["\n", &more]);
            if list.len() > MAX_LINE {
                return Err(Stop::LineTooLong.into());
            }
        }
        Ok(list)
    }

    pub(super) fn new_puzzle(&mut self) -> Result<(), Leave> {
        let order = self.ask(Prompt::Size, typed::size)?;
        self.tell(Message::Levels { order })?;
        let level = self.ask(Prompt::Level, |answer| typed::level(answer, order))?;
        // The two prompts take only a size and a level that have puzzles.
        let puzzle = puzzle::generate(order, level, &mut self.random).map_err(|_| Leave::Menu)?;
        self.solve_puzzle(Unfinished::fresh(puzzle))
    }

    pub(super) fn solve_puzzle(&mut self, start: Unfinished) -> Result<(), Leave> {
        let (puzzle, earlier, started) = (start.puzzle.clone(), start.time, self.ui.clock());
        let progress = |game: &Self, round: &Round| Unfinished {
            puzzle: puzzle.clone(),
            grid: round.grid().clone(),
            hints: round.hints(),
            time: earlier.saturating_add(game.ui.clock().saturating_sub(started)),
        };
        let mut round = Round::resume(start);
        self.tell(Message::Opening(Scene::Round(&round)))?;
        loop {
            let before = progress(self, &round);
            if let Some(square) = round.finished() {
                let mut record =
                    record(Mode::Puzzle(puzzle.level()), square, before.hints, before.time);
                record.puzzle_id = Some(puzzle.id());
                record.is_win = !round.was_revealed();
                return self.finish(record, None, Some(&puzzle));
            }
            let played = self.next_move(Scene::Round(&round));
            let played = played.inspect_err(|_| self.leave_puzzle(progress(self, &round)))?;
            let Some(event) = self.accepted(round.apply(played))? else { continue };
            let after = progress(self, &round);
            if !after.is_as_far_as(&before) && round.finished().is_none() {
                self.store.keep_unfinished(after);
            }
            self.tell(Message::Moved(&event, Scene::Round(&round)))?;
        }
    }

    /// Brings the kept puzzle's time up to date. Only a move may replace anything else about it.
    fn leave_puzzle(&mut self, now: Unfinished) {
        let is_kept = self.store.unfinished().is_some_and(|kept| kept.is_as_far_as(&now));
        if is_kept && self.store.keep_unfinished(now) {
            // The way out is already chosen, whether or not this can still be shown.
            let _ = self.tell(Message::Kept);
        }
    }

    pub(super) fn learn(&mut self) -> Result<(), Leave> {
        let order = self.ask(Prompt::Size, typed::size)?;
        if let Some(mut lesson) = Lesson::new(order) {
            self.tell(Message::Opening(Scene::Lesson(&lesson)))?;
            while !lesson.grid().free().is_empty() {
                let played = self.next_move(Scene::Lesson(&lesson))?;
                if let Some(event) = self.accepted(lesson.apply(played))? {
                    self.tell(Message::Moved(&event, Scene::Lesson(&lesson)))?;
                }
            }
        }
        for stage in lesson::stages(order) {
            self.tell(Message::Stage(&stage))?;
        }
        Ok(())
    }

    /// The next move in a puzzle or a lesson, whether it is typed or keyed.
    fn next_move(&mut self, scene: Scene) -> Result<Move, Leave> {
        let (order, next, help) = match scene {
            Scene::Round(round) => (round.grid().order(), None, Message::Help(Prompt::Move)),
            Scene::Lesson(lesson) => {
                (lesson.grid().order(), Some(lesson.next_value()), Message::LessonHelp)
            }
        };
        loop {
            let answer = match self.ui.ask_move(scene)? {
                Reply::Move(played) => return Ok(played),
                Reply::Menu => return Err(Leave::Menu),
                Reply::Typed(answer) => answer,
            };
            if let Some(answer) = self.sift(&answer, help)?
                && let Some(played) = self.accepted(typed::board_move(&answer, order, next))?
            {
                return Ok(played);
            }
        }
    }

    /// Saves the round before its verdict is shown, so a verdict that was seen is never lost.
    fn finish(
        &mut self,
        record: Record,
        story: Option<&str>,
        puzzle: Option<&Puzzle>,
    ) -> Result<(), Leave> {
        self.score.add(record.is_win);
        if record.is_unassisted_win() && self.stats.is_none() {
            self.stats = Some(self.store.stats());
        }
        let news = self.stats.as_mut().and_then(|stats| stats.add(&record));
        let (square, was_revealed) = (record.square.clone(), puzzle.is_some() && !record.is_win);
        let was_hinted = record.hints > 0;
        self.store.add_round(record);
        if let Some(puzzle) = puzzle {
            self.store.forget(puzzle);
        }
        let outcome =
            Outcome { square: &square, story, was_revealed, was_hinted, score: self.score, news };
        Ok(self.tell(Message::Finished(&outcome))?)
    }
}

fn record(mode: Mode, square: Square, hints: u32, time: Duration) -> Record {
    let is_assisted = hints > 0 || mode == Mode::Preset;
    Record { mode, puzzle_id: None, is_win: square.is_magic(), square, is_assisted, hints, time }
}
