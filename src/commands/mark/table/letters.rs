//! A spreadsheet's letters for columns, as `--columns` takes them.

use std::collections::HashSet;
use std::str::FromStr;

use super::rows::MAX_COLUMNS;
use crate::text::{joined, quote};

/// The columns that the teacher has named, counted from 0, in the order given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ColumnList(pub(super) Vec<usize>);

/// Reads letters and ranges of them, such as `J`, `E:M` or `B:D,F:H,J:L`.
impl FromStr for ColumnList {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut columns = Vec::new();
        let mut named = HashSet::new();
        for range in text.split(',') {
            let (first, last) = range.split_once([':', '-']).unwrap_or((range, range));
            let (first, last) = (column_with(first)?, column_with(last)?);
            if first > last {
                return Err(format!("write {} from left to right", quote(range)));
            }
            for column in first..=last {
                if !named.insert(column) {
                    return Err(format!("column {} is named twice", letters_of(column)));
                }
                columns.push(column);
            }
        }
        Ok(Self(columns))
    }
}

fn column_with(letters: &str) -> Result<usize, String> {
    let letters = letters.trim();
    let place = letters.to_ascii_uppercase().bytes().try_fold(0, |place: usize, letter| {
        let next = 26 * place + usize::from(letter.checked_sub(b'A')?) + 1;
        Some(next).filter(|&next| letter.is_ascii_uppercase() && next <= MAX_COLUMNS)
    });
    place.and_then(|place| place.checked_sub(1)).ok_or_else(|| {
        format!(
            "{} is not a column. Give a spreadsheet's letters, such as E:M or B,D,F",
            quote(letters)
        )
    })
}

/// Returns `A` for column 0, and `AA` for column 26.
pub(super) fn letters_of(column: usize) -> String {
    let before = if column < 26 { String::new() } else { letters_of(column / 26 - 1) };
    format!("{before}{}", char::from(b'A' + (column % 26) as u8))
}

/// Writes columns as `--columns` takes them, with a range for each run of neighbours.
pub(super) fn as_ranges(columns: &[usize]) -> String {
    let range = |run: &[usize]| match run {
        [first, .., last] => format!("{}:{}", letters_of(*first), letters_of(*last)),
        _ => letters_of(run[0]),
    };
    joined(columns.chunk_by(|a, b| a + 1 == *b).map(range), ",")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_are_read_in_any_case_and_written_back() {
        for (typed, written) in
            [("j", "J"), ("b:d, F-H,x", "B:D,F:H,X"), ("Z:AB", "Z:AB"), ("XFD,A", "XFD,A")]
        {
            assert_eq!(as_ranges(&typed.parse::<ColumnList>().unwrap().0), written);
        }
        assert_eq!("AA".parse(), Ok(ColumnList(vec![26])));
    }

    #[test]
    fn anything_else_is_refused() {
        for typed in ["", "2:10", "B1:J1", "J:B", "B,A:C", "XFE", "Answer", "B,,C", "É"] {
            assert!(typed.parse::<ColumnList>().is_err(), "{typed}");
        }
    }
}
