//! Splits a text into tokens. The ambiguous marks are recorded beside the tokens, so that each
//! interpretation can be tried without splitting the text again.

use super::ambiguity::{self, Ambiguity};
use super::bracketed::{calculation_at, negative_at};
use super::chunk::{chunk_at, classify_chunk, decimal_comma_end, punctuation, subscript_length};
use super::interpretation::Interpretation;
use super::labels::LetterLabels;
use super::markup::MarkupScanner;
use super::token::{MAX_CELLS, Nesting, Separator, Token, TokenKind};
use crate::read::cells::number::short_integer;
use crate::read::error::{OffsetError, ReadErrorKind};

/// The limit on tokens. It allows for indented JSON, which has a number, a comma and a line break
/// for each cell.
const MAX_TOKENS: usize = 3 * MAX_CELLS;

/// The tokens of a text, and the places where they could be read differently.
pub struct LexedText {
    /// The tokens under the plain interpretation.
    pub tokens: Vec<Token>,
    ambiguities: Vec<Ambiguity>,
    /// Every special meaning that some mark of this text could have.
    pub meanings: Interpretation,
    /// The number of columns or rows that seem to be labelled with letters, if any are.
    pub labelled_order: Option<usize>,
}

impl LexedText {
    pub fn of(text: &str) -> Result<Self, OffsetError> {
        let tokens = tokenize(text)?;
        let labels = LetterLabels::find(&tokens, text);
        let ambiguities = ambiguity::find(&tokens, &labels, text);
        let meanings =
            ambiguities.iter().fold(Interpretation::PLAIN, |interpretation, ambiguity| {
                interpretation.with(ambiguity.meaning)
            });
        Ok(Self { tokens, ambiguities, meanings, labelled_order: labels.order })
    }

    /// Returns the tokens under an interpretation. With `MarkMeaning::Fraction`, for example, the
    /// three tokens of `1/2` are replaced by one.
    pub fn tokens_under(&self, interpretation: Interpretation) -> Vec<Token> {
        let mut ambiguities = self
            .ambiguities
            .iter()
            .filter(|ambiguity| interpretation.has(ambiguity.meaning))
            .peekable();
        let mut tokens = Vec::with_capacity(self.tokens.len());
        let mut replaced_up_to = 0;
        for &token in &self.tokens {
            if token.at < replaced_up_to {
                continue;
            }
            while ambiguities.next_if(|ambiguity| ambiguity.token.at < token.at).is_some() {}
            match ambiguities.next_if(|ambiguity| ambiguity.token.at == token.at) {
                Some(ambiguity) => {
                    replaced_up_to = ambiguity.end;
                    if ambiguity.token.kind != TokenKind::Ignored {
                        tokens.push(ambiguity.token);
                    }
                }
                None => tokens.push(token),
            }
        }
        tokens
    }
}

/// Splits a text into tokens under the plain interpretation. Ignored text and empty lines give
/// none.
fn tokenize(text: &str) -> Result<Vec<Token>, OffsetError> {
    if u32::try_from(text.len()).is_err() {
        return Err(ReadErrorKind::InputTooLarge.into());
    }
    let mut tokens: Vec<Token> = Vec::new();
    let mut markup = MarkupScanner::default();
    let (mut at, mut cells, mut depth) = (0, 0, 0_usize);
    while at < text.len() {
        if text.as_bytes()[at] == b' ' {
            at += 1;
            continue;
        }
        let nesting = if depth > 0 { Nesting::InBrackets } else { Nesting::Outside };
        let (length, kind) = quick_token(text, at)
            .or_else(|| markup.markup_at(text, at))
            .unwrap_or_else(|| next_token(text, at, nesting));
        let mut token = Token { kind, at: at as u32 };
        at += length;
        match kind {
            TokenKind::Ignored => continue,
            TokenKind::LineBreak if tokens.last().is_none_or(|last| last.kind == kind) => continue,
            TokenKind::Open(_) => depth += 1,
            TokenKind::Close => depth = depth.saturating_sub(1),
            TokenKind::LineBreak | TokenKind::Separator(_) => {}
            _ => cells += 1,
        }
        // A number that starts with a backslash is a LaTeX fraction, such as `\frac{1}{2}`.
        if text.as_bytes()[token.at as usize] == b'\\' && token.is_number() {
            token = with_whole_part(token, at, &mut tokens, text);
        }
        if cells > MAX_CELLS || tokens.len() == MAX_TOKENS {
            return Err(ReadErrorKind::InputTooLarge.into());
        }
        tokens.push(token);
    }
    Ok(tokens)
}

/// Joins a LaTeX fraction, which ends at the offset `end`, to the sign or whole number that touches
/// it. For `4\frac{1}{2}`, it removes the `4` from `tokens` and returns one token for 4½.
fn with_whole_part(fraction: Token, end: usize, tokens: &mut Vec<Token>, text: &str) -> Token {
    let Some(&before) =
        tokens.last().filter(|last| matches!(last.kind, TokenKind::Whole { .. } | TokenKind::Word))
    else {
        return fraction;
    };
    let spelling = &text[before.at as usize..end];
    match TokenKind::of_number(spelling) {
        Some(kind) if !spelling.contains(" \\") => {
            tokens.pop();
            Token { kind, at: before.at }
        }
        _ => fraction,
    }
}

