//! Verdicts, moves, hints and lessons in words.

mod advice;
mod candidates;
pub(crate) mod comparison;
pub(crate) mod discovery;
pub(crate) mod event;
mod first_hint;
pub(crate) mod lesson;
pub(crate) mod refusal;
pub(crate) mod solution;
pub(crate) mod step;
pub(crate) mod verdict;

mod fraction_style;
