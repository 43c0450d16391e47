//! Refuses lines with too many columns, before the reader of squares spends seconds on them.

use super::reader::FoundGrid;
use crate::commands::mark::class::PupilAnswer;
use crate::commands::mark::limits::{MAX_COLUMNS, TOO_MANY_COLUMNS};

const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

/// A text from which the lines with too many columns have been taken out.
pub(super) struct NarrowText {
    /// The text with an empty line in place of each wide one, so that no line changes its number.
    pub text: String,
    /// An unreadable answer for each wide line.
    pub refused: Vec<FoundGrid>,
}

pub(super) fn take_out_wide_lines(text: &str) -> NarrowText {
    let mut narrow = NarrowText { text: String::with_capacity(text.len()), refused: Vec::new() };
    let mut number = 1;
    let mut previous = "";
    for line in text.split_inclusive(['\n', '\r']) {
        if has_too_many_columns(line) {
            let answer = PupilAnswer::unreadable(number, TOO_MANY_COLUMNS);
            narrow.refused.push(FoundGrid { label: label_of(line), ..answer.into() });
            let line_break = &line[line.trim_end_matches(['\n', '\r']).len()..];
            // The space keeps a `\r` above and a `\n` below from becoming one line break.
            narrow.text.push(' ');
            narrow.text += line_break;
        } else {
            narrow.text += line;
        }
        let is_rest_of_crlf = line == "\n" && previous.ends_with('\r');
        if !is_rest_of_crlf {
            number += 1;
        }
        previous = line;
    }
    narrow
}

/// Whether a line has more than [`MAX_COLUMNS`] fields with no bracket among them. A list of
/// answers such as `[[[4,9,2],…],[[4,9,2],…],…]` may therefore have any length.
fn has_too_many_columns(line: &str) -> bool {
    let is_too_wide = |part: &str| {
        part.len() >= MAX_COLUMNS
            && SEPARATORS.iter().any(|&separator| part.matches(separator).count() >= MAX_COLUMNS)
    };
    line.len() >= MAX_COLUMNS && line.split(['[', ']', '{', '}', '(', ')']).any(is_too_wide)
}

/// Returns the name at the start of a line such as `Bo,4,9,…` or `Bo: 4,9,…`.
fn label_of(line: &str) -> Option<String> {
    const MAX_NAME_BYTES: usize = 100;
    let first = line.split(|c| c == ':' || SEPARATORS.contains(&c)).next()?.trim();
    let is_name = first.starts_with(char::is_alphabetic) && first.len() <= MAX_NAME_BYTES;
    if is_name { Some(first.to_string()) } else { None }
}
