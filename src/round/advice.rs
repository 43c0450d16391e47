//! Works out the hint for a square that is entered without clues: whether it can still become magic
//! and, if not, which move ruled that out. A "Lo Shu" is any of the eight 3×3 magic squares of 1 to
//! 9.

use std::cmp::Reverse;

use super::work::{Change, Notes, Work};
use crate::solve::classic::LineGap;
use crate::solve::classic::search::{self, Budget};
use crate::solve::{AnyGrid, Completion, Grid};
use crate::square::{Cell, Number};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Advice {
    /// The square can still become magic, with this value in its first blank.
    Possible { cell: Cell, value: i32 },
    /// The square cannot become magic. The pair, if one was found, is two placed numbers whose swap
    /// would make it possible again.
    Impossible(Box<DeadEnd>, Option<[(Cell, Number); 2]>),
    /// The search gave up before it could tell.
    Unknown,
}

/// The move after which the square could no longer become magic.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct DeadEnd {
    pub change: Change,
    /// How many undos take back this move and all later ones.
    pub undos: usize,
    /// Whether the square was proved possible before this move. If not, the search gave up, and an
    /// earlier move may be to blame.
    pub is_certain: bool,
    /// A line that this move left impossible to finish, if there is one and it has not changed
    /// since.
    pub broken: Option<LineGap>,
    /// Whether the move put a number in a cell of a 3×3 where no Lo Shu has it, such as 5 in a
    /// corner.
    pub is_out_of_place: bool,
}

/// Returns the hint for a grid that is not magic yet. The work must have begun without clues.
pub(super) fn advise(work: &Work) -> Advice {
    let (grid, mut budget) = (&work.grid, Budget::hint());
    match (complete(grid, &mut budget), grid.blanks().next()) {
        (Completion::Solved(square), Some(cell)) => {
            Advice::Possible { cell, value: square.get(cell) }
        }
        (Completion::Impossible, _) => dead_end(grid, work.done(), &mut budget)
            .map_or(Advice::Unknown, |end| Advice::Impossible(end.into(), mending_swap(work))),
        _ => Advice::Unknown,
    }
}

/// Searches for a magic square that fits the grid, within the budget of work.
fn complete(grid: &AnyGrid, budget: &mut Budget) -> Completion {
    grid.to_classic().map_or(Completion::Unknown, |grid| search::complete(&grid, budget))
}

/// Finds the move after which the grid could no longer become magic.
fn dead_end(grid: &AnyGrid, done: &[Change], budget: &mut Budget) -> Option<DeadEnd> {
    // Moves are taken back, newest first, until the grid can no longer be proved impossible.
    let mut impossible = grid.clone();
    for (undos, change) in (1..).zip(done.iter().rev()) {
        let mut earlier = impossible.clone();
        change.take_back(&mut earlier, &mut Notes::new());
        let before = budget.lend_half(|half| complete(&earlier, half));
        if before != Completion::Impossible {
            return Some(DeadEnd {
                change: change.clone(),
                undos,
                is_certain: before != Completion::Unknown,
                // The line is named only if later moves have left it as it was.
                broken: impossible
                    .to_classic()
                    .ok()?
                    .unfinishable_line()
                    .filter(|gap| impossible.values_in(gap.line).eq(grid.values_in(gap.line))),
                is_out_of_place: grid.order() == 3 && is_out_of_place(change),
            });
        }
        impossible = earlier;
    }
    None
}

/// Why a 3×3 cannot become a Lo Shu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LoShuMistake {
    /// No Lo Shu has this number in the cell where it is.
    OutOfPlace(i32),
    UnfinishableLine(LineGap),
    /// No single number or line is to blame.
    NoSingleCause,
}

/// Says why a 3×3 grid cannot become magic, or returns `None` if it still can.
pub(super) fn lo_shu_mistake(grid: &Grid) -> Option<LoShuMistake> {
    if grid.complete() != Completion::Impossible {
        return None;
    }
    for cell in Cell::all(3) {
        if let Some(value) = grid.get(cell)
            && !belongs(value, cell)
        {
            return Some(LoShuMistake::OutOfPlace(value));
        }
    }
    Some(
        grid.unfinishable_line()
            .map_or(LoShuMistake::NoSingleCause, LoShuMistake::UnfinishableLine),
    )
}

/// Whether some Lo Shu has this value in this cell: 5 is in the centre, the even numbers are in the
/// corners, and the other odd numbers are on the edges.
fn belongs(value: i32, cell: Cell) -> bool {
    // Rows and columns count from 0, so 1 is the middle one.
    let is_corner = cell.row != 1 && cell.column != 1;
    (cell == Cell::CENTRE_OF_3) == (value == 5) && is_corner == (value % 2 == 0)
}

fn is_out_of_place(change: &Change) -> bool {
    let Change::Edit { cell, after: Some(value), .. } = *change else {
        return false;
    };
    value.to_i32().is_some_and(|value| !belongs(value, cell))
}

/// Looks for two placed numbers whose swap lets the square become magic. The newest numbers are
/// tried first, because they are the likeliest mistakes.
fn mending_swap(work: &Work) -> Option<[(Cell, Number); 2]> {
    let mut placed = work.entries(&AnyGrid::empty(work.grid.order()));
    placed.sort_by_key(|&(cell, _)| Reverse(work.last_change_to(cell)));
    let mut budget = Budget::short();
    for (index, &newer) in placed.iter().enumerate() {
        for &older in &placed[index + 1..] {
            let (first, second) = (newer.min(older), newer.max(older));
            let mut swapped = work.grid.clone();
            swapped.swap(first.0, second.0);
            let completion = budget.lend_half(|half| complete(&swapped, half));
            if matches!(completion, Completion::Solved(_)) {
                return Some([first, second]);
            }
        }
    }
    None
}
