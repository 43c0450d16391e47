//! Whole pages: the end of a round, the scores, and the stages of a lesson.

pub(crate) mod lesson_page;
pub(crate) mod outcome;
pub(crate) mod scores;
