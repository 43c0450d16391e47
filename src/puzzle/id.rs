//! The ID of a puzzle, which has one spelling for 1 to n² and another for any numbers.

use std::str::FromStr;

use super::practice_id::{self, PracticeIdError};
use super::{ClassicPuzzle, IdError, Origin, Puzzle, classic_id};

/// Why a text is not the ID of a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum PuzzleIdError {
    #[error(transparent)]
    Classic(#[from] IdError),
    #[error(transparent)]
    Practice(#[from] PracticeIdError),
}

impl Puzzle {
    /// Whether the text looks more like an ID than a file name, even if it is not a valid ID. It
    /// must start as a classic ID does, with a digit and a hyphen, or as a practice ID does. It
    /// must not have a file extension, so `3-squares.txt` does not count. Nor does a square that
    /// starts with `7-k` or `4-1/2`, which has marks between its cells.
    pub fn could_be_id(text: &str) -> bool {
        let has_extension = text
            .rsplit_once('.')
            .is_some_and(|(_, extension)| extension.starts_with(char::is_alphabetic));
        let has_cells = text.trim().contains(|c: char| c.is_whitespace() || ",;/|&".contains(c));
        let starts_as_id = matches!(text.as_bytes(), [b'0'..=b'9', b'-', ..]);
        !has_extension && (starts_as_id && !has_cells || practice_id::decode(text).is_some())
    }

    /// The text that identifies this puzzle. Parsing it gives the puzzle back.
    pub fn id(&self) -> String {
        if self.origin == Origin::Classic {
            return classic_id::encode(&self.clues);
        }
        practice_id::encode(self)
    }
}

impl FromStr for Puzzle {
    type Err = PuzzleIdError;

    fn from_str(text: &str) -> Result<Self, PuzzleIdError> {
        if let Some(puzzle) = practice_id::decode(text) {
            return Ok(puzzle?);
        }
        let ClassicPuzzle { clues, solution, level } = classic_id::decode(text)?;
        Ok(Self::classic(&clues, solution, level))
    }
}
