//! What a person would see on a line.

use super::rows::{Lines, Role};

/// What a person would see on a line.
#[derive(Default)]
pub struct Contents {
    /// With the blanks, and those in `4-9-2` or `£4`.
    pub numbers: usize,
    /// Of two letters or more.
    words: usize,
    /// `492357816`, however it is parted.
    pub has_each_digit: bool,
    /// `15 15 15`, or `1 2 3`.
    is_repeat_or_count: bool,
    has_date: bool,
    names_totals: bool,
    pub is_working: bool,
    /// `a = 4, b = 5`.
    has_equals: bool,
}

impl Contents {
    pub fn of(lines: &Lines, text: &str) -> Self {
        let is_working =
            text.rsplit_once('=').is_some_and(|(sum, _)| sum.contains(['+', '×', '÷']));
        let mut contents =
            Self { is_working, has_equals: text.matches('=').count() > 1, ..Self::default() };
        let mut wholes = Vec::new();
        let mut has_other_cells = false;
        for field in lines.rows.iter().flat_map(|row| lines.fields(row)) {
            if field.is_cell() {
                contents.numbers += usize::from(field.is_written_cell());
                has_other_cells |= field.whole().is_none() && field.is_written_cell();
                wholes.extend(field.whole());
                continue;
            }
            let word = field.spelling(text);
            contents.words += usize::from(word.matches(char::is_alphabetic).nth(1).is_some());
            if !word.contains(char::is_alphabetic) && !word.starts_with('[') {
                contents.numbers += digit_runs(word).count();
                has_other_cells |= word.contains(char::is_numeric);
            }
        }
        if lines.rows.iter().any(|row| row.role != Role::Bare) {
            contents.names_totals = text.split(|c: char| !c.is_alphabetic()).any(names_a_total);
            contents.has_date = digit_runs(text).any(|run| matches!(run.parse(), Ok(1900..2200)));
            let digits: String = digit_runs(text.rsplit(':').next().unwrap_or(text)).collect();
            contents.has_each_digit =
                digits.len() == 9 && ('1'..='9').all(|digit| digits.contains(digit));
        }
        contents.is_repeat_or_count = !has_other_cells && is_repeat_or_count(&wholes);
        contents
    }

    /// `Row sums: 15 15 15` or `12 March 2026`, though they are mostly numbers.
    pub fn is_summary(&self) -> bool {
        self.words > 0
            && (self.names_totals && self.numbers < 9 || self.has_date && self.numbers <= 2)
    }

    pub fn is_plain(&self) -> bool {
        if self.has_each_digit
            || self.numbers >= 9
                && self.words < self.numbers
                && !self.names_totals
                && !self.is_working
        {
            return false;
        }
        let is_prose =
            self.has_equals || self.words >= self.numbers || self.words > 0 && self.numbers <= 2;
        is_prose || self.is_repeat_or_count || self.has_date || self.names_totals || self.is_working
    }
}

pub fn names_a_total(word: &str) -> bool {
    const NAMES: [&str; 7] = ["sum", "total", "diag", "diagonal", "rows", "columns", "cols"];
    let singular = word.strip_suffix(['s', 'S']).unwrap_or(word);
    NAMES.iter().any(|name| word.eq_ignore_ascii_case(name) || singular.eq_ignore_ascii_case(name))
}

pub fn is_repeat_or_count(values: &[i32]) -> bool {
    let steps_by =
        |step: i32| values.windows(2).all(|pair| pair[0].checked_add(step) == Some(pair[1]));
    let is_count = matches!(values.first(), Some(0 | 1)) && steps_by(1);
    (2..9).contains(&values.len()) && (steps_by(0) || is_count)
}

fn digit_runs(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty())
}
