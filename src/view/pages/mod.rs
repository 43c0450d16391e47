//! Whole pages: the end of a round, the scores, and the stages of a lesson.

pub(super) mod lesson_page;
pub(super) mod menu;
pub(crate) mod outcome;
pub(crate) mod scores;
