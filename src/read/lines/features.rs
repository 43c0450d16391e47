//! What a person would see on a line.

use super::rows::{FieldRows, RowKind};

/// What a person would see on a line.
#[derive(Default)]
pub struct LineFeatures {
    /// With the blanks, and those in `4-9-2` or `£4`.
    pub numbers: usize,
    /// Of two letters or more.
    words: usize,
    /// `492357816`, however it is parted.
    pub has_digits_1_to_9: bool,
    /// `15 15 15`, or `1 2 3`.
    repeats_or_counts_up: bool,
    has_date: bool,
    names_totals: bool,
    pub is_calculation: bool,
    /// `a = 4, b = 5`.
    has_equals: bool,
}

impl LineFeatures {
    pub fn of(lines: &FieldRows, text: &str) -> Self {
        let is_calculation =
            text.rsplit_once('=').is_some_and(|(sum, _)| sum.contains(['+', '×', '÷']));
        let mut features =
            Self { is_calculation, has_equals: text.matches('=').count() > 1, ..Self::default() };
        let mut wholes = Vec::new();
        let mut has_other_cells = false;
        for field in lines.rows.iter().flat_map(|row| lines.fields(row)) {
            if field.is_cell() {
                features.numbers += usize::from(field.is_written_cell());
                has_other_cells |= field.whole().is_none() && field.is_written_cell();
                wholes.extend(field.whole());
                continue;
            }
            let word = field.spelling(text);
            features.words += usize::from(word.matches(char::is_alphabetic).nth(1).is_some());
            if !word.contains(char::is_alphabetic) && !word.starts_with('[') {
                features.numbers += digit_runs(word).count();
                has_other_cells |= word.contains(char::is_numeric);
            }
        }
        if lines.rows.iter().any(|row| row.kind != RowKind::CellsOnly) {
            features.names_totals = text.split(|c: char| !c.is_alphabetic()).any(names_a_total);
            features.has_date = digit_runs(text).any(|run| matches!(run.parse(), Ok(1900..2200)));
            let digits: String = digit_runs(text.rsplit(':').next().unwrap_or(text)).collect();
            features.has_digits_1_to_9 =
                digits.len() == 9 && ('1'..='9').all(|digit| digits.contains(digit));
        }
        features.repeats_or_counts_up = !has_other_cells && repeats_or_counts_up(&wholes);
        features
    }

    /// `Row sums: 15 15 15` or `12 March 2026`, though they are mostly numbers.
    pub fn is_summary(&self) -> bool {
        self.words > 0
            && (self.names_totals && self.numbers < 9 || self.has_date && self.numbers <= 2)
    }

    pub fn is_clearly_no_square(&self) -> bool {
        if self.has_digits_1_to_9
            || self.numbers >= 9
                && self.words < self.numbers
                && !self.names_totals
                && !self.is_calculation
        {
            return false;
        }
        let is_prose =
            self.has_equals || self.words >= self.numbers || self.words > 0 && self.numbers <= 2;
        is_prose
            || self.repeats_or_counts_up
            || self.has_date
            || self.names_totals
            || self.is_calculation
    }
}

pub fn names_a_total(word: &str) -> bool {
    const NAMES: [&str; 7] = ["sum", "total", "diag", "diagonal", "rows", "columns", "cols"];
    let singular = word.strip_suffix(['s', 'S']).unwrap_or(word);
    NAMES.iter().any(|name| word.eq_ignore_ascii_case(name) || singular.eq_ignore_ascii_case(name))
}

pub fn repeats_or_counts_up(values: &[i32]) -> bool {
    let steps_by =
        |step: i32| values.windows(2).all(|pair| pair[0].checked_add(step) == Some(pair[1]));
    let is_count = matches!(values.first(), Some(0 | 1)) && steps_by(1);
    (2..9).contains(&values.len()) && (steps_by(0) || is_count)
}

fn digit_runs(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty())
}
