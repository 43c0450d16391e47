//! Splits a text that is not one square into parts that may each be one.
//!
//! Rows that follow each other form a *block*. A number on a line of its own is a count at the top,
//! an end mark if it is 0 or -1, and otherwise the order of the next block.

use std::collections::HashSet;
use std::ops::Range;

use super::error::line_breaks;
use super::line::{self, Entry, Shape};
use super::{Cause, Fault};

/// Each line is remembered, so this bounds the memory.
const MAX_LINES: usize = 2_000_000;

pub(super) struct Part {
    pub bytes: Range<usize>,
    pub first_row: usize,
    /// What its order must be, and the offset of the line that says so, if one does.
    pub order: Option<(usize, Option<usize>)>,
}

#[derive(Default)]
struct Block {
    /// With the titles and notes around it, which may be rows that have gone wrong.
    bytes: Range<usize>,
    rows: Vec<Entry>,
    /// The lone numbers above it.
    marks: Vec<Entry>,
    /// There are some, or an end mark.
    is_past_mark: bool,
    /// What parts it from the block before, if that is all of one kind.
    follows: Option<Shape>,
    is_above_totals: bool,
    has_inner_rule: bool,
    /// There are empty lines between its rows.
    is_spaced: bool,
}

/// The parts in order, or nothing if the text does not look like squares.
pub(super) fn parts(text: &str, size: Option<usize>) -> Vec<Result<Part, Fault>> {
    if line_breaks(text) > MAX_LINES {
        return Vec::new();
    }
    let mut blocks = blocks(text);
    let count = take_count(&mut blocks);
    // With no order under it, the count may be the order of them all.
    let first_order = blocks.first().filter(|first| first.marks.is_empty()).map_or(0, Block::width);
    let (mut parts, mut has_square) = (Vec::new(), false);
    for block in &blocks {
        let mut marks: Vec<&Entry> = block.marks.iter().collect();
        let stated = marks
            .pop_if(|_| !block.rows.is_empty())
            .and_then(|mark| Some((lone(mark)?, Some(mark.bytes.start))));
        parts.extend(marks.into_iter().map(|stray| Err(fault(stray, Cause::Stray))));
        let height = block.height_of_each(
            text,
            size,
            count.as_ref().and_then(lone).filter(|_| blocks.len() == 1),
        );
        for (index, rows) in block.rows.chunks(height).enumerate() {
            // A column of labels makes a square one too wide.
            has_square |= is_complete(rows) || rows.len() > 2 && width(&rows[1]) == rows.len() + 1;
            let start = if index == 0 { block.bytes.start } else { rows[0].bytes.start };
            let end = if (index + 1) * height >= block.rows.len() {
                block.bytes.end
            } else {
                rows[height - 1].bytes.end
            };
            let first_row = rows[0].bytes.start;
            // Before a square on its own, a word may as well be a typo.
            let label = match rows {
                [row] if blocks.len() > 1 || block.rows.len() > 1 => {
                    line::after_label(&text[row.bytes.clone()])
                }
                _ => None,
            };
            let bytes =
                without_spare_brackets(text, label.map_or(start, |label| first_row + label)..end);
            parts.push(match rows {
                [row] if width(row) == 4 && size.or(stated.map(|stated| stated.0)) != Some(2) => {
                    Err(fault(row, Cause::Stray))
                }
                _ => Ok(Part { bytes, first_row, order: stated.or(size.map(|size| (size, None))) }),
            });
        }
    }
    if let Some((mark, stated)) = count.as_ref().and_then(|mark| Some((mark, lone(mark)?)))
        && ![parts.len(), first_order, first_order.isqrt()].contains(&stated)
    {
        parts.insert(0, Err(fault(mark, Cause::WrongCount { stated, found: parts.len() })));
    }
    if has_square || size.is_some() { parts } else { Vec::new() }
}

