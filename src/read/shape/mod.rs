//! The stage that finds the squares of a block. Labels, margins and totals come off, and what is
//! left must be n×n.

pub mod labels;
mod margins;
pub mod one_line;
pub mod spaces;
mod totals;

use super::blocks::Block;
use super::error::{ReadError, ReadErrorKind};
use super::field::is_readable;
use super::field::number::without_emphasis;
use super::lines::{LineKind, TextLine, lone_number};
use super::options::ReadOptions;
use crate::square::MAX_ORDER;
use crate::text::quote;
use totals::LastRow;

/// The n² fields of one square.
pub struct Table<'a> {
    pub order: usize,
    /// The lines that hold the fields, in reading order. There may be one, n or n² of them.
    pub rows: Vec<TextLine<'a>>,
    /// Whether empty rows or columns were removed from the edges.
    pub was_trimmed: bool,
}

/// A field of a table, with the place where it stands.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    pub text: &'a str,
    pub line: usize,
}

impl Table<'_> {
    pub fn fields(&self) -> impl Iterator<Item = Field<'_>> + Clone {
        self.rows.iter().flat_map(|row| {
            row.fields.iter().map(|&text| Field { text: without_emphasis(text), line: row.number })
        })
    }
}

/// One square of a block, or the reason why some rows are not one.
pub struct Shaped<'a> {
    /// The line of the first row.
    pub line: usize,
    /// The words before a square that stands on one line.
    pub label: &'a str,
    pub table: Result<Table<'a>, ReadError>,
}

/// What a block holds, once it is known whether each of its rows is a square.
pub enum BlockContents<'a> {
    /// Squares that each stand in one row or one column.
    Squares(Vec<Shaped<'a>>),
    /// A table without its labels, which may still have margins and totals.
    Table { block: Block<'a>, was_headed: bool },
}

pub fn squares_in(block: Block<'_>, options: ReadOptions) -> Vec<Shaped<'_>> {
    let line = block.rows[0].number;
    let squares = contents_of(block, options).and_then(|contents| match contents {
        BlockContents::Squares(squares) => Ok(squares),
        BlockContents::Table { block, was_headed } => squares_in_table(block, was_headed, options),
    });
    squares.unwrap_or_else(|error| vec![Shaped { line, label: "", table: Err(error) }])
}

pub fn contents_of(
    mut block: Block<'_>,
    options: ReadOptions,
) -> Result<BlockContents<'_>, ReadError> {
    if let Some(fault) = block.fault.take() {
        return Err(fault);
    }
    spaces::settle_joined_cells(&mut block.rows);
    block.rows.iter().try_for_each(totals::check_total_after)?;
    if let Some(squares) = one_line::squares_in_column(&mut block.rows, options) {
        return Ok(BlockContents::Squares(squares));
    }
    labels::remove_heading(&mut block);
    if one_line::has_square_on_each_row(&block.rows, stated_number(&block, options), options)? {
        let squares = block.rows.into_iter().map(|row| one_line::fold(row, options));
        return Ok(BlockContents::Squares(squares.collect()));
    }
    let height = block.rows.len();
    labels::remove_labels(&mut block, options.blanks);
    let was_headed = block.rows.len() < height && block.rows.len() == block.rows[0].fields.len();
    Ok(BlockContents::Table { block, was_headed })
}

/// Returns the number on the line above a block, which gives its order or counts its squares.
fn stated_number(block: &Block, options: ReadOptions) -> Option<usize> {
    let line = block.above.iter().rfind(|line| line.kind == LineKind::Size)?;
    usize::try_from(lone_number(line, options.blanks)?).ok()
}

/// Takes the margins and the totals off a table, which must then be one square or a stack of them.
fn squares_in_table(
    mut block: Block<'_>,
    was_headed: bool,
    options: ReadOptions,
) -> Result<Vec<Shaped<'_>>, ReadError> {
    let stated = stated_number(&block, options);
    // Under a heading, the empty edges of a square table are blanks and not a margin.
    let was_trimmed = !was_headed && margins::remove(&mut block.rows, options)?;
    labels::remove_labels(&mut block, options.blanks);
    let last_row = if block.has_totals_below { LastRow::RemovedAsTotals } else { LastRow::Present };
    let mut rows = block.rows;
    totals::remove(&mut rows, last_row, options)?;
    let width = common_width(&rows, options)?;
    let is_stack = width >= 3
        && rows.len().is_multiple_of(width)
        && (options.size == Some(width) || stated == Some(rows.len() / width));
    if rows.len() != width && !is_stack {
        return Err(first_unreadable(&rows, options).unwrap_or_else(|| not_square(&rows, width)));
    }
    if width > MAX_ORDER {
        return Err(ReadErrorKind::InputTooLarge.into());
    }
    let mut squares = Vec::new();
    while !rows.is_empty() {
        let rows = rows.split_off(rows.len() - width);
        let is_on_one_line = rows[0].number == rows[width - 1].number;
        let label = if is_on_one_line { rows[0].label } else { "" };
        let line = rows[0].number;
        squares.push(Shaped { line, label, table: Ok(Table { order: width, rows, was_trimmed }) });
    }
    squares.reverse();
    Ok(squares)
}

