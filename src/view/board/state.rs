//! The part of a board that is no part of the round: it is neither undone nor saved.

use crate::game::{Cursor, Needs, Round, RoundKind};
use crate::square::Cell;
use crate::task::Task;

/// What the last key has to say. The next key ends it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum KeyNotice {
    /// Revealing loses a puzzle, so it takes the key twice.
    ConfirmReveal,
    HowToLeave,
}

/// What a number that is typed alone is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Aim {
    #[default]
    Cell,
    Notes,
    /// A hint has asked for it.
    Sum,
}

/// What the keys change on a board without making a move.
#[derive(Clone, Debug, Default)]
pub(crate) struct BoardState {
    /// The marked cell.
    pub cursor: Cell,
    /// What has been typed on the answer line.
    pub line: String,
    pub needs: Needs,
    pub aim: Aim,
    pub notice: Option<KeyNotice>,
}

impl BoardState {
    pub fn cursor(&self) -> Cursor {
        match self.aim {
            Aim::Cell => Cursor::Cell(self.cursor),
            Aim::Notes => Cursor::Notes(self.cursor),
            Aim::Sum => Cursor::Sum,
        }
    }

    /// In a puzzle, a number needs no Enter. So a lone digit on the line is waiting for a second.
    pub fn waiting_digit(&self, round: &Round) -> Option<u32> {
        if !matches!(round.kind(), RoundKind::Task(Task::Puzzle(_))) || self.line.len() != 1 {
            return None;
        }
        self.line.chars().next()?.to_digit(10)
    }
}
