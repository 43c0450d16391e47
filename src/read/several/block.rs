//! Groups the lines of a text into parts that may each be one square.
//!
//! Rows that follow each other form a *block*. A number on a line of its own is a count at the top,
//! an end mark if it is 0 or -1, and otherwise the order of the next block.

use std::collections::HashSet;
use std::ops::Range;

use crate::read::error::{Cause, Fault};
use crate::read::lines::line::{self, Line, LineKind, Width};

pub struct Part {
    pub bytes: Range<usize>,
    /// From the start of its first row to the end of its last.
    pub rows: Range<usize>,
    /// The `Ann:` of `Ann: 4 9 2 …`, if it has one row. Otherwise it is empty.
    pub label: Range<usize>,
    /// What a line above it says that its order is.
    pub stated_order: Option<LoneNumber>,
    /// It has as many rows as a square.
    pub is_complete: bool,
    /// It is the first of several lines that could also be the rows of squares side by side.
    pub could_be_a_row: bool,
}

/// A number on a line of its own: a count, an order or an end mark.
#[derive(Clone, Copy)]
pub struct LoneNumber {
    pub value: i32,
    pub at: usize,
}

impl LoneNumber {
    fn count(self) -> Option<usize> {
        usize::try_from(self.value).ok()
    }
}

#[derive(Default)]
struct Block {
    /// With the titles and notes around it, which may be rows that have gone wrong.
    bytes: Range<usize>,
    rows: Vec<Line>,
    /// The lone numbers above it.
    lone_numbers: Vec<LoneNumber>,
    /// There are some, or an end mark.
    is_past_lone_number: bool,
    /// What parts it from the block before, if that is all of one kind.
    follows: Option<LineKind>,
    /// Where a `,,` starts that may be its first row, all blank.
    empty_row_above: Option<usize>,
    is_above_totals: bool,
    has_inner_rule: bool,
    /// There are empty lines between its rows.
    is_spaced: bool,
}

/// The parts in order, or nothing if the text does not look like squares.
pub fn parts(lines: Vec<Line>, text: &str, size: Option<usize>) -> Vec<Result<Part, Fault>> {
    let mut blocks = blocks(lines, text);
    let count = take_count(&mut blocks);
    // With no order under it, the count may be the order of them all.
    let first_order = match blocks.first() {
        Some(first) if first.lone_numbers.is_empty() => first.width(),
        _ => 0,
    };
    let is_alone = blocks.len() == 1;
    let count_of_block = if is_alone { count.and_then(LoneNumber::count) } else { None };
    let mut parts = Vec::new();
    let mut has_square = false;
    for mut block in blocks {
        let stated_order = if block.rows.is_empty() { None } else { block.lone_numbers.pop() };
        parts.extend(block.lone_numbers.iter().map(|stray| Err(Fault::at(stray.at, Cause::Stray))));
        let height = block.height_of_each(text, size, count_of_block);
        for (index, rows) in block.rows.chunks(height).enumerate() {
            // A column of labels makes a square one too wide.
            has_square |=
                is_complete(rows) || rows.len() > 2 && width(&rows[1]).allows(rows.len() + 1);
            let mut part = block.part(rows, text);
            part.stated_order = stated_order.filter(|mark| mark.count().is_some());
            part.could_be_a_row =
                index == 0 && height == 1 && size.is_none() && block.could_be_side_by_side(text);
            if let [row] = rows {
                let label = Label::of(row, text);
                // Before a square on its own, a word may as well be a typo.
                if label.is_bare_word && (!is_alone || block.rows.len() > 1) {
                    part.bytes.start = label.bytes.end;
                }
                part.label = label.bytes;
            }
            let order = size.or(stated_order.and_then(LoneNumber::count));
            parts.push(match rows {
                [row] if width(row).allows(4) && !is_flat(row) && order != Some(2) => {
                    Err(Fault::at(row.bytes.start, Cause::Stray))
                }
                _ => Ok(part),
            });
        }
    }
    if let Some(mark) = count
        && let Some(stated) = mark.count()
        && ![parts.len(), first_order, first_order.isqrt()].contains(&stated)
    {
        parts.insert(0, Err(Fault::at(mark.at, Cause::WrongCount { stated, found: parts.len() })));
    }
    if has_square || size.is_some() { parts } else { Vec::new() }
}

