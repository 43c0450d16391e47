//! A fast path for a line that holds only integers, with one kind of separator between them.

use crate::read::cells::number::short_integer;
use crate::square::MAX_ORDER;

/// Returns the numbers of a line such as `4, 9, 2`, if it has three or more and nothing else.
pub fn read_plain_row(line: &str) -> Option<Vec<i32>> {
    let line = line.trim_end_matches(['\n', '\r']).as_bytes();
    let separator = line.iter().copied().find(|byte| b",;\t".contains(byte));
    let mut values = Vec::new();
    push_row(line, separator, &mut values)?;
    if values.len() >= 3 { Some(values) } else { None }
}

/// Appends the integers of one line to `values`. They are separated by `separator`, or by spaces if
/// that is `None`. Returns `None` if the line holds anything else, or is too long for a row.
pub fn push_row(mut rest: &[u8], separator: Option<u8>, values: &mut Vec<i32>) -> Option<()> {
    for _ in 0..MAX_ORDER {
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

fn skip_spaces(mut bytes: &[u8]) -> &[u8] {
    while let [b' ', rest @ ..] = bytes {
        bytes = rest;
    }
    bytes
}
