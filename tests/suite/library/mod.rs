//! The public Rust API.

mod puzzles;
mod reference_rules;
mod search;
mod squares;
