//! Verdicts, moves, hints and lessons in words.

mod advice;
pub(super) mod deduction;
pub(super) mod discovery;
pub(super) mod event;
pub(super) mod inference;
pub(super) mod lesson;
pub(super) mod refusal;
pub(crate) mod solution;
pub(super) mod verdict;
