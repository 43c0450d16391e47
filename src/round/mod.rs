//! The state of one round, and the rules by which a `Move` changes it. A round does no input or
//! output. Entering a square is a round with no clues, and so is a lesson.

pub(crate) mod advice;
pub(crate) mod days;
mod given_sum;
mod hints;
mod kind;
pub(crate) mod lesson;
mod line_status;
mod moves;
mod nudge;
mod placing;
mod progress;
mod refusal;
pub(crate) mod score;
#[cfg(test)]
mod tests;
mod work;

pub(crate) use kind::{EntryKind, RoundKind};
pub(crate) use line_status::{LineStatus, NeedsDisplay};
pub(crate) use moves::{Aim, Cursor, Event, Move};
pub(crate) use placing::HOW_TO_SWAP;
pub(crate) use progress::Progress;
pub(crate) use refusal::{Refusal, number_from};
pub(crate) use score::Assistance;
pub(crate) use work::{Change, Notes, Work};

use std::collections::{BTreeMap, BTreeSet};

use crate::puzzle::Puzzle;
use crate::solve::AnyGrid;
use crate::square::{AnySquare, Cell, GivenNumbers, Goal, Number, Verdict, target};

use nudge::PendingHint;

#[derive(Clone, Debug)]
pub(crate) struct Round {
    kind: RoundKind,
    /// The cells that were given at the start, which cannot change.
    clues: AnyGrid,
    work: Work,
    /// The sum that each line must make, or `None` while it is hidden. Once it is found, undo does
    /// not hide it again.
    sum: Option<Number>,
    /// How many hints the player has asked for.
    hints: u32,
    /// The hint that is waiting for the player's answer.
    pending_hint: Option<PendingHint>,
    /// The numbers that hints have filled in.
    hinted: BTreeMap<Cell, Number>,
    /// In an open puzzle, the answer towards which the hints are leading.
    planned_answer: Option<AnySquare>,
    was_revealed: bool,
    /// The number that the latest move typed over, if any, with its cell.
    replaced: Option<(Cell, Number)>,
}

impl Round {
    fn new(kind: RoundKind, clues: AnyGrid) -> Self {
        Self {
            kind,
            work: Work::starting_from(clues.clone()),
            sum: Some(Number::whole(target(clues.order()))),
            clues,
            hints: 0,
            pending_hint: None,
            hinted: BTreeMap::new(),
            planned_answer: None,
            was_revealed: false,
            replaced: None,
        }
    }

    /// Starts an empty square for the numbers 1 to n².
    pub fn entry(order: usize) -> Self {
        Self::new(RoundKind::Entry(EntryKind::New), AnyGrid::empty(order))
    }

    /// Starts the 3×3 square that ends "Start here", with the 5 that the player has just proved.
    pub fn first_square() -> Self {
        let mut clues = AnyGrid::empty(3);
        clues.set(Cell::CENTRE_OF_3, Some(5.into()));
        Self::new(RoundKind::Entry(EntryKind::FirstSquare), clues)
    }

    /// Starts a lesson. `order` must be odd, 4 or 8, because the lesson for 6 has only pages.
    pub fn lesson(order: usize) -> Self {
        Self::new(RoundKind::Lesson, AnyGrid::empty(order))
    }

    /// Turns a lost round into a second try, with its grid and history but with no hints counted.
    pub fn reopened(self) -> Self {
        Self { kind: RoundKind::Entry(EntryKind::Fix), hints: 0, ..self }
    }

    pub fn kind(&self) -> &RoundKind {
        &self.kind
    }

