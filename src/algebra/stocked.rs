//! Squares that must hold given numbers.

use super::AnyGrid;
use crate::puzzle::Grid;
use crate::square::{AnySquare, Cell, Checked, Number, Square, Stock};

/// Each cell of a 3×3 is its centre, and so many times each of the amounts by which its top corners are above that.
pub(super) const ORDER_3: [(i32, i32); 9] =
    [(1, 0), (-1, -1), (0, 1), (-1, 1), (0, 0), (1, -1), (0, -1), (1, 1), (-1, 0)];

/// Why the numbers will not do.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum StockError {
    #[error("{0} in {1} is not one of the numbers")]
    Foreign(Number, Cell),
    #[error("{0} in {1} is repeated. Use each of the numbers once")]
    Repeated(Number, Cell),
    #[error("above order 3, the numbers must be evenly spaced. For others, try --sum")]
    Uneven,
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
        let values: Vec<Number> = ORDER_3.into_iter().map(value).collect::<Checked<_>>()?;
        let mut sorted = values.clone();
        sorted.sort();
        let square = AnySquare::new(values);
        if sorted == numbers && !squares.contains(&square) {
            squares.push(square);
        }
    }
    Ok(squares)
}
