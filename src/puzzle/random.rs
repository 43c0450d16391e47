//! Random magic squares, by annealing: any square can come out, not just turns of one.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::Random;
use super::lines::{LineSet, MAX_LINES};
use crate::square::{Cell, Square, target};

/// How far apart in value two swapped numbers may be. Near swaps disturb the sums least.
const REACH: usize = 4;
/// The chance of accepting a swap, for each unit of error that it adds.
const TOLERANCE: f64 = 0.09;

/// `order` must be in [`super::ORDERS`].
pub(crate) fn random_square(order: usize, random: &mut Random) -> Square {
    // Every attempt has a fair chance, and a fresh start escapes a dead end.
    loop {
        if let Some(square) = anneal(order, random) {
            return square;
        }
    }
}

fn anneal(order: usize, random: &mut Random) -> Option<Square> {
    let count = order * order;
    // Where each number stands, and the lines through that cell.
    let mut places: Vec<Place> = Cell::all(order).map(|cell| Place::new(cell, order)).collect();
    places.shuffle(random);
    let mut excess = [0; MAX_LINES];
    excess[..2 * order + 2].fill(-target(order) as i32);
    for (value, place) in (1..).zip(&places) {
        place.add(value, &mut excess);
    }
    let mut error: i32 = excess.iter().map(|excess| excess.abs()).sum();

    for _ in 0..count * count * 40 {
        if error == 0 {
            let mut values = vec![0; count];
            (1..).zip(&places).for_each(|(value, place)| values[place.index] = value);
            return Some(Square::from_fn(order, |cell| values[cell.index(order)]));
        }
        let step = random.random_range(1..=REACH);
        let low = random.random_range(0..count - step);
        let (rising, falling, gain) = (places[low], places[low + step], step as i32);
        let mut changed = excess;
        let worse = rising.add(gain, &mut changed) + falling.add(-gain, &mut changed);
        if worse <= 0 || random.random::<f64>() < TOLERANCE.powi(worse) {
            places.swap(low, low + step);
            (excess, error) = (changed, error + worse);
        }
    }
    None
}

#[derive(Clone, Copy)]
struct Place {
    index: usize,
    lines: LineSet,
}

impl Place {
    fn new(cell: Cell, order: usize) -> Self {
        Self { index: cell.index(order), lines: LineSet::through(cell, order) }
    }

    /// Adds to the cell's lines, and returns how much further from the target they are in all.
    fn add(self, amount: i32, excess: &mut [i32; MAX_LINES]) -> i32 {
        let mut worse = 0;
        for line in self.lines.iter() {
            worse += (excess[line] + amount).abs() - excess[line].abs();
            excess[line] += amount;
        }
        worse
    }
}
