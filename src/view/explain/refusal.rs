//! Why an answer was not taken, and what would be.

use console::style;

use super::solution;
use crate::game::{Expected, MoveWord, Refusal};
use crate::practice::{NumberKind, Unplayable};
use crate::puzzle::Level;
use crate::view::layout::Text;
use crate::view::words::{self, capital};

const DUPLICATE: &str = "Error: this value already exists in the square. Enter a different value.";

/// The refusal, and one line that helps.
pub(crate) fn describe(refusal: &Refusal) -> Text {
    let (headline, help) = explain(refusal);
    vec![style(headline).red().to_string(), format!("  {help}")]
}

fn explain(refusal: &Refusal) -> (&'static str, String) {
    match refusal {
        Refusal::Invalid(expected) => ("Invalid input. Please try again.", remedy(expected)),
        Refusal::OutOfBounds(expected) => {
            ("Value out of bounds. Please try again.", remedy(expected))
        }
        Refusal::Duplicate { value, at, free } => {
            let place =
                at.map_or("is on that line twice".into(), |cell| format!("is already in {cell}"));
            let free = match free.as_deref() {
                None => "The numbers must all be different".into(),
                Some([]) => "No number is free: clear a cell first".into(),
                Some(free) => format!("Free: {}", words::ranges(free.iter().copied())),
            };
            (DUPLICATE, format!("{value} {place}. {free}."))
        }
        Refusal::Unplayable(why) => unplayable(why),
        Refusal::SwapInstead { value, at, held } => (
            DUPLICATE,
            format!("{value} is already in {at}. To trade places, type swap {held} {value}."),
        ),
        Refusal::WholeLine(refusal) => {
            let (headline, help) = explain(refusal);
            (headline, format!("{help} Nothing was placed."))
        }
    }
}

