//! A round as a state machine. Entering a square is a round with no clues.

use super::advice::{self, Advice};
use super::history::{Change, History};
use super::{Event, Expected, Move, Refusal, Unfinished};
use crate::puzzle::deduction;
use crate::puzzle::{Grid, Puzzle};
use crate::square::{Cell, Square};

/// What decides when a round is over, and what a hint is.
#[derive(Clone, Debug)]
pub(crate) enum RoundKind {
    /// Over when the square is full, magic or not.
    Entry,
    /// An entered square that was lost. Over when it is magic.
    Fix,
    /// Over when the square is the solution.
    Puzzle(Puzzle),
}

/// The most that the player was helped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aid {
    None,
    Hint,
    /// The square was lost first.
    SecondTry,
    /// The square is a solution that the player gave up on.
    Reveal,
}

#[derive(Clone, Debug)]
pub(crate) struct Round {
    kind: RoundKind,
    grid: Grid,
    history: History,
    /// Outside the undo stack: a hint cannot be unseen.
    hints: u32,
    /// A hint has said where to look, and the grid has not changed since.
    has_pointed: bool,
    was_revealed: bool,
}

impl Round {
    pub fn entry(order: usize) -> Self {
        Self::new(RoundKind::Entry, Grid::empty(order), 0)
    }

    pub fn resume(unfinished: Unfinished) -> Self {
        Self::new(RoundKind::Puzzle(unfinished.puzzle), unfinished.grid, unfinished.hints)
    }

    fn new(kind: RoundKind, grid: Grid, hints: u32) -> Self {
        let history = History::default();
        Self { kind, grid, history, hints, has_pointed: false, was_revealed: false }
    }

