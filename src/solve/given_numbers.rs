//! Solves squares that must use each number of a given list once.
//!
//! The "rank" of a number is its position in the ascending list, counted from 1. Evenly spaced
//! numbers are replaced by their ranks, which gives an ordinary puzzle of 1 to n². Unevenly spaced
//! numbers can be solved only in a 3×3, by listing every square that they make.

use super::classic::search::{self, Budget, Count, CountEnd, Search};
use super::result::find_obstacle;
use super::{
    AnyGrid, Completion, GeneralSolution, Givens, Grid, Obstacle, SolveResult, Uniqueness,
};
use crate::square::construction::LUCAS_FORMULA;
use crate::square::{AnySquare, Cell, Checked, GivenNumbers, GoalError, Number, Square};

/// What is known about the answers to a square.
pub(crate) struct Survey {
    pub answer: SolveResult,
    /// Those of the cells that the caller asked about which are proved to hold the same number in
    /// every answer. This means nothing unless an answer was found.
    pub same_in_all: Vec<Cell>,
}

impl From<SolveResult> for Survey {
    fn from(answer: SolveResult) -> Self {
        Self { answer, same_in_all: Vec::new() }
    }
}

/// Finds one answer, whether there are others, and which of the `watched` cells hold the same
/// number in every answer. The budget `for_first` limits the search for the first answer, and
/// `for_others` limits the search for more.
pub(crate) fn survey(
    clues: &AnyGrid,
    given_numbers: &GivenNumbers,
    watched: &[Cell],
    mut for_first: Budget,
    for_others: Budget,
) -> Result<Survey, GoalError> {
    let ranks = ranks(clues, &given_numbers.to_vec()?)?;
    let impossible =
        || Ok(SolveResult::Impossible(why_impossible(clues, given_numbers, &ranks)?).into());
    let mut same_in_all = watched.to_vec();
    let answer = if let GivenNumbers::Listed(numbers) = given_numbers {
        let all = all_with(clues, numbers)?;
        let Some(square) = all.first().cloned() else { return impossible() };
        same_in_all.retain(|&cell| all.iter().all(|other| other.get(cell) == square.get(cell)));
        let uniqueness = if all.len() > 1 { Uniqueness::Several } else { Uniqueness::Unique };
        SolveResult::Found { square, uniqueness }
    } else {
        let mut search = Search::new(&ranks);
        let first = match search.next_solution(&mut for_first) {
            Completion::Solved(first) => first,
            Completion::Impossible => return impossible(),
            Completion::Unknown => return Ok(SolveResult::Unknown.into()),
        };
        let uniqueness = search.compare_others_with(&first, &mut same_in_all, for_others);
        SolveResult::Found { square: from_ranks(&first, given_numbers)?, uniqueness }
    };
    Ok(Survey { answer, same_in_all })
}

impl Survey {
    /// Counts the answers up to `limit`. If the survey gave up, so does the count.
    pub(super) fn count(
        &mut self,
        clues: &AnyGrid,
        given_numbers: &GivenNumbers,
        limit: u64,
        on_progress: &mut dyn FnMut(u64),
    ) -> Result<Count, GoalError> {
        if self.answer == SolveResult::Unknown {
            return Ok(Count { found: 0, end: CountEnd::GaveUp });
        }
        if let GivenNumbers::Listed(numbers) = given_numbers {
            let found = all_with(clues, numbers)?.len() as u64;
            let end = if found > limit { CountEnd::Limit } else { CountEnd::Exact };
            return Ok(Count { found: found.min(limit), end });
        }
        let count = search::count(&ranks(clues, &given_numbers.to_vec()?)?, limit, on_progress);
        // The count may find a second answer that the shorter search missed.
        if let SolveResult::Found { uniqueness, .. } = &mut self.answer
            && count.found > 1
        {
            *uniqueness = Uniqueness::Several;
        }
        Ok(count)
    }
}

/// Finds the reason to report for clues that are already known to have no answer.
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
    let givens = Givens::without_letters(clues, Some(given_numbers.target()?));
    if GeneralSolution::of(givens)?.is_some() {
        Ok(Obstacle::NoFillingWorks)
    } else {
        find_obstacle(givens)
    }
}

/// Returns every 3×3 that holds these ascending numbers and agrees with the clues. Any other order
/// is an error.
fn all_with(clues: &AnyGrid, numbers: &[Number]) -> Result<Vec<AnySquare>, GoalError> {
    if clues.order() != 3 {
        return Err(GoalError::Uneven);
    }
    let mut all = all_of_order_3(numbers)?;
    all.retain(|square| clues.is_part_of(square));
    Ok(all)
}

/// Replaces each clue with its rank in `numbers`. With the numbers 10, 20, …, 90, the clue 30
/// becomes 3.
pub(crate) fn ranks(clues: &AnyGrid, numbers: &[Number]) -> Result<Grid, GoalError> {
    let mut ranks = Grid::empty(clues.order());
    for cell in Cell::all(clues.order()) {
        let Some(clue) = clues.get(cell) else { continue };
        let rank = ranks.free().iter().find(|&rank| numbers[rank as usize - 1] == clue);
        if rank.is_none() {
            return Err(if numbers.contains(&clue) {
                GoalError::Repeated(clue, cell)
            } else {
                GoalError::NotGiven(clue, cell)
            });
        }
        ranks.set(cell, rank);
    }
    Ok(ranks)
}

/// Replaces each rank in a full square with its number, which reverses [`ranks`]. The square stays
/// magic if the numbers are evenly spaced.
pub(crate) fn from_ranks(ranks: &Square, given_numbers: &GivenNumbers) -> Checked<AnySquare> {
    let values = ranks.values().iter().map(|&rank| given_numbers.number_at(rank as usize - 1));
    // Whole numbers are stored as `i32`, not as fractions, because a square may have millions.
    match values.clone().map(|value| value.ok()?.to_i32()).collect() {
        Some(wholes) => Ok(AnySquare::Whole(Square::from_values(ranks.order(), wholes))),
        None => values.collect::<Checked<_>>().map(AnySquare::new),
    }
}

/// Returns every 3×3 magic square of these nine ascending numbers. The centre must be the middle
/// number, and the two top corners then decide the other cells by Lucas's formula.
pub(crate) fn all_of_order_3(numbers: &[Number]) -> Checked<Vec<AnySquare>> {
    let mut squares = Vec::new();
    for &top_left in numbers {
        for &top_right in numbers {
            let centre = numbers[4];
            // Each cell is the centre plus a multiple of `a` and a multiple of `b`.
            let (a, b) = (top_left.minus(centre)?, top_right.minus(centre)?);
            let value = |(a_factor, b_factor): (i32, i32)| {
                centre.plus(a.times(a_factor)?)?.plus(b.times(b_factor)?)
            };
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
