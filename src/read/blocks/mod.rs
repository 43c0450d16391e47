//! The stage that groups neighbouring rows into blocks. A block is one table, or has a whole square
//! on each row.
//!
//! The rows are first cut into runs that nothing divides. [`join`] then puts together the runs that
//! are pieces of one table, so that no square is ever made from a part of one.

mod join;
pub mod sums;

use super::error::{ReadError, ReadErrorKind};
use super::field::{FieldCounts, FieldKind};
use super::lines::{LineKind, TextLine, order_on_one_line};
use super::options::ReadOptions;
use crate::text::quote;

pub struct Block<'a> {
    /// The lines between the block before and this one.
    pub above: Vec<TextLine<'a>>,
    /// The rows, of which there is at least one.
    pub rows: Vec<TextLine<'a>>,
    /// How many cells the longest row has.
    pub width: usize,
    /// The most empty lines and rules that stand between two of the rows.
    pub spacing: usize,
    /// Whether a rule stands under the first row and no other, as it does in Markdown.
    pub has_ruled_heading: bool,
    /// Whether a row of totals stood under the block. It is not among `rows`.
    pub has_totals_below: bool,
    /// The error for a line of text that stands inside the table, or that is its missing row.
    pub fault: Option<ReadError>,
}

/// The blocks of a text, and the lines after the last of them.
pub struct Blocks<'a> {
    pub blocks: Vec<Block<'a>>,
    pub below: Vec<TextLine<'a>>,
}

pub fn group_into_blocks(lines: Vec<TextLine<'_>>, options: ReadOptions) -> Blocks<'_> {
    let Blocks { blocks: runs, below } = cut_into_runs(lines, options);
    let mut blocks = join::join_pieces(runs);
    for index in 0..blocks.len() {
        let next_lines = blocks.get(index + 1).map_or(&below, |next| &next.above);
        let line_below = next_lines.iter().find(|line| line.kind != LineKind::Rule).cloned();
        blocks[index].look_at_edges(line_below.as_ref());
    }
    Blocks { blocks, below }
}

fn cut_into_runs(lines: Vec<TextLine<'_>>, options: ReadOptions) -> Blocks<'_> {
    let mut runs: Vec<Block> = Vec::new();
    let mut above = Vec::new();
    for line in lines {
        if !line.is_row() {
            above.push(line);
            continue;
        }
        let width = line.width(options).max(1);
        match runs.last_mut() {
            Some(run) if above.is_empty() && !run.ends_before(&line, width) => {
                run.width = run.width.max(width);
                run.rows.push(line);
            }
            _ => runs.push(Block {
                above: above.split_off(0),
                rows: vec![line],
                width,
                spacing: 0,
                has_ruled_heading: false,
                has_totals_below: false,
                fault: None,
            }),
        }
    }
    Blocks { blocks: runs, below: above }
}

impl Block<'_> {
    /// Whether the block has fewer rows than a square of its width. A column is short unless it has
    /// n² rows.
    fn is_short(&self) -> bool {
        match self.width {
            1 => order_on_one_line(self.rows.len()).is_none(),
            width => self.rows.len() < width,
        }
    }

    /// Whether a row starts something new although it touches this run: another square after a
    /// label such as `b)`, or a square on one line next to a smaller table.
    fn ends_before(&self, row: &TextLine, width: usize) -> bool {
        let was_labelled = self.rows.last().is_some_and(|last| !last.label.is_empty());
        let changes_labels = was_labelled == row.label.is_empty();
        changes_labels && self.rows.len() == self.width || are_different_forms(self.width, width)
    }

    /// Notes a line of sums under the block. If the block lacks a row, and a line of text at its
    /// edge has a field for each column, that line is blamed.
    fn look_at_edges(&mut self, line_below: Option<&TextLine>) {
        self.has_totals_below |= line_below.is_some_and(|line| line.kind == LineKind::Sums);
        let may_be_whole = order_on_one_line(self.width).is_some() || self.rows.len() >= 3;
        let lacks_row = self.is_short() && (!may_be_whole || self.width == 1);
        if self.fault.is_some() || !lacks_row && self.rows.len() + 1 != self.width {
            return;
        }
        let line_above = self.above.iter().rfind(|line| line.kind != LineKind::Rule);
        let is_damaged_row = |line: &&TextLine| {
            let tally = FieldCounts::of_fields(&line.fields);
            line.kind == LineKind::Text
                && line.fields.len() == self.width
                && (tally.plain > 0 || self.width == 1 && tally.cells > 0)
        };
        self.fault = line_above.into_iter().chain(line_below).find(is_damaged_row).map(blame);
    }
}

/// Whether rows of these widths cannot be rows of one table, because one holds a whole square and
/// the other is far from its length.
fn are_different_forms(first: usize, second: usize) -> bool {
    let (narrow, wide) = (first.min(second), first.max(second));
    let is_whole = |width: usize| order_on_one_line(width).is_some();
    is_whole(wide) && (2 * narrow < wide || is_whole(narrow) && narrow < wide)
}

/// Makes the error for a line of text that stands where a row should.
pub fn blame(line: &TextLine) -> ReadError {
    let is_wrong =
        |field: &&&str| matches!(FieldKind::of(field), FieldKind::Word | FieldKind::Formula);
    let cause = match line.fields.iter().find(is_wrong) {
        Some(field) => ReadErrorKind::of_word(field),
        None => ReadErrorKind::TextInTable(quote(line.text.trim())),
    };
    cause.on_line(line.number)
}
