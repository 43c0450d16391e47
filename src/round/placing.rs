//! The moves that change the cells or the notes of a round, and the checks that refuse them.

use super::{Change, Event, Move, Refusal, Round, number_from};
use crate::puzzle::WinRule;
use crate::square::{Cell, Number, ranges};
use crate::text::{capitalize, count, joined};

/// The most notes in one cell, which is enough for all the numbers of the largest square.
const MOST_NOTES: usize = 81;

pub(crate) const HOW_TO_SWAP: &str = "After swap, type two different numbers, such as swap 6 1.";

impl Round {
    /// Refuses a value that is not one of the round's numbers, whether or not it is already placed.
    fn refuse_out_of_range(&self, value: Number) -> Result<(), Refusal> {
        if self.given_numbers().is_none_or(|numbers| numbers.contains(&value)) {
            return Ok(());
        }
        if !self.allows_any_number() {
            return Err(Refusal::OutOfBounds(number_from(1, self.order().pow(2))));
        }

        let free = self.free_numbers().unwrap_or_default();
        if free.is_empty() {
            return Err(Refusal::out_of_bounds("That is not one of the numbers to use."));
        }
        Err(Refusal::OutOfBounds(format!("Use one of the free numbers: {}.", ranges(free))))
    }

    /// Whether a number that is in the square may go in once more. It may if the given numbers
    /// include an unused copy of it. If no numbers are given, it may unless the puzzle has many
    /// answers and forbids repeats.
    pub(super) fn may_repeat(&self, value: Number) -> bool {
        match self.free_numbers() {
            Some(free) => free.contains(&value),
            None => self
                .open_puzzle()
                .is_none_or(|puzzle| puzzle.win_rule != WinRule::AnyWithoutRepeats),
        }
    }

    /// Returns `value` if it may be put in the cell, and otherwise the reason why not.
    pub(super) fn check_placement(&self, cell: Cell, value: Number) -> Result<Number, Refusal> {
        self.refuse_clue(cell)?;
        self.refuse_out_of_range(value)?;
        let held = self.work.grid.get(cell);
        let Some(at) = self.work.grid.find(value) else { return Ok(value) };
        if held == Some(value) || self.may_repeat(value) {
            return Ok(value);
        }
        let mut free = self.free_numbers();
        if let Some(free) = &mut free {
            // The number that would be overwritten is also a valid choice for this cell.
            free.extend(held);
            free.sort();
        }
        Err(Refusal::Duplicate { value, at: Some(at), free })
    }

    pub(super) fn refuse_clue(&self, cell: Cell) -> Result<(), Refusal> {
        if self.is_clue(cell) { Err(unchangeable(cell)) } else { Ok(()) }
    }

    /// On a full board, turns the placing of a number that is already used into a swap.
    pub(super) fn swap_if_full(&self, played: Move) -> Move {
        let (cell, value) = match played {
            Move::Put(cell, value) => (cell, value),
            Move::Fill { from: Some(cell), ref values } if values.len() == 1 => (cell, values[0]),
            _ => return played,
        };
        let is_swap = self.work.grid.is_full()
            && !self.may_repeat(value)
            && self.own_cell_with(value).is_ok();
        match self.work.grid.get(cell) {
            Some(held) if is_swap && held != value && !self.is_clue(cell) => {
                Move::Swap(held, value)
            }
            _ => played,
        }
    }

    /// Leaves out each value that repeats the clue at its place, so that a whole row can be typed.
    fn without_clues(&self, first: Cell, values: &[Number]) -> Vec<Number> {
        let mut rest = values.iter().copied().peekable();
        let mut kept = Vec::new();
        for cell in Cell::all(self.order()).filter(|&cell| cell >= first) {
            match self.clues.get(cell) {
                Some(clue) if cell != first => _ = rest.next_if_eq(&clue),
                _ if cell == first || self.work.grid.get(cell).is_none() => {
                    kept.extend(rest.next())
                }
                _ => {}
            }
        }
        kept.extend(rest);
        kept
    }

