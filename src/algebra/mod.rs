//! Squares of any numbers: reasoning about them, solving them, and making exercises of them.

mod elimination;
mod example;
mod exercise;
mod family;
mod generate;
mod grid;
mod id;
mod make;
mod recipe;
pub(crate) mod rules;
pub(crate) mod solve;
mod stocked;
mod task;
#[cfg(test)]
mod tests;

pub(crate) use exercise::{Exercise, Unplayable};
pub(crate) use family::Family;
pub(crate) use grid::AnyGrid;
pub(crate) use make::{needs_thirds, with_numbers, with_sum};
pub(crate) use recipe::Recipe;
pub(crate) use task::Task;
