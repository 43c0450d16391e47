//! Groups the lines of a text into parts that may each be one square.
//!
//! Rows that follow each other form a *block*. A number on a line of its own is a count at the top,
//! an end mark if it is 0 or -1, and otherwise the order of the next block.

use std::ops::Range;

use crate::read::lines::cells::{number_spellings, whole_cells};
use crate::read::lines::text_line::{Line, LineKind, Width, is_flat, row_width};

/// A number on a line of its own: a count, an order or an end mark.
#[derive(Clone, Copy)]
pub struct LoneNumber {
    pub value: i32,
    pub at: usize,
}

impl LoneNumber {
    pub fn count(self) -> Option<usize> {
        usize::try_from(self.value).ok()
    }
}

#[derive(Default)]
pub struct Block {
    /// With the titles and notes around it, which may be rows that have gone wrong.
    pub bytes: Range<usize>,
    pub rows: Vec<Line>,
    /// The lone numbers above it.
    pub lone_numbers: Vec<LoneNumber>,
    /// There are some, or an end mark.
    pub is_past_lone_number: bool,
    /// What parts it from the block before, if that is all of one kind.
    follows: Option<LineKind>,
    /// Where a `,,` starts that may be its first row, all blank.
    pub empty_row_above: Option<usize>,
    is_above_totals: bool,
    has_inner_rule: bool,
    /// There are empty lines between its rows.
    pub is_spaced: bool,
}

pub fn find_blocks(lines: Vec<Line>, text: &str) -> Vec<Block> {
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
            LineKind::Rule if !block.rows.is_empty() && !has_all_rows(&block.rows) => {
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

impl Block {
    /// The likeliest number of cells in its first row.
    pub fn width(&self) -> usize {
        self.rows.first().map_or(0, |row| {
            let Width { least, most } = row_width(row);
            least.max(most.min(3))
        })
    }

    fn lacks_rows(&self) -> bool {
        !self.rows.is_empty() && self.rows.len() < self.width() && !is_flat(&self.rows[0])
    }

    /// A square in rows and a square on one line are two, even if they touch.
    fn ends_before(&self, row: &Line) -> bool {
        match &self.rows[..] {
            [.., last] if last.kind == LineKind::Square => !is_flat(row) && row_width(row).most < 7,
            [first, _, _, ..] => self.rows.len() == self.width() && is_flat(row) && !is_flat(first),
            _ => false,
        }
    }

    /// Whether the working adds up numbers of this block, and is no row of its own.
    fn is_added_up_by(&self, working: &Line, text: &str) -> bool {
        const MOST_ROWS: usize = 32;
        if self.rows.len() > MOST_ROWS
            || !has_all_rows(&self.rows)
            || text[self.rows[0].bytes.clone()].contains('+')
        {
            return false;
        }
        let own = number_spellings(
            &text[self.rows[0].bytes.start..self.rows[self.rows.len() - 1].bytes.end],
        );
        let terms = number_spellings(&text[working.bytes.clone()]);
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
                row_width(first).allows(self.width())
                    && earlier.len() + next.rows.len() <= self.width()
            }
            _ => false,
        }
    }

    /// Whether the row under this block's rule holds totals. In a ruled table they must add up.
    fn has_totals(&self, totals: &Line, text: &str) -> bool {
        let order = self.width();
        if self.rows.len() < 2 || !(order..=order + 2).contains(&row_width(totals).least) {
            return false;
        }
        // `15 15 15` is no row of another square, even if the sums above it are wrong.
        let written = number_spellings(&text[totals.bytes.clone()]);
        let is_one_number = written.iter().all(|total| *total == written[0]);
        if !self.has_inner_rule || has_all_rows(&self.rows) && is_one_number {
            return true;
        }
        let numbers = |row: &Line| whole_cells(&text[row.bytes.clone()]).into_iter().map(i64::from);
        let mut sums = vec![0; order];
        for row in &self.rows {
            sums = sums.into_iter().zip(numbers(row)).map(|(sum, value)| sum + value).collect();
        }
        numbers(totals).take(order).eq(sums)
    }
}

pub fn has_all_rows(rows: &[Line]) -> bool {
    match rows {
        [] => false,
        [row] => is_flat(row),
        [first, .., last] => {
            let is_short_of_cells =
                rows.len() < 3 && row_width(first).most.max(row_width(last).most) > rows.len();
            row_width(last).allows(rows.len())
                && !is_short_of_cells
                && rows.len() + 1 >= row_width(first).least
        }
    }
}