/// In a list such as `Ada: 4 9 2 3 5 7 8 1 6`, the line `Bo: absent` is no title.
pub fn account_for_absent(lines: &mut [Line], text: &str) {
    let mut is_in_list = false;
    for line in lines {
        match line.kind {
            LineKind::Title => line.needs_account |= is_in_list,
            LineKind::Row(_) | LineKind::Square => {
                is_in_list = is_flat(line) && !Label::of(line, text).bytes.is_empty();
            }
            _ => {}
        }
    }
}

fn blocks(lines: Vec<Line>, text: &str) -> Vec<Block> {
    let mut blocks: Vec<Block> = Vec::new();
    let mut block = Block::default();
    for mut line in lines {
        line.kind = match line.kind {
            LineKind::Working(_)
                if block.is_added_up_by(&line, text)
                    || blocks.last().is_some_and(|last| last.is_added_up_by(&line, text)) =>
            {
                LineKind::Title
            }
            LineKind::Working(terms) => LineKind::Row(Width::exactly(terms)),
            // Within a square, these are rows that have lost their numbers.
            LineKind::Lone(1..) if block.lacks_rows() => {
                LineKind::Row(Width { least: 1, most: block.width() })
            }
            LineKind::EmptyCells(most) if block.lacks_rows() && !block.has_inner_rule => {
                LineKind::Row(Width { least: 0, most })
            }
            kind => kind,
        };
        match line.kind {
            LineKind::Row(_) | LineKind::Square => {
                if block.ends_before(&line) {
                    let next = Block { bytes: line.bytes.clone(), ..Block::default() };
                    close(std::mem::replace(&mut block, next), &mut blocks, text);
                }
                block.bytes.end = line.bytes.end;
                block.rows.push(line);
            }
            // It may be a row of blanks, so it belongs to the block.
            LineKind::Rule if !block.rows.is_empty() && !is_complete(&block.rows) => {
                block.has_inner_rule = true;
                block.bytes.end = line.bytes.end;
            }
            LineKind::EmptyCells(_) if block.has_inner_rule && block.lacks_rows() => {
                block.bytes.end = line.bytes.end
            }
            _ => {
                if !block.rows.is_empty() {
                    let next = Block {
                        bytes: line.bytes.clone(),
                        follows: Some(as_parting(line.kind)),
                        ..Block::default()
                    };
                    close(std::mem::replace(&mut block, next), &mut blocks, text);
                }
                pass_over(line, &mut block, blocks.last_mut());
            }
        }
    }
    match blocks.last_mut() {
        _ if !block.rows.is_empty() || !block.lone_numbers.is_empty() => {
            close(block, &mut blocks, text)
        }
        Some(last) if !block.is_past_lone_number && !last.is_above_totals => {
            last.bytes.end = text.len()
        }
        _ => {}
    }
    blocks
}

/// Between blocks, `,,` is as good as an empty line.
fn as_parting(kind: LineKind) -> LineKind {
    if matches!(kind, LineKind::EmptyCells(_)) { LineKind::Gap } else { kind }
}

/// Deals with a line that stands between the `last` block and the `next`.
fn pass_over(line: Line, next: &mut Block, last: Option<&mut Block>) {
    if next.follows != Some(as_parting(line.kind)) {
        next.follows = None;
    }
    match (line.kind, last) {
        (LineKind::Title, Some(last)) if last.bytes.end == line.bytes.start => {
            last.bytes.end = line.bytes.end
        }
        (LineKind::Gap, Some(_)) => {
            next.bytes.start = line.bytes.end;
            next.empty_row_above = None;
        }
        (LineKind::EmptyCells(_), Some(_)) => {
            next.bytes.start = line.bytes.end;
            next.empty_row_above = Some(line.bytes.start);
        }
        (LineKind::Lone(value), _) => {
            next.bytes.start = line.bytes.end;
            next.is_past_lone_number = true;
            if !matches!(value, -1 | 0) {
                next.lone_numbers.push(LoneNumber { value, at: line.bytes.start });
            }
        }
        _ => {}
    }
}

/// Adds the block, unless it is more of the block before, or that one's totals.
fn close(mut block: Block, blocks: &mut Vec<Block>, text: &str) {
    match (blocks.last_mut(), block.follows, &block.rows[..]) {
        (Some(last), Some(LineKind::Rule), [row]) if last.has_totals(row, text) => {
            last.is_above_totals = true
        }
        (Some(last), Some(LineKind::Gap), _) if last.goes_on_in(&block) => {
            last.is_spaced = true;
            last.bytes.end = block.bytes.end;
            last.rows.append(&mut block.rows);
        }
        _ => blocks.push(block),
    }
}

