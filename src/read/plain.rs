//! A fast path for the usual form of a large file: only whole numbers, perhaps between a few lines
//! of text.
//!
//! The fast path keeps no fields, so it needs far less memory than the stages. It gives the same
//! square as they do, and declines any text about which they would have something to decide.

use std::collections::HashSet;

use super::lines::order_on_one_line;
use crate::square::{Line, MAX_EXACT_ORDER, MAX_ORDER, Square};

/// The most lines of text above the numbers, and the most below them.
const MAX_TEXT_LINES: usize = 4;

pub struct PlainTable {
    /// The text without its numbers. Their lines are left empty.
    pub surroundings: String,
    /// The line on which the numbers start.
    pub line: usize,
    pub square: Square,
}

/// Reads a square above order 32 that is written in n rows, in one row or in one column.
pub fn read_table(text: &str) -> Option<PlainTable> {
    let is_text = |line: &&str| {
        line.trim().is_empty() || line.starts_with(|c: char| c.is_alphabetic() || c == '#')
    };
    let above = text.split_inclusive('\n').take(MAX_TEXT_LINES).take_while(is_text);
    let (above, rest) = text.split_at(above.map(str::len).sum());
    let below = rest.split_inclusive('\n').rev().take(MAX_TEXT_LINES).take_while(is_text);
    let (numbers, below) = rest.split_at(rest.len() - below.map(str::len).sum::<usize>());
    let mut lines = numbers.trim_end_matches(['\n', '\r']).lines();
    let first = lines.next()?;
    let separator = first.bytes().find(|byte| b",;\t".contains(byte));
    let mut values = Vec::new();
    push_row(first, separator, &mut values)?;
    let width = values.len();
    for (line, count) in lines.zip(2..) {
        push_row(line, separator, &mut values)?;
        if values.len() != count * width {
            return None;
        }
    }
    let order = order_on_one_line(values.len()).filter(|&order| order > MAX_EXACT_ORDER)?;
    if ![1, order, values.len()].contains(&width) {
        return None;
    }
    let square = Square::from_values(order, values);
    let line = 1 + above.matches('\n').count();
    let height = if below.trim().is_empty() { 0 } else { order * order / width };
    let surroundings = [above, &"\n".repeat(height), below].concat();
    if width == order && needs_a_decision(&square) {
        None
    } else {
        Some(PlainTable { surroundings, line, square })
    }
}

/// Whether the last row and column may be totals, or each row may be a square of its own.
fn needs_a_decision(square: &Square) -> bool {
    let may_end_in_total = |line: Line| {
        let values: Vec<i64> = square.values_in(line).map(i64::from).collect();
        2 * values[values.len() - 1] == values.iter().sum::<i64>()
    };
    let last_column: HashSet<i32> = square.values_in(Line::Column(square.order() - 1)).collect();
    let first_rows: HashSet<&i32> = square.rows().take(2).flatten().collect();
    may_end_in_total(Line::Row(0))
        || may_end_in_total(Line::Column(0))
        || last_column.len() <= 2
        || order_on_one_line(square.order()).is_some() && first_rows.len() < 2 * square.order()
}

/// Appends the integers of one line to `values`. They are separated by `separator`, or by spaces if
/// that is `None`. Returns `None` if the line holds anything else, or the square grows too large.
fn push_row(line: &str, separator: Option<u8>, values: &mut Vec<i32>) -> Option<()> {
    let mut rest = line.as_bytes();
    while values.len() < MAX_ORDER * MAX_ORDER {
        let (value, after) = short_integer(skip_spaces(rest))?;
        values.push(value);
        rest = match (skip_spaces(after), separator) {
            ([], _) => return Some(()),
            ([next, following @ ..], Some(separator)) if *next == separator => following,
            (following, None) if following.len() < after.len() => following,
            _ => return None,
        };
    }
    None
}

/// Reads an integer of up to nine digits, which cannot overflow, and returns it with the bytes that
/// follow: `-42,7` gives -42 and `,7`.
fn short_integer(bytes: &[u8]) -> Option<(i32, &[u8])> {
    let (sign, digits) = match bytes {
        [b'-', digits @ ..] => (-1, digits),
        _ => (1, bytes),
    };
    let (mut length, mut value) = (0, 0);
    while length < 9
        && let Some(digit @ b'0'..=b'9') = digits.get(length)
    {
        value = value * 10 + i32::from(digit - b'0');
        length += 1;
    }
    if length == 0 { None } else { Some((sign * value, &digits[length..])) }
}

fn skip_spaces(mut bytes: &[u8]) -> &[u8] {
    while let [b' ', rest @ ..] = bytes {
        bytes = rest;
    }
    bytes
}
