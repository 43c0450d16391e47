//! Short notations for what the stages give, so that their tests are tables of texts.

use super::error::{LineCounter, OffsetError};
use super::wanted::{Allowed, Wanted};
use crate::read::one::table::SquareTable;
use crate::read::tokens::lex::LexedText;
use crate::read::tokens::token::{Separator, Token, TokenKind};
use crate::square::Number;

pub const LO_SHU: &str = "4 9 2 / 3 5 7 / 8 1 6";

/// Names every text whose sketch is not the expected one.
#[track_caller]
pub fn assert_each(describe: impl Fn(&str) -> String, cases: &[(&str, &str)]) {
    let wrong: Vec<String> = cases
        .iter()
        .map(|&(text, expected)| (text, describe(text), expected))
        .filter(|(_, found, expected)| found != expected)
        .map(|(text, found, expected)| format!("{text:?} gives {found:?}, not {expected:?}"))
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

/// `w` is a word, `¶` a line break, `∅` an empty cell, and a name is why a number is error.
pub fn describe_tokens(tokens: &[Token]) -> String {
    let sign = |token: &Token| {
        Some(String::from(match token.kind {
            TokenKind::Fraction { .. } => return Some("Fraction".into()),
            TokenKind::Whole { value, .. } => return Some(value.to_string()),
            TokenKind::NumberError { why, .. } => return Some(format!("{why:?}")),
            TokenKind::Ignored => return None,
            TokenKind::Blank => '_',
            TokenKind::Formula { .. } => 'f',
            TokenKind::Empty => '∅',
            TokenKind::Word => 'w',
            TokenKind::Separator(Separator::Slash) => '/',
            TokenKind::Separator(Separator::Semicolon) => ';',
            TokenKind::Separator(Separator::Bar) => '|',
            TokenKind::Separator(Separator::Ampersand) => '&',
            TokenKind::Separator(Separator::Comma) => ',',
            TokenKind::Separator(Separator::Tab) => '⇥',
            TokenKind::LabelEnd => ':',
            TokenKind::Open(_) => '(',
            TokenKind::Close => ')',
            TokenKind::LineBreak => '¶',
        }))
    };
    tokens.iter().filter_map(sign).collect::<Vec<_>>().join(" ")
}

/// `_` is a blank.
pub fn describe_cells(cells: &[Option<Number>]) -> String {
    let spell = |cell: &Option<Number>| cell.map_or("_".into(), |number| number.to_string());
    cells.iter().map(spell).collect::<Vec<_>>().join(" ")
}

pub fn describe_error(error: &OffsetError, text: &str) -> String {
    let line = error.at.map(|at| format!("{}: ", line_of(text, at as usize)));
    format!("{}{:?}", line.unwrap_or_default(), error.cause).replace('"', "")
}

/// The tokens of a text of whole numbers.
pub fn tokens(text: &str) -> String {
    describe_tokens(&LexedText::of(text).unwrap().tokens)
}

/// The rows that all the stages make of a text of whole numbers, or the line and cause of its fault.
pub fn table(text: &str) -> String {
    let read = || {
        let table =
            SquareTable::of(LexedText::of(text)?.tokens, text, Wanted::clues(Allowed::Wholes))?;
        let order = table.order;
        let cells = table.into_cells(text, Allowed::Wholes)?.into_vec();
        Ok(cells.chunks(order).map(describe_cells).collect::<Vec<_>>().join(" / "))
    };
    read().unwrap_or_else(|error| describe_error(&error, text))
}

pub fn line_of(text: &str, at: usize) -> usize {
    LineCounter::new(text).line_at(at)
}
