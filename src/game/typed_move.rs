//! Parses a line that is typed during a round into a `Move`. The player counts rows and columns
//! from 1. The `cursor` is `None` when there is no board, as when the input is piped. The board is
//! the full-screen grid on which the player moves a cursor with the keys.

use super::homework::goal;
use super::misheard;
use super::typed::{any_number, open_brackets};
use crate::read::whole_numbers;
use crate::round::{Aim, Cursor, Expected, Move, MoveWord, Refusal, Round, RoundKind, lesson};
use crate::square::{Cell, Number};
use crate::text::integer;

/// The punctuation that may stand between the values of a list.
const SEPARATORS: [char; 8] = [',', ';', '[', ']', '(', ')', '{', '}'];

/// Parses any move. If the line is not understood, the refusal says what the player may have meant.
pub(super) fn parse(answer: &str, round: &Round, cursor: Option<Cursor>) -> Result<Move, Refusal> {
    parse_exactly(answer, round, cursor)
        .map_err(|refusal| misheard::improve(refusal, answer, round))
}

/// Parses a value for a letter (`a = 4`), a sum (`sum 24`), a word (`swap 6 1`), or only numbers.
fn parse_exactly(answer: &str, round: &Round, cursor: Option<Cursor>) -> Result<Move, Refusal> {
    let answer = answer.to_ascii_lowercase();
    if let Some(played) = value_for_letter(&answer, round) {
        return played;
    }
    if round.homework().is_some()
        && let Some(sum) = goal::named_sum(&answer, round.grid())
    {
        return sum.map(Move::GiveSum);
    }
    let Some((word, rest)) = MoveWord::split_in_round(&answer) else {
        return parse_numbers(&answer, round, cursor);
    };
    if !round.kind().takes_word(word) {
        return Err(Refusal::Invalid(Expected::WordOfThisRound(word)));
    }
    match word {
        MoveWord::Hint => Ok(Move::Hint),
        MoveWord::Undo => Ok(Move::Undo),
        MoveWord::UndoMistake => Ok(Move::UndoMistake),
        MoveWord::Redo => Ok(Move::Redo),
        MoveWord::Restart => Ok(Move::Restart),
        MoveWord::Show => Ok(Move::Show),
        MoveWord::Reveal => Ok(Move::Reveal),
        MoveWord::Swap => swap(rest, round),
        MoveWord::Put => put(rest, round).unwrap_or(Err(Refusal::Invalid(Expected::Put))),
        MoveWord::Note => note(rest, round.order()),
    }
}

/// Parses `a = 4`, `a is 4` or `a 4`. Returns `None` unless exactly one blank of the player's
/// homework is named with that letter.
fn value_for_letter(answer: &str, round: &Round) -> Option<Result<Move, Refusal>> {
    let (name, value) = answer.split_once(['=', ' '])?;
    let name = name.trim().to_lowercase();
    let mut named =
        round.letters().iter().filter(|(_, letter)| letter.to_lowercase().to_string() == name);
    let &(cell, _) = named.next()?;
    if named.next().is_some() {
        return None;
    }
    let value = one_number(value.trim_start_matches([' ', '=']).trim_start_matches("is "), round);
    Some(value.map(|value| Move::Put(cell, value)))
}

