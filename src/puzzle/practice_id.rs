//! Writes and reads the ID of practice or homework, such as `small-4-9-x-x-5-x-x-x-x-s15`.
//!
//! An ID is made of parts joined by dashes. The prefix is a number kind, `own` or `open`. The cells
//! follow in reading order, with `x` for a blank. An optional last part gives the goal: `s15` for
//! the sum 15, `n2t10` for the numbers 2 to 10, or `n5a17a29…` for a list of numbers.

use super::{NumberKind, Origin, Puzzle};
use crate::read;
use crate::solve::AnyGrid;
use crate::square::{GivenNumbers, Goal, Number, NumberChoice};

/// The prefix for a square that the player typed in, and that has one answer.
const OWN: &str = "own";
/// The prefix for a square that the player typed in, and that may have many answers.
const OPEN: &str = "open";

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum PracticeIdError {
    #[error(
        "this is not a practice ID: an ID has a kind of number, then 9, 16 or 25 cells, such as small-4-9-x-x-5-x-x-x-x-s15. Check that all of it was copied"
    )]
    Spelling,
    #[error(
        "this is not a practice ID: its clues do not lead to one answer with its kind of number. Check it for a typo"
    )]
    /// The ID is well formed, but its clues do not make the puzzle that its prefix promises.
    Unfair,
}

/// Writes a number with `m` for a minus sign and `f` for a fraction bar, so -7/4 becomes `m7f4`.
/// This keeps an ID safe to use in a shell or as a file name.
fn spell(number: Number) -> String {
    number.portable().to_string().replace('-', "m").replace('/', "f")
}

pub(crate) fn encode(puzzle: &Puzzle) -> String {
    let cells = puzzle.clues.cells().iter().map(|clue| clue.map_or("x".into(), spell));
    let given = match (&puzzle.given_numbers, puzzle.numbers().as_deref()) {
        (Some(GivenNumbers::Spaced { step, .. }), Some([first, .., last])) if step.is_whole() => {
            Some(format!("n{}t{}", spell(*first), spell(*last)))
        }
        (_, Some(numbers)) => Some(format!(
            "n{}",
            numbers.iter().map(|&number| spell(number)).collect::<Vec<_>>().join("a")
        )),
        (_, None) => puzzle.shown_sum().map(|sum| format!("s{}", spell(sum))),
    };
    [prefix_of(puzzle).to_string()]
        .into_iter()
        .chain(cells)
        .chain(given)
        .collect::<Vec<_>>()
        .join("-")
}

fn prefix_of(puzzle: &Puzzle) -> &'static str {
    match puzzle.origin.number_kind() {
        Some(number_kind) => number_kind.name(),
        None if puzzle.has_many_answers() => OPEN,
        None => OWN,
    }
}

/// Rebuilds a puzzle from its ID. Returns `None` if the text does not start with one of these
/// prefixes and a dash, so that the caller can try other kinds of ID.
pub(crate) fn decode(id: &str) -> Option<Result<Puzzle, PracticeIdError>> {
    let id = id.trim().to_ascii_lowercase();
    let (prefix, rest) = id.split_once('-')?;
    let number_kind = NumberKind::ALL.into_iter().find(|number_kind| number_kind.name() == prefix);
    if number_kind.is_none() && prefix != OWN && prefix != OPEN {
        return None;
    }
    Some(parse_exercise(number_kind, prefix, rest))
}

/// Reads a number that [`spell`] wrote, so `m7f4` becomes -7/4.
fn parse_number(spelled: &str) -> Result<Number, PracticeIdError> {
    read::number(&spelled.replace('m', "-").replace('f', "/")).or(Err(PracticeIdError::Spelling))
}

/// Builds a puzzle from `spelled`, the part of an ID after its prefix, and checks that the
/// puzzle is of the kind that the prefix names.
fn parse_exercise(
    number_kind: Option<NumberKind>,
    prefix: &str,
    spelled: &str,
) -> Result<Puzzle, PracticeIdError> {
    let (cells, goal) = split_cells_and_goal(spelled)?;
    let mut clues = Vec::new();
    for cell in cells.split('-') {
        clues.push(if cell == "x" { None } else { Some(parse_number(cell)?) });
    }
    if clues.len().isqrt().pow(2) != clues.len() {
        return Err(PracticeIdError::Spelling);
    }
    let origin = number_kind.map_or(Origin::Homework, Origin::Practice);
    let puzzle =
        Puzzle::new(origin, AnyGrid::new(clues), &goal).or(Err(PracticeIdError::Unfair))?;
    let is_of_its_kind = match number_kind {
        Some(number_kind) => {
            !puzzle.has_many_answers()
                && puzzle.given_numbers.is_none()
                && number_kind.admits(&puzzle.solution.values().collect::<Vec<_>>())
        }
        None => prefix == OPEN || !puzzle.has_many_answers(),
    };
    if is_of_its_kind { Ok(puzzle) } else { Err(PracticeIdError::Unfair) }
}

/// Splits the goal off the end of the cells. For example, `4-9-x-s15` gives `4-9-x` and the sum 15.
fn split_cells_and_goal(spelled: &str) -> Result<(&str, Goal), PracticeIdError> {
    if let Some((cells, sum)) = spelled.split_once("-s") {
        return Ok((cells, Goal::Sum(parse_number(sum)?)));
    }
    let Some((cells, numbers)) = spelled.split_once("-n") else {
        return Ok((spelled, Goal::Any));
    };
    let numbers = match numbers.split_once('t') {
        Some((first, last)) => NumberChoice::Range(parse_number(first)?, parse_number(last)?),
        None => NumberChoice::List(numbers.split('a').map(parse_number).collect::<Result<_, _>>()?),
    };
    Ok((cells, Goal::Numbers { numbers, sum: None }))
}
