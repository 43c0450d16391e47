//! What the pupils were given. The code that finds their answers sees only this, and never the
//! solution.

use crate::read::MarkBeforeThreeDigits;
use crate::solve::AnyGrid;

/// One puzzle as it was set.
pub(super) struct SetPuzzle {
    pub clues: AnyGrid,
    /// Whether a pupil's `1,200` means 1200 or 1.2.
    pub mark: MarkBeforeThreeDigits,
}

/// How many of a puzzle's clues an answer has copied, and how many it has replaced.
#[derive(Clone, Copy, Default)]
pub(super) struct CopiedClues {
    pub kept: usize,
    pub changed: usize,
}

impl SetPuzzle {
    pub fn order(&self) -> usize {
        self.clues.order()
    }

    pub fn copied_clues(&self, answer: &AnyGrid) -> CopiedClues {
        let mut copied = CopiedClues::default();
        for pair in self.clues.cells().iter().zip(answer.cells()) {
            match pair {
                (Some(clue), Some(value)) if clue == value => copied.kept += 1,
                (Some(_), Some(_)) => copied.changed += 1,
                _ => {}
            }
        }
        copied
    }
}
