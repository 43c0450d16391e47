//! What "Play again?" can offer after a round or a lesson.

use crate::puzzle::Recipe;
use crate::round::Round;

/// The round that the answer "another" starts, with the choices that need not be asked for again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NextRound {
    /// An empty square for the player to fill, with `order` cells on each side.
    Entry { order: usize },
    /// The player picks another famous square, or types a list of numbers, to be judged.
    Preset,
    /// A new puzzle, generated with these settings.
    Puzzle(Recipe),
    /// The menu entry "Homework and practice" from its first question. It follows a square from the
    /// player's own homework.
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
