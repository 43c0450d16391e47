//! Completes partly filled squares, and explains how.
//!
//! A *clue* is a number that is given, and a *blank* is an empty cell. `classic` works on the
//! numbers 1 to n², and `algebra` on any numbers. `given_numbers` brings a list of numbers to one
//! of the two. Each has rules that reason as a person would and give a [`Step`], and a method that
//! finds answers which a person could not.
//!
//! A `Question` is a square that the user brings, and `solution` answers it.

pub(crate) mod algebra;
mod any_grid;
pub(crate) mod classic;
pub(crate) mod given_numbers;
mod level;
mod note;
pub(crate) mod question;
pub(crate) mod result;
pub(crate) mod solution;
pub(crate) mod step;

pub(crate) use algebra::{GeneralSolution, Givens};
pub(crate) use any_grid::AnyGrid;
pub use classic::{Completion, Grid, GridError};
pub(crate) use classic::{ORDERS, Random, random_square, seeded};
pub use level::Level;
pub(crate) use note::QuestionNote;
pub(crate) use question::Question;
pub(crate) use result::{Obstacle, SolveResult, Uniqueness};
pub(crate) use step::Step;
