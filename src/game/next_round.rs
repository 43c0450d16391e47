//! A kind of round, with all that its questions would ask.

use super::Round;
use crate::task::Recipe;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setup {
    Entry { order: usize },
    Preset,
    Solve(Recipe),
    OwnSquare,
}

/// What may follow a round or a lesson.
pub(super) struct Ending {
    pub another: Setup,
    /// An entered square that was not magic.
    pub lost: Option<Round>,
}

impl From<Setup> for Ending {
    fn from(another: Setup) -> Self {
        Self { another, lost: None }
    }
}
