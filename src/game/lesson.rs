//! Learning to build a square, by saying where each next number goes.

use super::history::Change;
use super::{Event, Expected, Move, Refusal};
use crate::algebra::AnyGrid;
use crate::square::construction::{self, Place};
use crate::square::{Cell, Square};

#[derive(Clone, Debug)]
pub(crate) struct Lesson {
    steps: Vec<Place>,
    grid: AnyGrid,
    /// The most numbers that have been placed: `redo` goes no further.
    furthest: usize,
}

/// A page that is shown, not played.
pub(crate) enum Stage {
    /// Order 6: the small square that each quarter copies.
    Pattern(Square),
    /// Order 6: the four quarters, and the cells that will trade places.
    Quarters(Square, Vec<Cell>),
    /// Order 6: the square after the trade, and the cells that moved.
    Traded(Square, Vec<Cell>),
    /// The square that a lesson has built.
    Built(Square),
    /// Order 3: the turns and mirror images.
    AllEight(Vec<Square>),
}

impl Lesson {
    /// `None` for order 6, which has [`stages`] instead.
    pub fn new(order: usize) -> Option<Self> {
        Some(Self {
            steps: construction::steps(order)?.collect(),
            grid: AnyGrid::empty(order),
            furthest: 0,
        })
    }

    pub fn grid(&self) -> &AnyGrid {
        &self.grid
    }

    /// The number to place now.
    pub fn next_value(&self) -> i32 {
        self.placed() as i32 + 1
    }

    /// Where the number before it stands.
    pub fn last_cell(&self) -> Option<Cell> {
        Some(self.steps[self.placed().checked_sub(1)?].cell)
    }

    /// Whether this is the construction for multiples of four.
    pub fn has_crosses(&self) -> bool {
        self.grid.order().is_multiple_of(4)
    }

    pub fn is_finished(&self) -> bool {
        self.placed() == self.steps.len()
    }

    fn placed(&self) -> usize {
        self.steps.len() - self.grid.blanks().count()
    }

    pub fn apply(&mut self, played: Move) -> Result<Event, Refusal> {
        let value = self.next_value();
        let Some(&step) = self.steps.get(self.placed()) else {
            return Ok(Event::Unchanged);
        };
        Ok(match played {
            Move::Put(cell, put) if put == value.into() && cell != step.cell => {
                Event::Missed { value, step }
            }
            Move::Put(_, put) if put == value.into() => self.place(step, false),
            Move::Hint => self.place(step, true),
            Move::Redo if self.placed() < self.furthest => self.place(step, true),
            Move::Redo => Event::NothingToRedo,
            Move::Undo => self.last_cell().map_or(Event::NothingToUndo, |cell| {
                self.grid.set(cell, None);
                Event::Undone(Change::Edit { cell, before: None, after: Some((value - 1).into()) })
            }),
            Move::Reveal => {
                while let Some(&step) = self.steps.get(self.placed()) {
                    self.place(step, true);
                }
                Event::Revealed
            }
            Move::Show => Event::Shown,
            Move::Put(..)
            | Move::Fill { .. }
            | Move::Clear(_)
            | Move::Swap(..)
            | Move::Note(..)
            | Move::Restart
            | Move::UndoMistake => {
                return Err(Refusal::Invalid(Expected::LessonMove { next: value }));
            }
        })
    }

    fn place(&mut self, step: Place, was_hinted: bool) -> Event {
        let value = self.next_value();
        self.grid.set(step.cell, Some(value.into()));
        self.furthest = self.furthest.max(self.placed());
        Event::Taught { value, step, was_hinted }
    }
}

/// The pages that end a lesson of this order, or for order 6 make it up.
pub(super) fn stages(order: usize) -> Vec<Stage> {
    let square = construction::build(order);
    match order {
        3 => {
            let all = square.symmetries();
            vec![Stage::Built(square), Stage::AllEight(all)]
        }
        6 => {
            let quarters = construction::quarters(order);
            let pair = |cell: Cell| [cell, construction::trading_partner(cell, order)];
            let traded: Vec<Cell> = construction::traded_cells(order).flat_map(pair).collect();
            vec![
                Stage::Pattern(Square::from_fn(order / 2, |cell| quarters.get(cell))),
                Stage::Quarters(quarters, traded.clone()),
                Stage::Traded(square.clone(), traded),
                Stage::Built(square),
            ]
        }
        _ => vec![Stage::Built(square)],
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn redo_goes_no_further_than_the_player_has_been() {
        let mut lesson = Lesson::new(5).unwrap();
        for played in [Move::Hint, Move::Hint, Move::Undo, Move::Undo, Move::Redo, Move::Redo] {
            lesson.apply(played).unwrap();
        }
        assert_eq!((lesson.apply(Move::Redo), lesson.next_value()), (Ok(Event::NothingToRedo), 3));
    }

    #[test]
    fn only_the_next_number_can_be_placed() {
        let mut lesson = Lesson::new(3).unwrap();
        let refusal = Err(Refusal::Invalid(Expected::LessonMove { next: 1 }));
        assert_eq!(lesson.apply(Move::Put(Cell::new(2, 1), 2.into())), refusal);
        assert_eq!(lesson.apply(Move::Put(Cell::new(0, 0), 2.into())), refusal);
    }
}
