//! The questions that the game asks.

use crate::practice::NumberKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Prompt {
    Menu,
    Size,
    Value,
    Preset,
    RestOfList,
    Level,
    Move,
    LessonMove,
    NumberKind,
    PracticeSize(NumberKind),
    NextRow,
    Sum,
    PracticeMove,
    Answer,
    PlayAgain,
}

impl Prompt {
    /// Whether cells from a spreadsheet may be pasted there.
    pub fn takes_a_table(self) -> bool {
        matches!(self, Self::Preset | Self::RestOfList | Self::NumberKind | Self::NextRow)
    }
}
