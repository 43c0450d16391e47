//! Follows a square that is typed or pasted one row to a line, and says when it is complete.

use std::ops::RangeInclusive;

use crate::read::blocks::{Block, Blocks, group_into_blocks};
use crate::read::field::{FieldKind, is_dots};
use crate::read::lines::{LineKind, TextLine, split_into_lines, without_empty_ends};
use crate::read::options::{AllowedNumbers, BlankPolicy, ReadOptions};
use crate::read::shape::{labels, spaces};

/// A line with this many cells is taken for one row of a square. The range stops at 8 because a
/// line of nine cells is taken for a whole 3×3 square.
const ROW_WIDTHS: RangeInclusive<usize> = 3..=8;

/// Whether the lines so far are equally wide rows, but too few to make a square. That is true of
/// `8 _ 6` alone, but not of three such lines or of `2 to 10`.
pub(crate) fn lacks_rows(text: &str) -> bool {
    let Ok(text) = crate::read::plain_rows(text) else { return false };
    let Ok(lines) = split_into_lines(&text, BlankPolicy::Allowed) else { return false };
    // A line with words or dots is something else, such as `2 to 10` or `2, 4, ..., 18`.
    let is_cell = |field: &&str| FieldKind::of(field) != FieldKind::Word && !is_dots(field);
    let is_part_of_table = |line: &TextLine| {
        line.kind == LineKind::Rule || line.is_row() && line.fields.iter().all(is_cell)
    };
    if !lines.iter().all(is_part_of_table) {
        return false;
    }
    let Blocks { mut blocks, below } =
        group_into_blocks(lines, ReadOptions::with_blanks(AllowedNumbers::Expressions));
    match &mut blocks[..] {
        [] => true,
        [block] => {
            labels::remove_heading(block);
            // The bottom of a pasted frame is read too, so that it does not answer the next prompt.
            let has_open_frame = has_top_of_frame(block) && below.is_empty();
            let is_unfinished = |width: usize| {
                let has_too_few = block.rows.len() < width + usize::from(has_open_frame);
                ROW_WIDTHS.contains(&width) && has_too_few
            };
            common_width(&block.rows).is_some_and(is_unfinished)
        }
        _ => false,
    }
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
        for (name, text, expected) in [
            ("one row", "8 _ 6", true),
            ("three rows", "8 _ 6\n_ 5 _\n4 _ _", false),
            ("a row with a mixed number", "2 4 1/2 1", true),
            ("three rows with mixed numbers", "2 4 1/2 1\n1 1/2 _ _\n_ _ 3", false),
            ("a whole number before a fraction", "4 1/2 3", true),
            ("three of four rows with a fraction", "2 4 1/2 1\n1 _ _ _\n_ _ 3 _", true),
            ("a rule between rows", "|8|_|6|\n|---|---|---|\n|_|5|_|", true),
            ("a heading and two rows", "|A|B|C|\n|-|-|-|\n|8|_|6|\n|_|5|_|", true),
            ("a frame without its bottom", "+--+\n|8|_|6|\n|_|5|_|\n|4|_|_|", true),
            ("a sum after the last row", "8 _ 6\n_ 5 _\n4 _ _ sum 15", false),
            ("a sum before the first row", "Sum 15: 8 _ 6", true),
            ("one row with its total", "8 1 6 = 15", true),
            ("three rows with totals", "8 1 6 = 15\n3 5 7 = 15\n4 9 2 = 15", false),
            ("rows in brackets", "(8 1 6) (3 5 7) (4 9 2)", false),
            ("one row in brackets", "[8, _, 6]", true),
            ("a question before a row", "is this magic?8 1 6", true),
            ("a question before a blank", "is this right?_ 1 6", true),
            ("a move", "put 1 1 4", false),
            ("the value of a letter", "k = 4", false),
        ] {
            assert_eq!(lacks_rows(text), expected, "{name}");
        }
    }
}
