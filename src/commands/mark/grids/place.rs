//! Finds where a grid lies among the empty cells that a spreadsheet saves around it.
//!
//! An empty edge may be a margin or a row that the pupil left blank. The clues tell which.

use std::cmp::Reverse;

use super::fit::{Fit, Key};
use crate::algebra::AnyGrid;
use crate::read;
use crate::square::Number;

/// The rows under a grid may hold the totals of its columns and of its diagonals.
const MAX_ROWS_UNDER: usize = 2;

/// A cell that is not empty. Its value is `None` if it holds a blank such as `_`.
#[derive(Clone, Copy)]
struct WrittenCell {
    row: isize,
    column: isize,
    value: Option<Number>,
}

/// Lines of numbers and empty cells, with one kind of separator.
pub(super) struct Sheet {
    cells: Vec<WrittenCell>,
    /// The number of rows and columns as they were saved, with the empty ones.
    height: isize,
    width: isize,
}

pub(super) struct Placed {
    /// The index of the grid's first line.
    pub row: usize,
    /// The grid, or `None` if it could lie in several places.
    pub grid: Option<AnyGrid>,
}

/// One place where the grid could lie.
struct Window {
    top: isize,
    grid: AnyGrid,
    rank: WindowRank,
}

/// The evidence for a window, from the strongest to the weakest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct WindowRank {
    keeps_clues: bool,
    agreeing: usize,
    is_whole_sheet: bool,
    totals: Reverse<usize>,
}

impl Sheet {
    /// Returns `None` unless the lines hold only numbers and blanks, and some cell is empty.
    pub fn of(lines: &[&str]) -> Option<Self> {
        let separator = ['\t', ';', ',']
            .into_iter()
            .find(|&mark| lines.iter().any(|line| line.contains(mark)))?;
        let mut sheet = Self { cells: Vec::new(), height: 0, width: 0 };
        let mut has_empty_cell = false;
        for (line, row) in lines
            .iter()
            .zip(0..)
            .filter(|(line, _)| !line.trim_matches([' ', '\r', '\n']).is_empty())
        {
            sheet.height = row + 1;
            for (field, column) in line.split(separator).zip(0..) {
                sheet.width = sheet.width.max(column + 1);
                match field.trim().trim_matches('"') {
                    "" => has_empty_cell = true,
                    "_" | "?" => sheet.cells.push(WrittenCell { row, column, value: None }),
                    field => {
                        let value = Some(read::number(field).ok()?);
                        sheet.cells.push(WrittenCell { row, column, value });
                    }
                }
            }
        }
        if has_empty_cell { Some(sheet) } else { None }
    }

    /// Finds the sheet's one grid, or else several that have empty rows between them.
    pub fn grids(&self, keys: &[Key]) -> Option<Vec<Placed>> {
        if let Some(only) = self.place(&self.cells, keys) {
            return Some(vec![only]);
        }
        let mut placed = Vec::new();
        let mut runs = self.cells.chunk_by(|a, b| b.row <= a.row + 1).peekable();
        let order = keys.iter().map(Key::order).min()? as isize;
        while let Some(run) = runs.next() {
            let mut cells = run.to_vec();
            // A run of rows joins the grid only if all of it fits, so none is taken from the next.
            while let Some(more) =
                runs.next_if(|more| more[more.len() - 1].row < run[0].row + order)
            {
                cells.extend(more);
            }
            let next = self.place(&cells, keys)?;
            keys.iter()
                .find(|key| next.grid.as_ref().is_some_and(|grid| Fit::of(grid, key).is_likely))?;
            placed.push(next);
        }
        Some(placed)
    }

    /// Returns `None` if no grid can hold these cells.
    fn place(&self, cells: &[WrittenCell], keys: &[Key]) -> Option<Placed> {
        let first_row = cells.first()?.row;
        let first_column = cells.iter().map(|cell| cell.column).min()?;
        let mut windows = Vec::new();
        for key in keys {
            let order = key.order() as isize;
            if self.width < order {
                continue;
            }
            for top in first_row + 1 - order..=first_row {
                for left in (first_column + 1 - order).max(0)..=first_column.min(self.width - order)
                {
                    windows.extend(self.window(cells, top, left, key));
                }
            }
        }
        let best = windows.iter().max_by_key(|window| window.rank)?;
        let is_clear =
            windows.iter().all(|other| other.rank < best.rank || other.grid == best.grid);
        let grid = if is_clear { Some(best.grid.clone()) } else { None };
        Some(Placed { row: best.top.max(0) as usize, grid })
    }

    /// Returns the window with this corner, if all the cells outside it look like totals.
    fn window(&self, cells: &[WrittenCell], top: isize, left: isize, key: &Key) -> Option<Window> {
        let order = key.order();
        let mut values = vec![None; order * order];
        let (mut beside, mut under) = (Vec::new(), Vec::new());
        for cell in cells {
            let (row, column) = ((cell.row - top) as usize, (cell.column - left) as usize);
            if row >= order + MAX_ROWS_UNDER || column > order {
                return None;
            } else if row >= order {
                under.push((column, cell.value));
            } else if column == order {
                beside.push((row, cell.value));
            } else {
                values[row * order + column] = cell.value;
            }
        }
        let sum = |first: usize, step: usize| {
            Number::total(values.iter().skip(first).step_by(step).take(order).flatten().copied())
                .ok()
        };
        let row_totals = beside
            .iter()
            .filter(|&&(row, total)| total == Some(key.sum) || total == sum(row * order, 1));
        let column_totals = under
            .iter()
            .filter(|&&(column, total)| total == Some(key.sum) || total == sum(column, order));
        if 2 * row_totals.count() < beside.len() || 2 * column_totals.count() < under.len() {
            return None;
        }
        let grid = AnyGrid::new(values);
        let fit = Fit::of(&grid, key);
        let totals = beside.len() + under.len();
        let size = order as isize;
        let is_tight = self.height == size && self.width == size;
        let is_whole_sheet = is_tight && top == 0;
        // One number that agrees by chance does not move a grid that fills its sheet.
        let is_likely = fit.is_likely && (fit.agreeing > 1 || !is_tight || is_whole_sheet);
        let agreeing = if is_likely { fit.agreeing } else { 0 };
        let keeps_clues = is_likely && fit.changed == 0;
        let rank = WindowRank { keeps_clues, agreeing, is_whole_sheet, totals: Reverse(totals) };
        Some(Window { top, grid, rank })
    }
}
