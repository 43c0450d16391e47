//! A field is the text of one cell. This module says what a field looks like, and parses it.

pub mod expression;
pub mod number;
pub mod unit;

use crate::read::options::{AllowedNumbers, BlankPolicy, ReadOptions};
use crate::read::pattern::Pattern;
use crate::square::Number;
use crate::text::all_digits;
use expression::has_word;
use number::{DIGIT_LOOKALIKES, is_mistyped_number, is_short_date, without_emphasis};
use unit::Unit;

const BLANK_WORDS: [&str; 7] = ["NA", "N/A", "<NA>", "NaN", "null", "None", "nil"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FieldKind {
    Empty,
    /// A number, perhaps with a unit.
    Number,
    /// A mark that can only be a blank, such as `_` or `NA`.
    Blank,
    /// A mark that is a blank in a row, but has other uses elsewhere, such as `-` or `*`.
    Sign,
    Letter,
    /// An expression such as `2x+1`, or a mistyped number such as `1O`.
    Formula,
    /// A word, a name such as `V1`, a date or a time.
    Word,
}

impl FieldKind {
    pub fn of(field: &str) -> Self {
        if field.is_empty() {
            return Self::Empty;
        }
        if all_digits(field) || is_plain_decimal(field) {
            return Self::Number;
        }
        if matches!(field, "-" | "–" | "—" | "*" | "." | "·" | "•") {
            return Self::Sign;
        }
        let bare = without_emphasis(field);
        let is_blank_mark = |c: char| "_?□☐◻⬜▢■★☆○◯".contains(c);
        if !bare.is_empty() && bare.chars().all(is_blank_mark)
            || BLANK_WORDS.iter().any(|word| word.eq_ignore_ascii_case(bare))
        {
            return Self::Blank;
        }
        if bare.parse::<char>().is_ok_and(char::is_alphabetic) {
            return Self::Letter;
        }
        if bare.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            return Self::Word;
        }
        if bare.contains(char::is_numeric)
            && number::parse(&Unit::split_from(bare).figure).is_some()
        {
            return Self::Number;
        }
        if was_meant_as_cell(bare) { Self::Formula } else { Self::Word }
    }

    /// Whether the field is a number or a blank, and could be nothing else.
    pub fn is_plain(self) -> bool {
        matches!(self, Self::Number | Self::Blank)
    }

    /// Whether something that could be a cell is written in the field.
    pub fn is_written_cell(self) -> bool {
        !matches!(self, Self::Empty | Self::Word)
    }
}

/// Whether the field is written like `-4` or `2.5`. This is a quick test for the commonest numbers.
fn is_plain_decimal(field: &str) -> bool {
    let unsigned = field.strip_prefix('-').unwrap_or(field);
    let (whole, places) = unsigned.split_once('.').unwrap_or((unsigned, ""));
    !whole.is_empty() && all_digits(whole) && all_digits(places)
}

/// Whether a field that is neither a number nor a blank still belongs in a row rather than a title.
fn was_meant_as_cell(field: &str) -> bool {
    let is_spreadsheet_error = field.starts_with('#') && field.ends_with(['!', '?', 'A']);
    if is_mistyped_number(field) || is_short_date(field) || is_dots(field) || is_spreadsheet_error {
        return true;
    }
    let has_operator = field.contains(['+', '-', '*', '/', '^', '(', '²', '³']);
    let is_name = field.starts_with(char::is_alphabetic) && !has_operator;
    if has_word(field) || is_name || is_date_or_time(field) {
        return false;
    }
    let has_lone_letter = field.split(|c: char| !c.is_alphabetic()).any(|run| run.len() == 1);
    field.contains(char::is_numeric) || has_operator && has_lone_letter
}

/// Whether the field is `...` or a mark like it, which programs print for cells that they leave
/// out.
pub fn is_dots(field: &str) -> bool {
    field.starts_with("..") || field.contains(['…', '⋮', '⋯', '⋱'])
}

/// Whether the text starts with a date or a time in figures, such as `3/10/2026` or `9:05`.
pub fn is_date_or_time(text: &str) -> bool {
    static DATE_OR_TIME: Pattern = Pattern::new(
        r"^(\d\d?( ?/ ?\d\d? ?/ ?|\.\d\d?\.|-\d\d?-)\d\d(\d\d)?|\d{4}[/.-]\d\d?[/.-]\d\d?|\d\d?:\d\d)($|[ T:,.)])",
    );
    text.contains(['/', '.', '-', ':']) && DATE_OR_TIME.is_match(text)
}

/// Returns the value of a field that is a number, without any unit.
pub fn number_in(field: &str) -> Option<Number> {
    if let Ok(whole) = field.parse::<i32>() {
        return Some(whole.into());
    }
    number::parse(&Unit::split_from(without_emphasis(field)).figure)?.ok()
}

/// Whether a field is not a word or a typo, and not a letter or an expression where none may be.
pub fn is_readable(field: &str, options: ReadOptions) -> bool {
    match FieldKind::of(field) {
        FieldKind::Word => false,
        FieldKind::Letter => {
            options.blanks == BlankPolicy::Allowed && !DIGIT_LOOKALIKES.contains(field)
        }
        FieldKind::Formula => {
            options.numbers == AllowedNumbers::Expressions && expression::parse(field).is_ok()
        }
        _ => true,
    }
}

/// How many fields of each sort some text has.
#[derive(Clone, Copy, Default)]
pub struct FieldCounts {
    /// The fields that could be cells. Empty fields are not counted.
    pub cells: usize,
    /// The cells that are numbers or blanks, and could be nothing else.
    pub plain: usize,
    pub numbers: usize,
    pub words: usize,
}

impl FieldCounts {
    pub fn of(kinds: impl IntoIterator<Item = FieldKind>) -> Self {
        let mut tally = Self::default();
        for kind in kinds {
            tally.cells += usize::from(kind.is_written_cell());
            tally.plain += usize::from(kind.is_plain());
            tally.numbers += usize::from(kind == FieldKind::Number);
            tally.words += usize::from(kind == FieldKind::Word);
        }
        tally
    }

    pub fn of_fields(fields: &[&str]) -> Self {
        Self::of(fields.iter().map(|field| FieldKind::of(field)))
    }

    /// Counts the pieces of a text, whatever separates them.
    pub fn of_text(text: &str) -> Self {
        Self::of(pieces(text).map(FieldKind::of))
    }

    pub fn has_only_cells(self) -> bool {
        self.cells > 0 && self.words == 0
    }

    pub fn is_only_numbers(self) -> bool {
        self.has_only_cells() && self.numbers == self.cells
    }
}

/// Cuts a text at every space and every mark that could separate cells.
pub fn pieces(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    let is_gap = |c: char| c.is_whitespace() || ",;|\x1f".contains(c);
    text.split(is_gap)
        .map(|piece| piece.trim_matches('"'))
        .filter(|piece| !piece.is_empty() && *piece != "/")
}
