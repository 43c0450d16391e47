//! Short notations for what the stages give, so that their tests are tables of texts.

use super::error::{Fault, LineCounter};
use super::wanted::{Allowed, Wanted};
use crate::read::one::table::Table;
use crate::read::tokens::lex::Lexed;
use crate::read::tokens::token::{Kind, Separator, Token};
use crate::square::Number;

pub const LO_SHU: &str = "4 9 2 / 3 5 7 / 8 1 6";

/// Names every text whose sketch is not the expected one.
#[track_caller]
pub fn assert_each(sketch: impl Fn(&str) -> String, cases: &[(&str, &str)]) {
    let wrong: Vec<String> = cases
        .iter()
        .map(|&(text, expected)| (text, sketch(text), expected))
        .filter(|(_, found, expected)| found != expected)
        .map(|(text, found, expected)| format!("{text:?} gives {found:?}, not {expected:?}"))
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

/// `w` is a word, `¶` a line break, `∅` an empty cell, and a name is why a number is error.
pub fn of_tokens(tokens: &[Token]) -> String {
    let sign = |token: &Token| {
        Some(String::from(match token.kind {
            Kind::Fraction { .. } => return Some("Fraction".into()),
            Kind::Whole { value, .. } => return Some(value.to_string()),
            Kind::NumberError { why, .. } => return Some(format!("{why:?}")),
            Kind::Dropped => return None,
            Kind::Blank => '_',
            Kind::Formula { .. } => 'f',
            Kind::Empty => '∅',
            Kind::Word => 'w',
            Kind::Separator(Separator::Slash) => '/',
            Kind::Separator(Separator::Semicolon) => ';',
            Kind::Separator(Separator::Bar) => '|',
            Kind::Separator(Separator::Ampersand) => '&',
            Kind::Separator(Separator::Comma) => ',',
            Kind::Separator(Separator::Tab) => '⇥',
            Kind::LabelEnd => ':',
            Kind::Open(_) => '(',
            Kind::Close => ')',
            Kind::Break => '¶',
        }))
    };
    tokens.iter().filter_map(sign).collect::<Vec<_>>().join(" ")
}

/// `_` is a blank.
pub fn of_cells(cells: &[Option<Number>]) -> String {
    let spell = |cell: &Option<Number>| cell.map_or("_".into(), |number| number.to_string());
    cells.iter().map(spell).collect::<Vec<_>>().join(" ")
}

pub fn of_fault(fault: &Fault, text: &str) -> String {
    let line = fault.at.map(|at| format!("{}: ", line_of(text, at as usize)));
    format!("{}{:?}", line.unwrap_or_default(), fault.cause).replace('"', "")
}

/// The tokens of a text of whole numbers.
pub fn tokens(text: &str) -> String {
    of_tokens(&Lexed::of(text).unwrap().tokens)
}

/// The rows that all the stages make of a text of whole numbers, or the line and cause of its fault.
pub fn table(text: &str) -> String {
    let read = || {
        let table = Table::of(Lexed::of(text)?.tokens, text, Wanted::clues(Allowed::Wholes))?;
        let order = table.order;
        let cells = table.into_cells(text, Allowed::Wholes)?.into_vec();
        Ok(cells.chunks(order).map(of_cells).collect::<Vec<_>>().join(" / "))
    };
    read().unwrap_or_else(|fault| of_fault(&fault, text))
}

pub fn line_of(text: &str, at: usize) -> usize {
    LineCounter::new(text).line_at(at)
}
