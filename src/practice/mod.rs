//! Exercises: squares of any numbers to fill in, made for practice or brought as homework.

mod exercise;
pub(crate) mod generate;
pub(crate) mod id;
mod number_kind;
mod solvability;
mod sum_range;

pub(crate) use exercise::{Answers, Exercise, Unplayable};
pub(crate) use number_kind::Family;
pub(crate) use solvability::Prospect;
pub(crate) use sum_range::Sums;
