//! Cuts the blocks of a text into *parts*, each of which may be one square. A block of six rows of
//! three, for example, is cut in two if the line above it says `2`.
//!
//! A *block* is a run of rows of numbers, and a *title* is a line of other text. A *count* is a
//! number alone on a line at the top, which says how many squares follow.

use std::collections::HashSet;
use std::ops::Range;

use super::block::{LoneNumber, RowBlock, find_blocks, has_all_rows};
use crate::read::error::{OffsetError, ReadErrorKind};
use crate::read::lines::cells::{number_spellings, start_after_label};
use crate::read::lines::text_line::{TextLine, TextLineKind, could_be_whole_square, row_width};

/// A stretch of a text that is to be read as one square.
pub struct TextPart {
    /// The bytes to read: the rows, and the titles around them.
    pub bytes: Range<usize>,
    /// The bytes from the start of the part's first row to the end of its last.
    pub rows: Range<usize>,
    /// The bytes of the label before a square on one line, such as the `Ann` of `Ann: 4 9 2 …`. For
    /// any other part the range is empty.
    pub label: Range<usize>,
    /// The order that a line above the part gives for it.
    pub stated_order: Option<LoneNumber>,
    /// Whether the part has as many rows as a square needs.
    pub is_complete: bool,
    /// Whether the part is the first of several lines that could also be the rows of squares side
    /// by side.
    pub could_be_side_by_side: bool,
}

/// Returns the parts in order, with an error for each line that belongs to no square and for a
/// wrong count. `size` is the order that the caller expects, if any. Without it, the result is
/// empty if no part has the shape of a square.
pub fn split_into_parts(
    lines: Vec<TextLine>,
    text: &str,
    size: Option<usize>,
) -> Vec<Result<TextPart, OffsetError>> {
    let mut blocks = find_blocks(lines, text);
    let count = take_count(&mut blocks);
    // The number at the top may not be a count after all, but the order of every square. The first
    // block's width is kept to test that, and is 0 if the block has an order of its own.
    let first_width = match blocks.first() {
        Some(first) if first.lone_numbers.is_empty() => first.width(),
        _ => 0,
    };
    let is_only_block = blocks.len() == 1;
    let count_of_block = if is_only_block { count.and_then(LoneNumber::count) } else { None };
    let mut parts = Vec::new();
    let mut has_square = false;
    for mut block in blocks {
        let stated_order = if block.rows.is_empty() { None } else { block.lone_numbers.pop() };
        parts.extend(
            block
                .lone_numbers
                .iter()
                .map(|stray| Err(OffsetError::at(stray.at, ReadErrorKind::StrayLine))),
        );
        let height = block.rows_per_square(text, size, count_of_block);
        for (index, rows) in block.rows.chunks(height).enumerate() {
            // A square with a column of labels is one cell wider than it is high.
            has_square |=
                has_all_rows(rows) || rows.len() > 2 && row_width(&rows[1]).allows(rows.len() + 1);
            let mut part = block.part(rows, text);
            part.stated_order = stated_order.filter(|number| number.count().is_some());
            part.could_be_side_by_side =
                index == 0 && height == 1 && size.is_none() && block.could_be_side_by_side(text);
            if let [row] = rows {
                let label = RowLabel::of(row, text);
                // If the text has only this one row, a word before it may be a typo, so it is left
                // in.
                if label.is_bare_word && (!is_only_block || block.rows.len() > 1) {
                    part.bytes.start = label.bytes.end;
                }
                part.label = label.bytes;
            }
            let order = size.or(stated_order.and_then(LoneNumber::count));
            // Four numbers on a line are a square only if order 2 is expected.
            parts.push(match rows {
                [row]
                    if row_width(row).allows(4)
                        && !could_be_whole_square(row)
                        && order != Some(2) =>
                {
                    Err(OffsetError::at(row.bytes.start, ReadErrorKind::StrayLine))
                }
                _ => Ok(part),
            });
        }
    }
    // The top number is right if it is the number of parts, or the order of the first square. That
    // order is the block's width, or the root of the width if the square is written on one line.
    if let Some(number) = count
        && let Some(stated) = number.count()
        && ![parts.len(), first_width, first_width.isqrt()].contains(&stated)
    {
        parts.insert(
            0,
            Err(OffsetError::at(
                number.at,
                ReadErrorKind::WrongCount { stated, found: parts.len() },
            )),
        );
    }
    if has_square || size.is_some() { parts } else { Vec::new() }
}

/// Marks titles that follow a labelled one-line square as lines to report. After
/// `Ada: 4 9 2 3 5 7 8 1 6`, the line `Bo: absent` names a pupil and must not vanish.
pub fn report_absent_pupils(lines: &mut [TextLine], text: &str) {
    let mut is_in_list = false;
    for line in lines {
        match line.kind {
            TextLineKind::Title => line.must_be_reported |= is_in_list,
            TextLineKind::Row(_) | TextLineKind::Square => {
                is_in_list =
                    could_be_whole_square(line) && !RowLabel::of(line, text).bytes.is_empty();
            }
            _ => {}
        }
    }
}

