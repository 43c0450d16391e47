//! What a board shows: a round or a lesson.

use super::lesson::Lesson;
use super::{Prompt, Round, RoundKind};
use crate::puzzle::{Grid, Level};
use crate::square::Cell;
use crate::square::construction::is_on_cross;

/// A square that is being filled.
#[derive(Clone, Copy)]
pub(crate) enum Scene<'a> {
    Round(&'a Round),
    Lesson(&'a Lesson),
}

impl<'a> Scene<'a> {
    pub fn grid(self) -> &'a Grid {
        match self {
            Self::Round(round) => round.grid(),
            Self::Lesson(lesson) => lesson.grid(),
        }
    }

    /// Whether this is option 1, where the square is the player's own.
    pub fn is_entering(self) -> bool {
        matches!(self, Self::Round(round) if matches!(round.kind(), RoundKind::Entry | RoundKind::Fix))
    }

    /// Whether the cell is on one of a lesson's crosses.
    pub fn is_crossed(self, cell: Cell) -> bool {
        matches!(self, Self::Lesson(lesson) if lesson.has_crosses() && is_on_cross(cell))
    }

    /// Whether what the open lines need is shown unasked. In a small easy puzzle it is the answer.
    pub fn starts_with_needs(self) -> bool {
        match self {
            Self::Round(round) => round
                .puzzle()
                .is_none_or(|puzzle| puzzle.level() != Level::Easy || self.grid().order() > 4),
            Self::Lesson(_) => false,
        }
    }

    pub fn prompt(self) -> Prompt {
        if self.is_entering() { Prompt::Value } else { Prompt::Move }
    }
}
