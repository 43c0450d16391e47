//! Recognises the cells that have round brackets in them, such as `2(x+1)` and `(-3)`. The lexer
//! keeps each as one token, so that its brackets are never taken for those of a list or a remark.

use super::token::Nesting;
use crate::read::cells::expression::{self, ExpressionError, formula_length};
use crate::read::cells::number::{self, in_accounting_format};

/// Returns the calculation with brackets that starts at the offset `at`, such as `2(x+1)`,
/// `(k+1)/2` or `2(3+1)`. It need not be a valid expression.
pub fn calculation_at(text: &str, at: usize) -> Option<&str> {
    let (before, rest) = text.split_at(at);
    let written = &rest[..formula_length(rest)];
    if !written.contains('(')
        || written.matches('(').count() != written.matches(')').count()
        || before.ends_with(char::is_alphanumeric)
        || expression::has_word(written)
        || has_several_cells(written)
    {
        return None;
    }
    let inside = written.strip_prefix('(').and_then(|inside| inside.strip_suffix(')'));
    let is_valid = expression::parse(written) != Err(ExpressionError::Malformed);
    let inside_one_pair = inside.filter(|inside| !inside.contains('('));
    let is_calculation = match inside_one_pair {
        // `(a)` and `(iv)` number a question.
        Some(inside) if inside.chars().all(char::is_alphabetic) => false,
        // `(3+1)` is a remark after a row, but between separators it stands for a cell.
        Some(inside) => {
            let is_field = before.ends_with([',', ';', '\t'])
                || rest[written.len()..].starts_with([',', ';', '\t']);
            is_valid || is_field && has_operator(inside) && number::parse(inside).is_none()
        }
        // The brackets hold only a part of the text, as in `(k+1)/2` and, below, `2(x+1)`.
        None if written.starts_with('(') => is_valid || has_operator(written),
        None => is_valid || written.starts_with(|c: char| c.is_numeric() || "+-−".contains(c)),
    };
    is_calculation.then_some(written)
}

fn has_operator(text: &str) -> bool {
    text.contains(['+', '-', '−', '*', '×'])
}

/// Whether spaces divide the text into cells, as in `(4 9 x)` and `(x -1 -2)` but not `(x - 1)`.
fn has_several_cells(written: &str) -> bool {
    let pieces: Vec<&str> = written.split_whitespace().collect();
    let (mut unsigned, mut signed) = (0, 0);
    for pair in pieces.windows(2) {
        if !pair[0].ends_with(|c: char| c.is_alphanumeric() || c == ')') {
            continue;
        }
        if pair[1].starts_with(|c: char| c.is_alphanumeric() || c == '(') {
            unsigned += 1;
        } else if pair[1].starts_with(['-', '−']) && pair[1].contains(char::is_alphanumeric) {
            signed += 1;
        }
    }
    unsigned > 0 || signed > 1
}

/// Returns the text in brackets at the offset `at` if it may be a negative number, which the caller
/// must still parse. That is `(-3)`, or the `(4.00)` with which accounting format writes −4. A
/// plain `(4)` may number a question, so it counts only if the cell beside it is in brackets too.
/// Accounting format is not used inside a list.
pub fn negative_at(text: &str, at: usize, nesting: Nesting) -> Option<&str> {
    /// How far ahead the closing bracket is looked for.
    const MAX_BYTES: usize = 24;
    let (before, rest) = text.split_at(at);
    if !rest.starts_with('(') || before.ends_with(char::is_alphanumeric) {
        return None;
    }
    let close = rest.bytes().take(MAX_BYTES).position(|byte| byte == b')')?;
    let (negative, after) = rest.split_at(close + 1);
    if negative[1..].starts_with(['-', '−', '–']) {
        return Some(negative);
    }
    if nesting == Nesting::InBrackets {
        return None;
    }
    let has_places = in_accounting_format(negative)?.contains(['.', ',']);
    let has_bracketed_neighbour = [")\t", "),", ");"].iter().any(|end| before.ends_with(end))
        || ["\t(", ",(", ";("].iter().any(|start| after.starts_with(start));
    if has_places || has_bracketed_neighbour { Some(negative) } else { None }
}

#[cfg(test)]
mod tests {
    use crate::read::test_support::{assert_each, tokens};

    #[test]
    fn a_calculation_is_one_word_and_a_list_or_a_label_is_not() {
        let cases = [
            ("2(x+1) (k+1)/2 -(x - 1) (x+1) 2(3+1)", "w w w w w"),
            ("(4 9 x) (x -1 -2)", "( 4 9 _ ) ( _ -1 -2 )"),
            ("(a) int(4) (2(x+1),3)", "( w ) w ( 4 ) ( w , 3 )"),
        ];
        assert_each(tokens, &cases);
    }

    #[test]
    fn a_negative_number_may_stand_in_brackets() {
        let cases = [
            ("(-3) (−1/2) (4.00) [(-3)]", "-3 Fraction -4 ( -3 )"),
            ("(-4,9) (-4 9)", "( -4 , 9 ) ( -4 9 )"),
        ];
        assert_each(tokens, &cases);
    }
}
