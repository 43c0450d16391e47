//! Sorts the lines of pupils' work into titles, empty lines and the work itself.

use std::ops::Range;

use super::clean::clean;
use super::lines::{LineKind, looks_like_lost_row, split_into_lines, without_empty_ends};
use super::options::{AllowedNumbers, BlankPolicy, ReadOptions};
use super::squares::{FoundSquare, heads_columns, tidy_name};

pub(crate) struct OutlineLine {
    /// The number of the line, counted from 1.
    pub number: usize,
    pub bytes: Range<usize>,
    pub role: LineRole,
}

#[derive(PartialEq, Eq)]
pub(crate) enum LineRole {
    /// A line with nothing on it, or only empty cells.
    Empty,
    /// Words that are not part of a square, without the marks around them.
    Title(String),
    /// A whole square after a label, as in `Ada: 4 9 2 3 5 7 8 1 6`.
    LabelledSquare,
    /// A row, or anything else that may belong to a square.
    Work,
}

pub(crate) fn outline(text: &str) -> Vec<OutlineLine> {
    let line_end = if text.contains('\n') { '\n' } else { '\r' };
    let mut start = 0;
    let mut lines = Vec::new();
    for (written, number) in text.split_inclusive(line_end).zip(1..) {
        let bytes = start..start + written.len();
        start = bytes.end;
        lines.push(OutlineLine { number, bytes, role: role_of(written).unwrap_or(LineRole::Work) });
    }
    lines
}

fn role_of(written: &str) -> Option<LineRole> {
    let cleaned = clean(written.trim_end_matches(['\n', '\r']));
    let lines = split_into_lines(&cleaned, BlankPolicy::Refused).ok()?;
    let cells: usize = lines.iter().map(|line| without_empty_ends(line.cells()).len()).sum();
    let line = lines.first()?;
    match line.kind {
        LineKind::Empty => Some(LineRole::Empty),
        LineKind::Text | LineKind::Comment
            if !written.contains(['[', ']', '{', '}', '<', '\\'])
                && !heads_columns(line)
                && !looks_like_lost_row(line) =>
        {
            tidy_name(line.text).map(LineRole::Title)
        }
        _ if cells >= 7 && written.chars().take(2).all(char::is_alphabetic) => {
            Some(LineRole::LabelledSquare)
        }
        _ => None,
    }
}

/// Reads pupils' answers to a puzzle of this order. The text may be cut from a longer one, in which
/// it starts on the line `first_line`.
pub(crate) fn pupil_answers(text: &str, first_line: usize, order: usize) -> Vec<FoundSquare> {
    let options =
        ReadOptions { size: Some(order), ..ReadOptions::with_blanks(AllowedNumbers::AnyNumbers) };
    let mut squares = super::all_squares(text, options).squares;
    for found in &mut squares {
        found.line += first_line - 1;
        if let Err(error) = &mut found.reading
            && let Some(line) = error.line()
        {
            *error = error.cause().clone().on_line(line + first_line - 1);
        }
    }
    squares
}
