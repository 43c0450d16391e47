//! Finds where a grid lies among the empty cells that a spreadsheet saves around it.
//!
//! An empty edge may be a margin or a row that the pupil left blank. To tell which, a window of the
//! puzzle's size is laid over the cells in each possible place, and compared with the puzzle.

use std::cmp::Reverse;

use crate::algebra::AnyGrid;
use crate::commands::mark::key::AnswerKey;
use crate::read;
use crate::square::Number;

/// The rows under a grid may hold the totals of its columns and of its diagonals.
const MAX_ROWS_UNDER: usize = 2;

/// Lines of numbers and empty cells, with one kind of separator.
pub(super) struct Spreadsheet {
    /// The cells that are not empty, in reading order.
    cells: Vec<WrittenCell>,
    /// The number of rows as they were saved, with the empty ones.
    height: isize,
    /// The number of columns as they were saved, with the empty ones.
    width: isize,
}

#[derive(Clone, Copy)]
struct WrittenCell {
    row: isize,
    column: isize,
    /// The cell's number, or `None` for a blank such as `_`.
    value: Option<Number>,
}

pub(super) struct PlacedGrid {
    /// The index of the grid's first line.
    pub row: usize,
    /// The grid, or `None` if it could lie in several places.
    pub grid: Option<AnyGrid>,
}

/// The top left corner of a window. `top` is negative if the grid's first rows were not saved.
#[derive(Clone, Copy)]
struct Corner {
    top: isize,
    left: isize,
}

/// One place where the grid could lie.
struct Window {
    corner: Corner,
    grid: AnyGrid,
    rank: WindowRank,
}

/// The evidence for a window. Ranks are compared field by field, so the later fields break ties.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct WindowRank {
    keeps_clues: bool,
    correct_numbers: usize,
    is_whole_spreadsheet: bool,
    /// How many cells are left outside the window as totals. The fewer, the better.
    totals: Reverse<usize>,
}

impl Spreadsheet {
    /// Returns `None` unless the lines hold only numbers and blanks, and some cell is empty.
    pub fn of(lines: &[&str]) -> Option<Self> {
        let is_used = |separator: &char| lines.iter().any(|line| line.contains(*separator));
        let separator = ['\t', ';', ','].into_iter().find(is_used)?;
        let mut spreadsheet = Self { cells: Vec::new(), height: 0, width: 0 };
        let mut has_empty_cell = false;
        for (line, row) in lines.iter().zip(0..) {
            if line.trim_matches([' ', '\r', '\n']).is_empty() {
                continue;
            }
            spreadsheet.height = row + 1;
            for (field, column) in line.split(separator).zip(0..) {
                spreadsheet.width = spreadsheet.width.max(column + 1);
                match field.trim().trim_matches('"') {
                    "" => has_empty_cell = true,
                    "_" | "?" => spreadsheet.cells.push(WrittenCell { row, column, value: None }),
                    field => {
                        let value = Some(read::number(field).ok()?);
                        spreadsheet.cells.push(WrittenCell { row, column, value });
                    }
                }
            }
        }
        if has_empty_cell { Some(spreadsheet) } else { None }
    }

    /// Finds the spreadsheet's one grid, or else several that have empty rows between them. Each of
    /// several must have a clear place and resemble a puzzle, or the result is `None`.
    pub fn grids(&self, keys: &[AnswerKey]) -> Option<Vec<PlacedGrid>> {
        if let Some(only) = self.place(&self.cells, keys) {
            return Some(vec![only]);
        }
        let smallest_order = keys.iter().map(|key| key.order).min()?;
        let mut grids = Vec::new();
        for cells in self.cells_of_each_grid(smallest_order as isize) {
            let placed = self.place(&cells, keys)?;
            let grid = placed.grid.as_ref()?;
            if !keys.iter().any(|key| key.resembles(grid)) {
                return None;
            }
            grids.push(placed);
        }
        Some(grids)
    }

    /// Divides the cells at the empty rows. An empty row may also lie inside a grid, so the block
    /// of rows below it stays with the grid above if all of it fits within `order` rows.
    fn cells_of_each_grid(&self, order: isize) -> Vec<Vec<WrittenCell>> {
        let mut grids: Vec<Vec<WrittenCell>> = Vec::new();
        for block in self.cells.chunk_by(|cell, next| next.row <= cell.row + 1) {
            let last_row = block[block.len() - 1].row;
            match grids.last_mut() {
                Some(grid) if last_row < grid[0].row + order => grid.extend(block),
                _ => grids.push(block.to_vec()),
            }
        }
        grids
    }

