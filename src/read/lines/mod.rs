//! The stage that splits a text into lines, and says whether each is empty, a rule, text or a row.

pub mod kind;
mod label;
pub mod label_words;
mod neighbours;
pub mod split;

use super::clean::is_comment;
use super::error::{ReadError, ReadErrorKind};
use super::field::{self, FieldCounts, FieldKind};
use super::marks::{LABEL_END, ROW_END, TABLE_EDGE};
use super::options::{BlankPolicy, ReadOptions};
pub use kind::is_size;
use label::LabelledLine;
pub use neighbours::lone_number;
use split::{Fields, MAX_FIELDS, TightSlash};

pub const MAX_LINES: usize = 2_000_000;
/// The most fields in a whole text. Only empty fields are short enough to pass this in 64 MiB.
const MAX_FIELDS_IN_TEXT: usize = 32 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineKind {
    Empty,
    Rule,
    /// The start or the end of a table, as its markup or its brackets show.
    TableEdge,
    Comment,
    /// A title, a heading or any other words.
    Text,
    /// Words about a square's sums, such as `Row sums: 15 15 15`.
    Sums,
    /// A line that is a row only if the text has no others: `4 + 9 + 2 = 15`, what was typed at a
    /// prompt such as `Enter row 1:`, or nine digits after a label, which may be an ID.
    Working,
    /// A number above a square, which gives its order or counts the squares.
    Size,
    Row,
}

/// A line of the text, or one of several rows that share a line.
#[derive(Clone, Debug)]
pub struct TextLine<'a> {
    /// The number of the line in the text, counted from 1.
    pub number: usize,
    pub kind: LineKind,
    /// What stands before a row's fields, such as `Row 1:`.
    pub label: &'a str,
    /// The fields of a row as they are written, or the whole of any other line.
    pub text: &'a str,
    /// What stands after a row's fields, such as `= 15` or `sum 24`.
    pub tail: &'a str,
    pub fields: Vec<&'a str>,
    /// The mark between the fields, which is a space if there is no other.
    pub separator: char,
}

impl<'a> TextLine<'a> {
    fn new(number: usize, kind: LineKind, text: &'a str) -> Self {
        Self { number, kind, label: "", text, tail: "", fields: Vec::new(), separator: ' ' }
    }

    fn row(number: usize, text: &'a str) -> Self {
        let Fields { fields, separator } = split::fields(text);
        Self { fields, separator, ..Self::new(number, LineKind::Row, text) }
    }

    pub fn is_row(&self) -> bool {
        self.kind == LineKind::Row
    }

    /// Whether the line has words or figures, but is not a row.
    pub fn is_remark(&self) -> bool {
        use LineKind::*;
        matches!(self.kind, Comment | Text | Sums | Working)
    }

    /// The fields after any words at the start of the row.
    pub fn cells(&self) -> &[&'a str] {
        &self.fields[kind::leading_words(&self.fields)..]
    }

    /// How many cells the row has. Empty fields at its ends do not count where blanks are refused,
    /// and nor does the padding around one row of a square of known size.
    pub fn width(&self, options: ReadOptions) -> usize {
        let written = without_empty_ends(self.cells()).len();
        match (options.blanks, options.size) {
            (BlankPolicy::Refused, _) => written,
            (_, Some(size)) if written <= size + 1 && !self.has_name() => {
                self.cells().len().min(size)
            }
            _ => self.cells().len(),
        }
    }

    /// Whether words stand before the cells, other than a label such as `Row 1:`.
    pub fn has_name(&self) -> bool {
        let is_named =
            self.label.starts_with(char::is_alphabetic) && !label_words::names_row(self.label);
        is_named || kind::leading_words(&self.fields) > 0
    }
}

pub fn without_empty_ends<'a, 'b>(fields: &'b [&'a str]) -> &'b [&'a str] {
    let start = fields.iter().position(|field| !field.is_empty()).unwrap_or(0);
    let end = fields.iter().rposition(|field| !field.is_empty()).map_or(0, |last| last + 1);
    &fields[start..end]
}

/// Returns n if a row of this width could hold a whole n×n square, of order 3 or more.
pub fn order_on_one_line(width: usize) -> Option<usize> {
    Some(width.isqrt()).filter(|&order| order >= 3 && order * order == width)
}

