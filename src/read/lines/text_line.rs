//! One line of a text, and what kind of line it is.

use std::ops::Range;

/// The fewest cells that one line needs to be taken for a whole square, which is then of order 3.
pub const MIN_CELLS_IN_LIST: usize = 9;

/// A line that has been classified without looking at the lines around it.
#[derive(Clone, Debug)]
pub struct TextLine {
    pub kind: TextLineKind,
    /// Where the line is in the text, including its line break.
    pub bytes: Range<usize>,
    /// Whether the user must be told if this line is skipped. That is so if it has numbers that may
    /// belong to a square, and is not clearly a title, a date, a total or a calculation.
    pub must_be_reported: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextLineKind {
    /// An empty line, or a comment.
    Gap,
    /// A line of this many empty cells and nothing else, such as `,,`.
    EmptyCells(usize),
    /// A drawn line, such as `+---+---+`.
    Rule,
    /// Any line of text that is not a row.
    Title,
    /// A name and this many empty cells, such as `Bo,,,,,,,,,`. It is either a title, or a pupil
    /// who left everything blank.
    NameWithEmptyCells(usize),
    /// A sum with this many terms, such as `4 + 9 + 2 = 15`.
    Calculation(usize),
    /// One whole number, or a size such as `3 3`. It may be the order of a square, the number of
    /// squares, or a 0 or -1 that marks the end of the input.
    LoneNumber(i32),
    /// One row of cells. It may also be all the cells of a square in a flat list.
    Row(RowWidth),
    /// Three rows or more on one line, such as `4 9 2; 3 5 7; 8 1 6`.
    Square,
}

/// The range of cell counts that a row may have. `4,,2` has two or three cells, and so has
/// `4 1/2 3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RowWidth {
    pub min: usize,
    pub max: usize,
}

impl RowWidth {
    pub fn exactly(cells: usize) -> Self {
        Self { min: cells, max: cells }
    }

    pub fn allows(self, cells: usize) -> bool {
        (self.min..=self.max).contains(&cells)
    }
}

/// Whether the line holds one row of cells or several.
pub fn is_row(line: &TextLine) -> bool {
    matches!(line.kind, TextLineKind::Row(_) | TextLineKind::Square)
}

/// Returns the width of a line that is one row, and a width of 0 for any other line.
pub fn row_width(row: &TextLine) -> RowWidth {
    if let TextLineKind::Row(width) = row.kind { width } else { RowWidth::exactly(0) }
}

/// Whether the line could hold a whole square of order 3 or more, as `4 9 2 3 5 7 8 1 6` does.
pub fn could_be_whole_square(line: &TextLine) -> bool {
    if line.kind == TextLineKind::Square {
        return true;
    }
    let RowWidth { min, max } = row_width(line);
    let square_cells = max.isqrt().pow(2);
    if square_cells < MIN_CELLS_IN_LIST || square_cells < min {
        return false;
    }
    // A short row that is padded with empty cells could reach a square number by chance. So the
    // line must have enough written cells, or fit exactly, or fit but for one trailing separator.
    // The last case needs over four written cells, which is more than half of a 3×3 square.
    min >= MIN_CELLS_IN_LIST || max == square_cells || max == square_cells + 1 && min > 4
}
