//! Text to tokens.

use std::collections::HashSet;

use super::chunk::{chunk_at, classify, decimal_comma, punctuation, subscript};
use super::dialect::Dialect;
use super::markup::Markup;
use super::token::{Kind, MAX_CELLS, Separator, Token};
use super::whole::{LOOKALIKES, Unfit, short_integer};
use super::{Cause, Fault, number};

/// Indented JSON has the most tokens: a number, a comma and a line break for each cell.
const MAX_TOKENS: usize = 3 * MAX_CELLS;

pub(super) fn split(text: &str, dialect: Dialect) -> Result<Vec<Token>, Fault> {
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
        let (length, kind) = in_dialect(text, at, dialect)
            .or_else(|| common(text, at))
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
    if dialect.has_letters {
        blank_letters(&mut tokens, text);
    }
    Ok(tokens)
}

/// What only some dialects take for a number or a frame.
fn in_dialect(text: &str, at: usize, dialect: Dialect) -> Option<(usize, Kind)> {
    if !dialect.has_fractions {
        return None;
    }
    if dialect.is_loose
        && text[at..]
            .strip_prefix('+')
            .is_some_and(|after| after.chars().next().is_none_or(char::is_whitespace))
    {
        return Some((1, Kind::Separator(Separator::Bar)));
    }
    let spelling = number::long_form(text, at, dialect)?;
    let kind = match number::parse(spelling)? {
        Ok(number) => number.to_i32().map_or(Kind::Unfit(Unfit::Fraction), Kind::Number),
        Err(unfit) => Kind::Unfit(unfit),
    };
    Some((spelling.len(), kind))
}

/// A letter that looks like a digit is a blank only if the letter before it is there too.
fn blank_letters(tokens: &mut [Token], text: &str) {
    let letter = |token: &Token| {
        let mut spelling = chunk_at(text, token.at as usize).chars();
        spelling.next().filter(|first| {
            token.kind == Kind::Word && first.is_alphabetic() && spelling.next().is_none()
        })
    };
    let letters: HashSet<char> = tokens.iter().filter_map(letter).collect();
    let is_typo = |letter: char| {
        LOOKALIKES.contains(letter) && !letters.contains(&char::from(letter as u8 - 1))
    };
    for token in
        tokens.iter_mut().filter(|token| letter(token).is_some_and(|letter| !is_typo(letter)))
    {
        token.kind = Kind::Blank;
    }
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::sketch::{assert_each, of_tokens, tokens};

    fn in_dialect(dialect: Dialect) -> impl Fn(&str) -> String {
        move |text| of_tokens(&split(text, dialect).unwrap())
    }

    #[test]
    fn a_type_may_follow_a_number_only_in_brackets() {
        assert_eq!(tokens("4L [9L (2_i32) 3.0f 5f] 7L"), "w ( 9 ( 2 ) 3 w ) w");
    }

    #[test]
    fn empty_lines_and_quotes_cost_no_tokens() {
        assert_eq!(split("\n\n\"4\"\r\n\r\n\"9\"", Dialect::WHOLE).unwrap().len(), 3);
    }

    #[test]
    fn each_dialect_reads_its_own_marks() {
        let fractions = [
            ("8/2 1/2 ½ 1/0", "4 Fraction Fraction OverZero"),
            ("1 1/2;2 1/2", "Fraction ; Fraction"),
            ("1 1/2  2 1/2", "1 Fraction 2 Fraction"),
            ("1 1/2;2 1/2 3", "Fraction ; 2 Fraction 3"),
            ("1 2/2;", "1 1 ;"),
            ("1/2a 1/2.5 1/2/3", "1 / w 1 / Fraction 1 / 2 / 3"),
            ("2,5 + 3", "2 , 5 w 3"),
        ];
        assert_each(in_dialect(Dialect::FRACTIONS), &fractions);
        let loose = [
            ("1 1/2  2 1/2", "Fraction Fraction"),
            ("1 1/2", "1 Fraction"),
            ("2,5 + +3 +", "Fraction | 3 |"),
            ("4, 9,2,3 (5,7)", "4 , 9 , 2 , 3 ( 5 , 7 )"),
        ];
        assert_each(in_dialect(Dialect::LOOSE), &loose);
        let letters = [("a 4 é ab -", "_ 4 _ w w"), ("l O 4", "w w 4"), ("k l N O", "_ _ _ _")];
        assert_each(in_dialect(Dialect { has_letters: true, ..Dialect::WHOLE }), &letters);
    }

    #[test]
    fn cells_and_words_are_limited_together() {
        let full = "1 ".repeat(MAX_CELLS);
        assert!(split(&full, Dialect::WHOLE).is_ok());
        assert_eq!(split(&(full + "a"), Dialect::WHOLE).unwrap_err().cause, Cause::TooMuch);
    }
}