pub fn split_into_lines(text: &str, blanks: BlankPolicy) -> Result<Vec<TextLine<'_>>, ReadError> {
    let mut lines = Vec::new();
    let mut limits = FieldCount::default();
    let tight_slash = meaning_of_tight_slashes(text, blanks);
    for (whole_line, number) in text.split('\n').zip(1..) {
        let is_one_part = !whole_line.contains(ROW_END);
        for part in whole_line.split(ROW_END) {
            if !is_one_part && part.trim_matches([' ', '\t', LABEL_END]).is_empty() {
                continue;
            }
            if kind::is_factor(part) {
                return Err(ReadErrorKind::Factor.on_line(number));
            }
            let first_new = lines.len();
            push_lines(part, number, blanks, tight_slash, &mut lines);
            if !limits.add(&lines[first_new..]) || lines.len() > MAX_LINES + 1 {
                return Err(ReadErrorKind::InputTooLarge.into());
            }
        }
    }
    neighbours::settle(&mut lines, blanks);
    Ok(lines)
}

/// Decides once for the whole text. A slash between two figures makes a fraction, unless slashes
/// cut every line of cells evenly.
fn meaning_of_tight_slashes(text: &str, blanks: BlankPolicy) -> TightSlash {
    let lines = text.split(['\n', ROW_END]).map(|line| LabelledLine::split(line, blanks));
    let bodies = lines.filter(|line| !label_words::heads_sums(line.label)).map(|line| line.body);
    let mut lines_of_cells = bodies.filter(|body| FieldCounts::of_text(body).plain >= 3);
    if text.contains('/') && lines_of_cells.all(split::is_cut_evenly) {
        TightSlash::EndsRow
    } else {
        TightSlash::MakesFraction
    }
}

#[derive(Default)]
struct FieldCount {
    /// The fields of the latest run of long rows. Short ones may each be a square of their own.
    in_table: usize,
    in_text: usize,
}

impl FieldCount {
    /// Counts the fields of some new lines, and returns whether the text is still within the
    /// limits.
    fn add(&mut self, lines: &[TextLine]) -> bool {
        const LONG_ROW: usize = 1000;
        lines.iter().all(|line| {
            let count = line.fields.len();
            self.in_table = if count < LONG_ROW { 0 } else { self.in_table + count };
            self.in_text += count;
            self.in_table <= MAX_FIELDS && self.in_text <= MAX_FIELDS_IN_TEXT
        })
    }
}

/// Adds what one line holds: several rows, or else one line of any kind.
fn push_lines<'a>(
    text: &'a str,
    number: usize,
    blanks: BlankPolicy,
    tight_slash: TightSlash,
    lines: &mut Vec<TextLine<'a>>,
) {
    if let Some(kind) = kind_without_fields(text) {
        return lines.push(TextLine::new(number, kind, text));
    }
    let parts = LabelledLine::split(text, blanks);
    let rows = split::rows(parts.body, tight_slash);
    if let [row] = rows[..] {
        let mut line =
            TextLine { label: parts.label, tail: parts.tail, ..TextLine::row(number, row) };
        line.kind = kind_of_line(&line, blanks);
        if !matches!(line.kind, LineKind::Row | LineKind::Working) {
            (line.label, line.text, line.tail) = ("", text.trim_end_matches(LABEL_END), "");
        }
        return lines.push(line);
    }
    let mut rows: Vec<TextLine> =
        rows.into_iter().take(MAX_LINES + 2).map(|row| TextLine::row(number, row)).collect();
    take_name_from_first_row(&mut rows, text, parts);
    if let Some(last) = rows.last_mut() {
        last.tail = parts.tail;
    }
    // A line with nearly as many rows as columns holds the whole of its square.
    let is_whole = rows.len() + 1 >= rows[rows.len() - 1].fields.len();
    let edge = if is_whole { Some(TextLine::new(number, LineKind::TableEdge, "")) } else { None };
    lines.extend(edge.clone().into_iter().chain(rows).chain(edge));
}