fn remedy(expected: &Expected) -> String {
    match expected {
        Expected::Number { low, high } => format!("Enter a number from {low} to {high}."),
        Expected::Option { high } => {
            format!("Enter a number from 1 to {high}, or a letter from the menu. To quit, enter q.")
        }
        Expected::Kept { kept: 1 } => "Only one puzzle is kept. To continue it, enter c.".into(),
        Expected::Kept { kept } => {
            format!("Enter c and a number from 1 to {kept}, or help for the list.")
        }
        Expected::ValueOrWord { high } => {
            format!("Enter a number from 1 to {high}, or undo, or help.")
        }
        Expected::Spaced(run) => format!(
            "Enter a number from 1 to 9. For several, put spaces between them: {}",
            words::joined(run.to_string().chars(), " ")
        ),
        Expected::Put => "After put, type a row, a column and a number, such as put 3 2 1.".into(),
        Expected::Swap => "After swap, type two different numbers, such as swap 6 1.".into(),
        Expected::Placed(value) => {
            format!("{value} is not in the square yet, so it cannot be swapped.")
        }
        Expected::AfterRound { can_fix } => {
            let fix = if *can_fix { "f to fix the square, " } else { "" };
            format!("Enter {fix}a for another round, y for the menu, or n to stop.")
        }
        &Expected::Level { order } => {
            let offered = Level::offered(order);
            let lacking = if offered.contains(&Level::Expert) {
                ""
            } else {
                " Size 3 has no expert puzzles."
            };
            format!(
                "Enter a number from 1 to {}, or {}.{lacking}",
                offered.len(),
                words::list(offered, "or")
            )
        }
        Expected::Place { order } => format!("Rows and columns go from 1 to {order}."),
        Expected::PuzzleMove => {
            "Enter a row, a column and a number, such as 2 3 7. Or type help.".into()
        }
        Expected::OneNumber => "Enter one number, such as 7, 2.5 or 3/4. Or type help.".into(),
        Expected::NumberKind => {
            "Enter a number from 1 to 5, its name, or a square with _ for each blank.".into()
        }
        Expected::PracticeSize(NumberKind::Small) => {
            "Enter 3 or 4. The numbers 0 to 20 are too few for a larger square.".into()
        }
        Expected::PracticeSize(_) => "Enter a number from 3 to 5.".into(),
        Expected::PracticeLevel => "Enter a number from 1 to 3, or easy, medium or hard.".into(),
        Expected::SumOrNumbers => {
            "Enter a sum such as 24, numbers such as 2 to 10, or none.".into()
        }
        Expected::NoProduct => {
            "Squares that multiply are not covered here, only squares that add.".into()
        }
        Expected::OneOf(free) if free.is_empty() => "That is not one of the numbers to use.".into(),
        Expected::OneOf(free) => {
            format!("Use one of the free numbers: {}.", words::ranges(free.iter().copied()))
        }
        Expected::LessonMove { next } => {
            format!("Enter the row and the column where {next} goes, such as 2 3.")
        }
        Expected::LessonKeys { next } => {
            format!("Move to where {next} goes, and press Enter. Or type help.")
        }
        Expected::NextValue(next) => format!("The numbers go in one by one, and {next} is next."),
        Expected::LastValue(last) => {
            format!("Only the last number, {last}, can be taken back. Type undo.")
        }
        Expected::OtherRound(word) => why_not_here(*word),
        Expected::NoMove(word, expected) => {
            format!(
                "{} works only while you fill a square. {}",
                capital(word.name()),
                remedy(expected)
            )
        }
        Expected::PlacedOnce(value) => {
            format!("{value} is in more than one cell. Type put, a row, a column and a number.")
        }
        Expected::AtMost { cells_left: 0 } => {
            "The square is full. Change it with swap, put or undo.".into()
        }
        Expected::AtMost { cells_left } => {
            format!("Only {} left.", words::count(cells_left, "cell is", "cells are"))
        }
        Expected::Note => {
            "After note, type a row, a column and some numbers, such as note 2 3 7 9.".into()
        }
        Expected::Blank(cell) => format!("Notes go in a blank cell. Clear {cell} first."),
        Expected::NotAClue(cell) => {
            format!("{} is a clue, and clues cannot change.", capital(&cell.to_string()))
        }
        Expected::Readable(error) => {
            format!("{}.", capital(error.cause().to_string().trim_end_matches('?')))
        }
        Expected::ReadableRows(error) => {
            let cause = remedy(&Expected::Readable(error.clone()));
            format!("{cause} Type the square again, from its first row.")
        }
        Expected::ListSize { order } => {
            format!("That list is {}. Enter one from 3×3 to 9×9.", words::size(*order))
        }
        Expected::ListValues { high } => {
            format!("A list of this size takes the numbers from 1 to {high}.")
        }
    }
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

fn unplayable(why: &Unplayable) -> (&'static str, String) {
    const NO_FIT: &str = "Those numbers do not fit this square.";
    let sentence = |cause: String| format!("{}.", capital(&cause));
    match why {
        &Unplayable::Order(order) => explain(&Refusal::Invalid(Expected::ListSize { order })),
        Unplayable::Full => ("That square has no blank.", "Write _ for each cell to find.".into()),
        Unplayable::Impossible { obstacle, clues, sum } => {
            let why = solution::obstacle(obstacle, clues, *sum).join(" ");
            ("That square has no answer.", format!("{why} Check that you copied it rightly."))
        }
        Unplayable::Goal(error) => (NO_FIT, sentence(error.to_string())),
        Unplayable::GivenNumbers(error) => (NO_FIT, sentence(error.to_string())),
        Unplayable::GaveUp => (
            "I cannot find an answer with those numbers.",
            "The search gave up. Give only the sum, or none.".into(),
        ),
        Unplayable::TooLarge => (
            "That square cannot be played.",
            "Its answer has numbers that are too large, or fractions that are too fine.".into(),
        ),
    }
}
