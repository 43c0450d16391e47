//! What the game expected in place of a refused answer. Each variant carries the sentence that
//! tells the player what to type.

use super::MoveWord;
use crate::puzzle::NumberKind;
use crate::read::ReadError;
use crate::solve::Level;
use crate::solve::question::UnitError;
use crate::square::{Cell, Number, ranges};
use crate::text::{capitalize, count, dimensions, joined, list};

/// The kind of answer that would have been accepted. Its `Display` is the advice under a refusal.
///
/// A variant is named for what was wanted, not for the mistake. For example, `NumberInSquare` is
/// the reply to a swap of a number that is not in the square.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Expected {
    #[error("Enter a number from {low} to {high}.")]
    Number { low: usize, high: usize },
    #[error("Enter a number from 1 to {high}, or a letter from the menu. To quit, enter q.")]
    MenuChoice { high: usize },
    /// The player must choose one of the `kept` unfinished puzzles that are saved.
    #[error("{}", choose_kept_puzzle(*kept))]
    KeptPuzzle { kept: usize },
    #[error("Enter a number from 1 to {high}, or type undo or help.")]
    ValueOrWord { high: usize },
    /// The player ran several digits together, as in `492`.
    #[error("Enter a number from 1 to 9. For several, put spaces between them: {}", joined(.0.to_string().chars(), " "))]
    SpacesBetweenDigits(i32),
    #[error("After put, type a row, a column and a number, such as put 3 2 1.")]
    Put,
    #[error("After swap, type two different numbers, such as swap 6 1.")]
    Swap,
    #[error("{0} is not in the square yet, so it cannot be swapped.")]
    NumberInSquare(Number),
    #[error("{0} is in more than one cell. Type put, a row, a column and a number.")]
    NumberInOneCell(Number),
    #[error("Enter {}a for another round, y for the menu, or n to stop.", if *can_fix { "f to fix the square, " } else { "" })]
    AfterRound { can_fix: bool },
    #[error("{}", choose_level(*order))]
    Level { order: usize },
    /// The player asked for the expert level, which puzzles of this order lack.
    #[error("{} Size {order} has no expert puzzles.", choose_level(*order))]
    LevelBelowExpert { order: usize },
    /// The answer is one typo away from the name of this level.
    #[error("Did you mean {0}? {1}")]
    LevelName(Level, Box<Expected>),
    #[error("Rows and columns go from 1 to {order}.")]
    RowAndColumn { order: usize },
    #[error("Enter a row, a column and a number, such as 2 3 7. Or type help.")]
    PuzzleMove,
    #[error("Enter one number, such as 7, 2.5 or 3/4. Or type help.")]
    OneNumber,
    #[error("Enter a number from 1 to {presets}, or a square such as 4 9 2 3 5 7 8 1 6.")]
    PresetOrList { presets: usize },
    /// The player's line has this known word in it, or a slip for it.
    #[error("Did you mean {0}? If so, type just that word.")]
    KnownWord(&'static str),
    /// The player typed words while a first hint was waiting for its answer.
    #[error("Type just the number, in digits. Or press Enter for more help.")]
    AnswerToHint,
    /// The player has said that they are stuck.
    #[error("Stuck? {}", if *can_nudge { "Press Enter for more help." } else { "Type hint, and press Enter." })]
    RequestForHelp { can_nudge: bool },
    /// The player typed `pause` in a round that is not kept.
    #[error("This square cannot be kept for later. Go on, or type menu to leave it.")]
    NoPause,
    #[error("Enter a number or a name from the list, or a square with _ for each blank.")]
    NumberKind,
    #[error("{}", choose_practice_size(*.0))]
    PracticeSize(NumberKind),
    #[error("Enter a number from 1 to 3, or easy, medium or hard.")]
    PracticeLevel,
    #[error("Enter a sum such as 24, numbers such as 2 to 10, or none.")]
    SumOrNumbers,
    #[error("Type the square and then its sum, such as 3x3 sum 24. Or type use 2 to 10.")]
    SquareBeforeGoal,
    #[error("After use, give only the numbers: use 2 to 10, or use 3, 6, 9, ..., 27.")]
    NumbersToUse,
    #[error("If the letters are given, put their values into the cells, and type the numbers.")]
    NoLetterValues,
    /// The player's square cannot be read, but could be without the number at its end.
    #[error("{0} If {1} is the sum, type the square and then sum {1}.")]
    WordBeforeSum(Box<Expected>, Number),
    #[error("After sum, type what each line must make, such as sum 24.")]
    Sum,
    /// The player gave a sum, but the numbers to use make this other one.
    #[error("With your numbers, every line must make {0}.")]
    SumOfNumbers(Number),
    #[error("Enter one number, such as 7 or {0} = 7. Or type hint.")]
    LetterValue(char),
    #[error("Squares that multiply are not covered here, only squares that add.")]
    NoProduct,
    /// The player must use one of these numbers, which are not in the square yet.
    #[error("{}", use_free_number(.0))]
    FreeNumber(Vec<Number>),
    /// A lesson wants the place of the number `next`, typed as a row and a column.
    #[error("Enter the row and the column where {next} goes, such as 2 3.")]
    LessonMove { next: i32 },
    /// A lesson wants the place of the number `next`, chosen with the cursor.
    #[error("Move to where {next} goes, and press Enter. Or type help.")]
    LessonKeys { next: i32 },
    #[error("The numbers go in one by one, and {0} is next.")]
    NextValue(i32),
    #[error("Only the last number, {0}, can be taken back. Type undo.")]
    LastValue(i32),
    /// The player typed a word that belongs to another kind of round.
    #[error("{}", why_not_here(*.0))]
    WordOfThisRound(MoveWord),
    /// The player typed a word for a move at a prompt outside any round.
    #[error("{} works only while you fill a square. {}", capitalize(.0.name()), .1)]
    NoMove(MoveWord, Box<Expected>),
    /// The player typed more values than the square has blanks.
    #[error("{}", room_left(*cells_left))]
    AtMost { cells_left: usize },
    #[error("{} is a clue, and clues cannot change.", capitalize(&.0.to_string()))]
    NotAClue(Cell),
    #[error("After note, type a row, a column and some numbers, such as note 2 3 7 9.")]
    Note,
    #[error("Notes go in a blank cell. Clear {0} first.")]
    BlankCell(Cell),
    /// The `read` module could not parse the square or the number that was typed.
    #[error("{}", as_sentence(.0))]
    Readable(ReadError),
    /// The `read` module could not parse a square that was typed over several lines. All its lines
    /// are discarded.
    #[error("{} Type the square again, from its first row.", as_sentence(.0))]
    ReadableRows(ReadError),
    #[error("{}.", capitalize(&.0.to_string()))]
    Unit(UnitError),
    /// The player typed a whole square whose order is not from 3 to 9.
    #[error("That list is {}. Enter one from 3×3 to 9×9.", dimensions(*order))]
    ListSize { order: usize },
    /// The player typed a whole square that has a number outside 1 to `high`.
    #[error("A list of this size takes the numbers from 1 to {high}.")]
    ListValues { high: usize },
}

