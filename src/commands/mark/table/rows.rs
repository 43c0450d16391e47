//! Splits a class's text into rows of fields.

use std::borrow::Cow;

use super::headings::HeadingKind;
use crate::read::count_numbers;
use crate::text::joined;

/// The number of columns in a spreadsheet.
pub(super) const MAX_COLUMNS: usize = 16_384;
pub(super) const TOO_MANY_COLUMNS: &str = "this row has more than 16,384 columns";
/// The separators of a table, in order of preference.
const SEPARATORS: [char; 4] = ['\t', '|', ';', ','];

/// A row with something in it.
pub(super) struct TableRow {
    /// The line on which the row starts, counted from 1.
    pub line: usize,
    pub fields: Vec<String>,
    /// Whether the row has more than [`MAX_COLUMNS`]. Only its first field is kept.
    pub is_too_wide: bool,
}

impl TableRow {
    /// Returns the field in a column, which is empty if the row ends before it.
    pub fn field(&self, column: usize) -> &str {
        self.fields.get(column).map_or("", String::as_str)
    }

    /// The number of fields up to the last that is not empty.
    pub fn filled_width(&self) -> usize {
        self.fields.iter().rposition(|field| !field.is_empty()).map_or(0, |last| last + 1)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.fields.iter().map(String::as_str).filter(|field| !field.is_empty())
    }
}

/// A text that has been split at its separator.
pub(super) struct SplitText {
    pub rows: Vec<TableRow>,
    /// The line of a quote that is not closed, and so has swallowed the rows below it.
    pub open_quote: Option<usize>,
}

/// Splits a text into rows. Empty rows, Markdown's rule and Excel's `sep=;` are left out.
pub(super) fn split(text: &str) -> SplitText {
    let separator = separator_of(text);
    let mut wide_lines = Vec::new();
    let mut prepared = String::new();
    for (line, number) in lines(text).zip(1..) {
        if line.split(separator).nth(MAX_COLUMNS).is_some() {
            wide_lines.push(number);
            let name = line.split(separator).next().unwrap_or_default().replace('"', "");
            prepared.extend([name, separator.to_string()]);
        } else if !line.starts_with("sep=") {
            prepared.push_str(&without_frame(line, separator));
        }
        // The `csv` crate would leave an empty line out of its count.
        prepared.push_str(if prepared.is_empty() || prepared.ends_with('\n') {
            " \n"
        } else {
            "\n"
        });
    }
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator as u8)
        .has_headers(false)
        .flexible(true)
        .quoting(separator != '|')
        .from_reader(prepared.as_bytes());
    let mut split = SplitText { rows: Vec::new(), open_quote: None };
    for record in reader.records().flatten() {
        let line = record.position().map_or(1, |position| position.line() as usize);
        if record.iter().any(|field| has_swallowed_rows(field, separator)) {
            split.open_quote.get_or_insert(line);
        }
        let fields = record.iter().map(|field| field.trim().to_string()).collect();
        let row = TableRow { line, fields, is_too_wide: wide_lines.binary_search(&line).is_ok() };
        if row.is_too_wide || row.filled_width() > 0 {
            split.rows.push(row);
        }
    }
    split
}

/// Splits a text at its line ends, which may be `\n`, `\r\n` or `\r`.
pub(in crate::commands::mark) fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.lines().flat_map(|line| line.split('\r'))
}

/// Chooses the first separator that sets a heading for names apart. Without such a heading, it is
/// the first that sets a name apart in most lines, or else the first that stands in most lines.
fn separator_of(text: &str) -> char {
    const LINES_TO_SAMPLE: usize = 200;
    let sample: Vec<&str> =
        lines(text).filter(|line| !line.trim().is_empty()).take(LINES_TO_SAMPLE).collect();
    let is_heading_for_names = |field: &str| {
        !field.contains(SEPARATORS) && HeadingKind::of(field.trim_matches(['"', ' '])).names_pupil()
    };
    for line in &sample {
        if let Some(separator) = first_in_most(&[line], is_heading_for_names) {
            return separator;
        }
    }
    let outside_quotes = joined(sample.join("\n").split('"').step_by(2), "quoted");
    let rows: Vec<&str> = outside_quotes.lines().collect();
    let is_name =
        |field: &str| field.contains(char::is_alphabetic) && !field.contains(char::is_numeric);
    first_in_most(&rows, is_name).or_else(|| first_in_most(&rows, |_| true)).unwrap_or(',')
}

/// Finds the first separator that sets a wanted field apart in most of the lines.
fn first_in_most(lines: &[&str], is_wanted: impl Fn(&str) -> bool) -> Option<char> {
    SEPARATORS.into_iter().find(|&separator| {
        let has_field = |line: &&&str| {
            line.contains(separator) && line.split(separator).take(MAX_COLUMNS).any(&is_wanted)
        };
        2 * lines.iter().filter(has_field).count() > lines.len()
    })
}

/// Removes the outer bars of a line of Markdown, and empties the rule under its heading. In CSV, it
/// removes a space before an opening quote, which would hide the quote.
fn without_frame(line: &str, separator: char) -> Cow<'_, str> {
    if separator != '|' {
        return line.replace(&format!("{separator} \""), &format!("{separator}\"")).into();
    }
    if line.contains('-') && line.chars().all(|c| "|-:=+ ".contains(c)) {
        return "".into();
    }
    let line = line.trim();
    let inner = line.strip_prefix('|').map(|rest| rest.strip_suffix('|').unwrap_or(rest));
    inner.unwrap_or(line).replace("\\|", "¦").into()
}

/// Whether a field runs on to the end of the text, or over a line with a name and an answer.
fn has_swallowed_rows(field: &str, separator: char) -> bool {
    let is_pupils_row = |line: &str| {
        line.split_once(separator).is_some_and(|(_, rest)| {
            let is_text = |field: &str| !field.trim().is_empty() && count_numbers(field).is_none();
            let numbers: usize = rest.split(separator).filter_map(count_numbers).sum();
            line.split(separator).any(is_text) && (numbers >= 3 || field.ends_with('\n'))
        })
    };
    field.lines().skip(1).any(is_pupils_row)
}