/// A fast path for the commonest tokens: a comma, or a short integer that clearly ends there.
/// Returns the token's length and kind, or `None` if the general code must decide.
fn quick_token(text: &str, at: usize) -> Option<(usize, TokenKind)> {
    let rest = &text.as_bytes()[at..];
    if rest[0] == b',' {
        return Some((1, TokenKind::Separator(Separator::Comma)));
    }
    let (value, after) = short_integer(rest)?;
    let length = rest.len() - after.len();
    let ends = match after.first() {
        Some(b',') => decimal_comma_end(text, at, at + length).is_none(),
        Some(byte) => matches!(byte, b' ' | b'\n' | b'\r' | b'\t' | b';'),
        None => true,
    };
    if ends { Some((length, TokenKind::Whole { value, length: length as u16 })) } else { None }
}

/// Returns the length and kind of the token at the offset `at`, where there is no markup.
fn next_token(text: &str, at: usize, nesting: Nesting) -> (usize, TokenKind) {
    let rest = &text[at..];
    // Like `2x+1`, a calculation with brackets is a word until it is read as an expression.
    if let Some(calculation) = calculation_at(text, at) {
        return (calculation.len(), TokenKind::Word);
    }
    if let Some(negative) = negative_at(text, at, nesting)
        && let Some(kind) = TokenKind::of_number(negative)
    {
        return (negative.len(), kind);
    }
    if let Some(arrow) = ["=>", "->", "<-"].iter().find(|arrow| rest.starts_with(**arrow)) {
        return (arrow.len(), TokenKind::LabelEnd);
    }
    if let Some(length) = subscript_length(rest) {
        return (length, TokenKind::Word);
    }
    let first = rest.chars().next().unwrap_or(' ');
    if let Some(kind) = punctuation(first) {
        return (first.len_utf8(), kind);
    }
    let chunk = chunk_at(text, at);
    (chunk.len(), classify_chunk(chunk, nesting))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::test_support::{assert_each, describe_tokens, tokens};
    use crate::read::tokens::interpretation::MarkMeaning::{self, *};

    fn with(meanings: &[MarkMeaning]) -> impl Fn(&str) -> String {
        move |text| {
            describe_tokens(
                &LexedText::of(text).unwrap().tokens_under(Interpretation::of(meanings)),
            )
        }
    }

    #[test]
    fn a_type_may_follow_a_number_only_in_brackets() {
        assert_eq!(tokens("4L [9L (2_i32) 3.0f 5f] 7L"), "w ( 9 ( 2 ) 3 w ) w");
    }

    #[test]
    fn empty_lines_and_quotes_cost_no_tokens() {
        assert_eq!(tokenize("\n\n\"4\"\r\n\r\n\"9\"").unwrap().len(), 3);
    }

    #[test]
    fn a_glyph_or_a_latex_fraction_is_always_one_token() {
        assert_eq!(
            tokens(r"4½ -\frac{1}{2} & 4\dfrac{1}{2} & $\frac82$"),
            "Fraction Fraction & Fraction & 4"
        );
    }

    #[test]
    fn a_slash_makes_a_fraction_unless_it_is_part_of_something_longer() {
        let cases = [
            ("8/2 1/2 4-1/2 1/0", "4 Fraction Fraction DivisionByZero"),
            ("1/2a 1/2.5 1/2/3", "1 / w 1 / Fraction 1 / 2 / 3"),
        ];
        assert_each(with(&[Fraction]), &cases);
    }

    #[test]
    fn a_mixed_number_is_certain_only_in_a_cell_of_its_own() {
        assert_each(
            with(&[Fraction]),
            &[("1 1/2;2 1/2 3", "Fraction ; 2 Fraction 3"), ("1 2/2;", "1 1 ;")],
        );
        assert_each(with(&[Fraction, MixedNumber]), &[("2 1/2 3  1/2", "Fraction 3 Fraction")]);
    }

    #[test]
    fn commas_are_decimal_marks_only_if_all_between_digits_can_be() {
        let cases = [("2,5 3,5, 4", "Fraction Fraction , 4"), ("2,5 4,9,2", "2 , 5 4 , 9 , 2")];
        assert_each(with(&[DecimalComma]), &cases);
    }

    #[test]
    fn a_letter_that_looks_like_a_digit_needs_its_neighbour_in_the_alphabet() {
        let cases = [("a 4 é ab -", "_ 4 _ w w"), ("l O 4", "w w 4"), ("k l N O", "_ _ _ _")];
        assert_each(with(&[LetterAsBlank]), &cases);
    }

    #[test]
    fn borders_and_a_single_question_label_can_be_ignored() {
        let cases = [
            ("b) + 4 + 9 +\n|___|_|\n_ _", "| 4 | 9 | ¶ ¶ _ _"),
            ("a) 1 2 3\nb) 4 5 6", "w ) 1 2 3 ¶ w ) 4 5 6"),
        ];
        assert_each(with(&[PlusAsBar, UnderscoreRule, QuestionLabel]), &cases);
    }

    #[test]
    fn cells_and_words_are_limited_together() {
        let full = "1 ".repeat(MAX_CELLS);
        assert!(tokenize(&full).is_ok());
        assert_eq!(tokenize(&(full + "a")).unwrap_err().cause, ReadErrorKind::InputTooLarge);
    }
}