impl Expected {
    /// Expects a number from 1 to `high`.
    pub fn up_to(high: usize) -> Self {
        Self::Number { low: 1, high }
    }
}

fn choose_kept_puzzle(kept: usize) -> String {
    if kept == 1 {
        return "Only one puzzle is kept. To continue it, enter c.".into();
    }
    format!("Enter c and a number from 1 to {kept}, or help for the list.")
}

fn choose_level(order: usize) -> String {
    let offered = Level::offered(order);
    format!("Enter a number from 1 to {}, or {}.", offered.len(), list(offered, "or"))
}

fn choose_practice_size(number_kind: NumberKind) -> &'static str {
    if number_kind == NumberKind::Small {
        return "Enter 3 or 4. The numbers 0 to 20 are too few for a larger square.";
    }
    "Enter a number from 3 to 5."
}

fn use_free_number(free: &[Number]) -> String {
    if free.is_empty() {
        return "That is not one of the numbers to use.".into();
    }
    format!("Use one of the free numbers: {}.", ranges(free.iter().copied()))
}

fn why_not_here(word: MoveWord) -> String {
    match word {
        MoveWord::Reveal => {
            "This square is your own, so there is nothing to reveal. Try hint.".into()
        }
        MoveWord::Note => "There are no notes here. They are for the puzzles of option 3.".into(),
        MoveWord::UndoMistake => "Undo mistake works only in option 1. Try undo, or hint.".into(),
        _ => format!("There is no {} in a lesson: the numbers go in one by one.", word.name()),
    }
}

fn room_left(cells_left: usize) -> String {
    if cells_left == 0 {
        return "The square is full. Change it with swap, put or undo.".into();
    }
    format!("Only {} left.", count(cells_left, "cell is", "cells are"))
}

/// Turns a [`ReadError`] into a sentence, with a capital and a full stop but no line number.
fn as_sentence(error: &ReadError) -> String {
    format!("{}.", capitalize(error.cause().to_string().trim_end_matches('?')))
}
