//! What a board shows: a round or a lesson.

use super::lesson::Lesson;
use super::{Prompt, Round, RoundKind};
use crate::algebra::AnyGrid;
use crate::puzzle::Level;
use crate::question::Task;
use crate::square::construction::is_on_cross;
use crate::square::{Cell, Line, Number, target};

/// A square that is being filled.
#[derive(Clone, Copy)]
pub(crate) enum Scene<'a> {
    Round(&'a Round),
    Lesson(&'a Lesson),
}

/// What the player may see of how a line stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    /// `sum` is left out while the right one is hidden.
    Full {
        is_right: bool,
        sum: Option<Number>,
        excess: Option<Number>,
    },
    /// `is_hopeless` if the numbers that are allowed cannot be so small.
    Needs {
        need: Number,
        is_hopeless: bool,
    },
    /// While the sum is hidden, what an open line has so far.
    Has(Number),
    Unsaid,
}

impl<'a> Scene<'a> {
    pub fn grid(self) -> &'a AnyGrid {
        match self {
            Self::Round(round) => round.grid(),
            Self::Lesson(lesson) => lesson.grid(),
        }
    }

    pub fn round(self) -> Option<&'a Round> {
        if let Self::Round(round) = self { Some(round) } else { None }
    }

    pub fn task(self) -> Option<&'a Task> {
        self.round()?.task()
    }

    /// What each line must add up to, unless that is hidden.
    pub fn sum(self) -> Option<Number> {
        self.round().map_or(Some(Number::whole(target(self.grid().order()))), Round::sum)
    }

    /// Whether this is option 1, where the square is the player's own.
    pub fn is_entering(self) -> bool {
        match self.round().map(Round::kind) {
            Some(RoundKind::Entry | RoundKind::FirstSquare | RoundKind::Fix) => true,
            Some(RoundKind::Solve(_)) | None => false,
        }
    }

    pub fn is_first_square(self) -> bool {
        matches!(self.round().map(Round::kind), Some(RoundKind::FirstSquare))
    }

    pub fn is_practice(self) -> bool {
        matches!(self.task(), Some(Task::Practice(_)))
    }

    /// Candidates make sense only where the numbers are fixed.
    pub fn takes_notes(self) -> bool {
        matches!(self.task(), Some(Task::Puzzle(_)))
    }

    /// Whether the cell is on one of a lesson's crosses.
    pub fn is_crossed(self, cell: Cell) -> bool {
        matches!(self, Self::Lesson(lesson) if lesson.has_crosses() && is_on_cross(cell))
    }

    /// Whether the open lines are shown unasked. Not where that is the player's work, or the answer.
    pub fn starts_with_needs(self) -> bool {
        match self.task() {
            Some(Task::Puzzle(puzzle)) => puzzle.level() != Level::Easy || self.grid().order() > 4,
            Some(Task::Practice(_)) => false,
            None => self.is_entering(),
        }
    }

    pub fn standing(self, line: Line, shows_needs: bool) -> Standing {
        let (grid, is_practice) = (self.grid(), self.is_practice());
        let so_far = grid.sum(line).ok();
        if grid.blanks_in(line).is_empty() {
            let is_given = self
                .round()
                .is_some_and(|round| line.cells(grid.order()).all(|cell| round.is_clue(cell)));
            let excess = so_far.zip(self.sum()).and_then(|(own, sum)| own.minus(sum).ok());
            let is_right = so_far == self.task().map(Task::sum).or(self.sum());
            let is_shown = !(is_practice && is_given) || shows_needs && self.sum().is_some();
            return if is_shown {
                Standing::Full { is_right, sum: self.sum().and(so_far), excess }
            } else {
                Standing::Unsaid
            };
        }
        let needs = |need: Number| Standing::Needs {
            need,
            is_hopeless: !is_practice && need <= Number::ZERO,
        };
        match (so_far.filter(|_| shows_needs), self.sum()) {
            (Some(so_far), Some(sum)) => sum.minus(so_far).map_or(Standing::Unsaid, needs),
            (Some(so_far), None) => Standing::Has(so_far),
            (None, _) => Standing::Unsaid,
        }
    }

    pub fn prompt(self) -> Prompt {
        match self {
            _ if self.is_entering() => Prompt::Value,
            _ if self.is_practice() => Prompt::PracticeMove,
            Self::Round(_) => Prompt::Move,
            Self::Lesson(_) => Prompt::LessonMove,
        }
    }
}