/// Parses a line without looking for a move word. What the numbers mean depends on the round and
/// the cursor: `2 3 7` is three values in a square that the player enters, but a row, a column and
/// a value in a puzzle without a board.
pub(super) fn parse_numbers(
    answer: &str,
    round: &Round,
    cursor: Option<Cursor>,
) -> Result<Move, Refusal> {
    let order = round.order();
    // Without a board, a number alone answers the hint that is asking for it.
    let cursor = match cursor {
        None if any_number(answer, round.grid()).is_ok() => round.hint_target(),
        _ => cursor,
    };
    let cursor_cell = match cursor {
        Some(Cursor { aim: Aim::Sum, .. }) => {
            return put(answer, round).unwrap_or_else(|| Ok(Move::Sum(one_number(answer, round)?)));
        }
        Some(Cursor { cell, aim: Aim::Notes }) => {
            return Ok(Move::Note(cell, values(answer, order)?));
        }
        Some(Cursor { cell, aim: Aim::Cell }) => Some(cell),
        None => None,
    };
    match round.kind() {
        RoundKind::Puzzle(_) if cursor_cell.is_none() => {
            put(answer, round).unwrap_or(Err(Refusal::Invalid(Expected::PuzzleMove)))
        }
        RoundKind::Entry(_) | RoundKind::Puzzle(_) if !round.allows_any_number() => {
            Ok(Move::Fill { from: cursor_cell, values: values(answer, order)? })
        }
        RoundKind::Entry(_) | RoundKind::Puzzle(_) => match put(answer, round) {
            // A line such as `12 13 8` names no cell and was probably meant as a row, so the
            // refusal asks for one number and does not speak of rows and columns.
            None | Some(Err(Refusal::OutOfBounds(Expected::RowAndColumn { .. }))) => {
                Ok(Move::Fill { from: cursor_cell, values: vec![one_number(answer, round)?] })
            }
            Some(played) => played,
        },
        RoundKind::Lesson => lesson_move(answer, round, cursor_cell),
    }
}

/// Parses a list of whole numbers, such as `4 9 2` or `[4, 9, 2],`.
fn values(answer: &str, order: usize) -> Result<Vec<Number>, Refusal> {
    // A pasted list may have a bracket on a line of its own.
    if let Some(values) = whole_numbers(answer)
        && (!values.is_empty() || open_brackets(answer) != 0)
    {
        return Ok(values.into_iter().map(Number::whole).collect());
    }
    let high = order * order;
    let has_no_word = answer.chars().all(|c| {
        c.is_numeric() || SEPARATORS.contains(&c) || matches!(c, ' ' | '\t' | '.' | '+' | '-' | '/')
    });
    let expected = if has_no_word { Expected::up_to(high) } else { Expected::ValueOrWord { high } };
    let words = answer.split(|c: char| c.is_whitespace() || SEPARATORS.contains(&c));
    Err(Refusal::Invalid(expected).in_line_of(words.filter(|word| !word.is_empty()).count()))
}

/// Parses a single number of any kind. For words or several numbers, the refusal asks for one
/// number.
fn one_number(answer: &str, round: &Round) -> Result<Number, Refusal> {
    match any_number(answer, round.grid()) {
        Err(_) if answer.contains(' ') || !answer.contains(char::is_numeric) => {
            Err(Refusal::Invalid(Expected::OneNumber))
        }
        number => number,
    }
}

