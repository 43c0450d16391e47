//! The third stage: finds one square among the rows, and picks the best of the possible readings.

pub(super) mod body;
pub(super) mod plain_table;
pub(super) mod rank;
pub(super) mod shape;
pub(super) mod table;
pub(super) mod totals;
pub(super) mod trim;