/// Returns the length that all the rows have, or blames the first that differs from most.
fn common_width(rows: &[TextLine], options: ReadOptions) -> Result<usize, ReadError> {
    let mut widths: Vec<usize> = rows.iter().map(|row| row.fields.len()).collect();
    widths.sort_unstable();
    let commonest = widths.chunk_by(usize::eq).max_by_key(|run| (run.len(), run[0] == rows.len()));
    let (expected, count) = commonest.map_or((0, 0), |run| (run[0], run.len()));
    let Some(index) = rows.iter().position(|row| row.fields.len() != expected) else {
        return Ok(expected);
    };
    if let Some(error) = first_unreadable(rows, options) {
        return Err(error);
    }
    let row = &rows[index];
    let shares_line = rows.iter().filter(|other| other.number == row.number).count() > 1;
    let mut cause = ReadErrorKind::Ragged {
        row: if shares_line { format!("row {}", index + 1) } else { "this row".into() },
        found: row.fields.len(),
        expected,
        others: if count > 1 && count + 1 == rows.len() {
            "the others have"
        } else {
            "another has"
        },
    };
    if rows.iter().any(spaces::has_mixed_number) {
        cause = ReadErrorKind::AmongMixedNumbers(cause.into());
    }
    Err(cause.on_line(row.number))
}

/// Finds a word or a typo, which explains a wrong shape better than the shape itself does.
fn first_unreadable(rows: &[TextLine], options: ReadOptions) -> Option<ReadError> {
    rows.iter().find_map(|row| {
        let field = row.fields.iter().find(|field| !is_readable(field, options))?;
        Some(ReadErrorKind::of_word(field).on_line(row.number))
    })
}

fn not_square(table: &[TextLine], columns: usize) -> ReadError {
    let rows = table.len();
    let has_empty_fields = table.iter().any(|row| row.fields.contains(&""));
    let doubled = table.windows(2).find(|pair| pair[0].fields == pair[1].fields);
    if let Some([_, row]) = doubled.filter(|_| rows == columns + 1 && !has_empty_fields) {
        let cause = ReadErrorKind::DoubledRow { rows, columns, row: quote(row.text.trim()) };
        return cause.on_line(row.number);
    }
    let cause = if rows == 1 || columns == 1 {
        ReadErrorKind::NotSquareCount(rows * columns)
    } else if let Some(totals) = totals::lone_totals(table) {
        ReadErrorKind::Totals { rows, columns, totals }
    } else if has_empty_fields {
        ReadErrorKind::MissingEmptyEdge { rows, columns }
    } else {
        ReadErrorKind::NotSquare { rows, columns, has_commas: table[0].separator == ',' }
    };
    cause.on_line(table[0].number)
}
