//! Reads the cells of a single line, without looking at the lines around it.

use super::rows::{FieldRows, RowKind, split_into_rows};
use crate::read::options::TotalsPolicy;
use crate::read::tokens::interpretation::Interpretation;
use crate::read::tokens::interpretation::MarkMeaning::*;
use crate::read::tokens::lex::LexedText;
use crate::read::tokens::token::{Token, TokenKind};

/// Returns the interpretation (the choice of meanings for ambiguous marks) that keeps `1/2`, `4
/// 1/2` and `2,5` whole, and ignores drawn borders and a question's label.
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

/// Divides the tokens of one line into rows of fields. A line that is past the size limit gives
/// none.
pub fn split_line(lexed: &LexedText, interpretation: Interpretation) -> FieldRows {
    let mut tokens = lexed.tokens_under(interpretation);
    // Each bracket is treated as a line break, so that `[4, 9], [3, 5]` gives a row for each pair.
    for token in &mut tokens {
        if matches!(token.kind, TokenKind::Open(_) | TokenKind::Close) {
            token.kind = TokenKind::LineBreak;
        }
    }
    split_into_rows(tokens, TotalsPolicy::Refused).unwrap_or_default()
}

/// Returns the fields of a line, without any label.
fn cells_of(line: &str) -> Vec<Token> {
    let Ok(lexed) = LexedText::of(line) else { return Vec::new() };
    let lines = split_line(&lexed, joining_interpretation());
    lines.rows.iter().flat_map(|row| lines.cells(row)).copied().collect()
}

/// Returns a line's numbers as they are written: `Ann, 4, 1/2` gives `4` and `1/2`.
pub fn number_spellings(line: &str) -> Vec<&str> {
    cells_of(line).iter().filter(|cell| cell.is_number()).map(|cell| cell.spelling(line)).collect()
}

/// Returns the values of those cells of a line that are whole numbers.
pub fn whole_cells(line: &str) -> Vec<i32> {
    cells_of(line).iter().filter_map(Token::whole).collect()
}

/// Returns the offset of the first cell if a word labels the line: `Ann,4,9,2` gives 4.
pub fn start_after_label(line: &str) -> Option<usize> {
    if !line.contains(char::is_alphabetic) {
        return None;
    }
    let lines = split_line(&LexedText::of(line).ok()?, joining_interpretation());
    let row = lines.rows.first().filter(|row| row.kind == RowKind::AfterWord)?;
    let first = lines.cells(row).first()?;
    if first.kind == TokenKind::Empty { None } else { Some(first.at as usize) }
}
