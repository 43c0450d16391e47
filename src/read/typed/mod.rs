//! Reads what is typed at a prompt or as an argument: a few numbers, or one row of a square.

pub(super) mod answer;
pub(super) mod list;
pub(super) mod rows;
pub(super) mod size;
pub(super) mod stated_sum;
