//! A short cut for what large files nearly always are: a title at most, then n lines of n bare
//! integers.
//!
//! It gives what the stages would, several times faster, and leaves anything else to them.

use crate::read::tokens::number::short_integer;
use crate::square::MAX_ORDER;

/// The numbers of one such line, if it has three or more.
pub fn read_plain_row(line: &str) -> Option<Vec<i32>> {
    let line = line.trim_end_matches(['\n', '\r']).as_bytes();
    let separator = line.iter().copied().find(|byte| b",;\t".contains(byte));
    let mut values = Vec::new();
    push_row(line, separator, &mut values)?;
    if values.len() >= 3 { Some(values) } else { None }
}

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
