//! The questions that the game asks. Their wording is in `view/dialogue.rs`.

use crate::puzzle::NumberKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Prompt {
    Menu,
    Size,
    /// The next number of a square that is being entered.
    Value,
    /// A famous square to judge, or a whole square typed as a list.
    Preset,
    /// Another line of a list whose brackets are still open.
    RestOfList,
    /// The difficulty of a puzzle.
    Level,
    /// A move in a puzzle.
    Move,
    LessonMove,
    /// The first question of practice (option 7): a kind of number, or a homework square.
    NumberKind,
    PracticeSize(NumberKind),
    /// Another row of a homework square.
    NextRow,
    /// The sum or the numbers to use, for a homework square with many answers.
    Sum,
    /// The value of a letter in a homework square with expressions.
    Letter(char),
    PracticeMove,
    /// A move in a square that the player typed in, where the sum can be given too.
    HomeworkMove,
    /// The answer to a question of "Start here".
    Answer,
    PlayAgain,
}

impl Prompt {
    /// Whether cells from a spreadsheet may be pasted at this prompt.
    pub fn takes_a_table(self) -> bool {
        matches!(self, Self::Preset | Self::RestOfList | Self::NumberKind | Self::NextRow)
    }
}
