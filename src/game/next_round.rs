//! A kind of round, with all that its questions would ask.

use super::Round;
use crate::task::Recipe;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NextRound {
    Entry { order: usize },
    Preset,
    Task(Recipe),
    OwnSquare,
}

/// What may follow a round or a lesson.
pub(super) struct RoundEnd {
    pub another: NextRound,
    /// An entered square that was not magic.
    pub lost: Option<Round>,
}

impl From<NextRound> for RoundEnd {
    fn from(another: NextRound) -> Self {
        Self { another, lost: None }
    }
}
