//! Parses the figures of a move: those after `put`, `swap` and `note`. The player counts rows and
//! columns from 1.

use super::typed::any_number;
use crate::read::whole_numbers;
use crate::round::{HOW_TO_SWAP, Move, Refusal, Round};
use crate::square::{Cell, Number};
use crate::text::integer;

pub(super) fn put(text: &str, round: &Round) -> Result<Move, Refusal> {
    place_and_value(text, round).unwrap_or_else(|| {
        Err(Refusal::invalid("After put, type a row, a column and a number, such as put 3 2 1."))
    })
}

/// Parses a row, a column and a value: `2 3 7` puts 7 in that cell, and `2 3 _` clears it. Returns
/// `None` if the text has neither form.
pub(super) fn place_and_value(text: &str, round: &Round) -> Option<Result<Move, Refusal>> {
    let order = round.order();
    if let Some(place) = text.strip_suffix('_') {
        let [row, column] = whole_numbers(place)?[..] else { return None };
        return Some(cell(row, column, order).map(Move::Clear));
    }
    let (row, column, value) = if round.allows_any_number() {
        let (row, rest) = split_first_integer(text)?;
        let (column, rest) = split_first_integer(rest)?;
        (row, column, any_number(rest, round.grid()))
    } else {
        let [row, column, value] = whole_numbers(text)?[..] else { return None };
        (row, column, Ok(Number::whole(value)))
    };
    Some(cell(row, column, order).and_then(|cell| Ok(Move::Put(cell, value?))))
}

/// Splits off the leading integer: `2, 3, 1 1/2` gives 2 and the rest, `3, 1 1/2`.
fn split_first_integer(text: &str) -> Option<(i64, &str)> {
    let (first, rest) = text.split_once([' ', '\t', ',', ';'])?;
    Some((integer(first)?, rest.trim_start()))
}

/// Parses the two numbers after `swap`: `6 1`, `6 and 1`, or in an exercise `1 1/2 and 3/4`.
pub(super) fn swap(text: &str, round: &Round) -> Result<Move, Refusal> {
    let spaced = text.replace(" and ", " ").replace(" with ", " ");
    if !round.allows_any_number() {
        return match whole_numbers(&spaced).as_deref() {
            Some(&[first, second]) => Ok(Move::Swap(Number::whole(first), Number::whole(second))),
            _ => Err(Refusal::Invalid(HOW_TO_SWAP.into())),
        };
    }
    for between in [" and ", " with ", ";", ", ", " ", ","] {
        if let [first, second] = text.split(between).collect::<Vec<_>>()[..] {
            return Ok(Move::Swap(
                any_number(first, round.grid())?,
                any_number(second, round.grid())?,
            ));
        }
    }
    Err(Refusal::Invalid(HOW_TO_SWAP.into()))
}

/// Parses the text after `note`: `2 3 7 9` toggles 7 and 9 in row 2, column 3, and `2 3 _` clears
/// that cell's notes.
pub(super) fn note(text: &str, round: &Round) -> Result<Move, Refusal> {
    let how = || {
        Refusal::invalid("After note, type a row, a column and some numbers, such as note 2 3 7 9.")
    };
    let text = format!("{} ", text.trim_end_matches('_'));
    let (row, rest) = split_first_integer(&text).ok_or_else(how)?;
    let (column, rest) = split_first_integer(rest).ok_or_else(how)?;
    let cell = cell(row, column, round.order())?;
    Ok(Move::Note(cell, noted_numbers(rest.trim(), round).ok_or_else(how)?))
}

/// Parses the numbers of a note. Mixed numbers need commas between them, as in `1 1/2, 3/4`.
pub(super) fn noted_numbers(text: &str, round: &Round) -> Option<Vec<Number>> {
    if !round.allows_any_number() {
        return Some(whole_numbers(text)?.into_iter().map(Number::whole).collect());
    }
    if let Ok(only) = any_number(text, round.grid()) {
        return Some(vec![only]);
    }
    let between =
        [";", ", ", " "].into_iter().find(|between| text.contains(between)).unwrap_or(",");
    let figures = text.split(between).map(str::trim).filter(|figure| !figure.is_empty());
    figures.map(|figure| any_number(figure, round.grid()).ok()).collect()
}

/// Turns a row and a column that are counted from 1 into a cell, if both are in the square.
pub(super) fn cell(row: i64, column: i64, order: usize) -> Result<Cell, Refusal> {
    let place = |number: i64| {
        let place = usize::try_from(number).ok().filter(|place| (1..=order).contains(place));
        place.ok_or_else(|| Refusal::OutOfBounds(format!("Rows and columns go from 1 to {order}.")))
    };
    Ok(Cell::new(place(row)? - 1, place(column)? - 1))
}
