//! The part of a board that is no part of the round: it is neither undone nor saved.

use crate::game::{Cursor, Needs, Round, RoundKind};
use crate::task::Task;

/// What the last key has to say. The next key ends it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum KeyNotice {
    /// Revealing loses a puzzle, so it takes the key twice.
    ConfirmReveal,
    HowToLeave,
}

/// What the keys change on a board without making a move.
#[derive(Clone, Debug, Default)]
pub(crate) struct BoardState {
    /// The marked cell.
    pub cursor: Cursor,
    /// What has been typed on the answer line.
    pub line: String,
    pub needs: Needs,
    pub notice: Option<KeyNotice>,
}

impl BoardState {
    /// In a puzzle, a number needs no Enter. So a lone digit on the line is waiting for a second.
    pub fn waiting_digit(&self, round: &Round) -> Option<u32> {
        if !matches!(round.kind(), RoundKind::Task(Task::Puzzle(_))) || self.line.len() != 1 {
            return None;
        }
        self.line.chars().next()?.to_digit(10)
    }
}
