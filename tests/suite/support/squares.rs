//! Random magic squares, for tests that need many different ones.

use magic_square::Square;
use rand::RngExt;
use rand_pcg::Pcg64Mcg;

use super::{rows, run};

/// The cells of a random magic square, each multiplied by one small number and increased by
/// another. For example, 1 to 9 may become 7, 9, 11 and so on.
pub fn random_square(order: usize, random: &mut Pcg64Mcg) -> Vec<i32> {
    let made: Square = run(&format!("make {order} --random --seed {}", random.random::<u32>()), "")
        .out
        .parse()
        .unwrap();
    let (step, raise) = (random.random_range(1..=3), random.random_range(0..9));
    rows(&made).concat().iter().map(|value| step * value + raise).collect()
}