    /// The same square and moves, to be mended.
    pub fn reopened(self) -> Self {
        Self { kind: RoundKind::Fix, hints: 0, ..self }
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn kind(&self) -> &RoundKind {
        &self.kind
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        match &self.kind {
            RoundKind::Entry | RoundKind::Fix => None,
            RoundKind::Puzzle(puzzle) => Some(puzzle),
        }
    }

    pub fn hints(&self) -> u32 {
        self.hints
    }

    pub fn aid(&self) -> Aid {
        match self.kind {
            _ if self.was_revealed => Aid::Reveal,
            RoundKind::Fix => Aid::SecondTry,
            _ if self.hints > 0 => Aid::Hint,
            _ => Aid::None,
        }
    }

    pub fn is_clue(&self, cell: Cell) -> bool {
        self.puzzle().is_some_and(|puzzle| puzzle.clues().get(cell).is_some())
    }

    /// The square, once the round is over. A puzzle that is full but wrong goes on.
    pub fn finished(&self) -> Option<Square> {
        self.grid.to_square().filter(|square| match self.kind {
            RoundKind::Entry => true,
            RoundKind::Fix | RoundKind::Puzzle(_) => square.is_magic(),
        })
    }

    pub fn apply(&mut self, played: Move) -> Result<Event, Refusal> {
        let before = self.grid.clone();
        let event = match played {
            Move::Fill { from, values } => {
                self.fill(from, &values).map_err(|refusal| refusal.among(values.len()))?
            }
            Move::Put(cell, value) => self.edit(cell, Some(self.admit(cell, value)?)),
            Move::Clear(cell) => self.refuse_clue(cell).map(|()| self.edit(cell, None))?,
            Move::Swap(first, second) => self.swap(first, second)?,
            Move::Undo => {
                self.history.undo(&mut self.grid).map_or(Event::NothingToUndo, Event::Undone)
            }
            Move::Redo => {
                self.history.redo(&mut self.grid).map_or(Event::NothingToRedo, Event::Redone)
            }
            Move::UndoMistake => self.undo_mistake(),
            Move::Show => Event::Shown,
            Move::Hint => self.hint(),
            Move::Reveal => self.reveal(),
        };
        self.has_pointed &= self.grid == before;
        Ok(event)
    }

    fn in_range(&self, value: i64) -> Result<i32, Refusal> {
        let largest = self.grid.largest();
        let in_range = i32::try_from(value).ok().filter(|value| (1..=largest).contains(value));
        in_range.ok_or(Refusal::OutOfBounds(Expected::up_to(largest as usize)))
    }

    /// The value, if the cell may change and the value is in range and not elsewhere.
    fn admit(&self, cell: Cell, value: i64) -> Result<i32, Refusal> {
        self.refuse_clue(cell)?;
        let value = self.in_range(value)?;
        let Some(at) = self.grid.find(value).filter(|&at| at != cell) else {
            return Ok(value);
        };
        Err(match self.grid.get(cell) {
            Some(held) if self.puzzle().is_none() => Refusal::SwapInstead { value, at, held },
            _ => {
                Refusal::Duplicate { value, at: Some(at), free: self.grid.with(cell, None).free() }
            }
        })
    }

    fn fill(&mut self, from: Option<Cell>, values: &[i64]) -> Result<Event, Refusal> {
        let first = from.or(self.grid.blanks().next());
        let cells: Vec<Cell> = first
            .into_iter()
            .flat_map(|first| [first].into_iter().chain(self.grid.blanks_after(first)))
            .collect();
        if values.len() > cells.len() {
            return Err(Refusal::Invalid(Expected::AtMost { cells_left: cells.len() }));
        }
        let (mut trial, mut event) = (self.clone(), Event::Unchanged);
        for (index, (&cell, &value)) in cells.iter().zip(values).enumerate() {
            let value = trial.admit(cell, value).map_err(|refusal| match refusal {
                Refusal::Duplicate { value, at, .. } => {
                    let at = at.filter(|at| !cells[..index].contains(at));
                    Refusal::Duplicate { value, at, free: self.grid.free() }
                }
                other => other,
            })?;
            trial.edit(cell, Some(value));
            event = Event::Filled(cell);
        }
        *self = trial;
        Ok(event)
    }

    fn edit(&mut self, cell: Cell, after: Option<i32>) -> Event {
        let before = self.grid.get(cell);
        if before != after {
            self.history.record(Change::Edit { cell, before, after }, &mut self.grid);
        }
        Event::Changed
    }

    fn swap(&mut self, first: i64, second: i64) -> Result<Event, Refusal> {
        let place = |value: i64| {
            let value = self.in_range(value)?;
            let cell = self.grid.find(value).ok_or(Refusal::Invalid(Expected::Placed(value)))?;
            self.refuse_clue(cell).map(|()| (cell, value))
        };
        let places = [place(first)?, place(second)?];
        if first == second {
            return Err(Refusal::Invalid(Expected::Swap));
        }
        self.history.record(Change::Swap(places), &mut self.grid);
        Ok(Event::Swapped(places))
    }

    fn undo_mistake(&mut self) -> Event {
        if self.history.done().is_empty() {
            return Event::NothingToUndo;
        }
        match self.hint() {
            Event::Advised(Advice::Impossible(dead_end, _)) => {
                (0..dead_end.undos).for_each(|_| _ = self.history.undo(&mut self.grid));
                Event::Rewound(dead_end)
            }
            other => Event::NoMistake { is_certain: other != Event::Advised(Advice::Unknown) },
        }
    }

    fn refuse_clue(&self, cell: Cell) -> Result<(), Refusal> {
        if self.is_clue(cell) { Err(Refusal::Invalid(Expected::NotAClue(cell))) } else { Ok(()) }
    }

    fn hint(&mut self) -> Event {
        self.hints = self.hints.saturating_add(1);
        match self.kind {
            RoundKind::Entry | RoundKind::Fix => {
                Event::Advised(advice::on(&self.grid, self.history.done()))
            }
            RoundKind::Puzzle(_) => self.puzzle_hint(),
        }
    }

    fn puzzle_hint(&mut self) -> Event {
        let acts = std::mem::replace(&mut self.has_pointed, true);
        if let Some((cell, value)) = self.wrong_entry() {
            if acts {
                self.edit(cell, None);
            }
            return Event::WrongEntry { cell, value, is_removed: acts };
        }
        match deduction::next(&self.grid) {
            Some(step) if acts => {
                self.edit(step.cell, Some(step.value));
                Event::Reasoned(step)
            }
            Some(step) => Event::Pointed(step),
            // The rules finish any puzzle, so this is a grid with no blank.
            None => Event::Unchanged,
        }
    }

    /// The earliest entry that differs from the solution: later ones may have followed from it.
    fn wrong_entry(&self) -> Option<(Cell, i32)> {
        let solution = self.puzzle()?.solution();
        let entries =
            Cell::all(self.grid.order()).filter_map(|cell| Some((cell, self.grid.get(cell)?)));
        let wrong = entries.filter(|&(cell, value)| value != solution.get(cell));
        wrong.min_by_key(|&(cell, _)| {
            self.history.done().iter().rposition(|change| change.cells().contains(&cell))
        })
    }

    fn reveal(&mut self) -> Event {
        let RoundKind::Puzzle(puzzle) = &self.kind else {
            return Event::Unchanged;
        };
        self.grid = Grid::filled(puzzle.solution());
        self.was_revealed = true;
        Event::Revealed
    }
}

#[cfg(test)]
mod tests;
