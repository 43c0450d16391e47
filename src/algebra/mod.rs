//! Squares of any numbers: reasoning about them, solving them, and making them.

mod elimination;
mod example;
mod grid;
mod make;
pub(crate) mod rules;
pub(crate) mod solve;
mod stocked;
#[cfg(test)]
mod tests;

pub(crate) use grid::AnyGrid;
pub(crate) use make::{with_numbers, with_sum};
