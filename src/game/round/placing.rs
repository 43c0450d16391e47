//! The moves that place numbers, and what they refuse.

use super::Round;
use crate::game::history::Change;
use crate::game::{Event, Expected, Refusal};
use crate::puzzle::Numbers;
use crate::square::{Cell, Number};

impl Round {
    fn refuse_out_of_range(&self, value: Number) -> Result<(), Refusal> {
        let largest = self.grid.cells().len();
        let is_in_range = value.is_whole() && (Number::from(1)..=largest.into()).contains(&value);
        if is_in_range { Ok(()) } else { Err(Refusal::OutOfBounds(Expected::up_to(largest))) }
    }

    /// The value, if the cell may change. Outside practice it must be in range, and not elsewhere.
    pub(super) fn admit(&self, cell: Cell, value: Number) -> Result<Number, Refusal> {
        self.refuse_clue(cell)?;
        let Some(free) = self.free() else {
            return Ok(value);
        };
        self.refuse_out_of_range(value)?;
        match (self.grid.find(value).filter(|&at| at != cell), self.grid.get(cell)) {
            (None, _) => Ok(value),
            (Some(at), Some(held)) if !self.is_clue(at) => {
                Err(Refusal::SwapInstead { value, at, held })
            }
            (at, held) => Err(Refusal::Duplicate {
                value,
                at,
                free: free | held.and_then(Number::to_i32).map_or(Numbers::NONE, Numbers::only),
            }),
        }
    }

    pub(super) fn refuse_clue(&self, cell: Cell) -> Result<(), Refusal> {
        if self.is_clue(cell) { Err(Refusal::Invalid(Expected::NotAClue(cell))) } else { Ok(()) }
    }

    /// Checks every value before it places any, so a refusal has nothing to take back.
    pub(super) fn fill(&mut self, from: Option<Cell>, values: &[Number]) -> Result<Event, Refusal> {
        let mut cells: Vec<Cell> = Vec::new();
        if let Some(first) = from.or(self.grid.blanks().next()) {
            cells.push(first);
            cells.extend(self.grid.blanks_after(first));
        }
        if values.len() > cells.len() {
            return Err(Refusal::Invalid(Expected::AtMost { cells_left: cells.len() }));
        }
        if let [value] = values
            && let Some(run) = value.to_i32()
            && self.order() == 3
            && !self.takes_any_number()
            && run > 9
            && !run.to_string().contains('0')
        {
            return Err(Refusal::OutOfBounds(Expected::Spaced(run)));
        }
        let overwritten = cells.first().and_then(|&first| self.grid.get(first));
        for (index, &value) in values.iter().enumerate() {
            if let Some(free) = self.free()
                && values[..index].contains(&value)
            {
                return Err(Refusal::Duplicate { value, at: None, free });
            }
            // The first value frees the number that it replaces.
            if Some(value) != overwritten || index == 0 {
                self.admit(cells[index], value)?;
            }
        }
        let mut event = Event::Unchanged;
        for (&cell, &value) in cells.iter().zip(values) {
            self.edit(cell, Some(value));
            event = Event::Filled(cell);
        }
        Ok(event)
    }

    pub(super) fn edit(&mut self, cell: Cell, after: Option<Number>) -> Event {
        let before = self.grid.get(cell);
        if before != after {
            self.history.record(
                Change::Edit { cell, before, after },
                &mut self.grid,
                &mut self.notes,
            );
        }
        Event::Changed
    }

    pub(super) fn swap(&mut self, first: Number, second: Number) -> Result<Event, Refusal> {
        let places = [(self.own_cell_with(first)?, first), (self.own_cell_with(second)?, second)];
        if first == second {
            return Err(Refusal::Invalid(Expected::Swap));
        }
        self.history.record(Change::Swap(places), &mut self.grid, &mut self.notes);
        Ok(Event::Swapped(places))
    }

    /// The one cell where the player has put this value.
    fn own_cell_with(&self, value: Number) -> Result<Cell, Refusal> {
        if !self.takes_any_number() {
            self.refuse_out_of_range(value)?;
        }
        let own: Vec<Cell> =
            self.clues.blanks().filter(|&cell| self.grid.get(cell) == Some(value)).collect();
        let expected = match (&own[..], self.clues.find(value)) {
            (&[cell], _) => return Ok(cell),
            ([], Some(clue)) => Expected::NotAClue(clue),
            ([], None) => Expected::Placed(value),
            _ => Expected::PlacedOnce(value),
        };
        Err(Refusal::Invalid(expected))
    }

    pub(super) fn note(&mut self, cell: Cell, values: &[Number]) -> Result<Event, Refusal> {
        self.refuse_clue(cell)?;
        if self.grid.get(cell).is_some() {
            return Err(Refusal::Invalid(Expected::Blank(cell)));
        }
        values.iter().try_for_each(|&value| self.refuse_out_of_range(value))?;
        let toggled = match values {
            [] => self.notes_in(cell).unwrap_or_default(),
            _ => values.iter().filter_map(|value| value.to_i32()).collect(),
        };
        if !toggled.is_empty() {
            self.history.record(Change::Note(cell, toggled), &mut self.grid, &mut self.notes);
        }
        Ok(Event::Noted(cell))
    }

    pub(super) fn restart(&mut self) -> Event {
        let own = Cell::all(self.grid.order()).filter(|&cell| !self.is_clue(cell));
        let entries: Vec<(Cell, Number)> =
            own.filter_map(|cell| Some((cell, self.grid.get(cell)?))).collect();
        let cleared = entries.len();
        if cleared > 0 {
            self.history.record(Change::Restart(entries), &mut self.grid, &mut self.notes);
        }
        Event::Restarted { cleared }
    }
}