fn blocks(text: &str) -> Vec<Block> {
    let (mut blocks, mut block): (Vec<Block>, _) = (Vec::new(), Block::default());
    for mut entry in line::entries(text) {
        let is_open = !block.rows.is_empty() && !is_complete(&block.rows);
        // Within a square, a lone number is a row that has lost its others.
        if matches!(entry.shape, Shape::Lone(1..))
            && is_open
            && block.rows.len() < block.width()
            && !is_flat(&block.rows[0])
        {
            entry.shape = Shape::Row(1);
        }
        match entry.shape {
            Shape::Row(_) | Shape::Square => {
                block.bytes.end = entry.bytes.end;
                block.rows.push(entry);
            }
            Shape::Rule if is_open => block.has_inner_rule = true,
            _ => {
                if !block.rows.is_empty() {
                    let next = Block {
                        bytes: entry.bytes.clone(),
                        follows: Some(entry.shape),
                        ..Block::default()
                    };
                    close(std::mem::replace(&mut block, next), &mut blocks, text);
                }
                pass_over(entry, &mut block, blocks.last_mut());
            }
        }
    }
    match blocks.last_mut() {
        _ if !block.rows.is_empty() || !block.marks.is_empty() => close(block, &mut blocks, text),
        Some(last) if !block.is_past_mark && !last.is_above_totals => last.bytes.end = text.len(),
        _ => {}
    }
    blocks
}

/// Deals with a line that stands between the `last` block and the `next`.
fn pass_over(entry: Entry, next: &mut Block, last: Option<&mut Block>) {
    next.follows = next.follows.filter(|&shape| shape == entry.shape);
    match (entry.shape, last) {
        (Shape::Title, Some(last)) if last.bytes.end == entry.bytes.start => {
            last.bytes.end = entry.bytes.end
        }
        (Shape::Gap, Some(_)) => next.bytes.start = entry.bytes.end,
        (Shape::Lone(value), _) => {
            (next.bytes.start, next.is_past_mark) = (entry.bytes.end, true);
            next.marks.extend((!matches!(value, -1 | 0)).then_some(entry));
        }
        _ => {}
    }
}

/// Adds the block, unless it is more of the block before, or that one's totals.
fn close(mut block: Block, blocks: &mut Vec<Block>, text: &str) {
    let continues = |last: &Block| match (&last.rows[..], &block.rows[..]) {
        // Lines that could be squares are kept together, to see whether they share numbers.
        ([first, ..], [row]) if is_flat(first) && is_flat(row) => {
            last.rows.len() == 1 || last.is_spaced
        }
        (earlier, rows) => {
            last.width() == block.width() && earlier.len() + rows.len() <= last.width()
        }
    };
    match (blocks.last_mut(), block.follows, &block.rows[..]) {
        (Some(last), Some(Shape::Rule), [row]) if last.has_totals(row, text) => {
            last.is_above_totals = true
        }
        (Some(last), Some(Shape::Gap), _) if continues(last) => {
            (last.is_spaced, last.bytes.end) = (true, block.bytes.end);
            last.rows.append(&mut block.rows);
        }
        _ => blocks.push(block),
    }
}

/// The first lone number is a count if an order follows it, or if no other block has an order.
fn take_count(blocks: &mut [Block]) -> Option<Entry> {
    let (first, others) = blocks.split_first_mut()?;
    let is_count = first.marks.len() > 1
        || !first.marks.is_empty() && others.iter().all(|block| block.marks.is_empty());
    is_count.then(|| first.marks.remove(0))
}

impl Block {
    fn width(&self) -> usize {
        self.rows.first().map_or(0, width)
    }

    /// How many of its rows go to each square. Without evidence of several, all of them.
    fn height_of_each(&self, text: &str, size: Option<usize>, count: Option<usize>) -> usize {
        let (height, width) = (self.rows.len(), self.width());
        let most = |is: &dyn Fn(&Entry) -> bool| {
            2 * self.rows.iter().filter(|row| is(row)).count() >= height
        };
        let has_whole_squares = most(&|row| row.shape == Shape::Square);
        match size {
            Some(size) if has_whole_squares || most(&|row| self::width(row) >= size * size) => 1,
            Some(size) if height > size + 1 => size,
            None if has_whole_squares
                || most(&is_flat)
                    && height != width
                    && (count == Some(height) || self.shares_numbers(text)) =>
            {
                1
            }
            None if count.is_some_and(|count| count.saturating_mul(width) == height) => width,
            _ => height,
        }
        .max(1)
    }

    /// The rows of one square hold different numbers, and squares that are one a line do not.
    fn shares_numbers(&self, text: &str) -> bool {
        const SAMPLE: usize = 20;
        let numbers = |row: &Entry| {
            line::spellings(&text[row.bytes.clone()]).into_iter().collect::<HashSet<_>>()
        };
        let rows: Vec<HashSet<&str>> = self.rows.iter().take(SAMPLE).map(numbers).collect();
        let shares = |index: &usize| {
            rows[..*index].iter().any(|earlier| !earlier.is_disjoint(&rows[*index]))
        };
        2 * (1..rows.len()).filter(shares).count() >= rows.len() - 1
    }

