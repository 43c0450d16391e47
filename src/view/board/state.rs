//! The state of the board that is not part of the round, such as the cursor and the text being
//! typed. It is not saved, and is not in the undo history.

use crate::round::{Cursor, NeedsDisplay, Round, RoundKind};

/// A reply to the last key that was pressed. The next key clears it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum KeyNotice {
    /// Asks for `!` to be pressed again, because revealing the solution counts as a loss.
    ConfirmReveal,
    /// Says what to type to leave the round or the game.
    HowToLeave,
}

/// What the keys change on a board without making a move.
#[derive(Clone, Debug, Default)]
pub(crate) struct BoardState {
    /// The cell in focus, and what a typed number is for.
    pub cursor: Cursor,
    /// The text of the answer line, which is where the player types numbers and commands.
    pub line: String,
    /// Whether each row, column and diagonal that still has a blank is labelled with what it needs
    /// to reach the sum, or with its total so far if the sum is hidden.
    pub needs: NeedsDisplay,
    pub notice: Option<KeyNotice>,
}

/// Whether a number is placed as soon as it is complete. That is so in a puzzle of 1 to n², where
/// no number has more than two digits.
pub(crate) fn places_without_enter(round: &Round) -> bool {
    round.puzzle().is_some() && !round.allows_any_number()
}

/// The key that starts and stops pencilling, if the round has notes. Among decimals and fractions
/// it is `#`, because there `.` may start a number.
pub(crate) fn notes_key(round: &Round) -> Option<char> {
    match round.kind() {
        RoundKind::Lesson => None,
        _ if round.is_in_whole_numbers() => Some('.'),
        _ => Some('#'),
    }
}

impl BoardState {
    /// Returns the digit on the answer line, if it may be the start of a two-digit number. A puzzle
    /// places a number without Enter as soon as it is complete, so a lone digit that is still on
    /// the line is waiting for a second.
    pub fn waiting_digit(&self, round: &Round) -> Option<u32> {
        if !places_without_enter(round) || self.line.len() != 1 {
            return None;
        }
        self.line.chars().next()?.to_digit(10)
    }
}
