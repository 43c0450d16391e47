//! Random magic squares, by annealing: any square can come out, not just turns of one.

use std::array::from_fn;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::lines::{LineSet, MAX_LINES};
use crate::square::{Cell, Square, target};

/// A named generator, so that a seed does not depend on rand's choice of default.
pub(crate) type Random = rand_pcg::Pcg64Mcg;

pub(crate) fn seeded(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}

/// How far apart in value two swapped numbers may be. Near swaps disturb the sums least.
const REACH: usize = 4;
/// The chance of accepting a swap, for each unit of error that it adds.
const TOLERANCE: f64 = 0.09;
/// A swap moves two cells, each on four lines at most.
const MOST_ADDED_ERROR: usize = 2 * 4 * REACH;

/// `order` must be in [`super::ORDERS`].
pub(crate) fn random_square(order: usize, random: &mut Random) -> Square {
    // Every attempt has a fair chance, and a fresh start escapes a dead end.
    loop {
        if let Some(square) = anneal(order, random) {
            return square;
        }
    }
}

/// A number for each line. Whole arrays of them add in a few vector instructions.
type PerLine = [i16; MAX_LINES];

fn anneal(order: usize, random: &mut Random) -> Option<Square> {
    let count = order * order;
    let is_on: Vec<PerLine> = Cell::all(order).map(|cell| ones_at_lines(cell, order)).collect();
    // The cell where each number stands.
    let mut places: Vec<usize> = (0..count).collect();
    places.shuffle(random);
    let mut excess: PerLine = [0; MAX_LINES];
    excess[..2 * order + 2].fill(-target(order) as i16);
    for (value, &place) in (1..).zip(&places) {
        excess = from_fn(|line| excess[line] + value * is_on[place][line]);
    }
    let mut error = total_error(&excess);
    let chances: [f64; MOST_ADDED_ERROR + 1] = from_fn(|worse| TOLERANCE.powi(worse as i32));

    for _ in 0..count * count * 40 {
        if error == 0 {
            let mut values = vec![0; count];
            (1..).zip(&places).for_each(|(value, &place)| values[place] = value);
            return Some(Square::from_fn(order, |cell| values[cell.index(order)]));
        }
        let step = random.random_range(1..=REACH);
        let low = random.random_range(0..count - step);
        let (rising, falling) = (&is_on[places[low]], &is_on[places[low + step]]);
        let changed = from_fn(|line| excess[line] + step as i16 * (rising[line] - falling[line]));
        let worse = total_error(&changed) - error;
        if worse <= 0 || random.random::<f64>() < chances[worse as usize] {
            places.swap(low, low + step);
            (excess, error) = (changed, error + worse);
        }
    }
    None
}

fn ones_at_lines(cell: Cell, order: usize) -> PerLine {
    let mut ones = [0; MAX_LINES];
    LineSet::through(cell, order).iter().for_each(|line| ones[line] = 1);
    ones
}

/// How far from the target the lines are in all.
fn total_error(excess: &PerLine) -> i16 {
    excess.iter().map(|excess| excess.abs()).sum()
}