    /// Chooses the best window for some cells. Returns `None` if no window can hold them.
    fn place(&self, cells: &[WrittenCell], keys: &[AnswerKey]) -> Option<PlacedGrid> {
        let windows: Vec<Window> = keys.iter().flat_map(|key| self.windows(cells, key)).collect();
        let best = windows.iter().max_by_key(|window| window.rank)?;
        let is_clear =
            windows.iter().all(|other| other.rank < best.rank || other.grid == best.grid);
        let grid = if is_clear { Some(best.grid.clone()) } else { None };
        Some(PlacedGrid { row: best.corner.top.max(0) as usize, grid })
    }

    /// Returns each window that covers the first row and the first column of the cells, lies within
    /// the spreadsheet's width, and leaves only totals outside.
    fn windows(&self, cells: &[WrittenCell], key: &AnswerKey) -> Vec<Window> {
        let Some(first_column) = cells.iter().map(|cell| cell.column).min() else {
            return Vec::new();
        };
        let first_row = cells[0].row;
        let order = key.order as isize;
        let min_left = (first_column + 1 - order).max(0);
        let max_left = first_column.min(self.width - order);
        let mut windows = Vec::new();
        for top in first_row + 1 - order..=first_row {
            for left in min_left..=max_left {
                windows.extend(self.window(cells, Corner { top, left }, key));
            }
        }
        windows
    }

    /// Returns the window with this corner, if the cells outside it look like totals.
    fn window(&self, cells: &[WrittenCell], corner: Corner, key: &AnswerKey) -> Option<Window> {
        let divided = DividedCells::of(cells, corner, key.order)?;
        if !divided.has_plausible_totals(key) {
            return None;
        }
        let totals = Reverse(divided.row_totals.len() + divided.column_totals.len());
        let grid = AnyGrid::new(divided.inside);
        let agreement = key.compare(&grid);
        let has_size_of_grid = self.height == key.order as isize && self.width == self.height;
        let is_whole_spreadsheet = has_size_of_grid && corner.top == 0;
        // One number that is correct by chance does not move a grid that fills its spreadsheet.
        let is_chance = has_size_of_grid && !is_whole_spreadsheet && agreement.correct <= 1;
        let resembles_puzzle = key.resembles(&grid) && !is_chance;
        let rank = WindowRank {
            keeps_clues: resembles_puzzle && agreement.changed_clues == 0,
            correct_numbers: if resembles_puzzle { agreement.correct } else { 0 },
            is_whole_spreadsheet,
            totals,
        };
        Some(Window { corner, grid, rank })
    }
}

/// Cells that are divided into those inside a window, those to its right and those under it.
struct DividedCells {
    /// All the cells of the window, in reading order.
    inside: Vec<Option<Number>>,
    row_totals: Vec<WrittenTotal>,
    column_totals: Vec<WrittenTotal>,
}

/// A cell that stands where a total would.
struct WrittenTotal {
    /// Which of the window's rows or columns the total belongs to.
    index: usize,
    value: Option<Number>,
}

impl DividedCells {
    /// Returns `None` if some cell is too far from the window to be a total.
    fn of(cells: &[WrittenCell], corner: Corner, order: usize) -> Option<Self> {
        let mut inside = vec![None; order * order];
        let (mut row_totals, mut column_totals) = (Vec::new(), Vec::new());
        for cell in cells {
            let row = (cell.row - corner.top) as usize;
            let column = (cell.column - corner.left) as usize;
            if row >= order + MAX_ROWS_UNDER || column > order {
                return None;
            } else if row >= order {
                column_totals.push(WrittenTotal { index: column, value: cell.value });
            } else if column == order {
                row_totals.push(WrittenTotal { index: row, value: cell.value });
            } else {
                inside[row * order + column] = cell.value;
            }
        }
        Some(Self { inside, row_totals, column_totals })
    }

    /// Whether, on each side, at least half of the totals are the magic sum or their line's sum.
    fn has_plausible_totals(&self, key: &AnswerKey) -> bool {
        let order = key.order;
        let row_sum = |row: usize| sum_of(self.inside.iter().skip(row * order).take(order));
        let column_sum = |column: usize| sum_of(self.inside.iter().skip(column).step_by(order));
        do_half_add_up(&self.row_totals, key.sum, row_sum)
            && do_half_add_up(&self.column_totals, key.sum, column_sum)
    }
}

fn do_half_add_up(
    totals: &[WrittenTotal],
    magic_sum: Number,
    line_sum: impl Fn(usize) -> Option<Number>,
) -> bool {
    let adds_up = |total: &&WrittenTotal| {
        total.value == Some(magic_sum) || total.value == line_sum(total.index)
    };
    2 * totals.iter().filter(adds_up).count() >= totals.len()
}

/// Adds up cells, skipping the blanks. Returns `None` if the sum is too large.
fn sum_of<'a>(cells: impl Iterator<Item = &'a Option<Number>>) -> Option<Number> {
    Number::total(cells.flatten().copied()).ok()
}
