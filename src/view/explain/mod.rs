//! Verdicts, moves, hints and lessons in words.

mod advice;
mod candidates;
pub(crate) mod comparison;
pub(crate) mod discovery;
pub(crate) mod event;
pub(crate) mod lesson;
mod pointer;
pub(crate) mod refusal;
pub(crate) mod solution;
pub(crate) mod step;
pub(crate) mod verdict;

mod working;
