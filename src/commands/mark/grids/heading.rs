//! Tells a pupil's name from the other lines above a grid, such as a date or "Puzzle 1".

use crate::read::{LineRole, OutlineLine};
use crate::text::{all_digits, is_question_label};

/// The words that may stand before a puzzle's number, as in `Puzzle 2` and `Q2`.
#[rustfmt::skip]
const PUZZLE_WORDS: &[&str] = &[
    "puzzle", "square", "question", "exercise", "problem", "task", "q", "no", "aufgabe",
];
/// A line that starts with one of these words names nobody.
#[rustfmt::skip]
pub(super) const LABEL_WORDS: &[&str] = &[
    "puzzle", "puzzles", "square", "squares", "date", "class", "year", "grade", "week", "group",
    "id", "homework", "worksheet", "magic", "answer", "answers", "solution", "sum", "total",
    "totals", "working", "absent", "maths", "math", "well", "good", "great", "correct", "marked",
    "checked",
];
const WEEKDAYS: &[&str] =
    &["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
/// The words of a date, apart from the [`WEEKDAYS`].
#[rustfmt::skip]
const DATE_WORDS: &[&str] = &[
    "january", "february", "march", "april", "may", "june", "july", "august", "september",
    "october", "november", "december",
    "jan", "feb", "mar", "apr", "jun", "jul", "aug", "sep", "sept", "oct", "nov", "dec",
    "mon", "tue", "tues", "wed", "thu", "thur", "thurs", "fri", "sat", "sun",
    "st", "nd", "rd", "th", "of", "the", "am", "pm", "due",
];

/// A line that is not part of a grid: a name, a date, a title or a remark.
pub(super) struct Heading {
    pub line: usize,
    pub text: String,
    pub caption: Caption,
    /// Whether the line starts with `Name`, as in `Name: Ada`.
    pub is_stated_name: bool,
    /// Whether an empty line or the end of the text follows.
    pub is_above_gap: bool,
    /// Whether the line stands directly under a grid and above a gap, so that it belongs to that
    /// grid and not to the next.
    pub is_remark: bool,
}

/// Whose work a grid is and which puzzle it answers, as far as the words near it tell.
#[derive(Default)]
pub(super) struct Caption {
    /// The pupil's name: `Ada` for `Ada` and for `Ada, puzzle 2`.
    pub name: Option<String>,
    /// The puzzle's number, counted from 1: 2 for `Puzzle 2`.
    pub puzzle: Option<usize>,
}

impl Heading {
    /// Returns the heading on the line with this index, if that line is one.
    pub fn at(index: usize, lines: &[OutlineLine], text: &str) -> Option<Self> {
        let line = &lines[index];
        let title = title_on(line, text)?;
        let is_stated_name = starts_with_any(without_padding(line, text), &["name"]);
        let caption = if is_stated_name { Caption::split(title) } else { Caption::of(title) };
        let is_under = |role: LineRole| {
            let above = lines[..index].last();
            above.is_some_and(|above| above.role == role && title_on(above, text).is_none())
        };
        // A line such as `Bo: absent` in a list of labelled squares is left to the reader.
        if is_under(LineRole::LabelledSquare) && caption.puzzle.is_none() {
            return None;
        }
        let is_above_gap = lines.get(index + 1).is_none_or(|next| is_gap(next, text));
        let is_remark = is_under(LineRole::Work) && is_above_gap && !is_stated_name;
        let text = title.to_string();
        Some(Self { line: line.number, text, caption, is_stated_name, is_above_gap, is_remark })
    }
}

impl Caption {
    /// Reads a title. It gives no name if it is a date or a label such as `5B` or `Homework`.
    pub fn of(title: &str) -> Self {
        let mut caption = Self::split(title);
        if is_date(title) || is_short_label(title) || starts_with_any(title, LABEL_WORDS) {
            caption.name = None;
        }
        caption
    }

    /// Splits a title such as `Ada, puzzle 2` into the puzzle's number and the text before it.
    fn split(title: &str) -> Self {
        let words = words(title);
        let is_puzzle = |pair: &&[&str]| is_among(pair[0], PUZZLE_WORDS) && all_digits(pair[1]);
        let (mut name, mut puzzle) = (title, None);
        if let Some([word, number]) = words.windows(2).find(is_puzzle) {
            let before = &title[..title.rfind(word).unwrap_or(0)];
            name = before.trim_end_matches(|c: char| !c.is_alphanumeric());
            puzzle = number.parse().ok();
        }
        Self { name: if name.is_empty() { None } else { Some(name.into()) }, puzzle }
    }
}

/// Returns the words on a line, or `None` if the line is empty or may belong to a grid.
fn title_on<'a>(line: &'a OutlineLine, text: &'a str) -> Option<&'a str> {
    let written = without_padding(line, text);
    match &line.role {
        LineRole::Title(title) => Some(title),
        LineRole::Work if is_date(written) || is_puzzle_with_sum(written) => Some(written),
        _ => None,
    }
}

/// Returns a line without the marks that a spreadsheet or Markdown puts around it, so `## Ada` and
/// `"Ada",,` both give `Ada`.
fn without_padding<'a>(line: &OutlineLine, text: &'a str) -> &'a str {
    let is_padding = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '"' | '#' | '*');
    text[line.bytes.clone()].trim_matches(is_padding)
}

