//! Counts the cells of one line, while a square is being typed or pasted row by row.

use crate::read::lines::cells::{joining_interpretation, split_line};
use crate::read::tokens::interpretation::Interpretation;
use crate::read::tokens::interpretation::MarkMeaning::*;
use crate::read::tokens::lex::LexedText;
use crate::read::tokens::token::{Token, TokenKind};

/// How many cells a row has, counted in three ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RowCellCounts {
    /// The number of cells, with `4 1/2` counted as two where only spaces separate the cells.
    pub cells: usize,
    /// The number of cells without the empty ones that tabs make at the ends of the line.
    pub inner_cells: usize,
    /// The number of cells with each `4 1/2` counted as one.
    pub cells_if_mixed: usize,
    /// Whether the row has a blank that is written out, such as `_`, or a 0, which may stand for
    /// one.
    pub has_written_blank: bool,
}

impl RowCellCounts {
    /// Counts the cells of a line, or returns `None` unless it is one row of nothing but cells.
    pub fn of(line: &str) -> Option<Self> {
        let mixed = joining_interpretation().with(LetterAsBlank).with(SignAsCell).with(Formula);
        let apart = mixed.without(MixedNumber);
        let cells = cells_in(line, apart)?;
        Some(Self {
            cells: cells.len(),
            inner_cells: cells_in(line.trim(), apart).map_or(0, |cells| cells.len()),
            cells_if_mixed: cells_in(line, mixed).map_or(0, |cells| cells.len()),
            has_written_blank: cells
                .iter()
                .any(|cell| cell.kind == TokenKind::Blank || cell.whole() == Some(0)),
        })
    }
}

fn cells_in(line: &str, interpretation: Interpretation) -> Option<Vec<Token>> {
    let lexed = LexedText::of(line).ok()?;
    // `x + 1` can be one cell only if something other than a single space separates the cells.
    let has_separators = line.trim().contains([',', ';', '|', '\t']) || line.trim().contains("  ");
    let lines = split_line(
        &lexed,
        if has_separators { interpretation.with(SpacedFormula) } else { interpretation },
    );
    let [row] = &lines.rows[..] else { return None };
    // A typo of one character still counts as a cell, so that the error is reported for the whole
    // square.
    let is_cell = |field: &Token| field.is_cell() || field.spelling(line).chars().count() == 1;
    if lines.fields(row).iter().all(is_cell) { Some(lines.fields(row).to_vec()) } else { None }
}
