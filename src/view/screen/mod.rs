//! Frames, the board, the turtle and whole pages.

pub(crate) mod board;
mod braille;
pub(super) mod frame;
mod legend;
pub(crate) mod outcome;
mod panel;
mod playfield;
pub(crate) mod remark;
pub(crate) mod scores;
pub(super) mod stage;
pub(crate) mod state;
pub(super) mod turtle;
