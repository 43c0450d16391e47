//! Tells a pupil's name from the other lines above a grid, such as a date or "Puzzle 1".

use crate::read::{LineRole, OutlineLine};
use crate::text::all_digits;

const PUZZLE_WORDS: &str = "puzzle square question exercise problem task q no aufgabe";
/// A line that starts with one of these words names nobody.
const LABEL_WORDS: &str = "puzzle puzzles square squares date class year grade week group id \
    homework worksheet magic answer answers solution sum total totals working absent maths math \
    well good great correct marked checked";
const WEEKDAYS: &str = "monday tuesday wednesday thursday friday saturday sunday";
const DATE_WORDS: &str = "january february march april may june july august september october \
    november december jan feb mar apr jun jul aug sep sept oct nov dec mon tue tues wed thu thur \
    thurs fri sat sun st nd rd th of the am pm due";

pub(super) struct Heading {
    pub line: usize,
    pub text: String,
    /// The pupil's name, if the line may hold one: `Ada` for `Ada` and for `Ada, puzzle 2`.
    pub name: Option<String>,
    /// The number in a heading such as `Puzzle 2`.
    pub puzzle: Option<usize>,
    /// Whether the line starts with `Name`, which leaves no doubt.
    pub is_stated_name: bool,
    /// Whether the line stands directly under a grid, and an empty line follows it.
    pub is_remark: bool,
    pub is_above_gap: bool,
}

impl Heading {
    /// Returns the heading on a line, or `None` if the line is empty or may belong to a grid.
    pub fn of(line: &OutlineLine, text: &str) -> Option<Self> {
        let written = text[line.bytes.clone()].trim_matches(is_padding);
        let title = match &line.role {
            LineRole::Title(title) => title,
            LineRole::Work if is_date(written) || is_puzzle_with_sum(written) => written,
            _ => return None,
        };
        Some(Self::new(line.number, title, words_start_with(written, "name")))
    }

    pub fn new(line: usize, title: &str, is_stated_name: bool) -> Self {
        let words = words(title);
        let puzzle_at = words
            .windows(2)
            .position(|pair| is_among(pair[0], PUZZLE_WORDS) && all_digits(pair[1]));
        let is_label =
            is_date(title) || is_short_label(title) || words_start_with(title, LABEL_WORDS);
        let name = match puzzle_at {
            _ if is_label && !is_stated_name => "",
            Some(at) => {
                let before = &title[..title.rfind(words[at]).unwrap_or(0)];
                before.trim_end_matches(|c: char| !c.is_alphanumeric())
            }
            None => title,
        };
        Self {
            line,
            text: title.into(),
            name: if name.is_empty() { None } else { Some(name.into()) },
            puzzle: puzzle_at.and_then(|at| words[at + 1].parse().ok()),
            is_stated_name,
            is_remark: false,
            is_above_gap: false,
        }
    }
}

fn is_padding(c: char) -> bool {
    c.is_whitespace() || ",;\"#*".contains(c)
}

/// Splits a text into runs of letters and runs of digits, so `Q1: 12th` has four words.
fn words(mut text: &str) -> Vec<&str> {
    let mut words = Vec::new();
    while let Some(start) = text.find(char::is_alphanumeric) {
        text = &text[start..];
        let is_number = text.starts_with(char::is_numeric);
        let end = text.find(|c: char| !c.is_alphanumeric() || c.is_numeric() != is_number);
        let (word, rest) = text.split_at(end.unwrap_or(text.len()));
        words.push(word);
        text = rest;
    }
    words
}

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| word.eq_ignore_ascii_case(listed))
}

fn words_start_with(text: &str, list: &str) -> bool {
    text.split(|c: char| !c.is_alphabetic()).next().is_some_and(|word| is_among(word, list))
}

/// Whether a line is a caption such as `Puzzle 2, sum 42`, whose two numbers are not a row.
fn is_puzzle_with_sum(text: &str) -> bool {
    words_start_with(text, "puzzle")
        && words(text).into_iter().filter(|w| all_digits(w)).count() == 2
}

/// Whether a line is a class such as `5B`, or a question's letter such as `b)`.
fn is_short_label(text: &str) -> bool {
    text.len() <= 3 && text.starts_with(char::is_numeric) || text.len() <= 4 && text.ends_with(')')
}

/// Whether a line is only a date. A month without a number is not, because May is a name too.
fn is_date(text: &str) -> bool {
    let (numbers, others): (Vec<&str>, Vec<&str>) =
        words(text).into_iter().partition(|word| all_digits(word));
    if others.is_empty() {
        let has_year = numbers.iter().any(|number| number.len() == 4);
        let is_joined_by =
            |mark: char| text.split(mark).count() == 3 && text.split(mark).all(all_digits);
        return is_joined_by('.') || has_year && (is_joined_by('/') || is_joined_by('-'));
    }
    let is_weekday = |word: &&str| is_among(word, WEEKDAYS);
    let is_date_word = |word: &&str| is_weekday(word) || is_among(word, DATE_WORDS);
    others.iter().all(is_date_word)
        && numbers.len() <= 4
        && (!numbers.is_empty() || others.iter().any(is_weekday))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_is_neither_a_name_nor_a_row() {
        for date in ["Monday", "Monday 12 October", "Oct 12th, 2026", "12/10/2026", "12.10.26"] {
            assert!(is_date(date), "{date}");
        }
        for other in ["May", "June Lee", "Tom 7B", "4/9/2", "12 10 2026"] {
            assert!(!is_date(other), "{other}");
        }
    }
}
