//! Turns the fields of a table into numbers, blanks and expressions.

pub(super) mod expression;
pub(super) mod number;
