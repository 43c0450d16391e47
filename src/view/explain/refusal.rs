//! The wording of a refusal: why the player's input was not accepted, and what to type instead.

use console::style;

use super::{advice, solution};
use crate::puzzle::Unplayable;
use crate::round::Refusal;
use crate::square::ranges;
use crate::text::sentence;
use crate::view::layout::Text;

const DUPLICATE_HEADLINE: &str =
    "Error: this value already exists in the square. Enter a different value.";

/// Writes a refusal as two lines: a red headline, and an indented line of help.
pub(crate) fn describe(refusal: &Refusal) -> Text {
    let (headline, help) = headline_and_help(refusal);
    vec![style(headline).red().to_string(), format!("  {help}")]
}

fn headline_and_help(refusal: &Refusal) -> (&'static str, String) {
    match refusal {
        Refusal::Invalid(advice) | Refusal::NotAMove(advice) => {
            ("Invalid input. Please try again.", advice.clone())
        }
        Refusal::OutOfBounds(advice) => ("Value out of bounds. Please try again.", advice.clone()),
        Refusal::Duplicate { value, at, free } => {
            // `at` is `None` if the value is not in the square yet, but was typed twice in one go.
            // `free` lists the numbers still to be placed, or is `None` if any number is allowed.
            let place =
                at.map_or("is on that line twice".into(), |cell| format!("is already in {cell}"));
            let free = match free.as_deref() {
                None => "The numbers must all be different".into(),
                Some([]) => "No number is free: clear a cell first".into(),
                Some(free) => format!("Free: {}", ranges(free.iter().copied())),
            };
            (DUPLICATE_HEADLINE, format!("{value} {place}. {free}."))
        }
        Refusal::Unplayable(why) => unplayable(why),
        Refusal::Spoils(mistake) => (
            "That cannot lead to a magic square. Try another number, or type hint.",
            advice::lo_shu_mistake(*mistake),
        ),
        // The player typed several values at once, and one of them was refused.
        Refusal::WholeLine(refusal) => {
            let (headline, help) = headline_and_help(refusal);
            (headline, format!("{help} Nothing was placed."))
        }
    }
}

/// Returns the headline and the help for a square that the player typed in but that cannot be
/// played.
fn unplayable(why: &Unplayable) -> (&'static str, String) {
    match why {
        &Unplayable::Order(order) => headline_and_help(&Refusal::of_order(order)),
        Unplayable::Full => ("That square has no blank.", "Write _ for each cell to find.".into()),
        Unplayable::Impossible { obstacle, clues, sum } => {
            let why = solution::obstacle(obstacle, clues, *sum).join(" ");
            ("That square has no answer.", format!("{why} Check that you copied it correctly."))
        }
        Unplayable::WrongNumbers(cause) => {
            ("Those numbers do not fit this square.", sentence(cause))
        }
        Unplayable::GaveUp => (
            "I cannot find an answer with those numbers.",
            "The search gave up. Give only the sum, or none.".into(),
        ),
        Unplayable::TooLarge => (
            "That square cannot be played.",
            "Its answer has numbers that are too large, or denominators that are too large.".into(),
        ),
    }
}
