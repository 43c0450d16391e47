//! Solves and makes magic squares of any numbers, including negative numbers, decimals and
//! fractions. Squares of 1 to n² are handled by `classic`.
//!
//! There are two solvers. `elimination` treats the lines as simultaneous equations and finds every
//! answer at once. `rules` and `letters` work one step at a time, as a person would, so that the
//! steps can be explained.

pub(crate) mod answer;
mod elimination;
pub(crate) mod example;
mod example_search;
pub(crate) mod letter_plan;
pub(crate) mod letters;
pub(crate) mod make;
pub(crate) mod rules;
#[cfg(test)]
mod tests;

pub(crate) use answer::solve_by_elimination;
pub(crate) use elimination::{GeneralSolution, Givens, clashing_lines};
pub(crate) use example::Repeats;
pub(crate) use make::{needs_thirds, square_with_numbers, square_with_sum};
