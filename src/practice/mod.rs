//! Exercises: squares of any numbers for the player to fill in. An exercise is either generated for
//! practice or typed in by the player as homework.

mod exercise;
pub(crate) mod generate;
pub(crate) mod id;
mod number_kind;
mod solvability;
mod sum_range;

pub(crate) use exercise::{Exercise, Unplayable, WinRule};
pub(crate) use number_kind::NumberKind;
pub(crate) use solvability::Solvability;
pub(crate) use sum_range::SumRange;
