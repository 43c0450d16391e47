//! Adds advice to the error for a square that cannot be read, such as the flag that would help.

use super::exit::Failure;
use crate::read::{ReadError, ReadErrorKind};

/// Whether the command could still be given `--size`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum SizeFlag {
    Available,
    Unavailable,
}

/// The reader's refusal, with the flag that would get past it.
pub(super) fn with_advice(error: &ReadError, text: &str, size: SizeFlag) -> Failure {
    let takes_size = size == SizeFlag::Available;
    let mut advice: String = match *error.cause() {
        ReadErrorKind::Fraction(_) => ". For fractions and decimals, add --any".into(),
        ReadErrorKind::NotSquare { rows, columns }
            if takes_size && columns > 1 && rows.is_multiple_of(columns) =>
        {
            format!(". If these are several squares, add --size {columns}")
        }
        ReadErrorKind::NotSquare { columns, .. }
            if takes_size && columns >= 9 && columns.isqrt().pow(2) == columns =>
        {
            format!(". If each line is a square, add --size {}", columns.isqrt())
        }
        ReadErrorKind::NotSquare { rows, columns }
            if (rows + 2..=2 * rows).contains(&columns) && text.contains(',') =>
        {
            ". If some commas are decimal commas, put ; between the cells".into()
        }
        _ => String::new(),
    };
    if let ReadErrorKind::NotSquare { rows, columns }
    | ReadErrorKind::MissingEmptyEdge { rows, columns } = *error.cause()
        && rows >= 3
        && columns >= 2 * rows
        && (columns.is_multiple_of(rows) || (columns + 1).is_multiple_of(rows + 1))
    {
        advice += ". If they are squares side by side, put them under each other";
    }
    Failure(format!("{error}{advice}"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::{self, AllowedNumbers, ReadOptions};

    #[test]
    fn advice_is_given_only_where_it_could_help() {
        let advice = |(rows, columns, between): (usize, usize, &str), size: SizeFlag| {
            let row = |row: usize| {
                (0..columns).map(move |column| (10 + row * columns + column).to_string())
            };
            let text: String = (0..rows)
                .map(|index| row(index).collect::<Vec<_>>().join(between) + "\n")
                .collect();
            let error = read::one_square(&text, ReadOptions::filled(AllowedNumbers::WholeNumbers))
                .err()
                .unwrap();
            with_advice(&error, &text, size).0.replace(&error.to_string(), "")
        };
        let by_size = [(6, 3, " "), (2, 9, " ")];
        assert_eq!(
            by_size.map(|table| advice(table, SizeFlag::Available)),
            [
                ". If these are several squares, add --size 3",
                ". If each line is a square, add --size 3"
            ]
        );
        assert_eq!(by_size.map(|table| advice(table, SizeFlag::Unavailable)), [""; 2]);
        assert!([5, 6].iter().all(|&columns| {
            advice((3, columns, ","), SizeFlag::Available).contains("decimal commas")
        }));
        let hopeless = [(2, 4, " "), (2, 10, " "), (3, 5, " "), (3, 4, ","), (3, 8, ",")];
        assert_eq!(hopeless.map(|table| advice(table, SizeFlag::Available)), [""; 5]);
        assert!(advice((3, 6, " "), SizeFlag::Unavailable).contains("side by side"));
    }
}
