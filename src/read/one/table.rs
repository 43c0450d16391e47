//! Tokens in one style, through the stages, to one n×n table.

use std::ops::Range;

use super::body::find_body;
use super::shape::{Layout, find_square};
use crate::read::error::{Cause, OffsetError};
use crate::read::lines::brackets::{FillOrder, unfold_brackets};
use crate::read::lines::rows::split_into_rows;
use crate::read::tokens::expression;
use crate::read::tokens::number::{self, NumberError, could_be_thousands};
use crate::read::tokens::token::{Token, TokenKind};
use crate::read::wanted::{Allowed, Wanted};
use crate::square::{AnySquare, Cell, Expression, MAX_EXACT_ORDER, Notation, Number, Square};
use crate::text::quote;

pub struct SquareTable {
    pub order: usize,
    cells: TableCells,
    /// The offset of its first cell.
    pub first_cell: usize,
    /// From its first row to its last, labels and all.
    pub span: Range<usize>,
    pub layout: Layout,
}

enum TableCells {
    /// Millions of tokens are not worth keeping.
    LargeAndWhole(Square),
    /// In reading order.
    Tokens(Vec<Token>),
}

/// What stands in a cell that has no number yet.
#[derive(Clone, Debug)]
pub(crate) enum Written {
    Letter(char),
    Formula(Expression),
}

/// The values of a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Cells {
    Whole(Square),
    /// In reading order, with `None` for a blank.
    Any(Vec<Option<Number>>),
}

impl Cells {
    pub fn order(&self) -> usize {
        match self {
            Self::Whole(square) => square.order(),
            Self::Any(cells) => cells.len().isqrt(),
        }
    }

    /// Use it only once the order is known to be small.
    pub fn into_vec(self) -> Vec<Option<Number>> {
        match self {
            Self::Whole(square) => {
                square.values().iter().map(|&value| Some(value.into())).collect()
            }
            Self::Any(cells) => cells,
        }
    }

    /// They must have been read with blanks refused.
    pub fn into_square(self) -> AnySquare {
        match self {
            Self::Whole(square) => AnySquare::Whole(square),
            Self::Any(cells) => AnySquare::new(cells.into_iter().flatten().collect()),
        }
    }
}

impl SquareTable {
    pub fn of(mut tokens: Vec<Token>, text: &str, wanted: Wanted) -> Result<Self, OffsetError> {
        let fill = unfold_brackets(&mut tokens, text)?;
        let lines = split_into_rows(tokens, wanted.extras)?;
        let body = find_body(&lines, text)?;
        let (rows, layout) = match find_square(&body, text, wanted) {
            Ok(square) => square,
            Err(error) => {
                // A number that is refused anyway is the likeliest cause.
                let mut cells = body.rows.iter().flat_map(|row| row.iter());
                let refused = cells.find_map(|cell| cell_error(cell, text, wanted.numbers));
                return Err(body.suspect.or(refused).unwrap_or(error));
            }
        };
        let order = rows.len();
        let at = |Cell { row, column }: Cell| match fill {
            FillOrder::Rows => rows[row][column],
            FillOrder::Columns => rows[column][row],
        };
        let mut are_whole = order > MAX_EXACT_ORDER;
        let mut values = Vec::new();
        if are_whole {
            values.reserve_exact(order * order);
            for value in Cell::all(order).map(|cell| at(cell).whole()) {
                are_whole &= value.is_some();
                values.push(value.unwrap_or(0));
            }
        }
        let cells = if are_whole {
            TableCells::LargeAndWhole(Square::from_values(order, values))
        } else {
            TableCells::Tokens(Cell::all(order).map(at).collect())
        };
        Ok(Self {
            order,
            cells,
            first_cell: rows[0][0].at as usize,
            span: body.span.clone(),
            layout,
        })
    }

    /// None are kept of a large table of whole numbers.
    pub fn tokens(&self) -> &[Token] {
        match &self.cells {
            TableCells::LargeAndWhole(_) => &[],
            TableCells::Tokens(tokens) => tokens,
        }
    }