/// The first lone number is a count if an order follows it, or if no other block has an order.
fn take_count(blocks: &mut [Block]) -> Option<LoneNumber> {
    let (first, others) = blocks.split_first_mut()?;
    let is_count = match first.lone_numbers.len() {
        0 => false,
        1 => others.iter().all(|block| block.lone_numbers.is_empty()),
        _ => true,
    };
    if is_count { Some(first.lone_numbers.remove(0)) } else { None }
}

impl Block {
    /// The likeliest number of cells in its first row.
    fn width(&self) -> usize {
        self.rows.first().map_or(0, |row| {
            let Width { least, most } = width(row);
            least.max(most.min(3))
        })
    }

    fn lacks_rows(&self) -> bool {
        !self.rows.is_empty() && self.rows.len() < self.width() && !is_flat(&self.rows[0])
    }

    /// A square in rows and a square on one line are two, even if they touch.
    fn ends_before(&self, row: &Line) -> bool {
        match &self.rows[..] {
            [.., last] if last.kind == LineKind::Square => !is_flat(row) && width(row).most < 7,
            [first, _, _, ..] => self.rows.len() == self.width() && is_flat(row) && !is_flat(first),
            _ => false,
        }
    }

    /// Whether the working adds up numbers of this block, and is no row of its own.
    fn is_added_up_by(&self, working: &Line, text: &str) -> bool {
        const MOST_ROWS: usize = 32;
        if self.rows.len() > MOST_ROWS
            || !is_complete(&self.rows)
            || text[self.rows[0].bytes.clone()].contains('+')
        {
            return false;
        }
        let own = line::spellings(
            &text[self.rows[0].bytes.start..self.rows[self.rows.len() - 1].bytes.end],
        );
        let terms = line::spellings(&text[working.bytes.clone()]);
        2 * terms.iter().filter(|term| own.contains(term)).count() > terms.len()
    }

    /// Whether the `next` block, after an empty line, is more of this one.
    fn goes_on_in(&self, next: &Self) -> bool {
        match (&self.rows[..], &next.rows[..]) {
            // Lines that could be squares are kept together, to see whether they share numbers.
            ([first, ..], [row]) if is_flat(first) && is_flat(row) => {
                self.rows.len() == 1 || self.is_spaced
            }
            (earlier, [first, ..]) => {
                width(first).allows(self.width()) && earlier.len() + next.rows.len() <= self.width()
            }
            _ => false,
        }
    }

    /// The part that has these of its rows. The first and the last take the lines around the block.
    fn part(&self, rows: &[Line], text: &str) -> Part {
        let span = rows[0].bytes.start..rows[rows.len() - 1].bytes.end;
        let mut bytes = span.clone();
        if span.start == self.rows[0].bytes.start {
            bytes.start = match self.empty_row_above {
                Some(start) if !is_complete(rows) && !self.is_past_lone_number => start,
                _ => self.bytes.start,
            };
        }
        if span.end == self.rows[self.rows.len() - 1].bytes.end {
            // Empty rows under a square on one line are none of its rows.
            let is_padding = text[span.end..self.bytes.end]
                .trim_matches([',', ';', '\t', '\r', '\n'])
                .is_empty();
            if !(is_padding && rows.len() == 1 && is_flat(&rows[0])) {
                bytes.end = self.bytes.end;
            }
        }
        // The first square of a list of squares has that list's opening bracket too.
        let written = &text[bytes.clone()];
        if let Some(opening) = written.find("[[[")
            && written.matches('[').count() > written.matches(']').count()
        {
            bytes.start += opening + 1;
        }
        Part {
            bytes,
            rows: span,
            label: 0..0,
            stated_order: None,
            is_complete: is_complete(rows),
            could_be_a_row: false,
        }
    }

