//! Parses the answers to simple prompts: a number, a size, a level or a list. The answers have
//! already been through [`tidy`]. Moves are parsed in `typed_move.rs`.

use std::ops::RangeInclusive;

use super::spoken;
use crate::read::{self, ReadError, ReadErrorKind};
use crate::round::{Refusal, number_from};
use crate::solve::{AnyGrid, Grid, GridError, Level, ORDERS};
use crate::square::{Cell, Number, Square};
use crate::text::{self, integer, natural_number, sentence, to_ascii_form};

/// The most bytes allowed in one line, or in one answer that takes several lines.
pub(crate) const MAX_LINE: usize = 64 * 1024;

/// Trims an answer and turns full-width characters into ASCII: `" ３ "` becomes `"3"`.
pub(super) fn tidy(answer: &str) -> String {
    answer.trim().chars().map(to_ascii_form).collect()
}

/// Tidies a pasted row like [`tidy`], but keeps the tabs at its ends, which may be empty cells.
pub(super) fn tidy_row(answer: &str) -> String {
    answer
        .trim_matches(|c: char| c.is_whitespace() && c != '\t')
        .chars()
        .map(to_ascii_form)
        .collect()
}

/// Parses a whole number in `range`. Any other integer is out of bounds, and other text is invalid.
pub(super) fn number(
    answer: &str,
    range: RangeInclusive<usize>,
    advice: &str,
) -> Result<usize, Refusal> {
    if let Some(number) = natural_number(answer)
        && range.contains(&number)
    {
        return Ok(number);
    }
    if integer(answer).is_some() {
        return Err(Refusal::out_of_bounds(advice));
    }
    Err(Refusal::invalid(advice))
}

/// Parses the order of a square, from 3 to 9.
pub(super) fn size(answer: &str) -> Result<usize, Refusal> {
    size_within(answer, ORDERS)
}

/// Parses an order that lies in `orders`. `3`, `3x3` and `3 by 3` all give 3.
pub(super) fn size_within(answer: &str, orders: RangeInclusive<usize>) -> Result<usize, Refusal> {
    let advice = number_from(*orders.start(), *orders.end());
    number(read::side_of_size(answer), orders, &advice)
}

/// Parses one number of any kind, such as `7`, `2.5` or `3/4`, for a cell of `grid` or its sum.
pub(super) fn any_number(answer: &str, grid: &AnyGrid) -> Result<Number, Refusal> {
    read::typed_number(answer, grid.notation()).map_err(unreadable)
}

pub(super) fn unreadable(error: ReadError) -> Refusal {
    match error.cause() {
        ReadErrorKind::TooLarge(_) => Refusal::OutOfBounds(as_sentence(&error)),
        _ => Refusal::Invalid(as_sentence(&error)),
    }
}

/// Turns a [`ReadError`] into a sentence, with a capital and a full stop but no line number.
pub(super) fn as_sentence(error: &ReadError) -> String {
    sentence(error.cause().to_string().trim_end_matches('?'))
}

/// Parses a level by its name, such as `easy`, or by its position in `offered`, counted from 1.
pub(super) fn level(answer: &str, offered: &[Level]) -> Result<Level, Refusal> {
    let names = text::list(offered, "or");
    let advice = format!("Enter a number from 1 to {}, or {names}.", offered.len());
    match Level::named(answer) {
        Some(level) if offered.contains(&level) => Ok(level),
        Some(_) => Err(Refusal::OutOfBounds(advice)),
        None => match misspelt_level(answer, offered) {
            Some(level) => Err(Refusal::Invalid(format!("Did you mean {level}? {advice}"))),
            None => Ok(offered[number(answer, 1..=offered.len(), &advice)? - 1]),
        },
    }
}

/// Finds the offered level whose name is one typo away from the answer, as `easy` is from `eazy`.
fn misspelt_level(answer: &str, offered: &[Level]) -> Option<Level> {
    let answer = answer.to_ascii_lowercase();
    offered.iter().copied().find(|level| spoken::is_slip_for(&answer, level.name()))
}

/// Counts how many more brackets the text opens than it closes: `[[4, 9, 2],` gives 1.
pub(super) fn open_brackets(text: &str) -> isize {
    text.matches(['[', '(', '{']).count() as isize - text.matches([']', ')', '}']).count() as isize
}

/// Parses a whole square that the player types as one list, such as
/// `[[4, 9, 2], [3, 5, 7], [8, 1, 6]]`. The list must hold each of 1 to n² once.
pub(super) fn list(answer: &str) -> Result<Square, Refusal> {
    let square: Square = answer.parse().map_err(unreadable)?;
    let order = square.order();
    let rows = square.rows().map(|row| row.iter().copied().map(Some).collect::<Vec<_>>());
    match Grid::from_rows(rows) {
        Ok(_) => Ok(square),
        Err(GridError::OutOfRange { .. }) => Err(Refusal::OutOfBounds(format!(
            "A list of this size takes the numbers from 1 to {}.",
            order * order
        ))),
        Err(GridError::Repeated { value, first_row, first_column, .. }) => {
            Err(Refusal::Duplicate {
                value: value.into(),
                at: Some(Cell::new(first_row - 1, first_column - 1)),
                free: Some(square.check().missing().iter().map(|&value| value.into()).collect()),
            })
        }
        Err(_) => Err(Refusal::of_order(order)),
    }
}