    /// Blames the first blank, and names its mark unless that is a usual one.
    pub fn blank_error(&self, text: &str) -> Option<OffsetError> {
        let index = self.tokens().iter().position(|token| !token.is_number())?;
        let (token, cell) = (self.tokens()[index], Cell::at(index, self.order));
        let mark = token.spelling(text);
        if token.kind == TokenKind::Empty || mark.starts_with('_') {
            return Some(token.error(Cause::Blank(cell)));
        }
        Some(token.error(Cause::MarkedBlank(cell, quote(mark))))
    }

    /// The cells that hold an expression or a letter.
    pub fn letters(&self, text: &str) -> Vec<(Cell, Written)> {
        let mut letters = Vec::new();
        for (index, token) in self.tokens().iter().enumerate() {
            let written = match token.kind {
                TokenKind::Formula { .. } => {
                    expression::parse(token.spelling(text)).ok().map(Written::Formula)
                }
                TokenKind::Blank => number::without_emphasis(token.spelling(text))
                    .parse()
                    .ok()
                    .filter(|c: &char| c.is_alphabetic())
                    .map(Written::Letter),
                _ => None,
            };
            letters.extend(written.map(|written| (Cell::at(index, self.order), written)));
        }
        letters
    }

    pub fn into_cells(self, text: &str, allowed: Allowed) -> Result<Cells, OffsetError> {
        let tokens = match self.cells {
            TableCells::LargeAndWhole(square) => return Ok(Cells::Whole(square)),
            TableCells::Tokens(tokens) => tokens,
        };
        if let Some(wholes) = tokens.iter().map(Token::whole).collect() {
            return Ok(Cells::Whole(Square::from_values(self.order, wholes)));
        }
        if self.order > MAX_EXACT_ORDER {
            let first = tokens.iter().find(|token| token.whole().is_none()).unwrap_or(&tokens[0]);
            let too_large = if first.is_number() {
                Cause::TooManyFractions(self.order)
            } else {
                Cause::TooManyBlanks(self.order)
            };
            return Err(cell_error(first, text, allowed).unwrap_or(first.error(too_large)));
        }
        cell_values(&tokens, text, allowed).map(Cells::Any)
    }
}

fn cell_values(
    tokens: &[Token],
    text: &str,
    allowed: Allowed,
) -> Result<Vec<Option<Number>>, OffsetError> {
    let value = |token: &Token| number::parse(token.spelling(text))?.ok();
    let is_decimal_comma = |token: &Token| {
        let is_comma =
            |number: Number| matches!(number.notation(), Notation::Decimal { mark: ',', .. });
        token.is_number()
            && value(token).is_some_and(is_comma)
            && !could_be_thousands(token.spelling(text), ',')
    };
    let are_commas_decimal = allowed != Allowed::Wholes && tokens.iter().any(is_decimal_comma);
    let are_all_whole = tokens.iter().all(|token| token.whole().is_some() || !token.is_number());
    let mut values = Vec::new();
    for token in tokens {
        let is_settled = are_commas_decimal
            && matches!(token.kind, TokenKind::NumberError { why: NumberError::Thousands, .. });
        if !is_settled && let Some(error) = cell_error(token, text, allowed) {
            return Err(error);
        }
        values.push(match token.kind {
            TokenKind::Blank | TokenKind::Empty | TokenKind::Formula { .. } => None,
            // Only among decimals does `2.0` keep its look.
            TokenKind::Whole { value, .. } if are_all_whole => Some(value.into()),
            _ => value(token),
        });
    }
    Ok(values)
}

/// Why the token can be no cell, if it cannot.
fn cell_error(token: &Token, text: &str, allowed: Allowed) -> Option<OffsetError> {
    let spelling = || quote(token.spelling(text));
    match token.kind {
        TokenKind::Formula { .. } => match expression::parse(token.spelling(text)) {
            Ok(_) if allowed == Allowed::Expressions => None,
            Ok(_) => Some(token.error(Cause::Expression(spelling()))),
            Err(_) => Some(token.error(Cause::NotLinear(spelling()))),
        },
        TokenKind::NumberError { why: NumberError::DenominatorTooLarge, .. }
            if allowed == Allowed::Wholes =>
        {
            Some(token.error(Cause::Fraction(spelling())))
        }
        TokenKind::NumberError { why, .. } => {
            Some(token.error(Cause::of_number_error(why, spelling())))
        }
        TokenKind::Fraction { .. } if allowed == Allowed::Wholes => {
            Some(token.error(Cause::Fraction(spelling())))
        }
        _ => None,
    }
}
