//! Text to tokens.

use super::chunk::{chunk_at, classify, decimal_comma, punctuation, subscript};
use super::markup::Markup;
use super::number::short_integer;
use super::token::{Kind, MAX_CELLS, Separator, Token};
use super::{Cause, Fault};

/// Indented JSON has the most tokens: a number, a comma and a line break for each cell.
const MAX_TOKENS: usize = 3 * MAX_CELLS;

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
            _ => {
                cells += usize::from(token.is_cell() || matches!(kind, Kind::Word | Kind::LabelEnd))
            }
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
    let (value, after) = short_integer(rest)?;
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
        return (arrow.len(), Kind::LabelEnd);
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
