//! The ID of an exercise: its family, its cells, and its numbers or its sum if they are shown, joined by dashes.

use super::{Exercise, NumberKind};
use crate::algebra::AnyGrid;
use crate::read;
use crate::square::{GivenNumbers, Goal, Number, NumberChoice};

const OWN: &str = "own";
/// The player's own, with many answers.
const OPEN: &str = "open";

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum PracticeIdError {
    #[error(
        "this is not a practice ID: it is a kind, then 9, 16 or 25 cells, such as small-4-9-x-x-5-x-x-x-x-s15. Check that it was copied whole"
    )]
    Spelling,
    #[error(
        "this is not a practice ID: its clues do not lead to one answer of its kind. Check it for a typo"
    )]
    Unfair,
}

/// `m` is a minus and `f` a fraction's line, so that no shell or file system has a use for a character.
fn spell(number: Number) -> String {
    number.portable().to_string().replace('-', "m").replace('/', "f")
}

pub(crate) fn encode(exercise: &Exercise) -> String {
    let cells = exercise.clues.cells().iter().map(|clue| clue.map_or("x".into(), spell));
    let given = match (&exercise.given_numbers, exercise.numbers().as_deref()) {
        (Some(GivenNumbers::Spaced { step, .. }), Some([first, .., last])) if step.is_whole() => {
            Some(format!("n{}t{}", spell(*first), spell(*last)))
        }
        (_, Some(numbers)) => Some(format!(
            "n{}",
            numbers.iter().map(|&number| spell(number)).collect::<Vec<_>>().join("a")
        )),
        (_, None) => exercise.shown_sum().map(|sum| format!("s{}", spell(sum))),
    };
    [prefix_of(exercise).to_string()]
        .into_iter()
        .chain(cells)
        .chain(given)
        .collect::<Vec<_>>()
        .join("-")
}

fn prefix_of(exercise: &Exercise) -> &'static str {
    match exercise.number_kind {
        Some(number_kind) => number_kind.name(),
        None if exercise.is_open() => OPEN,
        None => OWN,
    }
}

/// `None` unless the text starts as such an ID does.
pub(crate) fn decode(id: &str) -> Option<Result<Exercise, PracticeIdError>> {
    let id = id.trim().to_ascii_lowercase();
    let (prefix, rest) = id.split_once('-')?;
    let number_kind = NumberKind::ALL.into_iter().find(|number_kind| number_kind.name() == prefix);
    if number_kind.is_none() && prefix != OWN && prefix != OPEN {
        return None;
    }
    Some(parse_exercise(number_kind, prefix, rest))
}

fn parse_number(spelled: &str) -> Result<Number, PracticeIdError> {
    read::number(&spelled.replace('m', "-").replace('f', "/")).or(Err(PracticeIdError::Spelling))
}

fn parse_exercise(
    number_kind: Option<NumberKind>,
    prefix: &str,
    spelled: &str,
) -> Result<Exercise, PracticeIdError> {
    let (cells, goal) = split_cells_and_goal(spelled)?;
    let mut clues = Vec::new();
    for cell in cells.split('-') {
        clues.push(if cell == "x" { None } else { Some(parse_number(cell)?) });
    }
    if clues.len().isqrt().pow(2) != clues.len() {
        return Err(PracticeIdError::Spelling);
    }
    let exercise =
        Exercise::new(number_kind, AnyGrid::new(clues), &goal).or(Err(PracticeIdError::Unfair))?;
    let is_of_its_kind = match number_kind {
        Some(number_kind) => {
            !exercise.is_open()
                && exercise.given_numbers.is_none()
                && number_kind.admits(&exercise.solution.values().collect::<Vec<_>>())
        }
        None => prefix == OPEN || !exercise.is_open(),
    };
    if is_of_its_kind { Ok(exercise) } else { Err(PracticeIdError::Unfair) }
}

/// After the cells may come `-s24`, `-n2t10` or `-n5a17a29…`.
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
