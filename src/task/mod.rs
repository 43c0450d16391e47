//! Something to solve, whatever its numbers. The round, the saves and the worksheet take either kind.

pub(crate) mod question;
mod recipe;
mod sheet;
pub(crate) mod solve;

use std::str::FromStr;

pub(crate) use recipe::Recipe;

use crate::algebra::AnyGrid;
use crate::practice::Exercise;
use crate::practice::id::{self, PracticeIdError};
use crate::puzzle::{IdError, Level, Puzzle};
use crate::square::{AnySquare, Goal, Number};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    /// With 1 to n².
    Puzzle(Puzzle),
    Practice(Exercise),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum TaskIdError {
    #[error(transparent)]
    Puzzle(#[from] IdError),
    #[error(transparent)]
    Practice(#[from] PracticeIdError),
}

impl Task {
    /// Whether the text starts as an ID does, and is not the name of a file with an ending.
    pub fn could_be_id(text: &str) -> bool {
        let has_extension = text
            .rsplit_once('.')
            .is_some_and(|(_, extension)| extension.starts_with(char::is_alphabetic));
        !has_extension
            && (matches!(text.as_bytes(), [b'0'..=b'9', b'-', ..]) || id::decode(text).is_some())
    }

    pub fn id(&self) -> String {
        match self {
            Self::Puzzle(puzzle) => puzzle.id(),
            Self::Practice(exercise) => id::encode(exercise),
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

    pub fn sum(&self) -> Number {
        match self {
            Self::Puzzle(puzzle) => puzzle.clues().target().into(),
            Self::Practice(exercise) => exercise.sum,
        }
    }

    pub fn shown_sum(&self) -> Option<Number> {
        match self {
            Self::Puzzle(_) => Some(self.sum()),
            Self::Practice(exercise) => exercise.shown_sum(),
        }
    }

    /// What its solution meets, as far as the player is told.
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
        Ok(match id::decode(text) {
            Some(exercise) => Self::Practice(exercise?),
            None => Self::Puzzle(text.parse()?),
        })
    }
}
