//! Verdicts, moves, hints and lessons in words.

mod advice;
mod candidates;
pub(super) mod comparison;
pub(super) mod discovery;
pub(super) mod event;
pub(super) mod lesson;
mod pointer;
pub(super) mod refusal;
pub(crate) mod solution;
pub(super) mod step;
pub(super) mod verdict;

mod working;
