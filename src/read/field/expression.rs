//! Parses cells that are linear expressions: `x+1`, `2n`, `3a-b`, `-k+0.5`, `2(x-1)` or `x/2`.

use super::number::{self, LONGEST_NUMBER, is_mistyped_number};
use crate::square::{Expression, Number};
use crate::text::to_ascii_form;

/// Why a text is not a linear expression.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExpressionError {
    /// The text is not an expression at all, but a word or a typo.
    Malformed,
    /// The expression has a power, a product of letters, or a letter in a denominator.
    NotLinear,
}

use ExpressionError::*;

type ParsedExpression = Result<Expression, ExpressionError>;

/// Parses an expression. It must have a letter and also a number or a sign, so `x` and `2-1` are
/// both refused.
pub fn parse(text: &str) -> ParsedExpression {
    // The spaces are removed below, which must not make one number of the two in `1 1/2x`.
    let pieces: Vec<&str> = text.split_whitespace().take(LONGEST_NUMBER).collect();
    let are_numbers = |pair: &[&str]| {
        pair[0].ends_with(char::is_numeric) && pair[1].starts_with(char::is_numeric)
    };
    if text.len() > 2 * LONGEST_NUMBER || pieces.windows(2).any(are_numbers) {
        return Err(Malformed);
    }
    let text: String =
        number::without_emphasis(text).chars().map(to_ascii_form).filter(|&c| c != ' ').collect();
    let has_typo = text.split(['+', '-']).any(is_mistyped_number);
    if has_word(&text)
        || has_typo
        || text.chars().all(char::is_alphabetic)
        || !text.contains(char::is_alphabetic)
    {
        return Err(Malformed);
    }
    if text.contains(['^', '²', '³']) || text.contains("**") {
        return Err(NotLinear);
    }
    let mut parser = ExpressionParser { rest: &text };
    let expression = parser.sum()?;
    if parser.rest.is_empty() { Ok(expression) } else { Err(Malformed) }
}

/// Whether the text has three letters in a row. Two, as in `2ab`, may be a product.
pub fn has_word(text: &str) -> bool {
    text.split(|c: char| !c.is_alphabetic()).any(|letters| letters.chars().count() > 2)
}

/// A recursive descent parser. `rest` is the text that it has not read yet.
struct ExpressionParser<'a> {
    rest: &'a str,
}

impl ExpressionParser<'_> {
    /// Skips the next character if it is one of `signs`, and returns whether it did.
    fn consume(&mut self, signs: &[char]) -> bool {
        let after = self.rest.strip_prefix(signs);
        self.rest = after.unwrap_or(self.rest);
        after.is_some()
    }

    /// Parses products that are joined by `+` and `-`.
    fn sum(&mut self) -> ParsedExpression {
        let mut total: Option<Expression> = None;
        loop {
            let is_negative = self.consume(&['-']);
            let has_sign = is_negative || self.consume(&['+']);
            if !has_sign && let Some(total) = total {
                return Ok(total);
            }
            let (before, term) = (total.unwrap_or(Number::ZERO.into()), self.product()?);
            total = Some(
                if is_negative { before.minus(&term) } else { before.plus(&term) }
                    .or(Err(Malformed))?,
            );
        }
    }

    /// Parses factors that are multiplied or divided. The sign may be left out, as in `2x`.
    fn product(&mut self) -> ParsedExpression {
        let mut product = self.factor()?;
        loop {
            let factor = if self.consume(&['/']) {
                let divisor = self.factor()?.as_number().ok_or(NotLinear)?;
                Number::from(1).divided_by(divisor).or(Err(Malformed))?.into()
            } else if self.consume(&['*', '×', '·'])
                || self.rest.starts_with(|c: char| c.is_alphabetic() || c == '(')
            {
                self.factor()?
            } else {
                return Ok(product);
            };
            product = match (product.as_number(), factor.as_number()) {
                (Some(number), _) => factor.times(number),
                (_, Some(number)) => product.times(number),
                (None, None) => return Err(NotLinear),
            }
            .or(Err(Malformed))?;
        }
    }

    /// Parses a sum in brackets, a letter or a number.
    fn factor(&mut self) -> ParsedExpression {
        if self.consume(&['(']) {
            let inside = self.sum()?;
            return if self.consume(&[')']) { Ok(inside) } else { Err(Malformed) };
        }
        if let Some(letter) = self.rest.chars().next().filter(|c| c.is_alphabetic()) {
            self.consume(&[letter]);
            return Ok(Expression::letter(letter));
        }
        let length =
            self.rest.find(|c: char| !c.is_numeric() && c != '.').unwrap_or(self.rest.len());
        let (digits, rest) = self.rest.split_at(length);
        self.rest = rest;
        match number::parse(digits) {
            Some(Ok(number)) => Ok(number.into()),
            _ => Err(Malformed),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::tests::assert_each;

    fn written(text: &str) -> String {
        parse(text).map_or_else(|why| format!("{why:?}"), |expression| expression.to_string())
    }

    #[test]
    fn an_expression_is_written_back_in_its_simplest_form() {
        let cases = [
            ("3a-b", "3a-b"),
            ("-k+0.5", "0.5-k"),
            ("2(x − 1) + x", "3x-2"),
            ("(x+1)/2", "x/2+1/2"),
            ("½n", "n/2"),
            ("1.5*y", "1.5y"),
            ("x-x", "0"),
        ];
        assert_each(written, &cases);
    }

    #[test]
    fn powers_and_products_are_not_linear_and_typos_are_no_expressions() {
        for text in ["x^2", "x²", "2ab", "x*y", "1/x", "x(x+1)"] {
            assert_eq!(parse(text), Err(NotLinear), "{text}");
        }
        for text in ["1O", "1l", "x+", "3x3", "V1", "five", "2-1", "(x+1", "x/0", "1 1/2x"] {
            assert_eq!(parse(text), Err(Malformed), "{text}");
        }
    }
}
