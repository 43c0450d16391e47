//! Parses a line that is typed during a round into a `Move`. The player counts rows and columns
//! from 1. The `cursor` is `None` when there is no board, as when the input is piped. The board is
//! the full-screen grid on which the player moves a cursor with the keys.

use super::typed::{any_number, open_brackets};
use super::{figures, misheard, move_words};
use crate::read::whole_numbers;
use crate::round::{Aim, Cursor, Move, Refusal, Round, RoundKind, lesson, number_from};
use crate::square::{Cell, Number};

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
    move_words::parse(&answer, round).unwrap_or_else(|| parse_numbers(&answer, round, cursor))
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
            return figures::place_and_value(answer, round)
                .unwrap_or_else(|| Ok(Move::Sum(one_number(answer, round)?)));
        }
        Some(Cursor { cell, aim: Aim::Notes }) => {
            let advice = "Type the numbers to pencil in, with spaces between them.";
            let numbers =
                figures::noted_numbers(answer, round).or(Err(Refusal::NotAMove(advice.into())))?;
            return Ok(Move::Note(cell, numbers));
        }
        Some(Cursor { cell, aim: Aim::Cell }) => Some(cell),
        None => None,
    };
    match round.kind() {
        RoundKind::Puzzle(_) if cursor_cell.is_none() => figures::place_and_value(answer, round)
            .unwrap_or_else(|| {
                Err(Refusal::NotAMove(
                    "Enter a row, a column and a number, such as 2 3 7. Or type help.".into(),
                ))
            }),
        RoundKind::Entry(_) | RoundKind::Puzzle(_) if !round.allows_any_number() => {
            Ok(Move::Fill { from: cursor_cell, values: values(answer, order)? })
        }
        RoundKind::Entry(_) | RoundKind::Puzzle(_) => match figures::place_and_value(answer, round)
        {
            // A line such as `12 13 8` names no cell and was probably meant as a row, so the
            // refusal asks for one number and does not speak of rows and columns.
            None | Some(Err(Refusal::OutOfBounds(_))) => {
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
    let refusal = if has_no_word {
        Refusal::Invalid(number_from(1, high))
    } else {
        Refusal::NotAMove(format!("Enter a number from 1 to {high}, or type undo or help."))
    };
    let words = answer.split(|c: char| c.is_whitespace() || SEPARATORS.contains(&c));
    Err(refusal.in_line_of(words.filter(|word| !word.is_empty()).count()))
}

/// Parses a single number of any kind. For words or several numbers, the refusal asks for one
/// number.
fn one_number(answer: &str, round: &Round) -> Result<Number, Refusal> {
    match any_number(answer, round.grid()) {
        Err(_) if answer.contains(' ') || !answer.contains(char::is_numeric) => {
            Err(Refusal::NotAMove("Enter one number, such as 7, 2.5 or 3/4. Or type help.".into()))
        }
        number => number,
    }
}

/// Parses where the next number of a lesson goes: a row and a column (`2 3`), those and the number,
/// or on a board the number alone.
fn lesson_move(answer: &str, round: &Round, cursor_cell: Option<Cell>) -> Result<Move, Refusal> {
    let (order, next) = (round.order(), lesson::next_value(round.grid()));
    match (whole_numbers(answer).as_deref(), cursor_cell) {
        (Some(&[value]), Some(cell)) => Ok(Move::Put(cell, Number::whole(value))),
        (Some(&[row, column]), _) => Ok(Move::Put(figures::cell(row, column, order)?, next.into())),
        (Some(&[row, column, value]), _) => {
            Ok(Move::Put(figures::cell(row, column, order)?, Number::whole(value)))
        }
        (_, Some(_)) => Err(Refusal::NotAMove(format!(
            "Move to where {next} goes, and press Enter. Or type help."
        ))),
        (_, None) => Err(Refusal::NotAMove(format!(
            "Enter the row and the column where {next} goes, such as 2 3."
        ))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::round::{Cursor, Move, Progress, Refusal, Round};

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
            ("note 1 1 2", "entry puzzle practice"),
            ("undo mistake", "entry"),
            ("put 1 3 2", "entry puzzle practice"),
            ("put 1 3 2.5", "practice"),
            ("swap 1 and 2", "entry puzzle practice"),
            ("swap 1 1/2 and 3/4", "entry puzzle practice"),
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
    fn a_comma_in_a_note_separates_whole_numbers_but_not_decimals() {
        for (id, expected) in
            [("3-49xx5xxxx", "7 9"), (PRACTICE, "7 9"), ("own-x-x-8.5-7-11-15-x-x-x", "7,9")]
        {
            let Ok(Move::Note(_, notes)) = parse("note 3 3 7,9", &Round::of_id(id), None) else {
                panic!("{id}")
            };
            assert_eq!(crate::text::joined(notes, " "), expected, "{id}");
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
        assert_eq!(refusal("2.5"), Refusal::invalid("Enter a number from 1 to 9."));
        assert_eq!(
            refusal("two"),
            Refusal::NotAMove("Enter a number from 1 to 9, or type undo or help.".into())
        );
    }

    #[test]
    fn in_practice_a_number_alone_goes_to_the_cell_under_the_cursor() {
        let (practice, from) = (Round::of_id(PRACTICE), Some(Cell::new(0, 1)));
        let parsed = |answer: &str| parse(answer, &practice, from.map(Cursor::on));
        assert_eq!(parsed("13"), Ok(Move::Fill { from, values: vec![13.into()] }));
        for answer in ["12 13 8", "ten"] {
            assert!(
                matches!(parsed(answer), Err(Refusal::NotAMove(advice)) if advice.contains("one number"))
            );
        }
    }
}
