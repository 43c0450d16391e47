//! The move that a typed line stands for.

use super::typed::{any_number, open_brackets};
use super::{Expected, Move, Prompt, Refusal, Round, RoundKind, lesson};
use crate::read::whole_numbers;
use crate::square::text::integer;
use crate::square::{Cell, Number};

/// `marked` is the cell that a board points at.
pub(super) fn parse(answer: &str, round: &Round, marked: Option<Cell>) -> Result<Move, Refusal> {
    let (answer, order) = (answer.to_ascii_lowercase(), round.order());
    let (word, rest) = answer.split_once(char::is_whitespace).unwrap_or((&answer, ""));
    let is_entering = round.prompt() == Prompt::Value;
    match (word, rest.trim()) {
        ("undo", "") => Ok(Move::Undo),
        ("show", "") => Ok(Move::Show),
        ("hint", "") => Ok(Move::Hint),
        ("redo", "") if !is_entering => Ok(Move::Redo),
        ("reveal", "") if !is_entering => Ok(Move::Reveal),
        ("restart", "") if round.task().is_some() => Ok(Move::Restart),
        ("note" | "notes", rest) if round.prompt() == Prompt::Move => {
            match whole_numbers(rest.trim_end_matches('_')).as_deref() {
                Some(&[row, column, ref values @ ..]) => Ok(Move::Note(
                    cell(row, column, order)?,
                    values.iter().copied().map(Number::whole).collect(),
                )),
                _ => Err(Refusal::Invalid(Expected::Note)),
            }
        }
        ("undo", "mistake" | "mistakes") if is_entering => Ok(Move::UndoMistake),
        ("put", rest) if is_entering => put(rest, order, Expected::Put),
        ("swap", rest) if is_entering => {
            match whole_numbers(&rest.replace(" and ", " ")).as_deref() {
                Some(&[first, second]) => {
                    Ok(Move::Swap(Number::whole(first), Number::whole(second)))
                }
                _ => Err(Refusal::Invalid(Expected::Swap)),
            }
        }
        _ => of_numbers(&answer, round, marked),
    }
}

/// The same for a line that may hold no word.
pub(super) fn of_numbers(
    answer: &str,
    round: &Round,
    marked: Option<Cell>,
) -> Result<Move, Refusal> {
    let order = round.order();
    match round.kind() {
        RoundKind::Entry | RoundKind::FirstSquare | RoundKind::Fix => values(answer, order, marked),
        RoundKind::Puzzle(_) => put(answer, order, Expected::PuzzleMove),
        RoundKind::Practice(_) => practice(answer, order, marked),
        RoundKind::Lesson => guess(answer, order, lesson::next_value(round.grid())),
    }
}

fn values(answer: &str, order: usize, from: Option<Cell>) -> Result<Move, Refusal> {
    match whole_numbers(answer) {
        // A pasted list may have a bracket on a line of its own.
        Some(values) if !values.is_empty() || open_brackets(answer) != 0 => {
            Ok(Move::Fill { from, values: values.into_iter().map(Number::whole).collect() })
        }
        _ => {
            let (high, is_number) =
                (order * order, |c: char| c.is_numeric() || " \t,;.+-/[](){}".contains(c));
            let expected = if answer.chars().all(is_number) {
                Expected::up_to(high)
            } else {
                Expected::ValueOrWord { high }
            };
            let words = answer.split(|c: char| c.is_whitespace() || ",;[](){}".contains(c));
            Err(Refusal::Invalid(expected).among(words.filter(|word| !word.is_empty()).count()))
        }
    }
}

/// `2 3 7`, or `2 3 _`.
fn put(answer: &str, order: usize, expected: Expected) -> Result<Move, Refusal> {
    let cleared = answer.strip_suffix('_');
    match (whole_numbers(cleared.unwrap_or(answer)).as_deref(), cleared) {
        (Some(&[row, column]), Some(_)) => Ok(Move::Clear(cell(row, column, order)?)),
        (Some(&[row, column, value]), None) => {
            Ok(Move::Put(cell(row, column, order)?, Number::whole(value)))
        }
        _ => Err(Refusal::Invalid(expected)),
    }
}

