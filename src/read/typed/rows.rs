//! Follows a square that is typed or pasted one row to a line, and says when it is complete.

use std::ops::RangeInclusive;

use crate::read::blocks::{Block, Blocks, group_into_blocks};
use crate::read::clean::clean;
use crate::read::field::{FieldKind, is_dots};
use crate::read::lines::{LineKind, TextLine, split_into_lines, without_empty_ends};
use crate::read::options::{AllowedNumbers, BlankPolicy, ReadOptions};
use crate::read::shape::{labels, spaces};

/// A line with this many cells is taken for one row of a square. The range stops at 8 because a
/// line of nine cells is taken for a whole 3×3 square.
const ROW_WIDTHS: RangeInclusive<usize> = 3..=8;

/// Whether a square that is typed one row to a line needs more rows.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum RowProgress {
    /// The text is complete, or does not look like the first rows of a square.
    Enough,
    /// The lines so far are equally wide rows, but too few to make a square.
    TooFew,
}

/// Decides whether to ask for another row. The line `8 _ 6` alone gives `TooFew`, and three such
/// lines give `Enough`.
pub(crate) fn progress(text: &str) -> RowProgress {
    let text = clean(text);
    let Ok(lines) = split_into_lines(&text, BlankPolicy::Allowed) else {
        return RowProgress::Enough;
    };
    // A line with words or dots is something else, such as `2 to 10` or `2, 4, ..., 18`.
    let is_cell = |field: &&str| FieldKind::of(field) != FieldKind::Word && !is_dots(field);
    let is_part_of_table = |line: &TextLine| {
        line.kind == LineKind::Rule || line.is_row() && line.fields.iter().all(is_cell)
    };
    if !lines.iter().all(is_part_of_table) {
        return RowProgress::Enough;
    }
    let Blocks { mut blocks, below } =
        group_into_blocks(lines, ReadOptions::with_blanks(AllowedNumbers::Expressions));
    let is_unfinished = match &mut blocks[..] {
        [] => true,
        [block] => {
            labels::remove_heading(block);
            // The bottom of a pasted frame is read too, so that it does not answer the next prompt.
            let has_open_frame = has_top_of_frame(block) && below.is_empty();
            let lacks_rows = |width: usize| {
                let has_too_few = block.rows.len() < width + usize::from(has_open_frame);
                ROW_WIDTHS.contains(&width) && has_too_few
            };
            common_width(&block.rows).is_some_and(lacks_rows)
        }
        _ => false,
    };
    if is_unfinished { RowProgress::TooFew } else { RowProgress::Enough }
}

fn has_top_of_frame(block: &Block) -> bool {
    block.above.first().is_some_and(|line| line.text.starts_with(['+', '┌', '╔', '┏', '╭']))
}

/// Returns the width that all the rows have, if they have one. It counts `4 1/2` as one cell if it
/// can, and otherwise as two.
fn common_width(rows: &[TextLine]) -> Option<usize> {
    let is_written_blank = |field: &&str| FieldKind::of(field) == FieldKind::Blank || *field == "0";
    let has_written_blanks = rows.iter().any(|row| row.fields.iter().any(is_written_blank));
    let joined = |row: &TextLine| {
        // Where blanks are written out, the tabs at the ends of a row only indent it.
        if has_written_blanks && row.separator == '\t' {
            without_empty_ends(row.cells()).len()
        } else {
            row.cells().len()
        }
    };
    let apart = |row: &TextLine| spaces::taken_apart(row.cells(), row.separator).len();
    let common = |width: &dyn Fn(&TextLine) -> usize| {
        Some(width(&rows[0]))
            .filter(|&first| first >= 3 && rows.iter().all(|row| width(row) == first))
    };
    common(&joined).or_else(|| common(&apart))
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
            ("a row with a mixed number", "2 4 1/2 1", TooFew),
            ("three rows with mixed numbers", "2 4 1/2 1\n1 1/2 _ _\n_ _ 3", Enough),
            ("a whole number before a fraction", "4 1/2 3", TooFew),
            ("three of four rows with a fraction", "2 4 1/2 1\n1 _ _ _\n_ _ 3 _", TooFew),
            ("a rule between rows", "|8|_|6|\n|---|---|---|\n|_|5|_|", TooFew),
            ("a heading and two rows", "|A|B|C|\n|-|-|-|\n|8|_|6|\n|_|5|_|", TooFew),
            ("a frame without its bottom", "+--+\n|8|_|6|\n|_|5|_|\n|4|_|_|", TooFew),
            ("a sum after the last row", "8 _ 6\n_ 5 _\n4 _ _ sum 15", Enough),
            ("a sum before the first row", "Sum 15: 8 _ 6", TooFew),
            ("one row with its total", "8 1 6 = 15", TooFew),
            ("three rows with totals", "8 1 6 = 15\n3 5 7 = 15\n4 9 2 = 15", Enough),
            ("a move", "put 1 1 4", Enough),
            ("the value of a letter", "k = 4", Enough),
        ] {
            assert_eq!(progress(text), expected, "{name}");
        }
    }
}
