//! The words of a label that say what the numbers after it are.

/// Whether the label has one of these words, and no figure after it. The label `Sum 15:` gives the
/// sum itself, so a square may follow it.
fn has_word(label: &str, words: &[&str]) -> bool {
    let last_figure = label.rfind(char::is_numeric).unwrap_or(0);
    let mut own_words = label[last_figure..].split(|c: char| !c.is_alphabetic());
    own_words.any(|own| words.iter().any(|word| word.eq_ignore_ascii_case(own)))
}

/// Whether the label speaks of sums, as `Row sums:` and `column_totals =` do.
pub fn names_sums(label: &str) -> bool {
    has_word(label, &["sum", "sums", "total", "totals"])
}

/// Whether a single row after this label holds sums. A row of a square is never labelled `Rows:`.
pub fn heads_sums(label: &str) -> bool {
    names_sums(label) || has_word(label, &["rows", "columns", "diagonals"])
}

pub fn heads_numbers_to_use(label: &str) -> bool {
    has_word(label, &["use", "using"])
}

/// Whether the label is that of one row, as `Row 2:` and R's `[2,]` are.
pub fn names_row(label: &str) -> bool {
    let start = label.trim_start_matches('"').get(..4).unwrap_or_default();
    start.eq_ignore_ascii_case("row ") || label.ends_with(",]")
}

/// Whether the label is a program's prompt, such as `Enter row 1:`.
pub fn is_prompt(label: &str) -> bool {
    label.starts_with("Enter ")
}
