//! The hint for a square that is being entered: can it still become magic?

use std::cmp::Reverse;

use super::history::{Change, History, Notes};
use crate::algebra::AnyGrid;
use crate::puzzle::search::{self, Budget};
use crate::puzzle::{Completion, Grid, LineGap};
use crate::square::{Cell, Number};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Advice {
    /// This value in the first blank keeps it possible.
    Possible {
        cell: Cell,
        value: i32,
    },
    /// With two placed numbers whose swap makes it possible again, if there are any.
    Impossible(Box<DeadEnd>, Option<[(Cell, Number); 2]>),
    Unknown,
}

/// The move after which no magic square was left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct DeadEnd {
    pub change: Change,
    /// How many undos take it back.
    pub undos: usize,
    /// If not, the search gave up on the moves before, and one of them may be to blame.
    pub is_certain: bool,
    /// A line that shows it at a glance, if one does.
    pub broken: Option<LineGap>,
    /// In a 3×3: the number is not where its kind belongs.
    pub is_out_of_place: bool,
}

/// The grid is not a magic square yet, and the `history` led to it from an empty one.
pub(super) fn advise(grid: &AnyGrid, history: &History) -> Advice {
    let mut budget = Budget::hint();
    match (complete(grid, &mut budget), grid.blanks().next()) {
        (Completion::Solved(square), Some(cell)) => {
            Advice::Possible { cell, value: square.get(cell) }
        }
        (Completion::Impossible, _) => dead_end(grid, history.done(), &mut budget)
            .map_or(Advice::Unknown, |end| {
                Advice::Impossible(end.into(), mending_swap(grid, history))
            }),
        _ => Advice::Unknown,
    }
}

fn complete(grid: &AnyGrid, budget: &mut Budget) -> Completion {
    grid.to_classic().map_or(Completion::Unknown, |grid| search::complete(&grid, budget))
}

fn dead_end(grid: &AnyGrid, done: &[Change], budget: &mut Budget) -> Option<DeadEnd> {
    // Going backwards, the first proof that fails is the end.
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
                // Later moves may have changed that line.
                broken: impossible
                    .to_classic()
                    .ok()?
                    .unfinishable_line()
                    .filter(|gap| impossible.along(gap.line).eq(grid.along(gap.line))),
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
    OutOfPlace(Cell, i32),
    UnfinishableLine(LineGap),
    /// No one number or line shows it.
    NoSingleCause,
}

/// `None` while the 3×3 can still become magic.
pub(super) fn lo_shu_mistake(grid: &Grid) -> Option<LoShuMistake> {
    if grid.complete() != Completion::Impossible {
        return None;
    }
    for cell in Cell::all(3) {
        if let Some(value) = grid.get(cell)
            && !belongs(value, cell)
        {
            return Some(LoShuMistake::OutOfPlace(cell, value));
        }
    }
    Some(
        grid.unfinishable_line()
            .map_or(LoShuMistake::NoSingleCause, LoShuMistake::UnfinishableLine),
    )
}

/// In every Lo Shu, 5 is in the centre and the even numbers are in the corners.
fn belongs(value: i32, cell: Cell) -> bool {
    let is_corner = cell.row != 1 && cell.column != 1;
    (cell == Cell::CENTRE_OF_3) == (value == 5) && is_corner == (value % 2 == 0)
}

fn is_out_of_place(change: &Change) -> bool {
    let Change::Edit { cell, after: Some(value), .. } = *change else {
        return false;
    };
    value.to_i32().is_some_and(|value| !belongs(value, cell))
}

/// The latest numbers are tried first: they are the likeliest slips.
fn mending_swap(grid: &AnyGrid, history: &History) -> Option<[(Cell, Number); 2]> {
    let mut placed: Vec<(Cell, Number)> =
        Cell::all(grid.order()).filter_map(|cell| Some((cell, grid.get(cell)?))).collect();
    placed.sort_by_key(|&(cell, _)| Reverse(history.last_change_to(cell)));
    let mut budget = Budget::short();
    for (index, &newer) in placed.iter().enumerate() {
        for &older in &placed[index + 1..] {
            let (first, second) = (newer.min(older), newer.max(older));
            let mut swapped = grid.clone();
            swapped.swap(first.0, second.0);
            let completion = budget.lend_half(|half| complete(&swapped, half));
            if matches!(completion, Completion::Solved(_)) {
                return Some([first, second]);
            }
        }
    }
    None
}
