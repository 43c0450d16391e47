//! Makes random magic squares by simulated annealing, at a fixed temperature.
//!
//! It shuffles 1 to n² and then swaps pairs of numbers until every line has the target sum. A
//! line's *excess* is its sum minus the target, and the *error* is the total of the absolute
//! excesses. Any magic square can result, not only the rotations and reflections of one.

use std::array::from_fn;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::grid::MAX_LINES;
use crate::square::{Cell, Square, target};

/// The random number generator. The algorithm is named here so that what a seed gives does not
/// depend on the default of the `rand` crate.
pub(crate) type Random = rand_pcg::Pcg64Mcg;

pub(crate) fn seeded(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}

/// The largest difference between two numbers that are swapped. A small difference disturbs the
/// sums least.
const MAX_SWAP_DIFFERENCE: usize = 4;
/// The chance of accepting a swap that adds 1 to the error. For a swap that adds k, the chance is
/// this number to the power k.
const ACCEPT_CHANCE: f64 = 0.09;
/// The most that one swap can add to the error: it changes two cells, each on at most four lines.
const MOST_ADDED_ERROR: usize = 2 * 4 * MAX_SWAP_DIFFERENCE;

/// An attempt gives up after this many swaps, times the square of the number of cells.
const SWAP_LIMIT_FACTOR: usize = 40;

/// Makes a random magic square. `order` must be in [`super::ORDERS`].
pub(crate) fn random_square(order: usize, random: &mut Random) -> Square {
    // An attempt can get stuck near a square that is almost magic, so a failed one starts afresh.
    loop {
        if let Some(square) = anneal(order, random) {
            return square;
        }
    }
}

/// One number for each line. The length is fixed so that the compiler can add two of these arrays
/// with vector instructions.
type PerLine = [i16; MAX_LINES];

/// Makes one attempt from a new shuffle. Returns `None` if it runs out of swaps.
fn anneal(order: usize, random: &mut Random) -> Option<Square> {
    let count = order * order;
    let lines_of_cell: Vec<PerLine> =
        Cell::all(order).map(|cell| ones_at_lines(cell, order)).collect();
    // `places[i]` is the index of the cell that holds the number i + 1.
    let mut places: Vec<usize> = (0..count).collect();
    places.shuffle(random);
    let mut excess: PerLine = [0; MAX_LINES];
    excess[..2 * order + 2].fill(-target(order) as i16);
    for (value, &place) in (1..).zip(&places) {
        excess = from_fn(|line| excess[line] + value * lines_of_cell[place][line]);
    }
    let mut error = total_error(&excess);
    let chances: [f64; MOST_ADDED_ERROR + 1] =
        from_fn(|added_error| ACCEPT_CHANCE.powi(added_error as i32));

    for _ in 0..count * count * SWAP_LIMIT_FACTOR {
        if error == 0 {
            let mut values = vec![0; count];
            for (value, &place) in (1..).zip(&places) {
                values[place] = value;
            }
            return Some(Square::from_values(order, values));
        }
        let step = random.random_range(1..=MAX_SWAP_DIFFERENCE);
        let low = random.random_range(0..count - step);
        // The cell of the lower number gains `step`, and the cell of the higher number loses it.
        let (rising, falling) = (&lines_of_cell[places[low]], &lines_of_cell[places[low + step]]);
        let changed = excess_after_swap(&excess, rising, falling, step as i16);
        let added_error = total_error(&changed) - error;
        if added_error <= 0 || random.random::<f64>() < chances[added_error as usize] {
            places.swap(low, low + step);
            (excess, error) = (changed, error + added_error);
        }
    }
    None
}

/// An array with 1 for each line through the cell, and 0 for the other lines.
fn ones_at_lines(cell: Cell, order: usize) -> PerLine {
    let mut ones = [0; MAX_LINES];
    cell.lines(order).for_each(|line| ones[line.index(order)] = 1);
    ones
}

/// How far each line is above the target once the lines in `rising` have gained `step` and the
/// lines in `falling` have lost it.
///
/// No value here or in [`total_error`] comes near the limits of an `i16`. The arithmetic is
/// wrapping only because overflow checks would make this loop several times slower in the tests.
#[inline(always)]
fn excess_after_swap(excess: &PerLine, rising: &PerLine, falling: &PerLine, step: i16) -> PerLine {
    let mut changed = *excess;
    for line in 0..MAX_LINES {
        let direction = rising[line].wrapping_sub(falling[line]);
        changed[line] = changed[line].wrapping_add(step.wrapping_mul(direction));
    }
    changed
}

/// Adds up how far each line is from the target.
fn total_error(excess: &PerLine) -> i16 {
    let mut total: i16 = 0;
    for line in excess {
        total = total.wrapping_add(line.wrapping_abs());
    }
    total
}