/// Whether a line has nothing on it, not even the separators of empty cells.
fn is_gap(line: &OutlineLine, text: &str) -> bool {
    text[line.bytes.clone()].trim_matches([' ', '\r', '\n']).is_empty()
}

/// Splits a text into runs of letters and runs of digits, so `Q1: 12th` has four words.
pub(super) fn words(mut text: &str) -> Vec<&str> {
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

pub(super) fn is_among(word: &str, list: &[&str]) -> bool {
    list.iter().any(|listed| word.eq_ignore_ascii_case(listed))
}

/// Whether the letters at the very start of a text are one of the words in `list`.
fn starts_with_any(text: &str, list: &[&str]) -> bool {
    text.split(|c: char| !c.is_alphabetic()).next().is_some_and(|word| is_among(word, list))
}

/// Whether a line is a caption such as `Puzzle 2, sum 42`, whose two numbers are not a row.
fn is_puzzle_with_sum(text: &str) -> bool {
    starts_with_any(text, &["puzzle"])
        && words(text).into_iter().filter(|word| all_digits(word)).count() == 2
}

/// Whether a line is a class such as `5B`, or a question's letter such as `b)`.
fn is_short_label(text: &str) -> bool {
    let is_class = text.starts_with(char::is_numeric) && text.len() <= "10B".len();
    is_class || is_question_label(text)
}

/// Whether a line is only a date. A month without a number is not, because May is a name too.
fn is_date(text: &str) -> bool {
    /// A date may give the day, the year, the hour and the minute.
    const MAX_NUMBERS: usize = 4;
    let (numbers, others): (Vec<&str>, Vec<&str>) =
        words(text).into_iter().partition(|word| all_digits(word));
    if others.is_empty() {
        return is_date_in_digits(text);
    }
    let is_weekday = |word: &&str| is_among(word, WEEKDAYS);
    let is_date_word = |word: &&str| is_weekday(word) || is_among(word, DATE_WORDS);
    others.iter().all(is_date_word)
        && numbers.len() <= MAX_NUMBERS
        && (!numbers.is_empty() || others.iter().any(is_weekday))
}

/// Whether a text is a date such as `12.10.26` or `12/10/2026`. With `/` or `-`, the year must have
/// four digits, because `4/9/2` may be a row.
fn is_date_in_digits(text: &str) -> bool {
    let is_joined_by =
        |mark: char| text.split(mark).count() == 3 && text.split(mark).all(all_digits);
    let has_full_year = text.split(['/', '-']).any(|number| number.len() == 4);
    is_joined_by('.') || (has_full_year && (is_joined_by('/') || is_joined_by('-')))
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
