//! Makes full magic squares that have a given sum or hold given numbers. Most are made from a
//! "pattern", a magic square of 1 to n² whose numbers are replaced in order of size.

use rand::seq::{IndexedRandom, SliceRandom};

use crate::solve::classic::search::{self, Budget};
use crate::solve::given_numbers::{all_of_order_3, from_ranks};
use crate::solve::{Completion, Grid, Random, seeded};
use crate::square::{
    AnySquare, Cell, Checked, GivenNumbers, GoalError, Line, MAX_EXACT_ORDER, Number, Square,
    target,
};

/// Makes a magic square of the given numbers, or returns `None` if there is none. Evenly spaced
/// numbers follow `pattern`. For uneven numbers in a 3×3, `random` chooses among the possible
/// squares, and without it the first is used.
pub(crate) fn square_with_numbers(
    pattern: &Square,
    given_numbers: &GivenNumbers,
    random: Option<&mut Random>,
) -> Result<Option<AnySquare>, GoalError> {
    match given_numbers {
        GivenNumbers::Spaced { first, step, .. } => {
            let are_all_whole = first.is_whole() && step.is_whole();
            if pattern.order() > MAX_EXACT_ORDER && !are_all_whole {
                return Err(GoalError::OrderTooLarge);
            }
            Ok(Some(from_ranks(pattern, given_numbers)?))
        }
        GivenNumbers::Listed(numbers) => match pattern.order() {
            // A single number is a magic square by itself.
            1 => Ok(Some(from_ranks(pattern, given_numbers)?)),
            3 => {
                let all = all_of_order_3(numbers)?;
                Ok(random.map_or(all.first(), |random| all.choose(random)).cloned())
            }
            _ => Err(GoalError::Uneven),
        },
    }
}

/// Makes a magic square of different numbers with this sum. `pattern` must have order 3 to 9.
///
/// The numbers are consecutive multiples of a unit (1 for the sum 35, 0.1 for the sum 3.5), with at
/// most one gap below the n largest. For example, a 4×4 with the sum 35 holds 1 to 12 and 14 to 17.
/// A square with a gap cannot follow `pattern`, and is found by a search instead.
pub(crate) fn square_with_sum(
    pattern: &Square,
    sum: Number,
    random: Option<&mut Random>,
) -> Checked<AnySquare> {
    let order = pattern.order();
    let unit = if needs_thirds(order, sum)? { sum.unit().divided_by(3)? } else { sum.unit() };
    // A line needs `extra` more units than it has in the pattern. Its n cells share them equally,
    // and the remainder goes to the one cell on each line that is among the n largest.
    let extra = sum.divided_by(unit)?.minus(Number::whole(target(order)))?;
    let added_to_all = extra.divided_by(order)?.floor();
    let added_to_largest = extra.minus(added_to_all.times(order)?)?;
    // `ranks` is a square of 1 to n² that says where the smallest number goes, where the second
    // smallest goes, and so on.
    let ranks = if added_to_largest == Number::ZERO {
        pattern.clone()
    } else if let Some(random) = random {
        with_largest_spread(order, random)
    } else {
        // A fixed seed makes the same order and sum always give the same square.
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

/// Returns whether a square with this sum needs thirds of the sum's unit. The centre of a 3×3 is a
/// third of the sum, so the sum 10 needs thirds and the sum 12 does not.
pub(crate) fn needs_thirds(order: usize, sum: Number) -> Checked<bool> {
    Ok(order == 3 && !sum.divided_by(3)?.divided_by(sum.unit())?.is_whole())
}

/// Makes a random magic square of 1 to n² in which each line holds exactly one of the n largest
/// numbers. Adding the same amount to those numbers keeps it magic. The order must be 4 to 9.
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

/// Picks n random cells so that each row, column and diagonal holds exactly one of them. The order
/// must be 4 or more.
fn spread_cells(order: usize, random: &mut Random) -> Vec<Cell> {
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
