//! Turns the results of the game and the solvers into English: verdicts, moves, hints, refusals and
//! lessons. Most functions here return a `Text`, which is a list of lines to show.

mod advice;
mod candidates;
pub(crate) mod comparison;
pub(crate) mod event;
mod first_hint;
mod fraction_style;
pub(crate) mod lesson;
mod nudge;
pub(crate) mod refusal;
pub(crate) mod solution;
pub(crate) mod step;
pub(crate) mod verdict;
