//! The cells of a single line.

use super::rows::{FieldRows, RowKind, split_into_rows};
use crate::read::tokens::interpretation::Interpretation;
use crate::read::tokens::interpretation::MarkMeaning::*;
use crate::read::tokens::lex::LexedText;
use crate::read::tokens::token::{Token, TokenKind};
use crate::read::wanted::Extras;

/// The style that keeps the most together.
pub fn joining_interpretation() -> Interpretation {
    Interpretation::of(&[
        Fraction,
        MixedNumber,
        DecimalComma,
        PlusAsBar,
        UnderscoreRule,
        QuestionLabel,
    ])
}

pub fn split_line(lexed: &LexedText, interpretation: Interpretation) -> FieldRows {
    let mut tokens = lexed.tokens_under(interpretation);
    // Brackets part rows, and the commas beside them part nothing.
    for token in &mut tokens {
        if matches!(token.kind, TokenKind::Open(_) | TokenKind::Close) {
            token.kind = TokenKind::LineBreak;
        }
    }
    split_into_rows(tokens, Extras::Refused).unwrap_or_default()
}

/// The fields of one line, as far as they can be told without the lines around it.
fn cells_of(line: &str) -> Vec<Token> {
    let Ok(lexed) = LexedText::of(line) else { return Vec::new() };
    let lines = split_line(&lexed, joining_interpretation());
    lines.rows.iter().flat_map(|row| lines.cells(row)).copied().collect()
}

/// The spellings of a line's numbers.
pub fn number_spellings(line: &str) -> Vec<&str> {
    cells_of(line).iter().filter(|cell| cell.is_number()).map(|cell| cell.spelling(line)).collect()
}

/// The cells of a line, as far as they are whole numbers.
pub fn whole_cells(line: &str) -> Vec<i32> {
    cells_of(line).iter().filter_map(Token::whole).collect()
}

/// Where the cells start, if a label stands before them: `Ann,4,9,2`.
pub fn start_after_label(line: &str) -> Option<usize> {
    if !line.contains(char::is_alphabetic) {
        return None;
    }
    let lines = split_line(&LexedText::of(line).ok()?, joining_interpretation());
    let row = lines.rows.first().filter(|row| row.kind == RowKind::AfterWord)?;
    let first = lines.cells(row).first()?;
    if first.kind == TokenKind::Empty { None } else { Some(first.at as usize) }
}
