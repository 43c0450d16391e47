//! A full square that is stored as whole numerators, and the blanking that makes an exercise of it.

use rand::seq::IndexedRandom;

use super::ExerciseKind;
use crate::puzzle::blanking::{TRIES_PER_SQUARE, closest_to_blank_count, remove_clues};
use crate::puzzle::{Origin, Puzzle};
use crate::solve::algebra::rules;
use crate::solve::{AnyGrid, Level, Random};
use crate::square::{Cell, Goal, Notation, Number};

/// How many random orders of blanking are tried in search of an exercise that the rules of the
/// medium level cannot finish.
const HARD_TRIES: usize = 4 * TRIES_PER_SQUARE;

/// A magic square whose numbers share one denominator. With a denominator of 10, the cell 25 stands
/// for 2.5.
pub(crate) struct ScaledSquare {
    /// The numerators, in reading order.
    pub(super) cells: Vec<i32>,
    pub(super) denominator: i32,
}

impl ScaledSquare {
    /// Turns a whole `numerator` into the number that it stands for: 25 in tenths gives 5/2.
    fn over_denominator(&self, numerator: Number) -> Option<Number> {
        Number::fraction(numerator.parts().0, self.denominator.into(), Notation::Fraction)
    }

    pub fn values(&self) -> Vec<Number> {
        self.cells.iter().filter_map(|&numerator| self.over_denominator(numerator.into())).collect()
    }

    /// Makes an exercise by blanking cells of this square. Only an easy exercise shows its sum.
    ///
    /// If `blanks` is given, it aims for that many blanks, and otherwise it blanks all that it can.
    /// Returns `None` if it finds no exercise, as when no attempt at a hard one needs a hard rule.
    pub fn exercise(
        &self,
        kind: ExerciseKind,
        blanks: Option<usize>,
        random: &mut Random,
    ) -> Option<Puzzle> {
        let ExerciseKind { number_kind, order, level } = kind;
        let full = AnyGrid::new(self.cells.iter().map(|&numerator| Some(numerator.into())));
        let first_row: i32 = self.cells[..order].iter().sum();
        let sum = if level == Level::Easy { Some(first_row.into()) } else { None };
        // One negative number is always kept as a clue, so that the player can see from the start
        // that the square has negative numbers.
        let negatives: Vec<Cell> =
            Cell::all(order).filter(|&cell| self.cells[cell.index(order)] < 0).collect();
        let mut blanked = || {
            let kept = negatives.choose(random).copied();
            blank_cells(&full, sum, level, blanks.unwrap_or(usize::MAX), kept, random)
        };
        let clues = if let Some(blanks) = blanks {
            closest_to_blank_count(blanks, blanked, |clues| clues.blanks().count())
        } else if level == Level::Hard {
            std::iter::repeat_with(blanked)
                .take(HARD_TRIES)
                .find(|clues| !rules::can_finish(clues, sum, Level::Medium))?
        } else {
            blanked()
        };
        let clues = AnyGrid::new(clues.cells().iter().map(|clue| self.over_denominator((*clue)?)));
        let goal = sum.and_then(|sum| self.over_denominator(sum)).map_or(Goal::Any, Goal::Sum);
        Puzzle::new(Origin::Practice(number_kind), clues, &goal).ok()
    }
}

/// Visits the cells in random order, and blanks each one if the rules of `level` can still finish
/// the square. It makes at most `most_blanks` blanks, and never blanks the cell `kept`.
fn blank_cells(
    full: &AnyGrid,
    sum: Option<Number>,
    level: Level,
    most_blanks: usize,
    kept: Option<Cell>,
    random: &mut Random,
) -> AnyGrid {
    let mut clues = full.clone();
    let mut cells: Vec<Cell> = Cell::all(full.order()).collect();
    cells.retain(|&cell| Some(cell) != kept);
    remove_clues(cells, most_blanks, random, |cell| {
        clues.set(cell, None);
        let can_go = rules::can_finish(&clues, sum, level);
        if !can_go {
            clues.set(cell, full.get(cell));
        }
        can_go
    });
    clues
}
