//! Squares that must hold given numbers.

use super::result::find_obstacle;
use super::{AnyGrid, GeneralSolution, Givens, Obstacle, SolveResult, Uniqueness};
use crate::puzzle::search::{self, Budget};
use crate::puzzle::{Completion, Grid};
use crate::square::construction::LUCAS_FORMULA;
use crate::square::{AnySquare, Cell, Checked, GivenNumbers, Number, Overflow, Square};

/// Why the numbers will not do.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum GivenNumbersError {
    #[error("{0} in {1} is not one of the numbers")]
    NotGiven(Number, Cell),
    #[error("{0} in {1} is repeated. Use each of the numbers once")]
    Repeated(Number, Cell),
    #[error("above order 3, the numbers must be evenly spaced. For others, give only the sum")]
    Uneven,
    #[error(transparent)]
    Overflow(#[from] Overflow),
}

/// One answer, and the watched cells that are certainly the same in every answer.
pub(crate) struct NumbersSurvey {
    pub answer: SolveResult,
    pub same_in_all: Vec<Cell>,
}

/// `for_others` is spent once the first answer is found.
pub(crate) fn survey(
    clues: &AnyGrid,
    given_numbers: &GivenNumbers,
    watched: &[Cell],
    for_first: Budget,
    for_others: Budget,
) -> Result<NumbersSurvey, GivenNumbersError> {
    let ranks = ranks(clues, &given_numbers.to_vec()?)?;
    let mut same_in_all = watched.to_vec();
    let (square, uniqueness) = if let GivenNumbers::Listed(numbers) = given_numbers {
        let all = all_with(clues, numbers)?;
        same_in_all.retain(|&cell| all.iter().all(|square| square.get(cell) == all[0].get(cell)));
        (all.first().cloned(), if all.len() > 1 { Uniqueness::Several } else { Uniqueness::Unique })
    } else {
        let survey = search::survey(&ranks, watched, for_first, for_others);
        same_in_all = survey.same_in_all;
        let uniqueness = match survey.has_others {
            Some(true) => Uniqueness::Several,
            Some(false) => Uniqueness::Unique,
            None => Uniqueness::Unknown,
        };
        match survey.first {
            Completion::Solved(ranks) => (Some(from_ranks(&ranks, given_numbers)?), uniqueness),
            Completion::Impossible => (None, uniqueness),
            Completion::Unknown => {
                return Ok(NumbersSurvey { answer: SolveResult::Unknown, same_in_all: Vec::new() });
            }
        }
    };
    Ok(match square {
        Some(square) => {
            NumbersSurvey { answer: SolveResult::Found { square, uniqueness }, same_in_all }
        }
        None => NumbersSurvey {
            answer: SolveResult::Impossible(why_impossible(clues, given_numbers, &ranks)?),
            same_in_all: Vec::new(),
        },
    })
}

fn why_impossible(
    clues: &AnyGrid,
    given_numbers: &GivenNumbers,
    ranks: &Grid,
) -> Checked<Obstacle> {
    if given_numbers.is_1_to_n() {
        return Ok(ranks
            .unfinishable_line()
            .map_or(Obstacle::NoFillingWorks, Obstacle::UnfinishableLine));
    }
    let givens = Givens::numbers(clues, Some(given_numbers.target()?));
    if GeneralSolution::of(givens)?.is_some() {
        Ok(Obstacle::NoFillingWorks)
    } else {
        find_obstacle(givens)
    }
}

/// Every answer that holds these unevenly spaced numbers.
pub(crate) fn all_with(
    clues: &AnyGrid,
    numbers: &[Number],
) -> Result<Vec<AnySquare>, GivenNumbersError> {
    if clues.order() != 3 {
        return Err(GivenNumbersError::Uneven);
    }
    let mut all = all_of_order_3(numbers)?;
    all.retain(|square| clues.is_part_of(square));
    Ok(all)
}

/// The clues, with each number's place among the `numbers`, counted from 1, in its stead.
pub(crate) fn ranks(clues: &AnyGrid, numbers: &[Number]) -> Result<Grid, GivenNumbersError> {
    let mut ranks = Grid::empty(clues.order());
    for cell in Cell::all(clues.order()) {
        let Some(clue) = clues.get(cell) else { continue };
        let rank = ranks.free().iter().find(|&rank| numbers[rank as usize - 1] == clue);
        if rank.is_none() {
            return Err(if numbers.contains(&clue) {
                GivenNumbersError::Repeated(clue, cell)
            } else {
                GivenNumbersError::NotGiven(clue, cell)
            });
        }
        ranks.set(cell, rank);
    }
    Ok(ranks)
}

/// The reverse of [`ranks`], for a full square. Evenly spaced numbers keep it magic.
pub(crate) fn from_ranks(ranks: &Square, given_numbers: &GivenNumbers) -> Checked<AnySquare> {
    let values = ranks.values().iter().map(|&rank| given_numbers.number_at(rank as usize - 1));
    // Whole numbers are never all held as fractions: there may be millions.
    match values.clone().map(|value| value.ok()?.to_i32()).collect() {
        Some(wholes) => Ok(AnySquare::Whole(Square::from_values(ranks.order(), wholes))),
        None => values.collect::<Checked<_>>().map(AnySquare::new),
    }
}

/// Every 3×3 of nine ascending numbers. The middle one is its centre, and two corners decide the rest.
pub(crate) fn all_of_order_3(numbers: &[Number]) -> Checked<Vec<AnySquare>> {
    let mut squares = Vec::new();
    for &top_left in numbers {
        for &top_right in numbers {
            let centre = numbers[4];
            let (a, b) = (top_left.minus(centre)?, top_right.minus(centre)?);
            let value =
                |(of_a, of_b): (i32, i32)| centre.plus(a.times(of_a)?)?.plus(b.times(of_b)?);
            let values: Vec<Number> =
                LUCAS_FORMULA.into_iter().map(value).collect::<Checked<_>>()?;
            let mut sorted = values.clone();
            sorted.sort();
            let square = AnySquare::new(values);
            if sorted == numbers && !squares.contains(&square) {
                squares.push(square);
            }
        }
    }
    Ok(squares)
}