/// `2 3 7/4` or `2 3 _`, or on a board only the number.
fn practice(answer: &str, order: usize, marked: Option<Cell>) -> Result<Move, Refusal> {
    fn place(text: &str) -> Option<(i64, &str)> {
        let (place, rest) = text.split_once([' ', '\t', ',', ';'])?;
        Some((integer(place)?, rest.trim_start()))
    }
    let placed = place(answer).and_then(|(row, rest)| Some((row, place(rest)?)));
    match (placed, marked) {
        (Some((row, (column, "_"))), _) => Ok(Move::Clear(cell(row, column, order)?)),
        (Some((row, (column, value))), _) => {
            Ok(Move::Put(cell(row, column, order)?, any_number(value)?))
        }
        (None, Some(_)) if answer.contains(char::is_numeric) => {
            Ok(Move::Fill { from: marked, values: vec![any_number(answer)?] })
        }
        _ => Err(Refusal::Invalid(Expected::PracticeMove { has_mark: marked.is_some() })),
    }
}

/// `2 3` in a lesson, whose `next` number is known.
fn guess(answer: &str, order: usize, next: i32) -> Result<Move, Refusal> {
    match whole_numbers(answer).as_deref() {
        Some(&[row, column]) => Ok(Move::Put(cell(row, column, order)?, next.into())),
        Some(&[row, column, value]) => {
            Ok(Move::Put(cell(row, column, order)?, Number::whole(value)))
        }
        _ => Err(Refusal::Invalid(Expected::LessonMove { next })),
    }
}

fn cell(row: i64, column: i64, order: usize) -> Result<Cell, Refusal> {
    let place = |number: i64| {
        let place = usize::try_from(number).ok().filter(|place| (1..=order).contains(place));
        place.ok_or(Refusal::OutOfBounds(Expected::Place { order }))
    };
    Ok(Cell::new(place(row)? - 1, place(column)? - 1))
}

#[cfg(test)]
mod tests {
    use super::*;

    const PRACTICE: &str = "small-x-x-8-7-11-15-x-x-x";

    #[test]
    fn each_word_is_a_move_only_where_it_has_a_use() {
        let (entry, puzzle, practice) =
            (Round::entry(3), Round::of_id("3-49xx5xxxx"), Round::of_id(PRACTICE));
        let lesson = Round::lesson(3);
        let rounds =
            [("entry", &entry), ("puzzle", &puzzle), ("practice", &practice), ("lesson", &lesson)];
        for (answer, expected) in [
            ("Undo", "entry puzzle practice lesson"),
            ("redo", "puzzle practice lesson"),
            ("reveal", "puzzle practice lesson"),
            ("restart", "puzzle practice"),
            ("note 1 3 2", "puzzle"),
            ("undo mistake", "entry"),
            ("put 1 3 2", "entry"),
            ("swap 1 and 2", "entry"),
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
    fn a_refusal_offers_the_words_only_to_someone_who_typed_one() {
        let entry = Round::entry(3);
        let refusal = |answer: &str| parse(answer, &entry, None).unwrap_err();
        assert_eq!(refusal("2.5"), Refusal::Invalid(Expected::up_to(9)));
        assert_eq!(refusal("two"), Refusal::Invalid(Expected::ValueOrWord { high: 9 }));
    }

    #[test]
    fn in_practice_a_number_alone_goes_to_the_marked_cell() {
        let (practice, from) = (Round::of_id(PRACTICE), Some(Cell::new(0, 1)));
        let parsed = |answer: &str| parse(answer, &practice, from);
        assert_eq!(parsed("13"), Ok(Move::Fill { from, values: vec![13.into()] }));
        assert_eq!(parsed("ten"), Err(Refusal::Invalid(Expected::PracticeMove { has_mark: true })));
    }
}
