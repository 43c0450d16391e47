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

/// Parses the two numbers after `swap`: `6 1`, `6 and 1`, or `1 1/2 and 3/4`.
pub(super) fn swap(text: &str, round: &Round) -> Result<Move, Refusal> {
    match number_list(&text.replace(" and ", ";").replace(" with ", ";"), round)?[..] {
        [first, second] => Ok(Move::Swap(first, second)),
        _ => Err(Refusal::invalid(HOW_TO_SWAP)),
    }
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
    Ok(Move::Note(cell, noted_numbers(rest.trim(), round)?))
}

/// Parses the numbers of a note. A lone `1 1/2` is one number.
pub(super) fn noted_numbers(text: &str, round: &Round) -> Result<Vec<Number>, Refusal> {
    let is_list = round.is_in_whole_numbers() && text.contains(',');
    match any_number(text, round.grid()) {
        Ok(only) if !is_list => Ok(vec![only]),
        _ => number_list(text, round),
    }
}

/// Parses several numbers. Among whole numbers, `7,9` is two of them. Mixed numbers need commas
/// between them, as in `1 1/2, 3/4`.
fn number_list(text: &str, round: &Round) -> Result<Vec<Number>, Refusal> {
    if round.is_in_whole_numbers()
        && let Some(wholes) = whole_numbers(text)
        && wholes.iter().all(|&whole| i32::try_from(whole).is_ok())
    {
        return Ok(wholes.into_iter().map(Number::whole).collect());
    }

    let between =
        [";", ", ", " "].into_iter().find(|between| text.contains(between)).unwrap_or(",");
    let figures = text.split(between).map(str::trim).filter(|figure| !figure.is_empty());
    figures.map(|figure| any_number(figure, round.grid())).collect()
}

/// Turns a row and a column that are counted from 1 into a cell, if both are in the square.
pub(super) fn cell(row: i64, column: i64, order: usize) -> Result<Cell, Refusal> {
    let place = |number: i64| {
        let place = usize::try_from(number).ok().filter(|place| (1..=order).contains(place));
        place.ok_or_else(|| Refusal::OutOfBounds(format!("Rows and columns go from 1 to {order}.")))
    };
    Ok(Cell::new(place(row)? - 1, place(column)? - 1))
}
