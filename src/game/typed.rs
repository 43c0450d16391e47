//! What a typed answer means. Answers arrive here through [`tidy`].

use std::ops::RangeInclusive;

use super::{Expected, Move, Refusal};
use crate::puzzle::{Grid, GridError, Level, ORDERS};
use crate::read::{Cause, ReadError};
use crate::square::text::{integer, narrow, natural};
use crate::square::{Cell, Square};

/// The most bytes in a line, or in a list that goes on over several.
pub(crate) const MAX_LINE: usize = 64 * 1024;

/// The answer without the spaces around it, or full-width characters.
pub(super) fn tidy(answer: &str) -> String {
    answer
        .trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
        .chars()
        .map(narrow)
        .collect()
}

fn words(answer: &str) -> Vec<&str> {
    let is_separator = |c: char| c.is_whitespace() || ",;[](){}".contains(c);
    answer.split(is_separator).filter(|word| !word.is_empty()).collect()
}

pub(super) fn number(
    answer: &str,
    range: RangeInclusive<usize>,
    expected: Expected,
) -> Result<usize, Refusal> {
    match natural(answer) {
        Some(number) if range.contains(&number) => Ok(number),
        _ if integer(answer).is_some() => Err(Refusal::OutOfBounds(expected)),
        _ => Err(Refusal::Invalid(expected)),
    }
}

pub(super) fn size(answer: &str) -> Result<usize, Refusal> {
    number(answer, ORDERS, Expected::Number { low: *ORDERS.start(), high: *ORDERS.end() })
}

pub(super) fn level(answer: &str, order: usize) -> Result<Level, Refusal> {
    let (offered, expected) = (Level::offered(order), Expected::Level { order });
    match Level::named(answer) {
        Some(level) if offered.contains(&level) => Ok(level),
        Some(_) => Err(Refusal::OutOfBounds(expected)),
        None => Ok(offered[number(answer, 1..=offered.len(), expected)? - 1]),
    }
}

pub(super) fn wants_more(answer: &str) -> Result<bool, Refusal> {
    match answer.to_ascii_lowercase().as_str() {
        "y" | "yes" => Ok(true),
        "n" | "no" | "q" => Ok(false),
        _ => Err(Refusal::Invalid(Expected::YesOrNo)),
    }
}

/// The move that a word names, if it is among those `allowed`.
fn named_move(answer: &str, allowed: &[Move]) -> Option<Move> {
    let named = match answer.to_ascii_lowercase().as_str() {
        "undo" => Move::Undo,
        "redo" => Move::Redo,
        "show" => Move::Show,
        "hint" => Move::Hint,
        "reveal" => Move::Reveal,
        _ => return None,
    };
    allowed.contains(&named).then_some(named)
}

/// An answer at the value prompt of option 1.
pub(super) fn values(answer: &str, order: usize) -> Result<Move, Refusal> {
    if let Some(named) = named_move(answer, &[Move::Undo, Move::Show, Move::Hint]) {
        return Ok(named);
    }
    let words = words(answer);
    let values: Option<Vec<i64>> = words.iter().map(|word| integer(word)).collect();
    // A pasted list may have a bracket on a line of its own.
    let values = values.filter(|values| !values.is_empty() || open_brackets(answer) != 0);
    values
        .map(Move::Append)
        .ok_or_else(|| Refusal::Invalid(Expected::up_to(order * order)).among(words.len()))
}

/// `2 3 7` or `2 3 _` in a puzzle, and `2 3` in a lesson, whose `next` number is known.
pub(super) fn board_move(answer: &str, order: usize, next: Option<i32>) -> Result<Move, Refusal> {
    if let Some(named) =
        named_move(answer, &[Move::Undo, Move::Redo, Move::Show, Move::Hint, Move::Reveal])
    {
        return Ok(named);
    }
    let invalid = || {
        Refusal::Invalid(next.map_or(Expected::PuzzleMove, |next| Expected::LessonMove { next }))
    };
    let cell = |row: &str, column: &str| {
        integer(row).and(integer(column)).ok_or_else(invalid)?;
        let place = |word: &str| number(word, 1..=order, Expected::Place { order });
        Ok(Cell::new(place(row)? - 1, place(column)? - 1))
    };
    match (&words(answer)[..], next) {
        (&[row, column], Some(next)) => Ok(Move::Put(cell(row, column)?, next.into())),
        (&[row, column, "_"], None) => Ok(Move::Clear(cell(row, column)?)),
        (&[row, column, value], _) => {
            let value = integer(value).ok_or_else(invalid)?;
            Ok(Move::Put(cell(row, column)?, value))
        }
        _ => Err(invalid()),
    }
}

/// How many more brackets the text opens than it closes.
pub(super) fn open_brackets(text: &str) -> isize {
    text.matches(['[', '(', '{']).count() as isize - text.matches([']', ')', '}']).count() as isize
}

/// The player's own list in option 2, held to the same rules as option 1.
pub(super) fn list(answer: &str) -> Result<Square, Refusal> {
    let square: Square = answer.parse().map_err(|error: ReadError| match error.cause() {
        Cause::TooLarge(_) => Refusal::OutOfBounds(Expected::ReadableList(error)),
        _ => Refusal::Invalid(Expected::ReadableList(error)),
    })?;
    let order = square.order();
    let rows = square.rows().map(|row| row.iter().copied().map(Some).collect::<Vec<_>>());
    match Grid::from_rows(rows) {
        Ok(_) => Ok(square),
        Err(GridError::OutOfRange { .. }) => {
            Err(Refusal::OutOfBounds(Expected::ListValues { high: order * order }))
        }
        Err(GridError::Repeated { value, first_row, first_column, .. }) => {
            Err(Refusal::Duplicate {
                value,
                at: Some(Cell::new(first_row - 1, first_column - 1)),
                free: square.check().missing().iter().copied().collect(),
            })
        }
        Err(_) => Err(Refusal::Invalid(Expected::ListSize { order })),
    }
}
