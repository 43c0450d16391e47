//! The part of a board that is no part of the round: it is neither undone nor saved.

use crate::game::Needs;
use crate::square::Cell;

/// What the keys have started, and not yet finished.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Pending {
    #[default]
    Nothing,
    /// The first digit of what may be two.
    Digit(u8),
    /// Revealing loses a puzzle, so it takes the key twice.
    Reveal,
    /// Text was pasted where only keys count.
    Paste,
}

/// What the keys change on a board without making a move.
#[derive(Clone, Debug, Default)]
pub(crate) struct BoardState {
    pub cursor: Cell,
    pub pending: Pending,
    /// What has been typed on the answer line, if the board has one.
    pub answer: Option<String>,
    pub needs: Needs,
    /// Digits make notes.
    pub is_pencilling: bool,
}
