//! Finds the grids in some rows that may also have empty margins and totals.
//!
//! Every place for a grid is tried that leaves nothing out but totals. If there are several, the
//! clues choose among them.

use std::cmp::Reverse;

use crate::commands::mark::class::PupilAnswer;
use crate::commands::mark::set_puzzle::SetPuzzle;
use crate::read::{self, WrittenRow};
use crate::solve::AnyGrid;
use crate::square::{Line, Number};
use crate::text::{count, dimensions};

/// A place where a grid could lie.
struct Placement {
    /// The index of the grid's first row.
    top: usize,
    /// The index after its last row, or after its row of totals.
    end: usize,
    grid: AnyGrid,
    totals: usize,
}

/// Returns the answers in some rows. `puzzles` are those that they may answer, in order, and the
/// last of them is used for any further grid. If one grid is in doubt, so are the others that touch
/// it.
pub(super) fn grids_in(mut rows: &[WrittenRow], puzzles: &[SetPuzzle]) -> Vec<PupilAnswer> {
    let order = puzzles[0].order();
    if !rows.iter().any(is_written) && rows.len() >= order {
        return vec![PupilAnswer::new(rows[0].line, Ok(AnyGrid::empty(order)))];
    }
    let mut answers = Vec::new();
    while let Some(first) = rows.iter().position(is_written) {
        match place(rows, first, &puzzles[answers.len().min(puzzles.len() - 1)]) {
            Ok(Placement { top, end, grid, .. }) => {
                answers.push(PupilAnswer::new(rows[top].line, Ok(grid)));
                rows = &rows[end..];
            }
            Err(unreadable) => return vec![unreadable],
        }
    }
    answers
}

fn is_written(row: &WrittenRow) -> bool {
    row.fields.iter().any(|field| !field.is_empty())
}

/// Places the grid that holds the row `first`, or says why it cannot be read.
fn place(rows: &[WrittenRow], first: usize, puzzle: &SetPuzzle) -> Result<Placement, PupilAnswer> {
    let order = puzzle.order();
    let near = || rows[first..].iter().take(order);
    for row in near() {
        if let Some(error) =
            row.fields.iter().find_map(|field| read::cell_in_field(field, puzzle.mark).err())
        {
            return Err(PupilAnswer::new(row.line, Err(error.to_string())));
        }
    }
    let leftmost = near()
        .filter_map(|row| row.fields.iter().position(|field| !field.is_empty()))
        .min()
        .unwrap_or(0);
    let mut placements = Vec::new();
    for top in (first + 1).saturating_sub(order)..=first {
        let lefts = (leftmost + 1).saturating_sub(order)..=leftmost;
        placements.extend(lefts.filter_map(|left| placement_at(rows, top, left, puzzle)));
    }
    let rank = |placement: &Placement| {
        let clues = puzzle.copied_clues(&placement.grid);
        // Changed clues count against a place only if it also copies at least one clue.
        let changed = if clues.kept > 0 { clues.changed } else { 0 };
        (Reverse(clues.kept), changed, placement.totals)
    };
    placements.sort_by_key(rank);
    let cause = match &placements[..] {
        [] => wrong_shape(&rows[first..], order),
        [best, second, ..] if rank(best) == rank(second) => {
            "it is not clear which cells are the square. Write _ in each blank".into()
        }
        _ => return Ok(placements.swap_remove(0)),
    };
    Err(PupilAnswer::new(rows[first].line, Err(cause)))
}

/// Reads the grid with this corner. Returns `None` if it does not fit, or if anything but totals is
/// written beside it or directly under it.
fn placement_at(
    rows: &[WrittenRow],
    top: usize,
    left: usize,
    puzzle: &SetPuzzle,
) -> Option<Placement> {
    let order = puzzle.order();
    let value_of = |field: &String| read::cell_in_field(field, puzzle.mark).ok();
    let mut cells = Vec::new();
    let mut beside = Vec::new();
    for row in rows.get(top..top + order)? {
        let (own, extra) = row.fields.get(left..)?.split_at_checked(order)?;
        if extra.iter().skip(1).any(|field| !field.is_empty()) {
            return None;
        }
        cells.extend(own.iter().map(value_of).collect::<Option<Vec<_>>>()?);
        beside.extend(extra.first().and_then(value_of).flatten());
    }
    let grid = AnyGrid::new(cells);
    let mut rows_below = rows[top + order..].iter().take_while(|row| is_written(row));
    let mut below = Vec::new();
    for field in rows_below.next().iter().flat_map(|row| &row.fields) {
        below.extend(value_of(field)?);
    }
    // A lone number under a grid is its sum, even if no line of the grid makes it.
    let is_sum_below = below.len() == 1 && rows[top + order].fields.len() == 1;
    if rows_below.next().is_some()
        || !are_totals(&beside, &grid)
        || !(are_totals(&below, &grid) || is_sum_below)
    {
        return None;
    }
    let end = (top + order + 1).min(rows.len())
        - usize::from(rows.get(top + order).is_some_and(|row| !is_written(row)));
    Some(Placement { top, end, grid, totals: beside.len() + below.len() })
}

/// Whether at least half of these numbers are the sum of a line of the grid, or are repeated.
fn are_totals(numbers: &[Number], grid: &AnyGrid) -> bool {
    let is_total = |number: &&Number| {
        numbers.iter().filter(|other| other == number).count() > 1
            || Line::all(grid.order()).any(|line| grid.sum(line) == Ok(**number))
    };
    numbers.len() <= grid.order() + 2
        && 2 * numbers.iter().filter(is_total).count() >= numbers.len()
}

fn wrong_shape(rows: &[WrittenRow], order: usize) -> String {
    let rows: Vec<&WrittenRow> = rows.iter().take_while(|row| is_written(row)).collect();
    let widths = rows.iter().map(|row| row.fields.iter().filter(|field| !field.is_empty()).count());
    let (fewest, most) = (widths.clone().min().unwrap_or(0), widths.max().unwrap_or(0));
    let width = if fewest == most { most.to_string() } else { format!("{fewest} to {most}") };
    format!(
        "the puzzle is {}, but this has {} of {width}",
        dimensions(order),
        count(rows.len(), "row", "rows")
    )
}
