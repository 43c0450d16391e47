//! Solves and makes magic squares of any numbers, including negative numbers, decimals and
//! fractions. Squares of 1 to n² are handled by `puzzle`.
//!
//! There are two solvers. `elimination` treats the lines as simultaneous equations and finds every
//! answer at once. `rules` and `letters` work one step at a time, as a person would, so that the
//! steps can be explained.

mod elimination;
pub(crate) mod example;
pub(crate) mod given_numbers;
mod grid;
pub(crate) mod letter_equation;
pub(crate) mod letter_plan;
pub(crate) mod letters;
pub(crate) mod make;
pub(crate) mod positive;
pub(crate) mod result;
pub(crate) mod rules;
pub(crate) mod solve;
#[cfg(test)]
mod tests;

pub(crate) use elimination::{GeneralSolution, Givens};
pub(crate) use grid::AnyGrid;
pub(crate) use make::{needs_thirds, square_with_numbers, square_with_sum};
pub(crate) use result::{Obstacle, SolveResult, Uniqueness};
pub(crate) use solve::solve_by_elimination;