    /// The puzzle that the round poses, if any.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        match &self.kind {
            RoundKind::Puzzle(puzzle) => Some(puzzle),
            RoundKind::Entry(_) | RoundKind::Lesson => None,
        }
    }

    /// Whether the player enters a square of their own, number by number.
    pub fn is_entry(&self) -> bool {
        matches!(self.kind, RoundKind::Entry(_))
    }

    pub fn order(&self) -> usize {
        self.work.grid.order()
    }

    pub fn grid(&self) -> &AnyGrid {
        &self.work.grid
    }

    /// Whether the grid holds a number that is not a clue.
    pub fn has_entries(&self) -> bool {
        self.work.grid != self.clues
    }

    pub fn notes(&self) -> &Notes {
        &self.work.notes
    }

    /// Returns the notes to show in a cell, if there are any. A note is kept but hidden while its
    /// cell is filled, and while its number is on the board and may not be used again.
    pub fn notes_in(&self, cell: Cell) -> Option<BTreeSet<Number>> {
        if self.work.grid.get(cell).is_some() {
            return None;
        }
        let is_usable =
            |&note: &Number| self.work.grid.find(note).is_none() || self.may_repeat(note);
        let shown: BTreeSet<Number> =
            self.work.notes.get(&cell)?.iter().copied().filter(is_usable).collect();
        (!shown.is_empty()).then_some(shown)
    }

    /// Returns the cell that was filled most recently, of those that still hold a number.
    pub fn last_placed(&self) -> Option<Cell> {
        self.work.last_placed()
    }

    /// What each line must add up to, unless that is hidden.
    pub fn sum(&self) -> Option<Number> {
        self.sum
    }

    /// Whether the round's numbers are other than 1 to n², and so may be fractions or negative.
    pub fn allows_any_number(&self) -> bool {
        let is_1_to_n =
            |puzzle: &Puzzle| puzzle.given_numbers.as_ref().is_some_and(GivenNumbers::is_1_to_n);
        !self.puzzle().is_none_or(is_1_to_n)
    }

    /// Whether every number that the player is given is whole.
    pub fn is_in_whole_numbers(&self) -> bool {
        let shown_sum = self.puzzle().and_then(Puzzle::shown_sum);
        let clues = self.clues.cells().iter().flatten().copied();
        clues.chain(shown_sum).chain(self.given_numbers().unwrap_or_default()).all(Number::is_whole)
    }

    /// Returns the numbers that the square must hold, ascending, or `None` if any are allowed.
    fn given_numbers(&self) -> Option<Vec<Number>> {
        match self.puzzle() {
            Some(puzzle) => puzzle.numbers(),
            None => Some((1..=self.work.grid.cells().len()).map(Number::from).collect()),
        }
    }

    /// Returns the numbers that are still to be placed, ascending, or `None` if any are allowed.
    pub fn free_numbers(&self) -> Option<Vec<Number>> {
        let mut free = self.given_numbers()?;
        for used in self.work.grid.cells().iter().flatten() {
            if let Ok(index) = free.binary_search(used) {
                free.remove(index);
            }
        }
        Some(free)
    }

    /// Returns the round's puzzle if it has many answers.
    pub fn open_puzzle(&self) -> Option<&Puzzle> {
        self.puzzle().filter(|puzzle| puzzle.has_many_answers())
    }

    /// The blanks that the homework names with a letter, as in "find a, b and c".
    pub fn letters(&self) -> &[(Cell, char)] {
        self.puzzle().map_or(&[], |puzzle| &puzzle.letters)
    }

    pub fn letter_in(&self, cell: Cell) -> Option<char> {
        self.letters().iter().find(|(at, _)| *at == cell).map(|&(_, letter)| letter)
    }

    /// Returns the number that the latest move typed over, if any, with its cell.
    pub fn replaced(&self) -> Option<(Cell, Number)> {
        self.replaced
    }

    pub fn hints(&self) -> u32 {
        self.hints
    }

    pub fn assistance(&self) -> Assistance {
        if self.was_revealed {
            Assistance::Reveal
        } else if matches!(self.kind, RoundKind::Entry(EntryKind::Fix)) {
            Assistance::SecondTry
        } else if self.hints > 0 {
            Assistance::Hint
        } else {
            Assistance::None
        }
    }

    /// Whether the cell still holds the number that a hint put there.
    pub fn is_hinted(&self, cell: Cell) -> bool {
        self.hinted.get(&cell).is_some_and(|&value| self.work.grid.get(cell) == Some(value))
    }

    pub fn is_clue(&self, cell: Cell) -> bool {
        self.clues.get(cell).is_some()
    }

    /// Whether a number in the cell is shown with a `*`, which sets the player's own numbers apart
    /// from clues and from numbers that hints filled in.
    pub fn is_marked_as_own(&self, cell: Cell) -> bool {
        match self.kind {
            RoundKind::Entry(_) | RoundKind::Lesson => false,
            RoundKind::Puzzle(_) => !self.is_clue(cell) && !self.is_hinted(cell),
        }
    }

    /// Returns the verdict on the grid. There is none while it has a blank, or if the verdict would
    /// give a hidden sum away.
    pub fn verdict(&self) -> Option<Verdict> {
        let square = self.work.grid.to_square()?;
        let goal = self.puzzle().map_or(Goal::Classic, Puzzle::goal);
        if self.sum.is_none() && self.open_puzzle().is_none() {
            return None;
        }
        // A sum that the player has found is now part of the goal.
        let goal = if goal == Goal::Any { self.sum.map_or(goal, Goal::Sum) } else { goal };
        Verdict::new(square, &goal).ok()
    }

    /// Returns the verdict if the round is over. A puzzle or a second try that is full but wrong is
    /// not over.
    pub fn final_verdict(&self) -> Option<Verdict> {
        match &self.kind {
            RoundKind::Entry(EntryKind::New | EntryKind::FirstSquare) | RoundKind::Lesson => {
                self.verdict()
            }
            // The solution is judged in place of the grid, because it has the puzzle's notation.
            RoundKind::Puzzle(puzzle)
                if self.work.grid.is_full() && self.work.grid.is_part_of(&puzzle.solution) =>
            {
                Verdict::new(puzzle.solution.clone(), &puzzle.goal()).ok()
            }
            RoundKind::Entry(EntryKind::Fix) | RoundKind::Puzzle(_) => {
                self.verdict().filter(Verdict::is_magic)
            }
        }
    }

    /// Whether the move starts a search, which may take long enough to notice.
    pub fn needs_search(&self, played: &Move) -> bool {
        match &self.kind {
            RoundKind::Entry(_) => matches!(played, Move::Hint | Move::UndoMistake),
            RoundKind::Puzzle(puzzle) => {
                let judges_choice = self.is_choice_pending() && self.answers_hint(played);
                puzzle.has_many_answers() && (*played == Move::Hint || judges_choice)
            }
            RoundKind::Lesson => false,
        }
    }

    /// Returns a copy of the round for the searching thread. The history is moved into the copy, to
    /// avoid cloning it. `self` is then only fit to be drawn, and must be replaced by the round
    /// that the search returns.
    pub fn split_off_for_search(&mut self) -> Self {
        let to_draw = self.work.without_history();
        let work = std::mem::replace(&mut self.work, to_draw);
        Self { work, ..self.clone() }
    }

    /// Makes a move and returns what it did. A refused move changes nothing.
    pub fn apply(&mut self, played: Move) -> Result<Event, Refusal> {
        match self.kind {
            RoundKind::Lesson => self.apply_in_lesson(played),
            RoundKind::Entry(EntryKind::FirstSquare) => self.apply_unless_it_spoils(played),
            RoundKind::Entry(_) | RoundKind::Puzzle(_) => self.apply_by_the_rules(played),
        }
    }

    /// Refuses a move after which the 3×3 could not become magic, so that a beginner cannot lose.
    fn apply_unless_it_spoils(&mut self, played: Move) -> Result<Event, Refusal> {
        let count = if let Move::Fill { values, .. } = &played { values.len() } else { 1 };
        let mut trial = self.clone();
        let event = trial.apply_by_the_rules(played)?;
        if let Some(mistake) =
            trial.work.grid.to_classic().ok().as_ref().and_then(advice::lo_shu_mistake)
        {
            return Err(Refusal::Spoils(mistake).in_line_of(count));
        }
        *self = trial;
        Ok(event)
    }

    fn apply_by_the_rules(&mut self, played: Move) -> Result<Event, Refusal> {
        let played = self.swap_if_full(played);
        self.replaced = None;
        let before = self.work.grid.clone();
        let is_answer = self.answers_hint(&played);
        let event = match played {
            Move::Fill { from, values } => {
                self.fill(from, &values).map_err(|refusal| refusal.in_line_of(values.len()))?
            }
            Move::Put(cell, value) => self.write(cell, self.check_placement(cell, value)?),
            Move::Clear(cell) => self.refuse_clue(cell).map(|()| self.edit(cell, None))?,
            Move::Swap(first, second) => self.swap(first, second)?,
            Move::Undo => self.undo(),
            Move::Redo => self.redo(),
            Move::Note(cell, values) => self.note(cell, &values)?,
            Move::Sum(tried) => self.try_sum(tried),
            Move::GiveSum(sum) => self.give_sum(sum)?,
            Move::Restart => self.restart(),
            Move::UndoMistake => self.undo_mistake(),
            Move::Show => Event::Shown,
            Move::Hint => self.hint(),
            Move::Nudge => self.nudge(),
            Move::Reveal => self.reveal(),
        };
        if self.work.grid != before {
            self.review_pending_hint(&before);
        }
        if is_answer && self.can_nudge() {
            return Ok(self.nudge());
        }
        Ok(event)
    }

    fn undo(&mut self) -> Event {
        self.work.undo().map_or(Event::NothingToUndo, Event::Undone)
    }

    fn redo(&mut self) -> Event {
        self.work.redo().map_or(Event::NothingToRedo, Event::Redone)
    }

    /// Fills in the solution of a puzzle. It prefers the answer that the hints were leading to, if
    /// that fits the player's entries.
    fn reveal(&mut self) -> Event {
        let Some(solution) = self.puzzle().map(|puzzle| puzzle.solution.clone()) else {
            return Event::Unchanged;
        };
        let planned_answer = self
            .planned_answer
            .take()
            .filter(|planned_answer| self.work.grid.is_part_of(planned_answer));
        self.work.grid = (&planned_answer.unwrap_or(solution)).into();
        self.was_revealed = true;
        Event::Revealed
    }
}
