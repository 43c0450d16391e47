//! Short phrases that several parts of the view share, such as the name of a line or a time.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::time::Duration;

use console::style;

use super::colour::BLUE;
use crate::puzzle::{NumberKind, Origin, Puzzle};
use crate::round::Round;
use crate::round::score::Score;
use crate::solve::Level;
use crate::square::{Line, Number};
use crate::text::{count, dimensions, joined};

/// The number of magic squares of order 4, counting turns and mirror images separately.
pub(crate) const ORDER_4_COUNT: &str = "7,040";

/// Names a line for the player, who counts from 1: `Line::Row(0)` gives `row 1`.
pub(crate) fn line_name(line: Line) -> String {
    match line {
        Line::Row(row) => format!("row {}", row + 1),
        Line::Column(column) => format!("column {}", column + 1),
        Line::Diagonal => "the diagonal from the top left".into(),
        Line::AntiDiagonal => "the diagonal from the top right".into(),
    }
}

/// Writes the terms as an addition: 4, 7 and -2 give `4 + 7 + (-2)`.
pub(crate) fn addition(terms: impl IntoIterator<Item = impl Display>) -> String {
    join_terms(terms, " + ")
}

/// Writes the terms as a subtraction: 33, 8 and -15 give `33 - 8 - (-15)`.
pub(crate) fn subtraction(terms: impl IntoIterator<Item = impl Display>) -> String {
    join_terms(terms, " - ")
}

/// Joins the terms with `sign`, and puts brackets round each negative term after the first.
fn join_terms(terms: impl IntoIterator<Item = impl Display>, sign: &str) -> String {
    let mut text = String::new();
    for term in terms {
        let term = term.to_string();
        if text.is_empty() {
            text = term;
        } else if term.starts_with('-') {
            text += &format!("{sign}({term})");
        } else {
            text += &format!("{sign}{term}");
        }
    }
    text
}

/// Writes a count as a word: 0 gives `no`, 3 gives `three`, and 10 or more gives `many`.
pub(crate) fn spelled(number: usize) -> &'static str {
    let words = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    words.get(number).unwrap_or(&"many")
}

/// Says how far a sum is from its target: 4 gives `4 too many`, and -4 gives `4 too few`.
pub(crate) fn off_by(excess: impl Into<Number>) -> String {
    let excess = excess.into();
    format!("{} too {}", excess.abs(), if excess > Number::ZERO { "many" } else { "few" })
}

/// Describes a kind of puzzle, in words that can go before "puzzle": `4×4 hard`, or `3×3 easy
/// fraction`.
pub(crate) fn puzzle_kind(order: usize, level: Level, number_kind: Option<NumberKind>) -> String {
    let number_kind = number_kind.map(|number_kind| format!(" {}", adjective_for(number_kind)));
    format!("{} {level}{}", dimensions(order), number_kind.unwrap_or_default())
}

fn adjective_for(number_kind: NumberKind) -> String {
    match number_kind {
        NumberKind::Decimal | NumberKind::Fraction => number_kind.name().into(),
        _ => format!("{}-number", number_kind.name()),
    }
}

/// Describes a puzzle as `puzzle_kind` does. A square that the player typed in is `own 3×3`.
pub(crate) fn puzzle_name(puzzle: &Puzzle) -> String {
    if puzzle.origin == Origin::Homework {
        return format!("own {}", dimensions(puzzle.order()));
    }
    puzzle_kind(puzzle.order(), puzzle.level, puzzle.origin.number_kind())
}

/// Writes the values of a square's letters, as in `a = 4, b = 5`. Returns `None` if it has none.
pub(crate) fn letters(values: &[(char, impl Display)]) -> Option<String> {
    if values.is_empty() {
        return None;
    }
    Some(joined(values.iter().map(|(letter, value)| format!("{letter} = {value}")), ", "))
}

/// The prompt at which the moves of a round are typed.
pub(crate) fn move_prompt(round: &Round) -> &'static str {
    if round.is_entry() { "Enter a value for the square" } else { "Your move" }
}

/// Formats one line of a list of choices: the key `1` and the name `easy` give `  1  easy`.
pub(crate) fn option(key: impl Display, name: &str) -> String {
    format!("{:>3}  {name}", style(key).color256(BLUE).bold())
}

/// Formats a choice with a few quiet words about it, which start `width` columns after its name.
pub(crate) fn described_option(key: usize, name: &str, width: usize, about: &str) -> String {
    option(key, &format!("{name:width$}{}", style(about).dim()))
}

/// The line that is shown while the player waits for a search.
pub(crate) const THINKING: &str = "  Thinking…";

pub(crate) fn warning(warning: &str) -> String {
    format!("Warning: {warning}")
}

/// Lists the notes of a cell. Commas set them apart if one has a space in it, as `1 1/2` has.
pub(crate) fn notes(numbers: &BTreeSet<Number>) -> String {
    let written: Vec<String> = numbers.iter().map(Number::to_string).collect();
    written.join(if written.iter().any(|note| note.contains(' ')) { ", " } else { " " })
}

pub(crate) fn hints(hints: u32) -> String {
    if hints == 0 { "no hints".into() } else { count(hints, "hint", "hints") }
}

pub(crate) fn id_line(puzzle: &Puzzle) -> String {
    format!("ID: {}", puzzle.id())
}

pub(crate) fn score(Score { wins, losses }: Score) -> String {
    format!("Wins: {wins}  Losses: {losses}")
}

/// Writes the score of this run, as in `Score: 2 wins, 1 loss`.
pub(crate) fn run_score(Score { wins, losses }: Score) -> String {
    format!("Score: {}, {}", count(wins, "win", "wins"), count(losses, "loss", "losses"))
}

/// Writes a duration as `4.2s` under a minute, `3:07` under an hour, and otherwise `1:03:07`.
pub(crate) fn time(time: Duration) -> String {
    match time.as_secs() {
        seconds @ ..60 => format!("{seconds}.{}s", time.subsec_millis() / 100),
        seconds @ ..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        seconds => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::round::score::Score;

    #[test]
    fn the_score_of_a_run_names_both_figures_even_if_one_is_zero() {
        assert_eq!(run_score(Score { wins: 2, losses: 1 }), "Score: 2 wins, 1 loss");
        assert_eq!(run_score(Score { wins: 1, losses: 0 }), "Score: 1 win, 0 losses");
    }

    #[test]
    fn a_time_is_in_seconds_then_minutes_then_hours() {
        let written = [4_290, 59_999, 60_000, 187_000, 3_599_000, 3_787_000]
            .map(Duration::from_millis)
            .map(time);
        assert_eq!(written, ["4.2s", "59.9s", "1:00", "3:07", "59:59", "1:03:07"]);
    }
}
