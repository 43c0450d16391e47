//! Magic squares with a given sum, or of given numbers.

use rand::seq::{IndexedRandom, SliceRandom};

use super::given_numbers::{GivenNumbersError, all_of_order_3, from_ranks};
use crate::puzzle::search::{self, Budget};
use crate::puzzle::{Completion, Grid, Random, seeded};
use crate::square::{
    AnySquare, Cell, Checked, GivenNumbers, Line, MAX_EXACT_ORDER, Number, Overflow, Square, target,
};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum MakeError {
    #[error(transparent)]
    Overflow(#[from] Overflow),
    #[error(transparent)]
    GivenNumbers(#[from] GivenNumbersError),
    #[error("with fractions or decimals, the largest order is {MAX_EXACT_ORDER}")]
    TooLarge,
}

/// A square like `pattern`, or `None` if no magic square holds these numbers.
pub(crate) fn with_numbers(
    pattern: &Square,
    given_numbers: &GivenNumbers,
    random: Option<&mut Random>,
) -> Result<Option<AnySquare>, MakeError> {
    match given_numbers {
        GivenNumbers::Spaced { first, step, .. } => {
            let are_all_whole = first.is_whole() && step.is_whole();
            if pattern.order() > MAX_EXACT_ORDER && !are_all_whole {
                return Err(MakeError::TooLarge);
            }
            Ok(Some(from_ranks(pattern, given_numbers)?))
        }
        GivenNumbers::Listed(numbers) => match pattern.order() {
            1 => Ok(Some(from_ranks(pattern, given_numbers)?)),
            3 => {
                let all = all_of_order_3(numbers)?;
                Ok(random.map_or(all.first(), |random| all.choose(random)).cloned())
            }
            _ => Err(GivenNumbersError::Uneven.into()),
        },
    }
}

/// Different numbers, one unit of the sum's last place apart but for one gap. `pattern` has order 3 to 9.
pub(crate) fn with_sum(
    pattern: &Square,
    sum: Number,
    random: Option<&mut Random>,
) -> Checked<AnySquare> {
    let order = pattern.order();
    let unit = if needs_thirds(order, sum)? { sum.unit().divided_by(3)? } else { sum.unit() };
    let extra = sum.divided_by(unit)?.minus(Number::whole(target(order)))?;
    let added_to_all = extra.divided_by(order)?.floor();
    let added_to_largest = extra.minus(added_to_all.times(order)?)?;
    let ranks = if added_to_largest == Number::ZERO {
        pattern.clone()
    } else if let Some(random) = random {
        with_largest_spread(order, random)
    } else {
        with_largest_spread(order, &mut seeded(0))
    };
    let value = |&rank: &i32| {
        let is_largest = rank as usize > order * (order - 1);
        added_to_all
            .plus(rank.into())?
            .plus(added_to_largest.times(i32::from(is_largest))?)?
            .times(unit)
    };
    ranks.values().iter().map(value).collect::<Checked<_>>().map(AnySquare::new)
}

/// At order 3 the centre is a third of the sum, and that may be finer than the sum's last place.
pub(crate) fn needs_thirds(order: usize, sum: Number) -> Checked<bool> {
    Ok(order == 3 && !sum.divided_by(3)?.divided_by(sum.unit())?.is_whole())
}

/// A magic square with one of its n largest numbers on each line. The order must be 4 to 9.
pub(crate) fn with_largest_spread(order: usize, random: &mut Random) -> Square {
    loop {
        let mut grid = Grid::empty(order);
        let mut cells = spread_cells(order, random);
        cells.shuffle(random);
        for (value, cell) in (1..=grid.largest()).rev().zip(cells) {
            grid.set(cell, Some(value));
        }
        if let Completion::Solved(square) = search::complete(&grid, &mut Budget::short()) {
            return square;
        }
    }
}

/// n cells that meet each row, column and diagonal once. The order must be 4 or more.
pub(crate) fn spread_cells(order: usize, random: &mut Random) -> Vec<Cell> {
    let mut columns: Vec<usize> = (0..order).collect();
    loop {
        columns.shuffle(random);
        let cells: Vec<Cell> =
            columns.iter().enumerate().map(|(row, &column)| Cell::new(row, column)).collect();
        let is_met_once =
            |line: Line| cells.iter().filter(|&&cell| line.contains(cell, order)).count() == 1;
        if is_met_once(Line::Diagonal) && is_met_once(Line::AntiDiagonal) {
            return cells;
        }
    }
}
