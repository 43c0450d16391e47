//! A table with one answer a row, such as a form's export: the last n² cells of each are its square.

use std::ops::Range;

use super::lex::Lexed;
use super::line::{self, Line};
use super::token::{Kind, Separator, Token};

/// A line of the table, and where each of its cells starts.
struct Record {
    starts: Vec<usize>,
    end: usize,
    is_heading: bool,
}

/// The bytes of each answer. `None` unless every line with numbers in it is such a row, or a title.
pub(super) fn answers(text: &str, order: usize) -> Option<Vec<Range<usize>>> {
    let count = order * order;
    let mut records = Vec::new();
    for line in line::lines(text, 0..text.len()) {
        match record(&line, text, order) {
            Some(record) => records.push(record),
            None if line.needs_account => return None,
            None => {}
        }
    }
    // Under a heading, empty columns at the end are only padding.
    let heading = records.iter().find(|record| record.is_heading);
    let columns = heading.map(|heading| {
        heading.starts.iter().filter(|&&start| !is_padding(&text[start..heading.end])).count()
    });
    let mut answers = Vec::new();
    for Record { starts, end, .. } in records.iter().filter(|record| !record.is_heading) {
        let columns = columns
            .filter(|columns| (count..=starts.len()).contains(columns))
            .unwrap_or(starts.len());
        if !is_padding(&text[starts[0]..*end]) {
            answers
                .push(starts[columns - count]..starts.get(columns).map_or(*end, |next| next - 1));
        }
    }
    if answers.is_empty() { None } else { Some(answers) }
}

fn is_padding(text: &str) -> bool {
    text.trim_matches([',', ';', '\t', '|', ' ']).is_empty()
}

/// `None` unless one separator parts the line into n² cells or more.
fn record(line: &Line, text: &str, order: usize) -> Option<Record> {
    let count = order * order;
    let written = text[line.bytes.clone()].trim_end_matches(['\n', '\r']);
    let (written, offset) =
        match written.trim().strip_prefix('|').and_then(|rest| rest.strip_suffix('|')) {
            Some(inside) => (inside, line.bytes.start + written.find('|')? + 1),
            None => (written, line.bytes.start),
        };
    let tokens = Lexed::of(written).ok()?.tokens;
    let starts_after = |separator: Separator| -> Vec<usize> {
        let marks = tokens.iter().filter(|token| token.kind == Kind::Separator(separator));
        [0].into_iter().chain(marks.map(|token| token.at as usize + 1)).collect()
    };
    let separators = [Separator::Tab, Separator::Semicolon, Separator::Bar, Separator::Comma];
    let starts = separators.into_iter().map(starts_after).find(|starts| starts.len() >= count)?;
    let cell_starts = &starts[starts.len() - count..];
    let first = cell_starts[0];
    let cells: Vec<&Token> = tokens.iter().filter(|token| token.at as usize >= first).collect();
    let is_in_brackets =
        cells.iter().any(|token| matches!(token.kind, Kind::Open(_) | Kind::Close));
    if !starts.iter().all(|&start| written.is_char_boundary(start)) {
        return None;
    }
    let worded = cells_with_words(&cells, cell_starts);
    let wholes: Vec<i32> = cells.iter().filter_map(|token| token.whole()).collect();
    let is_count =
        wholes.into_iter().eq(1..=count as i32) && line.bytes.start == 0 && starts.len() > count;
    let is_title = worded.is_empty() && is_padding(&written[first..]) && line.bytes.start == 0;
    // Merged cells, as in `Row 1,,,Row 2,,,Row 3,,`.
    let names_the_rows = worded.iter().copied().eq((0..count).step_by(order));
    let is_heading = 2 * worded.len() > count || names_the_rows || is_count;
    if is_title || is_in_brackets && !is_heading {
        return None;
    }
    Some(Record {
        starts: starts.iter().map(|start| offset + start).collect(),
        end: offset + written.len(),
        is_heading,
    })
}

/// The index of each such cell. `was away on that day` is one cell, and so no heading.
fn cells_with_words(tokens: &[&Token], cell_starts: &[usize]) -> Vec<usize> {
    let mut cells = Vec::new();
    for word in tokens.iter().filter(|token| token.kind == Kind::Word) {
        cells.push(cell_starts.partition_point(|&start| start <= word.at as usize) - 1);
    }
    cells.dedup();
    cells
}
