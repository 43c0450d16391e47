//! The ID of an exercise: its family, its cells, and its sum if that is shown, joined by dashes.

use super::{AnyGrid, Exercise, Family};
use crate::read;
use crate::square::Number;

const OWN: &str = "own";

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
    let sum = exercise.shown_sum().map(|sum| format!("s{}", spell(sum)));
    let kind = exercise.family.map_or(OWN, Family::name).to_string();
    [kind].into_iter().chain(cells).chain(sum).collect::<Vec<_>>().join("-")
}

/// `None` unless the text starts as such an ID does.
pub(crate) fn decode(id: &str) -> Option<Result<Exercise, PracticeIdError>> {
    let id = id.trim().to_ascii_lowercase();
    let (kind, rest) = id.split_once('-')?;
    let family = Family::ALL.into_iter().find(|family| family.name() == kind);
    (family.is_some() || kind == OWN).then(|| exercise(family, rest))
}

fn exercise(family: Option<Family>, spelled: &str) -> Result<Exercise, PracticeIdError> {
    let number = |text: &str| {
        read::number(&text.replace('m', "-").replace('f', "/")).or(Err(PracticeIdError::Spelling))
    };
    let (cells, sum) =
        spelled.split_once("-s").map_or((spelled, None), |(cells, sum)| (cells, Some(sum)));
    let cells: Vec<Option<Number>> = cells
        .split('-')
        .map(|cell| (cell != "x").then(|| number(cell)).transpose())
        .collect::<Result<_, _>>()?;
    if cells.len().isqrt().pow(2) != cells.len() {
        return Err(PracticeIdError::Spelling);
    }
    let exercise = Exercise::new(family, AnyGrid::new(cells), sum.map(number).transpose()?).ok();
    let is_of_its_kind = |exercise: &Exercise| {
        family.is_none_or(|family| family.admits(&exercise.solution.values().collect::<Vec<_>>()))
    };
    exercise.filter(is_of_its_kind).ok_or(PracticeIdError::Unfair)
}
