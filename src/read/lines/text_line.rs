//! A line of a text, and its kind.

use std::ops::Range;

#[derive(Clone, Debug)]
pub struct TextLine {
    pub kind: TextLineKind,
    pub bytes: Range<usize>,
    /// It has numbers that may be a square's: it is not plainly a title, a date, a total or working.
    pub must_be_reported: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextLineKind {
    /// Empty, or a comment.
    Gap,
    /// Only this many empty cells: `,,`.
    EmptyCells(usize),
    /// Only drawn characters.
    Rule,
    Title,
    /// `Bo,,,,,,,,,`: a title, or in a class's table a pupil with this many blanks.
    NameWithEmptyCells(usize),
    /// `4 + 9 + 2 = 15`, with this many terms.
    Calculation(usize),
    /// One whole number, or the same one twice as in `3 3`.
    LoneNumber(i32),
    Row(RowWidth),
    /// Several rows.
    Square,
}

/// How many cells a row has. `4,,2` has two or three, and so has `4 1/2 3`.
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

pub fn is_row(line: &TextLine) -> bool {
    matches!(line.kind, TextLineKind::Row(_) | TextLineKind::Square)
}

pub fn row_width(row: &TextLine) -> RowWidth {
    if let TextLineKind::Row(width) = row.kind { width } else { RowWidth::exactly(0) }
}

/// Whether the line could be a whole square of order 3 or more.
pub fn could_be_whole_square(row: &TextLine) -> bool {
    let RowWidth { min, max } = row_width(row);
    let largest = max.isqrt().pow(2);
    let is_list =
        largest >= min.max(9) && (min > 8 || largest == max || max == largest + 1 && min > 4);
    row.kind == TextLineKind::Square || is_list
}
