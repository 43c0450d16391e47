//! Splits a text into rows of fields, so that nothing in one field can affect another.

use crate::commands::mark::limits::MAX_COLUMNS;
use crate::read::{MarkBeforeThreeDigits, cell_in_field};
use crate::square::Number;

/// The separators of a table. If two of them give equally good tables, the earlier is used.
const SEPARATORS: [u8; 4] = *b"\t;|,";
/// This character stands for Markdown's `\|` while a line is split at its bars. Unicode reserves it
/// for such private uses, so no real text has it.
const ESCAPED_BAR: &str = "\u{fdd0}";

/// A row with something in it. Its fields have no quotes or spaces around them.
pub(super) struct TableRow {
    /// The line on which the row starts, counted from 1.
    pub line: usize,
    /// All the fields, one after another with nothing between them.
    text: String,
    /// Where each field ends in `text`.
    ends: Vec<u32>,
}

impl TableRow {
    /// Keeps at most one field more than [`MAX_COLUMNS`], which shows that the row is too wide.
    fn new(line: usize, record: &csv::StringRecord) -> Self {
        let mut row = Self { line, text: String::new(), ends: Vec::new() };
        for field in record.iter().take(MAX_COLUMNS + 1) {
            if field.contains(ESCAPED_BAR) {
                row.text += &field.trim().replace(ESCAPED_BAR, "|");
            } else {
                row.text += field.trim();
            }
            row.ends.push(row.text.len() as u32);
        }
        row
    }

    pub fn width(&self) -> usize {
        self.ends.len()
    }

    /// Returns the field in a column, which is empty if the row ends before it.
    pub fn field(&self, column: usize) -> &str {
        let Some(&end) = self.ends.get(column) else { return "" };
        let start = if column == 0 { 0 } else { self.ends[column - 1] };
        &self.text[start as usize..end as usize]
    }

    pub fn fields(&self) -> impl Iterator<Item = &str> {
        (0..self.width()).map(|column| self.field(column))
    }

    /// Returns the fields that are not empty.
    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.fields().filter(|field| !field.is_empty())
    }

    /// Returns the values of the fields that hold one number each.
    pub fn numbers(&self) -> impl Iterator<Item = Number> {
        self.filled().filter_map(number_in)
    }
}

/// Returns the value of a field that holds exactly one number.
pub(super) fn number_in(field: &str) -> Option<Number> {
    cell_in_field(field, MarkBeforeThreeDigits::Decimal).ok()?
}

/// Counts the numbers that are written in a field, such as the three in `Ada: 4 9 2`.
pub(super) fn count_numbers_within(field: &str) -> usize {
    let words = field.split(|c: char| c.is_whitespace() || ",;|&[]".contains(c));
    words.filter_map(number_in).take(MAX_COLUMNS).count()
}

/// Returns the separators that occur anywhere in a text.
pub(super) fn separators_in(text: &str) -> impl Iterator<Item = u8> {
    SEPARATORS.into_iter().filter(|separator| text.as_bytes().contains(separator))
}

/// Splits a text at one separator. Empty rows, drawn lines and Excel's `sep=;` are left out.
pub(super) fn split(text: &str, separator: u8) -> Vec<TableRow> {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let is_markdown = separator == b'|';
    let text = if is_markdown {
        without_outer_bars(&text).into_bytes()
    } else {
        without_stray_quotes(text.as_bytes(), separator)
    };
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .quoting(!is_markdown)
        .from_reader(text.as_slice());
    let mut rows = Vec::new();
    let mut record = csv::StringRecord::new();
    while reader.read_record(&mut record).unwrap_or(false) {
        let Some(position) = record.position() else { continue };
        let row = TableRow::new(line_of(position, &text), &record);
        let is_drawn_or_empty = row.text.chars().all(|c| matches!(c, '-' | ':' | '=' | '+' | '|'));
        let names_separator = rows.is_empty() && row.text.starts_with("sep=");
        if !is_drawn_or_empty && !names_separator {
            rows.push(row);
        }
    }
    rows
}

/// Returns the line on which a record starts. The `csv` crate gives the position of the empty lines
/// above it.
fn line_of(position: &csv::Position, text: &[u8]) -> usize {
    let rest = text.iter().skip(position.byte() as usize);
    let empty_lines = rest.take_while(|&&byte| byte == b'\n').count();
    position.line() as usize + empty_lines
}

/// Turns each line such as `| Ada | 4 |` into ` Ada | 4 `.
fn without_outer_bars(text: &str) -> String {
    let mut inner = String::with_capacity(text.len());
    for line in text.replace("\\|", ESCAPED_BAR).lines() {
        inner += match line.trim().strip_prefix('|') {
            Some(rest) => rest.strip_suffix('|').unwrap_or(rest),
            None => line,
        };
        inner.push('\n');
    }
    inner
}

/// Removes each quote that opens a field and is not closed, because it would swallow the rows below
/// it. Spaces before an opening quote go too, because they would hide it.
fn without_stray_quotes(text: &[u8], separator: u8) -> Vec<u8> {
    let mut mended = Vec::with_capacity(text.len());
    let mut is_field_start = true;
    let mut at = 0;
    while let Some(&byte) = text.get(at) {
        if is_field_start && byte == b' ' {
            at += 1;
        } else if is_field_start && byte == b'"' {
            match quoted_length(&text[at..], separator) {
                Some(length) => {
                    mended.extend(&text[at..at + length]);
                    at += length;
                }
                None => {
                    // The space keeps a second quote from opening the field.
                    mended.push(b' ');
                    at += 1;
                }
            }
            is_field_start = false;
        } else {
            mended.push(byte);
            is_field_start = byte == separator || byte == b'\n';
            at += 1;
        }
    }
    mended
}

/// Returns the length of the quoted field at the start of `text`. Returns `None` if the next quote
/// does not seem to close it, because it is in the middle of a field or in another pupil's row.
fn quoted_length(text: &[u8], separator: u8) -> Option<usize> {
    /// A name and the cells of a 3×3 have this many separators between them. A line with as many is
    /// a pupil's row, and not the rest of a comment.
    const SEPARATORS_IN_ROW: usize = 9;
    let end = end_of_quotes(text)?;
    let next = text[end..].iter().find(|&&byte| byte != b' ');
    let ends_field = next.is_none_or(|&byte| byte == separator || byte == b'\n');
    let mut later_lines = text[..end].split(|&byte| byte == b'\n').skip(1);
    let is_row =
        |line: &[u8]| line.iter().filter(|&&byte| byte == separator).count() >= SEPARATORS_IN_ROW;
    if ends_field && !later_lines.any(is_row) { Some(end) } else { None }
}

/// Returns the index after the quote that matches the one at the start of `text`. A doubled quote,
/// as in `"Cy ""C"" Lee"`, is part of the field.
fn end_of_quotes(text: &[u8]) -> Option<usize> {
    let mut end = 1;
    loop {
        end += text[end..].iter().position(|&byte| byte == b'"')? + 1;
        if text.get(end) != Some(&b'"') {
            return Some(end);
        }
        end += 1;
    }
}
