//! Option 3: the player solves a puzzle. This file also plays the puzzles of option 7, and those
//! that are continued.

use crate::game::asking::{LEVEL, Leave};
use crate::game::finish::FinishedRound;
use crate::game::next_round::{NextRound, RoundEnd};
use crate::game::{Game, Message, typed};
use crate::puzzle::{Puzzle, Recipe, SumRange};
use crate::round::score::{Mode, RoundRecord};
use crate::round::{Assistance, Event, Move, Progress, Refusal, Round};
use crate::solve::{Level, ORDERS};
use crate::square::Verdict;
use crate::view::words;

impl Game<'_> {
    /// Asks for a size and a level, and plays a new puzzle.
    pub(in crate::game) fn new_puzzle(&mut self) -> Result<RoundEnd, Leave> {
        let order = self.ask_size("Solve a puzzle", ORDERS)?;
        self.say(Level::offered(order).iter().copied().map(describe_level).collect())?;
        let level = self.ask(LEVEL, |answer| level_for_order(answer, order))?;
        self.play_new_puzzle(Recipe::classic(order, level))
    }

    /// Generates a puzzle from the recipe, and plays it.
    pub(in crate::game) fn play_new_puzzle(&mut self, recipe: Recipe) -> Result<RoundEnd, Leave> {
        // The prompts accept only recipes that can be made, so an error is not expected here.
        let puzzle = recipe.make(&mut self.random).map_err(|_| Leave::Menu)?;
        self.start_puzzle(Progress::fresh(puzzle).with_sums(recipe.sums))
    }

    /// Plays a puzzle from its clues. If it was begun before, one undo brings that work back.
    pub(in crate::game) fn start_puzzle(&mut self, fresh: Progress) -> Result<RoundEnd, Leave> {
        let Some(kept) = self.store.kept_with_id(&fresh.puzzle.id()) else {
            return self.play_puzzle(Round::resume(fresh.clone()), fresh, None);
        };
        let start = fresh.after(kept);
        let mut round = Round::resume(start.clone());
        let notice = match round.apply(Move::Restart) {
            Ok(Event::Restarted { cleared: 1.. }) => Some(BEGUN_BEFORE),
            _ => None,
        };
        self.play_puzzle(round, start, notice)
    }

    pub(in crate::game) fn continue_puzzle(&mut self, kept: Progress) -> Result<RoundEnd, Leave> {
        self.play_puzzle(Round::resume(kept.clone()), kept, None)
    }

    /// Ends a puzzle that the player has given up before its first move.
    pub(super) fn reveal_puzzle(&mut self, start: Progress) -> Result<RoundEnd, Leave> {
        let mut round = Round::resume(start.clone());
        self.ok_or_report(round.apply(Move::Reveal))?;
        let verdict = self.play_round(&mut round, None)?;
        self.finish_puzzle(&round, start, &verdict)
    }

    /// Plays until the puzzle is finished or the player leaves. `start` has the time so far.
    fn play_puzzle(
        &mut self,
        mut round: Round,
        start: Progress,
        notice: Option<&str>,
    ) -> Result<RoundEnd, Leave> {
        let mut saving = self.start_saving(&round, start);
        self.tell(Message::RoundStarted(&round, self.score))?;
        if let Some(notice) = notice {
            self.tell(Message::Notice(notice))?;
        }
        let played = self.play_round(&mut round, Some(&mut saving));
        let progress = saving.progress(&round, self.ui.clock());
        match played {
            Ok(verdict) => self.finish_puzzle(&round, progress, &verdict),
            Err(leave) => {
                self.leave_puzzle(progress);
                Err(leave)
            }
        }
    }

    /// Records a puzzle that has been solved or revealed, and shows its verdict.
    fn finish_puzzle(
        &mut self,
        round: &Round,
        progress: Progress,
        verdict: &Verdict,
    ) -> Result<RoundEnd, Leave> {
        let Progress { puzzle, hints, time, can_set_best, sums, daily, .. } = progress;
        let assistance = round.assistance();
        let record = RoundRecord {
            puzzle_id: Some(puzzle.id()),
            can_set_best,
            ..RoundRecord::new(Mode::of(&puzzle), verdict, assistance, hints, time)
        };
        self.finish(FinishedRound {
            record,
            verdict,
            assistance,
            story: None,
            letters: round.letters(),
            daily,
        })?;
        Ok(next_round_after(&puzzle, assistance, sums).into())
    }
}

const BEGUN_BEFORE: &str = "You began this puzzle before. Type undo to bring your numbers back.";

fn describe_level(level: Level) -> String {
    let needs = match level {
        Level::Easy => "some line always has just one blank",
        Level::Medium => "find the pairs that fit lines with two blanks",
        Level::Hard => "weigh up lines with three blanks too",
        Level::Expert => "try a number, and see where it leads",
    };
    words::described_option(level.number(), level.name(), 8, needs)
}

/// Parses a level. A player who asks for an expert level that this order lacks is told so.
fn level_for_order(answer: &str, order: usize) -> Result<Level, Refusal> {
    match typed::level(answer, Level::offered(order)) {
        Err(Refusal::OutOfBounds(advice)) if Level::named(answer) == Some(Level::Expert) => {
            Err(Refusal::OutOfBounds(format!("{advice} Size {order} has no expert puzzles.")))
        }
        level => level,
    }
}

/// Chooses what "another round" means after this puzzle.
fn next_round_after(puzzle: &Puzzle, assistance: Assistance, sums: Option<SumRange>) -> NextRound {
    let Some(recipe) = Recipe::of(puzzle) else {
        return NextRound::OwnSquare;
    };
    let recipe = Recipe { sums, ..recipe };
    NextRound::Puzzle(if assistance == Assistance::None { recipe.after_win() } else { recipe })
}
