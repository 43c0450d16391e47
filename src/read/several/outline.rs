//! Sorts the lines of pupils' work into titles, empty lines and the work itself.

use std::ops::Range;

use super::decide::MAX_LINES;
use super::name::{heads_columns, is_row_text, tidy_name};
use crate::read::error::count_line_breaks;
use crate::read::lines::classify::classify_lines;
use crate::read::lines::text_line::{TextLine, TextLineKind, row_width};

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

/// Returns the role of every line, or `None` if the text has too many lines.
pub(crate) fn outline(text: &str) -> Option<Vec<OutlineLine>> {
    if count_line_breaks(text) > MAX_LINES {
        return None;
    }
    let mut number = 1;
    let mut lines = Vec::new();
    for line in classify_lines(text, 0..text.len()) {
        let written = &text[line.bytes.clone()];
        lines.push(OutlineLine { number, role: role_of(&line, written), bytes: line.bytes });
        number += count_line_breaks(written);
    }
    Some(lines)
}

fn role_of(line: &TextLine, written: &str) -> LineRole {
    /// A line with this many cells is a whole square, perhaps with some cells missing.
    const MIN_CELLS: usize = 7;
    let is_title = match line.kind {
        TextLineKind::Title => !line.must_be_reported && !heads_columns(written),
        TextLineKind::NameWithEmptyCells(_) => true,
        // A heading of Markdown is a comment to the rest of the reader.
        TextLineKind::Gap => {
            written.starts_with('#') && !is_row_text(written.trim_start_matches('#'))
        }
        _ => false,
    };
    // A line such as `answers = [` belongs to the list that follows it.
    let may_be_code = written.contains(['[', ']', '{', '}']);
    if is_title
        && !may_be_code
        && let Some(title) = tidy_name(written)
    {
        return LineRole::Title(title);
    }
    let is_whole = line.kind == TextLineKind::Square || row_width(line).max >= MIN_CELLS;
    let starts_with_word = written.chars().take(2).all(char::is_alphabetic);
    match line.kind {
        TextLineKind::Gap | TextLineKind::EmptyCells(_) => LineRole::Empty,
        _ if is_whole && starts_with_word => LineRole::LabelledSquare,
        _ => LineRole::Work,
    }
}
