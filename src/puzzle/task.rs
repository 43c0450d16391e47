//! Tasks, and the ways to ask for them.
//!
//! A task is a square with blanks to fill, together with an answer. It is either a puzzle, which
//! uses 1 to n², or a practice exercise, which may use any numbers. Rounds, saves and worksheets
//! take a [`Task`], so that they work with both.
//!
//! A [`Recipe`] says what kind of task to make, and `sheet` makes tasks from it. A `Question` is a
//! square that the user brings, and `solve` answers it.

use std::str::FromStr;

use super::Exercise;
use super::practice_id::{self, PracticeIdError};
use crate::puzzle::{IdError, Puzzle};
use crate::solve::{AnyGrid, Level};
use crate::square::{AnySquare, Goal, Number};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    /// A square to complete with the numbers 1 to n².
    Puzzle(Puzzle),
    /// A square of any numbers, which the program made or the player typed in.
    Practice(Exercise),
}

/// Why a text is not the ID of a task.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum TaskIdError {
    #[error(transparent)]
    Puzzle(#[from] IdError),
    #[error(transparent)]
    Practice(#[from] PracticeIdError),
}

impl Task {
    /// Whether the text looks more like an ID than a file name, even if it is not a valid ID. It
    /// must start as a puzzle ID does, with a digit and a hyphen, or as a practice ID does. It must
    /// not have a file extension, so `3-squares.txt` does not count. Nor does a square that starts
    /// with `7-k` or `4-1/2`, which has marks between its cells.
    pub fn could_be_id(text: &str) -> bool {
        let has_extension = text
            .rsplit_once('.')
            .is_some_and(|(_, extension)| extension.starts_with(char::is_alphabetic));
        let has_cells = text.trim().contains(|c: char| c.is_whitespace() || ",;/|&".contains(c));
        let starts_as_id = matches!(text.as_bytes(), [b'0'..=b'9', b'-', ..]);
        !has_extension && (starts_as_id && !has_cells || practice_id::decode(text).is_some())
    }

    /// The text that identifies this task. Parsing it gives the task back.
    pub fn id(&self) -> String {
        match self {
            Self::Puzzle(puzzle) => puzzle.id(),
            Self::Practice(exercise) => practice_id::encode(exercise),
        }
    }

    pub fn order(&self) -> usize {
        match self {
            Self::Puzzle(puzzle) => puzzle.clues().order(),
            Self::Practice(exercise) => exercise.clues.order(),
        }
    }

    pub fn level(&self) -> Level {
        match self {
            Self::Puzzle(puzzle) => puzzle.level(),
            Self::Practice(exercise) => exercise.level,
        }
    }

    pub fn clues(&self) -> AnyGrid {
        match self {
            Self::Puzzle(puzzle) => puzzle.clues().into(),
            Self::Practice(exercise) => exercise.clues.clone(),
        }
    }

    pub fn solution(&self) -> AnySquare {
        match self {
            Self::Puzzle(puzzle) => AnySquare::Whole(puzzle.solution().clone()),
            Self::Practice(exercise) => exercise.solution.clone(),
        }
    }

    /// The sum of every line in the solution, even if the player is not told it.
    pub fn sum(&self) -> Number {
        match self {
            Self::Puzzle(puzzle) => puzzle.clues().target().into(),
            Self::Practice(exercise) => exercise.sum,
        }
    }

    /// The sum that the player is told, or `None` if the player has to find it.
    pub fn shown_sum(&self) -> Option<Number> {
        match self {
            Self::Puzzle(_) => Some(self.sum()),
            Self::Practice(exercise) => exercise.shown_sum(),
        }
    }

    /// The conditions that the player is told an answer must meet.
    pub fn goal(&self) -> Goal {
        match self {
            Self::Puzzle(_) => Goal::Classic,
            Self::Practice(exercise) => exercise.goal(),
        }
    }
}

impl FromStr for Task {
    type Err = TaskIdError;

    fn from_str(text: &str) -> Result<Self, TaskIdError> {
        Ok(match practice_id::decode(text) {
            Some(exercise) => Self::Practice(exercise?),
            None => Self::Puzzle(text.parse()?),
        })
    }
}
