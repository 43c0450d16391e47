//! Text to tokens. A word is taken whole, so the digits in `int32`, `3×3` or `V1` are no numbers.

use std::borrow::Cow;

use super::markup::Markup;
use super::number::{self, Unfit};
use super::{Cause, Fault, plain};
use crate::square::MAX_ORDER;
use crate::square::text::{all_digits, narrow};

/// The cells of the largest square, with room for labels and titles.
pub(super) const MAX_CELLS: usize = (MAX_ORDER + 10) * (MAX_ORDER + 10);
/// Indented JSON has the most tokens: a number, a comma and a line break for each cell.
const MAX_TOKENS: usize = 3 * MAX_CELLS;

/// What stands between cells, from the loosest bond to the tightest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Separator {
    Slash,
    Semicolon,
    Bar,
    Ampersand,
    Comma,
    Tab,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Number(i32),
    Unfit(Unfit),
    /// A written blank, such as `_`.
    Blank,
    /// Nothing between two separators. Only [`super::rows`] makes these.
    Empty,
    Word,
    Separator(Separator),
    /// `=`, `:` or an arrow: what stands before it names what follows.
    Names,
    Open(u8),
    Close,
    Break,
    /// What a later stage has found to be mere framing.
    Dropped,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token {
    pub kind: Kind,
    /// Its byte offset in the text.
    pub at: u32,
}

impl Token {
    pub fn is_cell(&self) -> bool {
        matches!(self.kind, Kind::Number(_) | Kind::Unfit(_) | Kind::Blank | Kind::Empty)
    }

    /// A cell that has something in it, if only a `_`.
    pub fn is_written_cell(&self) -> bool {
        self.is_cell() && self.kind != Kind::Empty
    }

    pub fn number(&self) -> Option<i32> {
        if let Kind::Number(value) = self.kind { Some(value) } else { None }
    }

    pub fn fault(&self, cause: Cause) -> Fault {
        Fault { at: Some(self.at), cause }
    }
}

/// Whether there is nothing between any of the separators.
pub(super) fn is_empty(cells: &[Token]) -> bool {
    cells.iter().all(|cell| cell.kind == Kind::Empty)
}

pub(super) fn split(text: &str) -> Result<Vec<Token>, Fault> {
    if u32::try_from(text.len()).is_err() {
        return Err(Cause::TooMuch.into());
    }
    let mut tokens: Vec<Token> = Vec::new();
    let mut markup = Markup::default();
    let (mut at, mut cells, mut depth) = (0, 0, 0_usize);
    while at < text.len() {
        if text.as_bytes()[at] == b' ' {
            at += 1;
            continue;
        }
        let (length, kind) = common(text, at)
            .or_else(|| markup.next(text, at))
            .unwrap_or_else(|| next(text, at, depth > 0));
        let token = Token { kind, at: at as u32 };
        at += length;
        match kind {
            Kind::Dropped => continue,
            Kind::Break if tokens.last().is_none_or(|last| last.kind == kind) => continue,
            Kind::Open(_) => depth += 1,
            Kind::Close => depth = depth.saturating_sub(1),
            _ => cells += usize::from(token.is_cell() || matches!(kind, Kind::Word | Kind::Names)),
        }
        if cells > MAX_CELLS || tokens.len() == MAX_TOKENS {
            return Err(Cause::TooMuch.into());
        }
        tokens.push(token);
    }
    Ok(tokens)
}

/// The common cases, kept quick: a comma, or a short integer that nothing could continue.
fn common(text: &str, at: usize) -> Option<(usize, Kind)> {
    let rest = &text.as_bytes()[at..];
    if rest[0] == b',' {
        return Some((1, Kind::Separator(Separator::Comma)));
    }
    let (value, after) = plain::integer(rest)?;
    let length = rest.len() - after.len();
    let ends = match after.first() {
        Some(b',') => decimal_comma(text, at, at + length).is_none(),
        Some(byte) => matches!(byte, b' ' | b'\n' | b'\r' | b'\t' | b';'),
        None => true,
    };
    ends.then_some((length, Kind::Number(value)))
}

/// The length and kind of the token at `at`.
fn next(text: &str, at: usize, is_bracketed: bool) -> (usize, Kind) {
    let rest = &text[at..];
    if let Some(arrow) = ["=>", "->", "<-"].iter().find(|arrow| rest.starts_with(**arrow)) {
        return (arrow.len(), Kind::Names);
    }
    if let Some(length) = subscript(rest) {
        return (length, Kind::Word);
    }
    let first = rest.chars().next().unwrap_or(' ');
    if let Some(kind) = punctuation(first) {
        return (first.len_utf8(), kind);
    }
    let chunk = chunk_at(text, at);
    (chunk.len(), classify(chunk, is_bracketed))
}

