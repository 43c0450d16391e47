//! Follows a homework square that is typed or pasted one row to a line, and decides when it is
//! complete.

use std::ops::RangeInclusive;

use super::text::{self, HomeworkText};
use crate::read::{self, AllowedNumbers, ReadOptions, RowCellCounts};
use crate::square::{Goal, Judgement};

/// A line with this many cells is taken for one row of a square. The range stops at 8 because a
/// line of nine cells is taken for a whole 3×3 square.
const ROW_WIDTHS: RangeInclusive<usize> = 3..=8;

/// Whether a square that is typed one row to a line needs more rows.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum RowProgress {
    /// No more rows are asked for: the text is complete, or does not look like the first rows of a
    /// square.
    Enough,
    /// The lines so far are equally wide rows, but too few to make a square.
    TooFew,
    /// More rows are needed, and the only row so far would be narrower if a mixed number such as
    /// `4 1/2` were counted as one cell.
    TooFewAndMayBeMixed,
}

/// Decides whether to ask for another row. The line `8 _ 6` alone gives `TooFew`, and three such
/// lines give `Enough`.
pub(crate) fn progress(text: &str) -> RowProgress {
    let square = HomeworkText::of(text).square;
    let has_only_rules = text.lines().all(text::is_rule);
    match progress_of_rows(&square) {
        _ if has_only_rules => RowProgress::TooFew,
        // The bottom of a pasted frame is read too, so that it does not answer the next prompt.
        RowProgress::Enough if text::has_open_frame(text) && is_just_complete(&square) => {
            RowProgress::TooFew
        }
        progress => progress,
    }
}

/// Whether the text has as many rows as its first row has cells.
fn is_just_complete(text: &str) -> bool {
    typed_rows(text).is_some_and(|rows| rows.len() == rows[0].cells)
}

fn progress_of_rows(text: &str) -> RowProgress {
    let Some(rows) = typed_rows(text) else {
        return RowProgress::Enough;
    };
    let lacks_rows = |width: fn(&RowCellCounts) -> usize| {
        let first = width(&rows[0]);
        ROW_WIDTHS.contains(&first)
            && rows.len() < first
            && rows.iter().all(|row| width(row) == first)
    };
    let last = rows[rows.len() - 1];
    if is_indented(&rows, text) {
        return if lacks_rows(|row| row.inner_cells) {
            RowProgress::TooFew
        } else {
            RowProgress::Enough
        };
    }
    let is_narrower_if_mixed = last.cells_if_mixed >= 3 && last.cells_if_mixed < last.cells;
    if rows.len() == 1 && is_narrower_if_mixed && lacks_rows(|row| row.cells) {
        RowProgress::TooFewAndMayBeMixed
    } else if lacks_rows(|row| row.cells) || lacks_rows(|row| row.cells_if_mixed) {
        RowProgress::TooFew
    } else {
        RowProgress::Enough
    }
}

/// Counts the cells of each line. Returns `None` if there is no line, or if one is not a row of
/// cells. What follows an `=` is not counted, so `4 9 2 = 15` has three cells and `k = 4` has one.
fn typed_rows(text: &str) -> Option<Vec<RowCellCounts>> {
    let mut rows = Vec::new();
    for line in text.lines() {
        let cells = line.split_once('=').map_or(line, |(cells, _)| cells);
        rows.push(RowCellCounts::of(cells)?);
    }
    if rows.is_empty() { None } else { Some(rows) }
}

/// Decides whether the tabs at the ends of the rows are padding rather than empty cells. The rows
/// must be equally wide without them. They are then padding if blanks are written out (as `_`,
/// say), if their count differs between rows, or if the rest is a whole magic square.
fn is_indented(rows: &[RowCellCounts], text: &str) -> bool {
    let inner = rows[0].inner_cells;
    if inner < 3
        || rows.iter().any(|row| row.inner_cells != inner)
        || rows.iter().all(|row| row.cells == inner)
    {
        return false;
    }
    let is_magic = || {
        let reading =
            read::one_square(&trim_lines(text), ReadOptions::filled(AllowedNumbers::AnyNumbers));
        reading.is_ok_and(|reading| {
            Judgement::new(reading.cells.into_square(), &Goal::Any)
                .is_ok_and(|judgement| judgement.is_magic())
        })
    };
    rows.iter().any(|row| row.has_written_blank)
        || rows.iter().any(|row| row.cells != rows[0].cells)
        || rows.len() == inner && is_magic()
}

fn trim_lines(text: &str) -> String {
    text.lines().map(str::trim).collect::<Vec<_>>().join("\n")
}

/// Trims each line if the tabs at its ends are padding, and otherwise leaves the text as it is.
pub(super) fn without_indent(text: &str) -> String {
    match typed_rows(text) {
        Some(rows) if is_indented(&rows, text) => trim_lines(text),
        _ => text.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_are_asked_for_until_the_square_is_complete() {
        use RowProgress::*;
        for (name, text, expected) in [
            ("one row", "8 _ 6", TooFew),
            ("three rows", "8 _ 6\n_ 5 _\n4 _ _", Enough),
            ("a row that may have a mixed number", "2 4 1/2 1", TooFewAndMayBeMixed),
            ("a rule between rows", "|8|_|6|\n|---|---|---|\n|_|5|_|", TooFew),
            ("a frame without its bottom", "+--+\n|8|_|6|\n|_|5|_|\n|4|_|_|", TooFew),
            ("a sum after the last row", "8 _ 6\n_ 5 _\n4 _ _ sum 15", Enough),
            ("one row with its total", "8 1 6 = 15", TooFew),
            ("three rows with totals", "8 1 6 = 15\n3 5 7 = 15\n4 9 2 = 15", Enough),
            ("the value of a letter", "k = 4", Enough),
        ] {
            assert_eq!(progress(text), expected, "{name}");
        }
    }
}
