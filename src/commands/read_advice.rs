//! Adds advice to the error for a square that cannot be read, such as the flag that would help.

use super::exit::Failure;
use crate::read::{ReadError, ReadErrorKind};

/// Whether the advice may suggest `--size`. It may not if the command has no such flag, or if the
/// flag was already given.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum SizeFlag {
    Suggest,
    DoNotSuggest,
}

/// Turns the reader's error into a failure, and adds any advice that could help. For six rows of
/// three numbers, it adds "If these are several squares, add --size 3".
pub(super) fn with_advice(error: &ReadError, size_flag: SizeFlag) -> Failure {
    let mut sentences = vec![error.to_string()];
    let has_size_flag = size_flag == SizeFlag::Suggest;
    match *error.cause() {
        ReadErrorKind::Fraction(_) => {
            sentences.push("For fractions and decimals, add --any".into())
        }
        ReadErrorKind::HasUnit(_) => sentences.push("For money and measures, add --any".into()),
        ReadErrorKind::LinesOrSquare { order } if has_size_flag => {
            sentences.push(format!("Say which, with --size {} or --size {order}", order * order));
        }
        ReadErrorKind::NotSquare { rows, columns, has_commas } => {
            let order = columns.isqrt();
            if has_size_flag && rows.is_multiple_of(columns) {
                sentences.push(format!("If these are several squares, add --size {columns}"));
            } else if has_size_flag && order >= 3 && order * order == columns {
                sentences.push(format!("If each line is a square, add --size {order}"));
            } else if has_commas && (rows + 2..=2 * rows).contains(&columns) {
                // A decimal comma that is read as a separator at most doubles the length of a row.
                sentences.push("If some commas are decimal commas, put ; between the cells".into());
            }
        }
        _ => {}
    }
    if let ReadErrorKind::NotSquare { rows, columns, .. }
    | ReadErrorKind::MissingEmptyEdge { rows, columns } = *error.cause()
        && could_be_side_by_side(rows, columns)
    {
        sentences.push("If they are squares side by side, put one below the other".into());
    }
    Failure(sentences.join(". "))
}

/// Whether a table is as wide as two or more squares, with or without a column between each pair.
/// With 3 rows, that is true of 6 or 9 columns, and of 7 or 11.
fn could_be_side_by_side(rows: usize, columns: usize) -> bool {
    rows >= 3
        && columns >= 2 * rows
        && (columns.is_multiple_of(rows) || (columns + 1).is_multiple_of(rows + 1))
}

#[cfg(test)]
mod tests {
    use super::SizeFlag::{DoNotSuggest, Suggest};
    use super::*;
    use crate::read::{self, AllowedNumbers, ReadOptions};

    /// Returns only the advice that is given for a table of this shape.
    fn advice(rows: usize, columns: usize, separator: &str, size_flag: SizeFlag) -> String {
        let mut text = String::new();
        for row in 0..rows {
            let cells: Vec<String> =
                (0..columns).map(|column| (10 + row * columns + column).to_string()).collect();
            text += &cells.join(separator);
            text.push('\n');
        }
        let error = read::one_square(&text, ReadOptions::filled(AllowedNumbers::WholeNumbers))
            .err()
            .unwrap();
        with_advice(&error, size_flag).0.replace(&error.to_string(), "")
    }

    #[test]
    fn size_is_suggested_only_if_the_flag_is_available() {
        assert_eq!(advice(6, 3, " ", Suggest), ". If these are several squares, add --size 3");
        assert_eq!(advice(2, 9, " ", Suggest), ". If each line is a square, add --size 3");
        assert_eq!(advice(6, 3, " ", DoNotSuggest), "");
        assert_eq!(advice(2, 9, " ", DoNotSuggest), "");
    }

    #[test]
    fn a_wide_table_with_commas_may_have_decimal_commas() {
        assert!(advice(3, 5, ",", Suggest).contains("decimal commas"));
        assert!(advice(3, 6, ",", Suggest).contains("decimal commas"));
    }

    #[test]
    fn a_table_twice_as_wide_as_high_may_be_squares_side_by_side() {
        assert!(advice(3, 6, " ", DoNotSuggest).contains("side by side"));
    }

    #[test]
    fn no_advice_is_given_where_none_could_help() {
        for (rows, columns, separator) in
            [(2, 4, " "), (2, 10, " "), (3, 5, " "), (3, 4, ","), (3, 8, ",")]
        {
            assert_eq!(advice(rows, columns, separator, Suggest), "", "{rows} rows of {columns}");
        }
    }
}
