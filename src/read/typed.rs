//! Numbers that are typed by themselves, and need not make a square.

use super::chunk::chunk_at;
use super::dialect::Dialect;
use super::token::{Kind, Separator};
use super::whole::Unfit;
use super::{Cause, ReadError, exact, lexer};
use crate::square::Number;
use crate::square::text::{integer, quote};

/// The whole numbers, if the line holds nothing else. One past the limit gives the largest `i64`.
pub(crate) fn whole_numbers(line: &str) -> Option<Vec<i64>> {
    let line = line.replace(['[', ']', '(', ')', '{', '}'], " ");
    let mut numbers = Vec::new();
    for token in lexer::split(&line, Dialect::WHOLE).ok()? {
        let at = token.at as usize;
        match token.kind {
            Kind::Number(value) => numbers.push(value.into()),
            Kind::Unfit(Unfit::TooLarge) => numbers.push(i64::MAX),
            // No decimal is wanted here, so the comma of `4,9;2` parts two numbers.
            Kind::Unfit(_) => {
                let (first, second) = chunk_at(&line, at).split_once(',')?;
                numbers.extend([integer(first)?, integer(second)?]);
            }
            // A fraction, not the end of a row.
            Kind::Separator(Separator::Slash) if !line[..at].ends_with(' ') => return None,
            Kind::Separator(_) | Kind::Break => {}
            _ => return None,
        }
    }
    Some(numbers)
}

/// One number, in any notation.
pub(crate) fn number(text: &str) -> Result<Number, ReadError> {
    let spelling = || quote(text.trim());
    let read = exact::parse(text).ok_or_else(|| Cause::NotANumber(spelling()))?;
    Ok(read.map_err(|unfit| Cause::of(unfit, spelling()))?)
}
