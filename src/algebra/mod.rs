//! Squares of any numbers: reasoning about them and solving them.

pub(crate) mod answer;
mod elimination;
pub(crate) mod example;
mod grid;
pub(crate) mod letters;
pub(crate) mod make;
pub(crate) mod positive;
pub(crate) mod rules;
pub(crate) mod solve;
pub(crate) mod stocked;
#[cfg(test)]
mod tests;

pub(crate) use answer::{Answer, Obstacle, Others};
pub(crate) use elimination::{General, Known};
pub(crate) use grid::AnyGrid;
pub(crate) use make::{needs_thirds, with_numbers, with_sum};
pub(crate) use solve::by_algebra;
