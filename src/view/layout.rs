//! Wraps, pads and joins lines of text. Widths are measured in terminal columns, so a colour code
//! counts as nothing and a wide character counts as two.

use std::fmt::Display;

use console::{Alignment, measure_text_width, pad_str, truncate_str};

/// The width that text is laid out for when there is no window to ask.
pub(crate) const PAGE_COLUMNS: usize = 80;

/// A block of text, as lines without their line breaks.
pub(crate) type Text = Vec<String>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct WindowSize {
    pub columns: usize,
    pub rows: usize,
}

/// Whether output is plain text, or is drawn for a terminal window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OutputMode {
    /// Bare numbers and words, for pipes and screen readers.
    Plain,
    /// Frames and pictures, within a window of this size.
    Screen(WindowSize),
}

/// Puts two spaces before each line. An `Option` gives one line or none.
pub(crate) fn indented(text: impl IntoIterator<Item = impl Display>) -> Text {
    text.into_iter().map(|line| format!("  {line}")).collect()
}

pub(crate) fn lines(text: &str) -> Text {
    text.lines().map(String::from).collect()
}

/// Wraps the lines that are too wide, and keeps their indent. A word, such as an ID, stays whole.
pub(crate) fn wrap_lines(text: Text, columns: usize) -> Text {
    text.into_iter().flat_map(|line| wrap_line(line, columns)).collect()
}

fn wrap_line(line: String, columns: usize) -> Text {
    const NO_BREAK_SPACE: &str = "\u{a0}";
    /// A line is not broken at the spaces in these, so `1 + 2 = 3` and `row 3` stay whole.
    const UNBROKEN: [&str; 7] = [" + ", " - ", " × ", " ÷ ", " = ", "row ", "column "];

    if measure_text_width(&line) <= columns {
        return vec![line];
    }
    let unindented = line.trim_start();
    let indent = &line[..line.len() - unindented.len()];
    let mut glued = unindented.to_string();
    for phrase in UNBROKEN {
        glued = glued.replace(phrase, &phrase.replace(' ', NO_BREAK_SPACE));
    }
    // If a glued phrase is too long for a line of its own, any space may be a break.
    let fits = |word: &str| indent.len() + measure_text_width(word) <= columns;
    let words = if glued.split(' ').all(fits) { &glued } else { unindented };
    let options = textwrap::Options::new(columns)
        .initial_indent(indent)
        .subsequent_indent(indent)
        .break_words(false)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(words, options)
        .into_iter()
        .map(|line| line.replace(NO_BREAK_SPACE, " "))
        .collect()
}

/// Wraps the lines that have words. An equation stays on one line, however long it is.
pub(crate) fn wrap_sentences(text: Text) -> Text {
    let is_word = |word: &str| word.len() > 1 && word.chars().all(char::is_alphabetic);
    let mut wrapped = Text::new();
    for line in text {
        if line.split(' ').any(is_word) {
            wrapped.extend(wrap_lines(vec![line], PAGE_COLUMNS));
        } else {
            wrapped.push(line);
        }
    }
    wrapped
}

/// Joins the entries with no separator, starting a new line whenever the next entry would not fit.
/// For example, `ab`, `cd` and `ef` in 5 columns give `abcd` and `ef`.
pub(crate) fn pack_into_lines(entries: impl IntoIterator<Item = String>, columns: usize) -> Text {
    let mut text: Text = Vec::new();
    for entry in entries {
        match text.last_mut() {
            Some(line) if measure_text_width(line) + measure_text_width(&entry) <= columns => {
                *line += &entry
            }
            _ => text.push(entry),
        }
    }
    text
}

/// Drops the lines that do not fit `room`. If any are dropped, the last line left ends with `…`.
pub(crate) fn cut_short(mut text: Text, room: WindowSize) -> Text {
    if text.len() > room.rows {
        text.truncate(room.rows);
        if let Some(last) = text.last_mut() {
            *last = truncate_str(&format!("{last} …"), room.columns, "…").into_owned();
        }
    }
    text
}

/// Returns the width of the widest line.
pub(crate) fn width(text: &[String]) -> usize {
    text.iter().map(|line| measure_text_width(line)).max().unwrap_or(0)
}

pub(crate) fn pad(text: &str, width: usize, alignment: Alignment) -> String {
    pad_str(text, width, alignment, None).into_owned()
}

/// Puts two blocks side by side, aligned at the top, with `gap` columns between them.
pub(crate) fn beside(left: &[String], right: &[String], gap: usize) -> Text {
    let start = width(left) + gap;
    let row = |block: &[String], row: usize| block.get(row).cloned().unwrap_or_default();
    let both = |index: usize| pad(&row(left, index), start, Alignment::Left) + &row(right, index);
    (0..left.len().max(right.len())).map(|index| both(index).trim_end().into()).collect()
}

/// Puts any number of blocks side by side, with `gap` columns between neighbours.
pub(crate) fn side_by_side(blocks: impl IntoIterator<Item = Text>, gap: usize) -> Text {
    blocks.into_iter().reduce(|left, right| beside(&left, &right, gap)).unwrap_or_default()
}

/// Shortens a line from the left, so that its end stays in view: `abcdef` in 4 columns gives
/// `…def`. One column is always set aside for the `…`. The line must have no colour codes.
pub(crate) fn tail(line: &str, columns: usize) -> String {
    let fits = |&start: &usize| measure_text_width(&line[start..]) < columns;
    let starts = line.char_indices().rev().map(|(start, _)| start);
    match starts.take_while(fits).last().unwrap_or(line.len()) {
        0 => line.into(),
        start => format!("…{}", &line[start..]),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapping_keeps_the_indent_and_a_sum_whole_while_it_fits() {
        let wrapped = |columns| wrap_lines(vec!["  So row 3 has 1 + 2 = 3.".into()], columns);
        assert_eq!(wrapped(25), ["  So row 3 has 1 + 2 = 3."]);
        assert_eq!(wrapped(20), ["  So row 3 has", "  1 + 2 = 3."]);
        assert_eq!(wrapped(11), ["  So row 3", "  has 1 + 2", "  = 3."]);
    }

    #[test]
    fn blocks_of_different_heights_stand_side_by_side() {
        assert_eq!(
            side_by_side([lines("a\nbb"), lines("c"), lines("d\ne\nf")], 1),
            ["a  c d", "bb   e", "     f"]
        );
    }

    #[test]
    fn a_long_line_shows_its_end() {
        assert_eq!(
            [7, 6, 4, 1].map(|columns| tail("1 2 3４", columns + 1)),
            ["1 2 3４", "… 2 3４", "… 3４", "…"]
        );
    }
}
