//! Counts the words and numbers of a line, to tell a title, a date or a total from a row of a
//! square.

use super::rows::{FieldRows, RowKind};
use super::text_line::MIN_CELLS_IN_LIST;

/// What a person would notice on a line.
#[derive(Default)]
pub struct LineFeatures {
    /// How many numbers and written blanks the line has. Those inside `4-9-2` or `£4` count too.
    pub numbers: usize,
    /// How many words of two letters or more the line has.
    words: usize,
    /// Whether the digits after the line's last colon, or all of them if it has none, are 1 to 9
    /// once each, as in `Bo: 492357816`. It is never set for a line of nothing but cells.
    pub has_digits_1_to_9: bool,
    /// Whether the numbers are all equal or count up, as in `15 15 15` or `1 2 3`.
    repeats_or_counts_up: bool,
    /// Whether the line has a number that looks like a year.
    has_year: bool,
    /// Whether the line has a word such as `sum` or `total`.
    names_totals: bool,
    /// Whether the line is arithmetic, such as `4 + 9 + 2 = 15`.
    pub is_calculation: bool,
    /// Whether the line has more than one `=`, as `a = 4, b = 5` does.
    has_assignments: bool,
}

impl LineFeatures {
    pub fn of(lines: &FieldRows, text: &str) -> Self {
        let is_calculation =
            text.rsplit_once('=').is_some_and(|(sum, _)| sum.contains(['+', '×', '÷']));
        let mut features = Self {
            is_calculation,
            has_assignments: text.matches('=').count() > 1,
            ..Self::default()
        };
        let mut wholes = Vec::new();
        // This is set by a cell that is not a plain whole number, such as `1/2`, `_` or `£4`.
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
            features.has_year = digit_runs(text).any(|run| matches!(run.parse(), Ok(1900..2200)));
            let digits: String = digit_runs(text.rsplit(':').next().unwrap_or(text)).collect();
            features.has_digits_1_to_9 =
                digits.len() == 9 && ('1'..='9').all(|digit| digits.contains(digit));
        }
        features.repeats_or_counts_up = !has_other_cells && repeats_or_counts_up(&wholes);
        features
    }

    /// Whether the line is a title although it is mostly numbers, as `Row sums: 15 15 15` and
    /// `12 March 2026` are.
    pub fn is_summary(&self) -> bool {
        self.words > 0
            && (self.names_totals && self.numbers < MIN_CELLS_IN_LIST
                || self.has_year && self.numbers <= 2)
    }

    /// Whether the line is so clearly prose, a date, a total or a calculation that it can be
    /// skipped without a note.
    pub fn is_clearly_no_square(&self) -> bool {
        let is_long_list = self.numbers >= MIN_CELLS_IN_LIST && self.words < self.numbers;
        let is_about_sums = self.names_totals || self.is_calculation;
        if self.has_digits_1_to_9 || is_long_list && !is_about_sums {
            return false;
        }
        let is_prose = self.has_assignments
            || self.words >= self.numbers
            || self.words > 0 && self.numbers <= 2;
        is_prose || is_about_sums || self.repeats_or_counts_up || self.has_year
    }
}

/// Whether the word is one that labels the sums of lines, such as `Totals`, `diag` or `rows`.
pub fn names_a_total(word: &str) -> bool {
    const NAMES: [&str; 7] = ["sum", "total", "diag", "diagonal", "rows", "columns", "cols"];
    let singular = word.strip_suffix(['s', 'S']).unwrap_or(word);
    NAMES.iter().any(|name| word.eq_ignore_ascii_case(name) || singular.eq_ignore_ascii_case(name))
}

/// Whether two to eight numbers are all equal, as totals are, or count up from 0 or 1, as headings
/// do. Nine numbers or more could be a whole square, so they never qualify.
pub fn repeats_or_counts_up(values: &[i32]) -> bool {
    let steps_by =
        |step: i32| values.windows(2).all(|pair| pair[0].checked_add(step) == Some(pair[1]));
    let is_count = matches!(values.first(), Some(0 | 1)) && steps_by(1);
    (2..9).contains(&values.len()) && (steps_by(0) || is_count)
}

/// Returns each run of digits in a text: `3/10 a7` gives `3`, `10` and `7`.
fn digit_runs(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty())
}