fn punctuation(c: char) -> Option<Kind> {
    Some(match narrow(c) {
        '\n' | '\r' | '\x0b' | '\x0c' | '\u{85}' | '\u{2028}' | '\u{2029}' => Kind::Break,
        '\t' => Kind::Separator(Separator::Tab),
        ',' => Kind::Separator(Separator::Comma),
        ';' => Kind::Separator(Separator::Semicolon),
        '/' => Kind::Separator(Separator::Slash),
        '&' => Kind::Separator(Separator::Ampersand),
        '|' | '¦' | '│' | '┃' | '║' | '┆' | '┊' => Kind::Separator(Separator::Bar),
        '=' | ':' | '→' => Kind::Names,
        bracket @ ('(' | '[' | '{') => Kind::Open(bracket as u8),
        ')' | ']' | '}' => Kind::Close,
        // Quotes, invisible characters, the end mark of DOS, and the pieces of tall brackets.
        '"' | '“' | '”' | '\u{feff}' | '\u{200b}'..='\u{200f}' | '\x1a' | '⎛'..='⎭' => {
            Kind::Dropped
        }
        c if c.is_whitespace() => Kind::Dropped,
        _ => return None,
    })
}

/// The word or number that starts at `at`: at least one character.
pub(super) fn chunk_at(text: &str, at: usize) -> &str {
    let rest = &text[at..];
    if let Some(length) = subscript(rest) {
        return &rest[..length];
    }
    let ends_chunk = |&(offset, c): &(usize, char)| {
        // The slash of `n/a` or `#DIV/0!` separates nothing.
        let is_in_word = c == '/'
            && rest[..offset].ends_with(|c: char| c.is_alphabetic() && !matches!(c, 'x' | 'X'))
            && rest[offset + 1..].starts_with(char::is_alphanumeric);
        offset > 0 && !is_in_word && (punctuation(c).is_some() || matches!(c, '<' | '\\' | '\x1b'))
    };
    let end = at + rest.char_indices().find(ends_chunk).map_or(rest.len(), |(offset, _)| offset);
    &text[at..decimal_comma(text, at, end).unwrap_or(end)]
}

/// Where the number ends, if the comma after `text[start..comma]` is part of it: a lone comma
/// between digits, where something other than commas separates the cells.
fn decimal_comma(text: &str, start: usize, comma: usize) -> Option<usize> {
    let bytes = text.as_bytes();
    let before = start.checked_sub(1).map(|index| bytes[index]);
    if bytes.get(comma) != Some(&b',') || before == Some(b',') {
        return None;
    }
    let digits = bytes[comma + 1..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    let end = comma + 1 + digits;
    let after = bytes.get(end).copied();
    let whole = text[start..comma].trim_start_matches(['-', '−']);
    let is_field = [before, after].iter().any(|side| matches!(side, Some(b';' | b'\t' | b'"')));
    let is_listed = matches!(before, Some(b'[' | b'{' | b'('))
        || matches!(after, Some(b',' | b']' | b'}' | b')'));
    let is_among_commas = text[..start].trim_end_matches(' ').ends_with(',')
        || text[end..].trim_start_matches(' ').starts_with(',');
    let is_padded = digits > 1 && bytes[comma + 1] == b'0' && bytes[end - 1] == b'0';
    let is_grouped = digits == 3 && [before, after].contains(&Some(b' '));
    let is_spaced = !is_among_commas && (is_padded || is_grouped);
    let is_number = digits > 0 && !whole.is_empty() && all_digits(whole);
    (is_number && !is_listed && (is_field || is_spaced)).then_some(end)
}

/// The length of an index or a size, which belongs to a label or a type:
/// `[,1]`, `[1,]`, `[0] =>`, `[3]int`, `[3]{`.
fn subscript(rest: &str) -> Option<usize> {
    let inside = rest.strip_prefix('[')?;
    let length = inside.bytes().take(12).position(|byte| !matches!(byte, b'0'..=b'9' | b','))?;
    let (index, after) = inside.split_at(length);
    let after = after.strip_prefix(']')?;
    let commas = index.matches(',').count();
    let is_label = commas == 1 && (index.starts_with(',') || index.ends_with(','));
    let is_named = after.starts_with(char::is_alphabetic)
        || after.strip_prefix(' ').unwrap_or(after).starts_with(['{', '=', ':']);
    (index.is_empty() && !after.starts_with([',', ']']) || is_label || is_named && commas < 2)
        .then_some(length + 2)
}

pub(super) fn classify(chunk: &str, is_bracketed: bool) -> Kind {
    const BLANKS: [&str; 11] =
        [".", "·", "?", "x", "na", "n/a", "nan", "null", "none", "nil", "missing"];
    // Narrowing copies, and no number that needs it is long.
    let narrowed: Cow<str> = if chunk.is_ascii() || chunk.len() > 100 {
        chunk.into()
    } else {
        chunk.chars().map(narrow).collect()
    };
    // Emphasis, mathematics and single quotes around a number leave it a number.
    let bare = narrowed.trim_matches(['*', '$', '`', '\'', '‘', '’']);
    if bare.is_empty() {
        return if chunk.contains('*') { Kind::Word } else { Kind::Dropped };
    }
    match number::decimal(if is_bracketed { number::without_suffix(bare) } else { bare }) {
        Some(Ok(value)) => Kind::Number(value),
        Some(Err(unfit)) => Kind::Unfit(unfit),
        None if bare.bytes().all(|byte| byte == b'_') => Kind::Blank,
        None if BLANKS.iter().any(|blank| bare.eq_ignore_ascii_case(blank)) => Kind::Blank,
        None => Kind::Word,
    }
}
