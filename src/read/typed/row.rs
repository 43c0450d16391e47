//! One row of a square that is typed or pasted a row a line.

use crate::read::lines::cells::{joining_interpretation, split_line};
use crate::read::tokens::interpretation::Interpretation;
use crate::read::tokens::interpretation::MarkMeaning::*;
use crate::read::tokens::lex::LexedText;
use crate::read::tokens::token::{Token, TokenKind};

/// How many cells a row has, counted in three ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TypedRow {
    pub cells: usize,
    /// Without the empty ones that tabs make at its ends.
    pub inner_cells: usize,
    /// With each `4 1/2` as one.
    pub cells_if_mixed: usize,
    /// It has a blank with a mark of its own, such as `_`.
    pub marks_a_blank: bool,
}

impl TypedRow {
    /// `None` unless the line is one row, of nothing but cells.
    pub fn of(line: &str) -> Option<Self> {
        let mixed = joining_interpretation().with(LetterAsBlank).with(SignAsCell).with(Formula);
        let apart = mixed.without(MixedNumber);
        let cells = cells_in(line, apart)?;
        Some(Self {
            cells: cells.len(),
            inner_cells: cells_in(line.trim(), apart).map_or(0, |cells| cells.len()),
            cells_if_mixed: cells_in(line, mixed).map_or(0, |cells| cells.len()),
            marks_a_blank: cells
                .iter()
                .any(|cell| cell.kind == TokenKind::Blank || cell.whole() == Some(0)),
        })
    }
}

fn cells_in(line: &str, interpretation: Interpretation) -> Option<Vec<Token>> {
    let lexed = LexedText::of(line).ok()?;
    let has_separators = line.trim().contains([',', ';', '|', '\t']) || line.trim().contains("  ");
    let lines = split_line(
        &lexed,
        if has_separators { interpretation.with(SpacedFormula) } else { interpretation },
    );
    let [row] = &lines.rows[..] else { return None };
    // A typo of one letter is still a cell, so that the square is refused as a whole.
    let is_cell = |field: &Token| field.is_cell() || field.spelling(line).chars().count() == 1;
    if lines.fields(row).iter().all(is_cell) { Some(lines.fields(row).to_vec()) } else { None }
}