/// Removes and returns the number at the top of the text if it may be the count of squares. That is
/// so if an order follows it, or if no other block has an order.
fn take_count(blocks: &mut [RowBlock]) -> Option<LoneNumber> {
    let (first, others) = blocks.split_first_mut()?;
    let is_count = match first.lone_numbers.len() {
        0 => false,
        1 => others.iter().all(|block| block.lone_numbers.is_empty()),
        _ => true,
    };
    if is_count { Some(first.lone_numbers.remove(0)) } else { None }
}

impl RowBlock {
    /// Makes the part that holds these rows of the block. The block's first and last parts also
    /// take the lines around it.
    fn part(&self, rows: &[TextLine], text: &str) -> TextPart {
        let span = rows[0].bytes.start..rows[rows.len() - 1].bytes.end;
        let mut bytes = span.clone();
        if span.start == self.rows[0].bytes.start {
            bytes.start = match self.empty_row_above {
                Some(start) if !has_all_rows(rows) && !self.is_past_lone_number => start,
                _ => self.bytes.start,
            };
        }
        if span.end == self.rows[self.rows.len() - 1].bytes.end {
            // Empty rows under a square on one line are only padding.
            let is_padding = text[span.end..self.bytes.end]
                .trim_matches([',', ';', '\t', '\r', '\n'])
                .is_empty();
            if !(is_padding && rows.len() == 1 && could_be_whole_square(&rows[0])) {
                bytes.end = self.bytes.end;
            }
        }
        // In a list of squares, the first one starts with the outer list's bracket, which is
        // skipped.
        let written = &text[bytes.clone()];
        if let Some(opening) = written.find("[[[")
            && written.matches('[').count() > written.matches(']').count()
        {
            bytes.start += opening + 1;
        }
        TextPart {
            bytes,
            rows: span,
            label: 0..0,
            stated_order: None,
            is_complete: has_all_rows(rows),
            could_be_side_by_side: false,
        }
    }

    /// Decides how many of the block's rows belong to each square. Without evidence of several
    /// squares, the answer is all of them.
    fn rows_per_square(&self, text: &str, size: Option<usize>, count: Option<usize>) -> usize {
        let height = self.rows.len().max(1);
        let at_least_half = |holds: &dyn Fn(&TextLine) -> bool| {
            2 * self.rows.iter().filter(|row| holds(row)).count() >= height
        };
        if at_least_half(&|row| row.kind == TextLineKind::Square) {
            return 1;
        }
        if let Some(size) = size {
            if at_least_half(&|row| row_width(row).max >= size * size) {
                return 1;
            }
            // One extra row, such as a heading or totals, does not start a second square.
            return if height > size + 1 { size } else { height };
        }
        if at_least_half(&could_be_whole_square)
            && height != self.width()
            && (count == Some(height) || self.shares_numbers(text))
        {
            return 1;
        }
        if count.is_some_and(|count| count.saturating_mul(self.width()) == height) {
            self.width()
        } else {
            height
        }
    }

    /// Whether about half of the first rows repeat a number of an earlier row, or start with a
    /// name. The rows of one square hold different numbers, so such lines are separate squares.
    fn shares_numbers(&self, text: &str) -> bool {
        const SAMPLE_ROWS: usize = 20;
        let mut seen: HashSet<&str> = HashSet::new();
        let mut sharing = 0;
        let sample = &self.rows[..self.rows.len().min(SAMPLE_ROWS)];
        for row in sample {
            let written = &text[row.bytes.clone()];
            let numbers = number_spellings(written);
            let is_named = written.chars().take_while(|c| c.is_alphabetic()).count() > 1;
            sharing += usize::from(is_named || numbers.iter().any(|number| seen.contains(number)));
            seen.extend(numbers);
        }
        2 * sharing + 1 >= sample.len()
    }

    /// Whether the rows could also be squares side by side, as three unlabelled lines of nine
    /// numbers could.
    fn could_be_side_by_side(&self, text: &str) -> bool {
        let height = self.rows.len();
        let is_bare_row = |row: &TextLine| {
            let written = &text[row.bytes.clone()];
            let cells = number_spellings(written).len();
            let has_row_separators = row.kind == TextLineKind::Square
                && (written.contains([';', '[', '(', '{']) || written.contains(" / "));
            !has_row_separators
                && !written.contains(char::is_alphabetic)
                && cells > height
                && cells.is_multiple_of(height)
        };
        height >= 3 && !self.is_spaced && self.rows.iter().all(is_bare_row)
    }
}

