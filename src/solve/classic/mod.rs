//! Solves squares of the numbers 1 to n².
//!
//! There are two solvers. [`level_rules`] reasons as a person would and may get stuck, and
//! [`RankedGrid`] explains what it finds. [`search`] guesses and backtracks.

pub(crate) mod deduction;
mod explanation;
mod grid;
pub(crate) mod level_rules;
mod number_set;
mod random;
pub(crate) mod search;

pub(crate) use explanation::RankedGrid;
pub use grid::{Grid, GridError};
pub(crate) use grid::{LineGap, ORDERS};
use number_set::NumberSet;
pub(crate) use random::{Random, random_square, seeded};
pub use search::Completion;
