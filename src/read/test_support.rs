//! Helpers for the reader's tests. They write what each stage produces as a short string, so that a
//! test can be a list of inputs and expected strings.

use super::error::{LineCounter, OffsetError};
use super::options::{AllowedNumbers, ReadOptions};
use crate::read::one::table::SquareTable;
use crate::read::tokens::lex::LexedText;
use crate::read::tokens::token::{Separator, Token, TokenKind};
use crate::square::Number;

/// The magic square of order 3, as [`table`] writes it.
pub const LO_SHU: &str = "4 9 2 / 3 5 7 / 8 1 6";

/// Runs `describe` on each pair of input and expected output, and reports every pair that fails.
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

/// Writes one sign for each token: `w` for a word, `¶` for a line break and `∅` for an empty cell.
/// A number that cannot be used is written as the name of its error, such as `DivisionByZero`.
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

/// Writes cells separated by spaces, with `_` for a blank.
pub fn describe_cells(cells: &[Option<Number>]) -> String {
    let spell = |cell: &Option<Number>| cell.map_or("_".into(), |number| number.to_string());
    cells.iter().map(spell).collect::<Vec<_>>().join(" ")
}

/// Writes an error as its line and its cause, such as `2: NotANumber('five')`.
pub fn describe_error(error: &OffsetError, text: &str) -> String {
    let line = error.at.map(|at| format!("{}: ", line_of(text, at as usize)));
    format!("{}{:?}", line.unwrap_or_default(), error.cause).replace('"', "")
}

/// Describes the tokens of a text under the plain interpretation: `a 4,9` gives `w 4 , 9`.
pub fn tokens(text: &str) -> String {
    describe_tokens(&LexedText::of(text).unwrap().tokens)
}

/// Reads a text as one table of whole numbers under the plain interpretation. Returns its rows,
/// such as `4 9 / 3 5`, or describes its error.
pub fn table(text: &str) -> String {
    let read = || {
        let table = SquareTable::of(
            LexedText::of(text)?.tokens,
            text,
            ReadOptions::with_blanks(AllowedNumbers::WholeNumbers),
        )?;
        let order = table.order;
        let cells = table.into_cells(text, AllowedNumbers::WholeNumbers)?.into_vec();
        Ok(cells.chunks(order).map(describe_cells).collect::<Vec<_>>().join(" / "))
    };
    read().unwrap_or_else(|error| describe_error(&error, text))
}

pub fn line_of(text: &str, at: usize) -> usize {
    LineCounter::new(text).line_at(at)
}
