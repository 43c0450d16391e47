//! Frames, the board, the turtle and whole pages.

pub(crate) mod board;
mod braille;
pub(super) mod frame;
pub(crate) mod hand;
mod legend;
pub(crate) mod outcome;
mod panel;
mod playfield;
pub(crate) mod remark;
pub(crate) mod scores;
pub(super) mod stage;
pub(super) mod turtle;
