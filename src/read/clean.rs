//! The stage that gives each character its usual spelling, and removes colour codes and comments.

use std::borrow::Cow;

use super::marks::keep_line_breaks;
use super::pattern::Pattern;
use crate::text::{has_any_of, to_ascii_form};

pub const COMMENT_MARKS: [&str; 3] = ["#", "%", "//"];

/// Cleans a text. Afterwards each line ends in `\n`, and the only comments left are whole lines,
/// which may be titles.
pub fn clean(text: &str) -> Cow<'_, str> {
    let is_clean = |byte: u8| matches!(byte, b' '..=b'~' | b'\n' | b'\t');
    let mut text = Cow::Borrowed(text);
    // A fold does not stop early, which lets the compiler test many bytes at once.
    if !text.bytes().fold(true, |all, byte| all & is_clean(byte)) {
        text = with_usual_characters(&text).into();
    }
    if text.contains('*') && text.contains("/*") {
        text = without_block_comments(&text).into();
    }
    if has_any_of(&text, "#%/") {
        text = without_line_comments(&text).into();
    }
    text
}

fn with_usual_characters(text: &str) -> String {
    static COLOUR_CODE: Pattern = Pattern::new(r"^\[[0-9;]*m");
    let mut output = String::with_capacity(text.len());
    let mut characters = text.chars();
    while let Some(c) = characters.next() {
        match c {
            '\r' if characters.as_str().starts_with('\n') => {}
            '\x1b' if COLOUR_CODE.is_match(characters.as_str()) => {
                characters.find(|&c| c == 'm');
            }
            // These have no width: a byte order mark, a space, and the marks of writing direction.
            '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' => {}
            // Old programs end a file with Ctrl-Z.
            '\x1a' if characters.as_str().is_empty() => {}
            '→' => output.push_str("->"),
            _ => output.push(usual_character(c)),
        }
    }
    output
}

fn usual_character(c: char) -> char {
    match c {
        '\n' | '\t' | ' '..='~' => c,
        '\r' | '\u{2028}' | '\u{2029}' => '\n',
        '—' => '-',
        '⁄' | '∕' => '/',
        '│' | '┃' | '║' | '┆' | '┊' | '¦' | '⎛'..='⎦' => '|',
        '\x1c'..='\x1f' => char::REPLACEMENT_CHARACTER,
        _ if c.is_whitespace() => ' ',
        _ => to_ascii_form(c),
    }
}

/// Removes each comment from `/*` to `*/`, where the first mark starts a word. In `4 */* 2`, the
/// stars are blanks and the slash ends a row.
fn without_block_comments(text: &str) -> String {
    let mut output = String::with_capacity(text.len());
    let mut rest = text;
    while let Some((before, inside)) = rest.split_once("/*") {
        output.push_str(before);
        if output.ends_with(|c: char| c.is_alphanumeric() || "*_".contains(c)) {
            output.push_str("/*");
            rest = inside;
            continue;
        }
        let Some((comment, after)) = inside.split_once("*/") else {
            return output + "/*" + inside;
        };
        output.push(' ');
        keep_line_breaks(comment, &mut output);
        rest = after;
    }
    output + rest
}

fn without_line_comments(text: &str) -> String {
    let mut output = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        match comment_start(line) {
            None => output.push_str(line),
            // A line of its own stays, without the characters that could start markup or a list.
            Some(start) if line[..start].trim().is_empty() => {
                output.extend(line[start..].chars().filter(|&c| !"[]{}()<\\".contains(c)));
            }
            Some(start) => {
                output.push_str(line[..start].trim_end_matches(' '));
                output.push_str(if line.ends_with('\n') { "\n" } else { "" });
            }
        }
    }
    output
}

/// Whether a line of a cleaned text is a comment.
pub fn is_comment(line: &str) -> bool {
    COMMENT_MARKS.iter().any(|mark| line.starts_with(mark)) && comment_start(line) == Some(0)
}

/// Returns each comment that stands after something else on its line.
pub(crate) fn trailing_comments(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter_map(|line| Some(&line[comment_start(line).filter(|&start| start > 0)?..]))
}

fn comment_start(line: &str) -> Option<usize> {
    COMMENT_MARKS.into_iter().filter_map(|mark| start_of_mark(line, mark)).min()
}

/// Finds where this mark starts a comment. It does not in `80%`, `#REF!` or `https://`.
fn start_of_mark(line: &str, mark: &str) -> Option<usize> {
    static SPREADSHEET_ERROR: Pattern = Pattern::new(r"^#([A-Z/0]+[!?]|N/A)");
    let starts_comment = |&start: &usize| {
        let (before, after) = (&line[..start], &line[start + mark.len()..]);
        let starts_word = before.is_empty() || before.ends_with([' ', '\t']);
        match mark {
            "//" => !before.ends_with(':'),
            "%" => starts_word || before.ends_with([';', ']', '\\']) && after.starts_with(' '),
            _ => {
                after.starts_with(' ') || starts_word && !SPREADSHEET_ERROR.is_match(&line[start..])
            }
        }
    };
    let start = line.match_indices(mark).map(|(start, _)| start).find(starts_comment)?;
    // A mark that comes again among figures is part of the row, as in `8 % 13 % 6 %`.
    let is_part_of_row = !line[..start].trim().is_empty()
        && line[start + mark.len()..].contains(mark)
        && !line[start..].contains(char::is_alphabetic);
    if is_part_of_row { None } else { Some(start) }
}