    /// How many of its rows go to each square. Without evidence of several, all of them.
    fn height_of_each(&self, text: &str, size: Option<usize>, count: Option<usize>) -> usize {
        let height = self.rows.len().max(1);
        let mostly = |holds: &dyn Fn(&Line) -> bool| {
            2 * self.rows.iter().filter(|row| holds(row)).count() >= height
        };
        if mostly(&|row| row.kind == LineKind::Square) {
            return 1;
        }
        if let Some(size) = size {
            if mostly(&|row| width(row).most >= size * size) {
                return 1;
            }
            return if height > size + 1 { size } else { height };
        }
        if mostly(&is_flat)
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

    /// The rows of one square hold different numbers, and squares that are one a line do not.
    /// Lines that each have a name of their own are not rows either.
    fn shares_numbers(&self, text: &str) -> bool {
        const SAMPLE: usize = 20;
        let mut seen: HashSet<&str> = HashSet::new();
        let mut sharing = 0;
        let sample = &self.rows[..self.rows.len().min(SAMPLE)];
        for row in sample {
            let written = &text[row.bytes.clone()];
            let numbers = line::spellings(written);
            let is_named = written.chars().take_while(|c| c.is_alphabetic()).count() > 1;
            sharing += usize::from(is_named || numbers.iter().any(|number| seen.contains(number)));
            seen.extend(numbers);
        }
        2 * sharing + 1 >= sample.len()
    }

    /// Three bare lines of nine could also be three squares side by side.
    fn could_be_side_by_side(&self, text: &str) -> bool {
        let height = self.rows.len();
        let is_bare_row = |row: &Line| {
            let written = &text[row.bytes.clone()];
            let cells = line::spellings(written).len();
            let has_rows = row.kind == LineKind::Square
                && (written.contains([';', '[', '(', '{']) || written.contains(" / "));
            !has_rows
                && !written.contains(char::is_alphabetic)
                && cells > height
                && cells.is_multiple_of(height)
        };
        height >= 3 && !self.is_spaced && self.rows.iter().all(is_bare_row)
    }

    /// Whether the row under this block's rule holds totals. In a ruled table they must add up.
    fn has_totals(&self, totals: &Line, text: &str) -> bool {
        let order = self.width();
        if self.rows.len() < 2 || !(order..=order + 2).contains(&width(totals).least) {
            return false;
        }
        // `15 15 15` is no row of another square, even if the sums above it are wrong.
        let written = line::spellings(&text[totals.bytes.clone()]);
        let is_one_number = written.iter().all(|total| *total == written[0]);
        if !self.has_inner_rule || is_complete(&self.rows) && is_one_number {
            return true;
        }
        let numbers =
            |row: &Line| line::wholes(&text[row.bytes.clone()]).into_iter().map(i64::from);
        let mut sums = vec![0; order];
        for row in &self.rows {
            sums = sums.into_iter().zip(numbers(row)).map(|(sum, value)| sum + value).collect();
        }
        numbers(totals).take(order).eq(sums)
    }
}

/// The `Ann,` or `Ann:` that starts a row, or nothing.
struct Label {
    bytes: Range<usize>,
    /// No colon marks it as a label.
    is_bare_word: bool,
}

impl Label {
    fn of(row: &Line, text: &str) -> Self {
        let written = &text[row.bytes.clone()];
        let after_word = line::after_label(written);
        let length = after_word.or(written.find(':')).unwrap_or(0);
        Self {
            bytes: row.bytes.start..row.bytes.start + length,
            is_bare_word: after_word.is_some(),
        }
    }
}

fn width(row: &Line) -> Width {
    if let LineKind::Row(width) = row.kind { width } else { Width::exactly(0) }
}

/// Whether the line could be a whole square of order 3 or more.
pub fn is_flat(row: &Line) -> bool {
    let Width { least, most } = width(row);
    let largest = most.isqrt().pow(2);
    let is_list = largest >= least.max(9)
        && (least > 8 || largest == most || most == largest + 1 && least > 4);
    row.kind == LineKind::Square || is_list
}

fn is_complete(rows: &[Line]) -> bool {
    match rows {
        [] => false,
        [row] => is_flat(row),
        [first, .., last] => {
            let is_short_of_cells =
                rows.len() < 3 && width(first).most.max(width(last).most) > rows.len();
            width(last).allows(rows.len())
                && !is_short_of_cells
                && rows.len() + 1 >= width(first).least
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::test_support::line_of;
    use crate::read::test_support::{assert_each, of_fault};

    /// The lines of each part that are not empty, as `first-last`, with its order if it has one.
    /// A `/` in the text is a line break, `S` is three rows, and `L` is a square on one line.
    fn spans(size: Option<usize>) -> impl Fn(&str) -> String {
        move |short| {
            let text = short.replace('S', "4 9 2/3 5 7/8 1 6").replace('L', "4 9 2 3 5 7 8 1 6");
            let text = text.replace('/', "\n");
            let span = |part: &Result<Part, Fault>| match part {
                Ok(Part { bytes, stated_order, .. }) => format!(
                    "{}-{}{}",
                    line_of(&text, bytes.end - text[bytes.clone()].trim_start().len()),
                    line_of(&text, text[..bytes.end].trim_end().len()),
                    stated_order.map(|order| format!(" of {}", order.value)).unwrap_or_default()
                ),
                Err(fault) => of_fault(fault, &text),
            };
            parts(line::lines(&text, 0..text.len()).collect(), &text, size)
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
