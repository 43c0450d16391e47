//! A line of a text, and its kind.

use std::ops::Range;

#[derive(Clone, Debug)]
pub struct Line {
    pub kind: LineKind,
    pub bytes: Range<usize>,
    /// It has numbers that may be a square's: it is not plainly a title, a date, a total or working.
    pub needs_account: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineKind {
    /// Empty, or a comment.
    Gap,
    /// Only this many empty cells: `,,`.
    EmptyCells(usize),
    /// Only drawn characters.
    Rule,
    Title,
    /// `Bo,,,,,,,,,`: a title, or in a class's table a pupil with this many blanks.
    NameAlone(usize),
    /// `4 + 9 + 2 = 15`, with this many terms.
    Working(usize),
    /// One whole number, or the same one twice as in `3 3`.
    Lone(i32),
    Row(Width),
    /// Several rows.
    Square,
}

/// How many cells a row has. `4,,2` has two or three, and so has `4 1/2 3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Width {
    pub least: usize,
    pub most: usize,
}

impl Width {
    pub fn exactly(cells: usize) -> Self {
        Self { least: cells, most: cells }
    }

    pub fn allows(self, cells: usize) -> bool {
        (self.least..=self.most).contains(&cells)
    }
}

pub fn is_row(line: &Line) -> bool {
    matches!(line.kind, LineKind::Row(_) | LineKind::Square)
}

pub fn row_width(row: &Line) -> Width {
    if let LineKind::Row(width) = row.kind { width } else { Width::exactly(0) }
}

/// Whether the line could be a whole square of order 3 or more.
pub fn is_flat(row: &Line) -> bool {
    let Width { least, most } = row_width(row);
    let largest = most.isqrt().pow(2);
    let is_list = largest >= least.max(9)
        && (least > 8 || largest == most || most == largest + 1 && least > 4);
    row.kind == LineKind::Square || is_list
}
