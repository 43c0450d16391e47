//! The second stage: groups tokens into rows of cells, and tells what kind of line each line is.

pub(super) mod brackets;
pub(super) mod cells;
pub(super) mod classify;
pub(super) mod features;
pub(super) mod plain_row;
pub(super) mod rows;
pub(super) mod text_line;
