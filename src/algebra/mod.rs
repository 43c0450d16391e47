//! Squares of any numbers: reasoning about them, solving them, and making exercises of them.

mod answer;
mod elimination;
mod example;
mod exercise;
mod family;
pub(crate) mod generate;
mod grid;
pub(crate) mod id;
mod larger;
pub(crate) mod letters;
mod lucas;
mod make;
mod positive;
mod prospect;
pub(crate) mod rules;
pub(crate) mod stocked;
mod sums;
#[cfg(test)]
mod tests;

pub(crate) use answer::{Answer, Obstacle, Others, by_algebra};
pub(crate) use elimination::{General, Known};
pub(crate) use exercise::{Answers, Exercise, Unplayable};
pub(crate) use family::Family;
pub(crate) use grid::AnyGrid;
pub(crate) use make::{needs_thirds, with_numbers, with_sum};
pub(crate) use prospect::Prospect;

pub(crate) use sums::Sums;