fn kind_without_fields(text: &str) -> Option<LineKind> {
    if text.trim().is_empty() && text.matches('\t').nth(1).is_none() {
        return Some(LineKind::Empty);
    }
    if text == TABLE_EDGE.trim_matches(ROW_END) || text.starts_with("```") {
        return Some(LineKind::TableEdge);
    }
    if text.ends_with(LABEL_END) {
        return Some(LineKind::Text);
    }
    if is_comment(text) { Some(LineKind::Comment) } else { None }
}

/// Labels the first of several rows on a line. Words that make it longer than the next row, or
/// that stand as a row of their own, belong to the label.
fn take_name_from_first_row<'a>(
    rows: &mut Vec<TextLine<'a>>,
    line: &'a str,
    parts: LabelledLine<'a>,
) {
    let body_start = line.find(parts.body).unwrap_or(0);
    let mut label = parts.label;
    let (first, width) = (rows[0].text, rows[1].fields.len());
    let name_length = if rows[0].cells().is_empty() && rows[0].fields.len() != width {
        rows.remove(0);
        Some(first.len())
    } else if rows[0].separator == ' ' {
        label::cells_start(first, width).inspect(|&start| {
            rows[0] = TextLine::row(rows[0].number, &first[start..]);
        })
    } else {
        None
    };
    if let Some(length) = name_length {
        label = line.get(..body_start + length).unwrap_or(label);
    }
    rows[0].label = label;
}

fn kind_of_line(line: &TextLine, blanks: BlankPolicy) -> LineKind {
    let TextLine { label, text, tail, ref fields, separator, .. } = *line;
    if label.is_empty() && kind::is_rule(text, separator, fields) {
        return LineKind::Rule;
    }
    if fields.iter().all(|field| field.is_empty()) {
        let is_row_of_blanks = blanks == BlankPolicy::Allowed && fields.len() >= 3;
        return match (is_row_of_blanks, label) {
            (true, _) if !label.ends_with([':', '=']) || label_words::names_row(label) => {
                LineKind::Row
            }
            (_, "") => LineKind::Empty,
            _ => LineKind::Text,
        };
    }
    let words = &fields[..kind::leading_words(fields)];
    if !label.is_empty() || !words.is_empty() {
        let tally = FieldCounts::of_fields(line.cells());
        let is_headed = |heads: fn(&str) -> bool| {
            tally.plain == tally.numbers && (heads(label) || words.iter().any(|word| heads(word)))
        };
        if is_headed(label_words::heads_sums) {
            return LineKind::Sums;
        }
        if is_headed(label_words::heads_numbers_to_use) {
            return LineKind::Text;
        }
    }
    // After a label, two cells are more likely a fact than a row, as in `Size: 3 3`.
    let is_short = !label.is_empty() && fields.len() < 3 && !label_words::names_row(label);
    let is_run_together = fields.len() == 1 && fields[0].len() == 9;
    if !kind::is_row(text, fields) || is_short && !is_run_together {
        return LineKind::Text;
    }
    let is_addition = tail.starts_with('=') && text.matches('+').count() + 1 >= fields.len();
    let is_sentence = label.ends_with(':')
        && !label_words::names_row(label)
        && text.ends_with('.')
        && (fields.len() < 7 || FieldCounts::of_fields(fields).words > 0);
    if is_addition || is_sentence || label_words::is_prompt(label) || is_short {
        return LineKind::Working;
    }
    let are_dashes = fields.iter().all(|field| FieldKind::of(field) == FieldKind::Sign);
    if are_dashes && blanks == BlankPolicy::Refused { LineKind::Rule } else { LineKind::Row }
}

/// Whether a line that is not a row still has so many figures that the user should be told of it.
pub fn looks_like_lost_row(line: &TextLine) -> bool {
    if line.kind != LineKind::Text {
        return line.kind == LineKind::Working && line.fields.len() == 1;
    }
    let figures = line.text.split(|c: char| !c.is_numeric()).filter(|run| !run.is_empty()).count();
    let tally = FieldCounts::of_text(line.text);
    figures >= 3
        && (tally.words == 0 || tally.numbers >= 3 && tally.cells > tally.words)
        && !line.text.contains('=')
        && !field::pieces(line.text).any(field::is_date_or_time)
}
