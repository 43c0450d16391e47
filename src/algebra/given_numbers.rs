//! Squares that must hold given numbers.

use super::result::obstacle;
use super::{Answer, AnyGrid, General, Known, Obstacle, Others};
use crate::puzzle::search::{self, Budget};
use crate::puzzle::{Completion, Grid};
use crate::square::construction::FORMULA;
use crate::square::{AnySquare, Cell, Checked, Inexact, Number, Square, Stock};

/// Why the numbers will not do.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum StockError {
    #[error("{0} in {1} is not one of the numbers")]
    Foreign(Number, Cell),
    #[error("{0} in {1} is repeated. Use each of the numbers once")]
    Repeated(Number, Cell),
    #[error("above order 3, the numbers must be evenly spaced. For others, give only the sum")]
    Uneven,
    #[error(transparent)]
    Inexact(#[from] Inexact),
}

/// One answer, and the watched cells that are certainly the same in every answer.
pub(crate) struct Survey {
    pub answer: Answer,
    pub same_in_all: Vec<Cell>,
}

/// `for_others` is spent once the first answer is found.
pub(crate) fn survey(
    clues: &AnyGrid,
    stock: &Stock,
    watched: &[Cell],
    for_first: Budget,
    for_others: Budget,
) -> Result<Survey, StockError> {
    let ranks = ranks(clues, &stock.to_vec()?)?;
    let mut same_in_all = watched.to_vec();
    let (square, others) = if let Stock::Listed(numbers) = stock {
        let all = all_with(clues, numbers)?;
        same_in_all.retain(|&cell| all.iter().all(|square| square.get(cell) == all[0].get(cell)));
        (all.first().cloned(), if all.len() > 1 { Others::Some } else { Others::None })
    } else {
        let survey = search::survey(&ranks, watched, for_first, for_others);
        same_in_all = survey.same_in_all;
        let others = match survey.has_others {
            Some(true) => Others::Some,
            Some(false) => Others::None,
            None => Others::Unknown,
        };
        match survey.first {
            Completion::Solved(ranks) => (Some(from_ranks(&ranks, stock)?), others),
            Completion::Impossible => (None, others),
            Completion::Unknown => {
                return Ok(Survey { answer: Answer::Unknown, same_in_all: Vec::new() });
            }
        }
    };
    Ok(match square {
        Some(square) => Survey { answer: Answer::Found { square, others }, same_in_all },
        None => Survey {
            answer: Answer::Impossible(why_none(clues, stock, &ranks)?),
            same_in_all: Vec::new(),
        },
    })
}

fn why_none(clues: &AnyGrid, stock: &Stock, ranks: &Grid) -> Checked<Obstacle> {
    if stock.is_1_to_n() {
        return Ok(ranks.broken_line().map_or(Obstacle::Exhausted, Obstacle::Broken));
    }
    let known = Known::numbers(clues, Some(stock.target()?));
    if General::of(known)?.is_some() { Ok(Obstacle::Exhausted) } else { obstacle(known) }
}

/// Every answer that holds these unevenly spaced numbers.
pub(crate) fn all_with(clues: &AnyGrid, numbers: &[Number]) -> Result<Vec<AnySquare>, StockError> {
    if clues.order() != 3 {
        return Err(StockError::Uneven);
    }
    let mut all = all_of_order_3(numbers)?;
    all.retain(|square| clues.is_part_of(square));
    Ok(all)
}

/// The clues, with each number's place among the `numbers`, counted from 1, in its stead.
pub(crate) fn ranks(clues: &AnyGrid, numbers: &[Number]) -> Result<Grid, StockError> {
    let mut ranks = Grid::empty(clues.order());
    for (cell, clue) in Cell::all(clues.order()).filter_map(|cell| Some((cell, clues.get(cell)?))) {
        let rank = ranks.free().iter().find(|&rank| numbers[rank as usize - 1] == clue);
        let error =
            if numbers.contains(&clue) { StockError::Repeated } else { StockError::Foreign };
        ranks.set(cell, Some(rank.ok_or(error(clue, cell))?));
    }
    Ok(ranks)
}

/// The reverse of [`ranks`], for a full square. Evenly spaced numbers keep it magic.
pub(crate) fn from_ranks(ranks: &Square, stock: &Stock) -> Checked<AnySquare> {
    let values = ranks.values().iter().map(|&rank| stock.get(rank as usize - 1));
    // Whole numbers are never all held as fractions: there may be millions.
    match values.clone().map(|value| value.ok()?.to_i32()).collect() {
        Some(wholes) => Ok(AnySquare::Whole(Square::from_values(ranks.order(), wholes))),
        None => values.collect::<Checked<_>>().map(AnySquare::new),
    }
}

/// Every 3×3 of nine ascending numbers. The middle one is its centre, and two corners decide the rest.
pub(crate) fn all_of_order_3(numbers: &[Number]) -> Checked<Vec<AnySquare>> {
    let mut squares = Vec::new();
    for (&left, &right) in
        numbers.iter().flat_map(|left| numbers.iter().map(move |right| (left, right)))
    {
        let centre = numbers[4];
        let (a, b) = (left.minus(centre)?, right.minus(centre)?);
        let value = |(of_a, of_b): (i32, i32)| centre.plus(a.times(of_a)?)?.plus(b.times(of_b)?);
        let values: Vec<Number> = FORMULA.into_iter().map(value).collect::<Checked<_>>()?;
        let mut sorted = values.clone();
        sorted.sort();
        let square = AnySquare::new(values);
        if sorted == numbers && !squares.contains(&square) {
            squares.push(square);
        }
    }
    Ok(squares)
}
