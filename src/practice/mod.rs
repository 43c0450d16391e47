//! Exercises: squares of any numbers to fill in, made for practice or brought as homework.

mod exercise;
mod family;
pub(crate) mod generate;
pub(crate) mod id;
mod prospect;
mod sums;

pub(crate) use exercise::{Answers, Exercise, Unplayable};
pub(crate) use family::Family;
pub(crate) use prospect::Prospect;
pub(crate) use sums::Sums;
