//! The kinds of round: entering a square, solving a puzzle, and following a lesson.

use crate::puzzle::Puzzle;

/// The kind of a round decides which values it accepts, when it is over, and what a hint is.
#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "there is only one round at a time")]
pub(crate) enum RoundKind {
    /// The player enters a square of 1 to n², with no clues.
    Entry(EntryKind),
    /// The player fills the blanks of a puzzle, until the square is right.
    Puzzle(Puzzle),
    /// The player places 1 to n² in turn, each where a construction method puts it.
    Lesson,
}

/// The three ways in which a player comes to enter a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EntryKind {
    /// A new square that the player enters. The round is over when it is full, magic or not.
    New,
    /// The 3×3 square that ends the beginner's menu entry "Start here". A move after which it
    /// cannot become magic is refused.
    FirstSquare,
    /// A second try at a square that was not magic. The round is over when it is magic.
    Fix,
}
