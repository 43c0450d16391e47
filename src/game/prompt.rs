//! The questions that the game asks.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Prompt {
    Menu,
    Size,
    Value,
    Preset,
    RestOfList,
    Level,
    Move,
    PlayAgain,
}