/// Parses a row, a column and a value: `2 3 7` puts 7 in that cell, and `2 3 _` clears it. Returns
/// `None` if the text has neither form.
fn put(text: &str, round: &Round) -> Option<Result<Move, Refusal>> {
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
fn swap(text: &str, round: &Round) -> Result<Move, Refusal> {
    let spaced = text.replace(" and ", " ").replace(" with ", " ");
    if !round.allows_any_number() {
        return match whole_numbers(&spaced).as_deref() {
            Some(&[first, second]) => Ok(Move::Swap(Number::whole(first), Number::whole(second))),
            _ => Err(Refusal::Invalid(Expected::Swap)),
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
    Err(Refusal::Invalid(Expected::Swap))
}

/// Parses the text after `note`: `2 3 7 9` toggles 7 and 9 in row 2, column 3, and `2 3 _` clears
/// that cell's notes.
fn note(text: &str, order: usize) -> Result<Move, Refusal> {
    let numbers = whole_numbers(text.trim_end_matches('_')).unwrap_or_default();
    let [row, column, ref values @ ..] = numbers[..] else {
        return Err(Refusal::Invalid(Expected::Note));
    };
    Ok(Move::Note(cell(row, column, order)?, values.iter().copied().map(Number::whole).collect()))
}

/// Parses where the next number of a lesson goes: a row and a column (`2 3`), those and the number,
/// or on a board the number alone.
fn lesson_move(answer: &str, round: &Round, cursor_cell: Option<Cell>) -> Result<Move, Refusal> {
    let (order, next) = (round.order(), lesson::next_value(round.grid()));
    match (whole_numbers(answer).as_deref(), cursor_cell) {
        (Some(&[value]), Some(cell)) => Ok(Move::Put(cell, Number::whole(value))),
        (Some(&[row, column]), _) => Ok(Move::Put(cell(row, column, order)?, next.into())),
        (Some(&[row, column, value]), _) => {
            Ok(Move::Put(cell(row, column, order)?, Number::whole(value)))
        }
        (_, Some(_)) => Err(Refusal::Invalid(Expected::LessonKeys { next })),
        (_, None) => Err(Refusal::Invalid(Expected::LessonMove { next })),
    }
}

/// Turns a row and a column that are counted from 1 into a cell, if both are in the square.
fn cell(row: i64, column: i64, order: usize) -> Result<Cell, Refusal> {
    let place = |number: i64| {
        let place = usize::try_from(number).ok().filter(|place| (1..=order).contains(place));
        place.ok_or(Refusal::OutOfBounds(Expected::RowAndColumn { order }))
    };
    Ok(Cell::new(place(row)? - 1, place(column)? - 1))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::round::{Cursor, Expected, Move, Progress, Refusal, Round};

    const PRACTICE: &str = "small-x-x-8-7-11-15-x-x-x";

    #[test]
    fn each_word_is_a_move_only_where_it_has_a_use() {
        // Each case below pairs a typed line with the kinds of round that accept it.
        let (entry, puzzle, practice) =
            (Round::entry(3), Round::of_id("3-49xx5xxxx"), Round::of_id(PRACTICE));
        let lesson = Round::lesson(3);
        let rounds =
            [("entry", &entry), ("puzzle", &puzzle), ("practice", &practice), ("lesson", &lesson)];
        for (answer, expected) in [
            ("Undo", "entry puzzle practice lesson"),
            ("redo", "entry puzzle practice lesson"),
            ("restart", "entry puzzle practice lesson"),
            ("reveal", "puzzle practice lesson"),
            ("note 1 3 2", "puzzle"),
            ("undo mistake", "entry"),
            ("put 1 3 2", "entry puzzle practice"),
            ("put 1 3 2.5", "practice"),
            ("swap 1 and 2", "entry puzzle practice"),
            ("swap 1 1/2 and 3/4", "practice"),
            ("1 3 _", "puzzle practice"),
            ("1 3 2", "entry puzzle practice lesson"),
            ("[", "entry"),
            (",", ""),
        ] {
            let taking = rounds.iter().filter(|(_, round)| parse(answer, round, None).is_ok());
            assert_eq!(
                taking.map(|(name, _)| *name).collect::<Vec<_>>().join(" "),
                expected,
                "{answer}"
            );
        }
    }

    #[test]
    fn a_lettered_blank_is_filled_by_its_name() {
        let mut exercise = Round::of_id("own-x-x-8-7-11-15-x-x-x").homework().unwrap().clone();
        exercise.letters = vec![(Cell::new(0, 1), 'B')];
        let round = Round::resume(Progress::fresh(exercise));
        for answer in ["B=13", "b = 13", "b 13", "B is 13"] {
            assert_eq!(
                parse(answer, &round, None),
                Ok(Move::Put(Cell::new(0, 1), 13.into())),
                "{answer}"
            );
        }
    }

    #[test]
    fn a_refusal_offers_the_words_only_to_someone_who_typed_one() {
        let entry = Round::entry(3);
        let refusal = |answer: &str| parse(answer, &entry, None).unwrap_err();
        assert_eq!(refusal("2.5"), Refusal::Invalid(Expected::up_to(9)));
        assert_eq!(refusal("two"), Refusal::Invalid(Expected::ValueOrWord { high: 9 }));
    }

    #[test]
    fn in_practice_a_number_alone_goes_to_the_cell_under_the_cursor() {
        let (practice, from) = (Round::of_id(PRACTICE), Some(Cell::new(0, 1)));
        let parsed = |answer: &str| parse(answer, &practice, from.map(Cursor::on));
        assert_eq!(parsed("13"), Ok(Move::Fill { from, values: vec![13.into()] }));
        assert_eq!(parsed("12 13 8"), Err(Refusal::Invalid(Expected::OneNumber)));
        assert_eq!(parsed("ten"), Err(Refusal::Invalid(Expected::OneNumber)));
    }
}
