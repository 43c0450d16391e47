//! Option 3: a puzzle, new or continued.

use crate::game::dialogue::Leave;
use crate::game::score::{Mode, Record};
use crate::game::setup::Sequel;
use crate::game::{Aid, Game, Message, Prompt, Round, Scene, Setup, Unfinished, typed};
use crate::puzzle::{self, Level};

impl Game<'_> {
    pub(in crate::game) fn new_puzzle(&mut self) -> Result<Sequel, Leave> {
        let order = self.ask(Prompt::Size, typed::size)?;
        self.tell(Message::Levels { order })?;
        let level = self.ask(Prompt::Level, |answer| typed::level(answer, order))?;
        self.start_puzzle(order, level)
    }

    pub(in crate::game) fn start_puzzle(
        &mut self,
        order: usize,
        level: Level,
    ) -> Result<Sequel, Leave> {
        // The prompts take only a size and a level that have puzzles.
        let puzzle = puzzle::generate(order, level, &mut self.random).map_err(|_| Leave::Menu)?;
        self.solve_puzzle(Unfinished::fresh(puzzle))
    }

    pub(in crate::game) fn solve_puzzle(&mut self, start: Unfinished) -> Result<Sequel, Leave> {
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
                    Record::new(Mode::Puzzle(puzzle.level()), square, before.hints, before.time);
                record.puzzle_id = Some(puzzle.id());
                record.is_win = round.aid() != Aid::Reveal;
                self.finish(record, round.aid(), None)?;
                return Ok(
                    Setup::Puzzle { order: round.grid().order(), level: puzzle.level() }.into()
                );
            }
            let event = self.take_turn(&mut round);
            let event = event.inspect_err(|_| self.leave_puzzle(progress(self, &round)))?;
            let after = progress(self, &round);
            if !after.has_same_progress(&before) && round.finished().is_none() {
                self.store.keep_unfinished(after);
            }
            self.tell(Message::Moved(&event, Scene::Round(&round)))?;
        }
    }

    /// Brings the kept puzzle's time up to date. Only a move may replace anything else about it.
    fn leave_puzzle(&mut self, now: Unfinished) {
        let is_kept = self.store.unfinished().is_some_and(|kept| kept.has_same_progress(&now));
        if is_kept && self.store.keep_unfinished(now) {
            // The way out is already chosen, whether or not this can still be shown.
            let _ = self.tell(Message::Kept);
        }
    }
}