    /// Puts the values in `from` (by default the first blank) and the blanks after it, wrapping
    /// round to the top. All are checked before any is placed, so a refusal changes nothing.
    pub(super) fn fill(&mut self, from: Option<Cell>, values: &[Number]) -> Result<Event, Refusal> {
        let Some(first) = from.or(self.work.grid.blanks().next()) else {
            return Err(Refusal::invalid("The square is full. Change it with swap, put or undo."));
        };
        let cells: Vec<Cell> =
            [first].into_iter().chain(self.work.grid.blanks_after(first)).collect();
        let values = &self.without_clues(first, values)[..];
        if values.len() > cells.len() {
            let left = count(cells.len(), "cell is", "cells are");
            return Err(Refusal::Invalid(format!("Only {left} left.")));
        }
        if let [value] = values {
            self.refuse_joined_digits(*value)?;
        }
        let overwritten = self.work.grid.get(first);
        for (index, &value) in values.iter().enumerate() {
            if values[..index].contains(&value) {
                return Err(Refusal::Duplicate { value, at: None, free: self.free_numbers() });
            }
            // The number that the first value overwrites is free for the later values to use.
            if Some(value) != overwritten || index == 0 {
                self.check_placement(cells[index], value)?;
            }
        }
        let mut event = Event::Unchanged;
        for (&cell, &value) in cells.iter().zip(values) {
            self.write(cell, value);
            event = Event::Filled(cell);
        }
        Ok(event)
    }

    /// Refuses a value such as `492` in a 3×3 of 1 to 9, where the player probably meant `4 9 2`. A
    /// value with a 0 is left to the range check, because its digits could not all be placed
    /// either.
    fn refuse_joined_digits(&self, value: Number) -> Result<(), Refusal> {
        if let Some(digits) = value.to_i32()
            && self.order() == 3
            && !self.allows_any_number()
            && digits > 9
            && !digits.to_string().contains('0')
        {
            let spaced = joined(digits.to_string().chars(), " ");
            return Err(Refusal::OutOfBounds(format!(
                "Enter a number from 1 to 9. For several, put spaces between them: {spaced}"
            )));
        }
        Ok(())
    }

    /// Puts a number that the player has typed into a cell, and notes what it replaces.
    pub(super) fn write(&mut self, cell: Cell, value: Number) -> Event {
        if let Some(held) = self.work.grid.get(cell).filter(|&held| held != value) {
            self.replaced = Some((cell, held));
        }
        self.edit(cell, Some(value))
    }

    pub(super) fn edit(&mut self, cell: Cell, after: Option<Number>) -> Event {
        self.work.edit(cell, after);
        Event::Changed
    }

    pub(super) fn swap(&mut self, first: Number, second: Number) -> Result<Event, Refusal> {
        let places = [(self.own_cell_with(first)?, first), (self.own_cell_with(second)?, second)];
        if first == second {
            return Err(Refusal::Invalid(HOW_TO_SWAP.into()));
        }
        self.work.record(Change::Swap(places));
        Ok(Event::Swapped(places))
    }

    /// Finds the cell, other than a clue, that holds this value. It refuses unless there is exactly
    /// one.
    fn own_cell_with(&self, value: Number) -> Result<Cell, Refusal> {
        self.refuse_out_of_range(value)?;
        let own: Vec<Cell> =
            self.clues.blanks().filter(|&cell| self.work.grid.get(cell) == Some(value)).collect();
        match (&own[..], self.clues.find(value)) {
            (&[cell], _) => Ok(cell),
            ([], Some(clue)) => Err(unchangeable(clue)),
            ([], None) => Err(Refusal::Invalid(format!(
                "{value} is not in the square yet, so it cannot be swapped."
            ))),
            _ => Err(Refusal::Invalid(format!(
                "{value} is in more than one cell. Type put, a row, a column and a number."
            ))),
        }
    }

    /// Toggles the values in a blank cell's notes. An empty list clears the notes.
    pub(super) fn note(&mut self, cell: Cell, values: &[Number]) -> Result<Event, Refusal> {
        self.refuse_clue(cell)?;
        if self.work.grid.get(cell).is_some() {
            return Err(Refusal::Invalid(format!("Notes go in a blank cell. Clear {cell} first.")));
        }
        values.iter().try_for_each(|&value| self.refuse_out_of_range(value))?;
        let noted = self.work.notes.get(&cell).cloned().unwrap_or_default();
        let toggled = match values {
            [] => noted.clone(),
            _ => values.iter().copied().collect(),
        };
        if noted.symmetric_difference(&toggled).count() > MOST_NOTES {
            return Err(Refusal::Invalid(format!("A cell has room for {MOST_NOTES} notes.")));
        }
        if !toggled.is_empty() {
            self.work.record(Change::Note(cell, toggled));
        }
        Ok(Event::Noted(cell))
    }

    pub(super) fn restart(&mut self) -> Event {
        Event::Restarted { cleared: self.work.restart(&self.clues) }
    }
}

fn unchangeable(clue: Cell) -> Refusal {
    Refusal::Invalid(format!(
        "{} is a clue, and clues cannot change.",
        capitalize(&clue.to_string())
    ))
}
