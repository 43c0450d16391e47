//! A round as a state machine. Entering a square is a round with no clues.

use super::{Edit, Event, Expected, Move, Refusal, Unfinished, advice};
use crate::puzzle::deduction;
use crate::puzzle::{Grid, Puzzle};
use crate::square::{Cell, Square};

/// What decides when a round is over, and what a hint is.
#[derive(Clone, Debug)]
pub(crate) enum RoundKind {
    /// Over when the square is full, magic or not.
    Entry,
    /// Over when the square is the solution.
    Puzzle(Puzzle),
}

#[derive(Clone, Debug)]
pub(crate) struct Round {
    kind: RoundKind,
    grid: Grid,
    done: Vec<Edit>,
    undone: Vec<Edit>,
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
        let (done, undone) = (Vec::new(), Vec::new());
        Self { kind, grid, done, undone, hints, has_pointed: false, was_revealed: false }
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn kind(&self) -> &RoundKind {
        &self.kind
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        match &self.kind {
            RoundKind::Entry => None,
            RoundKind::Puzzle(puzzle) => Some(puzzle),
        }
    }

    pub fn hints(&self) -> u32 {
        self.hints
    }

    pub fn was_revealed(&self) -> bool {
        self.was_revealed
    }

    pub fn is_clue(&self, cell: Cell) -> bool {
        self.puzzle().is_some_and(|puzzle| puzzle.clues().get(cell).is_some())
    }

    /// The square, once the round is over. A puzzle that is full but wrong goes on.
    pub fn finished(&self) -> Option<Square> {
        self.grid.to_square().filter(|square| match self.kind {
            RoundKind::Entry => true,
            RoundKind::Puzzle(_) => square.is_magic(),
        })
    }

    pub fn apply(&mut self, played: Move) -> Result<Event, Refusal> {
        match played {
            Move::Append(values) => self.append(&values)?,
            Move::Put(cell, value) => {
                self.refuse_clue(cell)?;
                self.edit(cell, Some(admit(&self.grid.with(cell, None), value)?));
            }
            Move::Clear(cell) => {
                self.refuse_clue(cell)?;
                self.edit(cell, None);
            }
            Move::Undo => return Ok(self.undo().map_or(Event::NothingToUndo, Event::Undone)),
            Move::Redo => return Ok(self.redo().map_or(Event::NothingToRedo, Event::Redone)),
            Move::Show => return Ok(Event::Shown),
            Move::Hint => return Ok(self.hint()),
            Move::Reveal => return Ok(self.reveal()),
        }
        Ok(Event::Changed)
    }

    fn refuse_clue(&self, cell: Cell) -> Result<(), Refusal> {
        if self.is_clue(cell) { Err(Refusal::Invalid(Expected::NotAClue(cell))) } else { Ok(()) }
    }

    fn append(&mut self, values: &[i64]) -> Result<(), Refusal> {
        let cells: Vec<Cell> = self.grid.blanks().collect();
        if values.len() > cells.len() {
            return Err(
                Refusal::Invalid(Expected::AtMost { cells_left: cells.len() }).among(values.len())
            );
        }
        let mut trial = self.grid.clone();
        for (&cell, &value) in cells.iter().zip(values) {
            let admitted = admit(&self.grid, value).and_then(|value| match trial.find(value) {
                Some(_) => Err(Refusal::Duplicate { value, at: None, free: self.grid.free() }),
                None => Ok(value),
            });
            trial.set(cell, Some(admitted.map_err(|refusal| refusal.among(values.len()))?));
        }
        cells.into_iter().for_each(|cell| self.edit(cell, trial.get(cell)));
        Ok(())
    }

    fn edit(&mut self, cell: Cell, after: Option<i32>) {
        let before = self.grid.get(cell);
        if before != after {
            self.set(cell, after);
            self.done.push(Edit { cell, before, after });
            self.undone.clear();
        }
    }

    fn set(&mut self, cell: Cell, value: Option<i32>) {
        self.grid.set(cell, value);
        self.has_pointed = false;
    }

    fn undo(&mut self) -> Option<Edit> {
        let edit = self.done.pop()?;
        self.set(edit.cell, edit.before);
        self.undone.push(edit);
        Some(edit)
    }

    fn redo(&mut self) -> Option<Edit> {
        let edit = self.undone.pop()?;
        self.set(edit.cell, edit.after);
        self.done.push(edit);
        Some(edit)
    }

    fn hint(&mut self) -> Event {
        self.hints = self.hints.saturating_add(1);
        match self.kind {
            RoundKind::Entry => Event::Advised(advice::on(&self.grid)),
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
        wrong.min_by_key(|&(cell, _)| self.done.iter().rposition(|edit| edit.cell == cell))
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

/// The value, if it is in range and free.
fn admit(grid: &Grid, value: i64) -> Result<i32, Refusal> {
    let in_range = i32::try_from(value).ok().filter(|value| (1..=grid.largest()).contains(value));
    let value = in_range.ok_or(Refusal::OutOfBounds(Expected::up_to(grid.largest() as usize)))?;
    match grid.find(value) {
        None => Ok(value),
        at => Err(Refusal::Duplicate { value, at, free: grid.free() }),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn puzzle() -> Round {
        Round::resume(Unfinished::fresh("3-49xx5xxxx".parse().unwrap()))
    }

    #[test]
    fn a_refused_move_changes_nothing() {
        let mut round = puzzle();
        let (clue, blank) = (Cell::new(0, 0), Cell::new(0, 2));
        let refused = [
            Move::Put(clue, 1),
            Move::Clear(clue),
            Move::Put(blank, 10),
            Move::Put(blank, 9),
            Move::Append(vec![1, 1]),
        ];
        for played in refused {
            assert!(round.apply(played).is_err());
            assert_eq!((round.grid(), round.done.len()), (puzzle().grid(), 0));
        }
    }

    #[test]
    fn a_hint_points_again_after_any_change() {
        let mut round = puzzle();
        assert!(matches!(round.apply(Move::Hint), Ok(Event::Pointed(_))));
        round.apply(Move::Put(Cell::new(2, 2), 6)).unwrap();
        assert!(matches!(round.apply(Move::Hint), Ok(Event::Pointed(_))));
        assert!(matches!(round.apply(Move::Hint), Ok(Event::Reasoned(_))));
        round.apply(Move::Undo).unwrap();
        assert_eq!(round.hints(), 3);
    }

    #[test]
    fn the_earliest_wrong_entry_is_named_first() {
        let mut round = puzzle();
        round.apply(Move::Put(Cell::new(2, 2), 1)).unwrap();
        round.apply(Move::Put(Cell::new(0, 2), 3)).unwrap();
        assert!(matches!(
            round.apply(Move::Hint),
            Ok(Event::WrongEntry { cell: Cell { row: 2, .. }, .. })
        ));
    }

    #[test]
    fn a_new_move_ends_what_could_be_redone() {
        let mut round = puzzle();
        for played in [Move::Put(Cell::new(0, 2), 1), Move::Undo, Move::Put(Cell::new(0, 2), 2)] {
            round.apply(played).unwrap();
        }
        assert_eq!(round.apply(Move::Redo), Ok(Event::NothingToRedo));
    }
}
