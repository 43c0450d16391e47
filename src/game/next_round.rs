//! What "Play again?" can offer after a round or a lesson.

use super::Round;
use crate::task::Recipe;

/// The round that the answer "another" starts, with the choices that need not be asked for again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NextRound {
    Entry {
        order: usize,
    },
    Preset,
    Task(Recipe),
    /// Practice (option 7) from its first question, after a square from the player's own homework.
    OwnSquare,
}

/// The choices that a finished round or lesson leaves for "Play again?".
pub(super) struct RoundEnd {
    pub another: NextRound,
    /// The round of an entered square that was not magic, which the player may fix.
    pub lost: Option<Round>,
}

impl From<NextRound> for RoundEnd {
    fn from(another: NextRound) -> Self {
        Self { another, lost: None }
    }
}