    /// Whether the row under this block's rule holds totals. In a ruled table they must add up.
    fn has_totals(&self, totals: &Entry, text: &str) -> bool {
        let numbers =
            |row: &Entry| line::wholes(&text[row.bytes.clone()]).into_iter().map(i64::from);
        let sums = || {
            self.rows.iter().fold(vec![0; self.width()], |sums, row| {
                sums.into_iter().zip(numbers(row)).map(|(sum, value)| sum + value).collect()
            })
        };
        self.rows.len() > 1
            && (self.width()..=self.width() + 2).contains(&width(totals))
            && (!self.has_inner_rule || numbers(totals).take(self.width()).eq(sums()))
    }
}

fn width(row: &Entry) -> usize {
    if let Shape::Row(width) = row.shape { width } else { 0 }
}

fn lone(mark: &Entry) -> Option<usize> {
    if let Shape::Lone(value) = mark.shape { usize::try_from(value).ok() } else { None }
}

/// Whether the line could be a whole square of order 3 or more.
fn is_flat(row: &Entry) -> bool {
    row.shape == Shape::Square || width(row) >= 9 && width(row).isqrt().pow(2) == width(row)
}

fn is_complete(rows: &[Entry]) -> bool {
    match rows {
        [row] => is_flat(row),
        _ => rows.last().is_some_and(|last| width(last) == rows.len()),
    }
}

fn fault(entry: &Entry, cause: Cause) -> Fault {
    Fault { at: u32::try_from(entry.bytes.start).ok(), cause }
}

/// The first square of a list of squares has that list's opening bracket too.
fn without_spare_brackets(text: &str, mut bytes: Range<usize>) -> Range<usize> {
    let part = &text[bytes.clone()];
    if let Some(opening) =
        part.find("[[[").filter(|_| part.matches('[').count() > part.matches(']').count())
    {
        bytes.start += opening + 1;
    }
    bytes
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::error::line_of;
    use crate::read::sketch::{assert_each, of_fault};

    #[test]
    fn a_text_is_split_up_to_the_limit_on_lines_and_no_further() {
        let text = |lines: usize| format!("4 9 2\n3 5 7\n8 1 6{}", "\n".repeat(lines - 2));
        assert_eq!([MAX_LINES, MAX_LINES + 1].map(|lines| parts(&text(lines), None).len()), [1, 0]);
    }

    /// The lines of each part that are not empty, as `first-last`, with its order if it has one.
    /// A `/` in the text is a line break, `S` is three rows, and `L` is a square on one line.
    fn spans(size: Option<usize>) -> impl Fn(&str) -> String {
        move |short| {
            let text = short.replace('S', "4 9 2/3 5 7/8 1 6").replace('L', "4 9 2 3 5 7 8 1 6");
            let text = text.replace('/', "\n");
            let span = |part: &Result<Part, Fault>| match part {
                Ok(Part { bytes, order, .. }) => format!(
                    "{}-{}{}",
                    line_of(&text, bytes.end - text[bytes.clone()].trim_start().len()),
                    line_of(&text, text[..bytes.end].trim_end().len()),
                    order.map(|(order, _)| format!(" of {order}")).unwrap_or_default()
                ),
                Err(fault) => of_fault(fault, &text),
            };
            parts(&text, size).iter().map(span).collect::<Vec<_>>().join(", ")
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
            ("S//7", "1-3, 5: Stray"),
            ("S//1 2 3 4", "1-3, 5: Stray"),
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
        let cases = [("S/S", "1-3 of 3, 4-6 of 3"), ("L/L", "1-1 of 3, 2-2 of 3")];
        assert_each(spans(Some(3)), &cases);
        assert_eq!(spans(Some(3))("1 2 3 4 5 6/1 2 3 4 5 6"), "1-2 of 3");
    }

    #[test]
    fn a_text_has_parts_only_if_one_is_square_or_one_column_wider() {
        let rows = |width: usize, height: usize| ("1 ".repeat(width) + "/").repeat(height);
        let has_parts = |(width, height)| !spans(None)(&rows(width, height)).is_empty();
        assert_eq!([(3, 3), (4, 3), (5, 4)].map(has_parts), [true; 3]);
        assert_eq!([(3, 2), (3, 4), (5, 3)].map(has_parts), [false; 3]);
    }
}
