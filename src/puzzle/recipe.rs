//! Describes a kind of puzzle to make. The methods that make puzzles from a recipe are in
//! `sheet.rs`.

use super::{NumberKind, Origin, Puzzle, SumRange};
use crate::solve::Level;

/// The choices that a puzzle is made from, such as "an easy 3×3 with fractions".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Recipe {
    /// The kind of numbers in a practice exercise, or `None` for a puzzle of 1 to n².
    pub number_kind: Option<NumberKind>,
    pub order: usize,
    pub level: Level,
    /// The number of blanks, or `None` for as many as the level allows. Only an easy puzzle may set
    /// it.
    pub blanks: Option<usize>,
    /// The range that the magic sum must lie in. It applies only to practice exercises.
    pub sums: Option<SumRange>,
}

impl Recipe {
    /// An easy exercise starts with this many blanks in the game.
    pub const FIRST_BLANKS: usize = 3;

    /// The recipe for an ordinary puzzle of 1 to n².
    pub fn classic(order: usize, level: Level) -> Self {
        Self { number_kind: None, order, level, blanks: None, sums: None }
    }

    /// Returns the recipe as the game starts it: an easy exercise gets [`Self::FIRST_BLANKS`]
    /// blanks unless a number was chosen. Any other recipe is unchanged.
    pub fn for_play(self) -> Self {
        let is_easy_exercise = self.number_kind.is_some() && self.level == Level::Easy;
        if is_easy_exercise && self.blanks.is_none() {
            return Self { blanks: Some(Self::FIRST_BLANKS), ..self };
        }
        self
    }

    /// Returns the recipe for the round after a win without help. An easy exercise gets one more
    /// blank.
    pub fn after_win(self) -> Self {
        if self.number_kind.is_none() {
            return self;
        }
        Self { blanks: self.blanks.map(|blanks| blanks + 1), ..self }
    }

    /// Whether this asks for an exercise with a certain number of blanks, whose time cannot be
    /// compared with others.
    pub fn chooses_blanks_of_exercise(self) -> bool {
        self.number_kind.is_some() && self.blanks.is_some()
    }

    /// Returns the recipe for more puzzles like this one, or `None` for a square that the player
    /// typed in.
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        let has_chosen_blanks = match puzzle.origin {
            // A puzzle keeps a clue that it does not need only if its number of blanks was chosen.
            Origin::Classic => puzzle.has_spare_clue(),
            Origin::Practice(_) => true,
            Origin::Homework => return None,
        };
        let number_kind = puzzle.origin.number_kind();
        let mut blanks = None;
        if has_chosen_blanks && puzzle.level == Level::Easy {
            blanks = Some(puzzle.clues.blanks().count());
        }
        Some(Self { number_kind, order: puzzle.order(), level: puzzle.level, blanks, sums: None })
    }
}
