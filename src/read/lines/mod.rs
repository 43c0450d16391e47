//! The second stage: groups tokens into rows of cells, and tells what kind of line each line is.

pub(super) mod brackets;
pub(super) mod line;
pub(super) mod plain;
pub(super) mod rows;