/// The label that starts a row: `Ann,` in `Ann,4,9,2`, or `Ann` in `Ann: 4 9 2`. It may be empty.
struct RowLabel {
    bytes: Range<usize>,
    /// Whether the label is only a word, with no colon to mark it as a label.
    is_bare_word: bool,
}

impl RowLabel {
    fn of(row: &TextLine, text: &str) -> Self {
        let written = &text[row.bytes.clone()];
        let after_word = start_after_label(written);
        let length = after_word.or(written.find(':')).unwrap_or(0);
        Self {
            bytes: row.bytes.start..row.bytes.start + length,
            is_bare_word: after_word.is_some(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::lines::classify::classify_lines;
    use crate::read::test_support::line_of;
    use crate::read::test_support::{assert_each, describe_error};

    /// Describes each part by its first and last lines that are not empty, such as `2-4`, and by
    /// its stated order. In the input, `/` stands for a line break, `S` for a square in three rows,
    /// and `L` for a square on one line.
    fn spans(size: Option<usize>) -> impl Fn(&str) -> String {
        move |short| {
            let text = short.replace('S', "4 9 2/3 5 7/8 1 6").replace('L', "4 9 2 3 5 7 8 1 6");
            let text = text.replace('/', "\n");
            let span = |part: &Result<TextPart, OffsetError>| match part {
                Ok(TextPart { bytes, stated_order, .. }) => format!(
                    "{}-{}{}",
                    line_of(&text, bytes.end - text[bytes.clone()].trim_start().len()),
                    line_of(&text, text[..bytes.end].trim_end().len()),
                    stated_order.map(|order| format!(" of {}", order.value)).unwrap_or_default()
                ),
                Err(error) => describe_error(error, &text),
            };
            split_into_parts(classify_lines(&text, 0..text.len()).collect(), &text, size)
                .iter()
                .map(span)
                .collect::<Vec<_>>()
                .join(", ")
        }
    }

    #[test]
    fn a_part_keeps_the_titles_that_touch_it() {
        let cases = [
            ("Ada/S/Bo/S", "1-5, 5-8"),
            ("S/Ada//Note//Bo/S//End", "1-4, 8-13"),
            ("S/-----/15 15 15/End", "1-3"),
            ("S/-----/15 15 15 15 15", "1-3"),
            ("S/-----/1 2 3 4 5 6", "1-3, 4-5"),
            ("4 9 2//3 5 7//8 1 6//S", "1-5, 7-9"),
            ("4 9 2//S", "1-1, 3-5"),
            ("L/-----/L", "1-1, 2-3"),
        ];
        assert_each(spans(None), &cases);
    }

    #[test]
    fn a_lone_number_is_a_count_an_order_an_end_mark_or_stray() {
        let cases = [
            ("3/S/4/S/0", "2-4 of 3, 6-8 of 4"),
            ("2/3/S/3/S", "3-5 of 3, 7-9 of 3"),
            ("2/S/S", "2-4, 5-7"),
            ("3/S//S", "2-4, 6-8"),
            ("5/S//S", "1: WrongCount { stated: 5, found: 2 }, 2-4, 6-8"),
            ("2/S/S//S", "2-7, 9-11"),
            ("S//7", "1-3, 5: StrayLine"),
            ("S//1 2 3 4", "1-3, 5: StrayLine"),
            ("4 9 2/5/8 1 6//S", "1-3, 5-7"),
            ("4 9 2/3 5 7/8 1/3/S", "1-3, 5-7 of 3"),
        ];
        assert_each(spans(None), &cases);
    }

    #[test]
    fn lines_are_squares_if_they_share_numbers_or_the_size_says_so() {
        let other = "11 12 13 14 15 16 17 18 19";
        assert_each(spans(None), &[("L/L/L", "1-1, 2-2, 3-3"), ("L//L//L", "1-1, 3-3, 5-5")]);
        assert_eq!(spans(None)(&format!("L/{other}/L")), "1-1, 2-2, 3-3");
        assert_eq!(spans(None)(&format!("L//{other}")), "");
        assert_eq!(spans(None)("L//4 9 2//S"), "1-1, 3-3, 5-7");
        let cases = [("S/S", "1-3, 4-6"), ("L/L", "1-1, 2-2")];
        assert_each(spans(Some(3)), &cases);
        assert_eq!(spans(Some(3))("1 2 3 4 5 6/1 2 3 4 5 6"), "1-2");
    }

    #[test]
    fn a_text_has_parts_only_if_one_is_square_or_one_column_wider() {
        let rows = |width: usize, height: usize| ("1 ".repeat(width) + "/").repeat(height);
        let has_parts = |(width, height)| !spans(None)(&rows(width, height)).is_empty();
        assert_eq!([(3, 3), (4, 3), (5, 4)].map(has_parts), [true; 3]);
        assert_eq!([(3, 2), (3, 4), (5, 3)].map(has_parts), [false; 3]);
    }
}
