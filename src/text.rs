//! Small helpers for text: reading integers, making a user's text safe to print, and wording counts
//! and lists.

use std::fmt::Display;

/// Converts a full-width character, a typographic minus or an ideographic comma to ASCII: `４`
/// becomes `4`, `−` becomes `-` and `、` becomes `,`. Other characters are unchanged.
pub(crate) fn to_ascii_form(c: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '０' as u32 - '0' as u32;
    match c {
        '！'..='～' => char::from_u32(c as u32 - FULL_WIDTH_OFFSET).unwrap_or(c),
        // These are the minus sign, the en dash, the hyphen and the non-breaking hyphen.
        '−' | '–' | '‐' | '‑' => '-',
        '、' => ',',
        _ => c,
    }
}

/// Parses digits with an optional sign, such as `-12` or `４２`. A number that is too large for an
/// `i64` gives `i64::MAX`, or `i64::MIN` if it is negative.
pub(crate) fn integer(text: &str) -> Option<i64> {
    if let Ok(value) = text.parse() {
        return Some(value);
    }
    let text: String = text.chars().map(to_ascii_form).collect();
    let digits = text.strip_prefix(['+', '-']).unwrap_or(&text);
    let nearest = if text.starts_with('-') { i64::MIN } else { i64::MAX };
    if digits.is_empty() || !all_digits(digits) {
        return None;
    }
    Some(text.parse().unwrap_or(nearest))
}

/// Parses an [`integer`] that is 0 or more.
pub(crate) fn natural_number(text: &str) -> Option<usize> {
    usize::try_from(integer(text)?).ok()
}

/// Whether every character is an ASCII digit. This is true of an empty text.
pub(crate) fn all_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether the text has one of these characters. On a long text, this is several times faster than
/// `str::contains` with a list.
pub(crate) fn has_any_of(text: &str, characters: &str) -> bool {
    // A fold does not stop early, which lets the compiler test many bytes at once.
    let has_byte = |wanted: u8| text.bytes().fold(false, |found, byte| found | (byte == wanted));
    characters.chars().any(|c| if c.is_ascii() { has_byte(c as u8) } else { text.contains(c) })
}

/// Whether a text is short and ends in a bracket, as the labels `b)` and `(ii)` of questions do.
pub(crate) fn is_question_label(text: &str) -> bool {
    text.ends_with(')') && text.len() <= "(ii)".len()
}

/// Puts a user's text in single quotes for a message: `abc` becomes `'abc'`. The text is made
/// [`printable`], and is cut short with `…` after 20 characters.
pub(crate) fn quote(text: &str) -> String {
    const MAX_CHARACTERS: usize = 20;
    match text.char_indices().nth(MAX_CHARACTERS) {
        Some((end, _)) => format!("'{}…'", printable(&text[..end])),
        None => format!("'{}'", printable(text)),
    }
}

/// Makes a text safe to print. A tab becomes a space. Other control characters, and the characters
/// that override the direction of writing, become U+FFFD.
pub(crate) fn printable(text: &str) -> String {
    text.chars().map(printable_character).collect()
}

fn printable_character(c: char) -> char {
    if c == '\t' {
        return ' ';
    }
    let changes_direction = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if changes_direction || c.is_control() { char::REPLACEMENT_CHARACTER } else { c }
}

/// Writes a number with the singular or the plural noun: `count(2, "cell", "cells")` is `2 cells`.
pub(crate) fn count(number: impl Display, one: &str, many: &str) -> String {
    let number = number.to_string();
    format!("{number} {}", if number == "1" { one } else { many })
}

/// Puts the first letter in upper case: `row 1` becomes `Row 1`.
pub(crate) fn capitalize(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Makes a sentence of a clause: `row 1 is full` becomes `Row 1 is full.`
pub(crate) fn sentence(clause: impl Display) -> String {
    format!("{}.", capitalize(&clause.to_string()))
}

/// Writes the items with a separator between them: `joined([1, 2], " + ")` is `1 + 2`.
pub(crate) fn joined(items: impl IntoIterator<Item = impl Display>, between: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(between)
}

/// Writes the items as an English list: `list([1, 2, 3], "or")` is `1, 2 or 3`.
pub(crate) fn list(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match &items[..] {
        [rest @ .., last] if !rest.is_empty() => {
            format!("{} {conjunction} {last}", rest.join(", "))
        }
        _ => items.concat(),
    }
}

/// Writes the size of a square: order 3 gives `3×3`.
pub(crate) fn dimensions(order: usize) -> String {
    format!("{order}×{order}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_has_its_conjunction_before_the_last() {
        assert_eq!(
            [0, 1, 2, 3].map(|length| list(1..=length, "or")),
            ["", "1", "1 or 2", "1, 2 or 3"]
        );
    }

    #[test]
    fn wide_and_typographic_marks_become_plain_ones() {
        assert_eq!("４、−９；é".chars().map(to_ascii_form).collect::<String>(), "4,-9;é");
    }

    #[test]
    fn printable_text_cannot_steer_a_terminal_or_turn_a_line_round() {
        assert_eq!(printable("4\t9\x1b\u{202e}\u{2066}é"), "4 9���é");
    }
}
