//! Takes the tokens of one interpretation to an n×n table, and turns that table's tokens into
//! values.

use std::ops::Range;

use super::body::find_body;
use super::shape::{CellLayout, find_square};
use crate::read::cells::expression;
use crate::read::cells::number::{self, NumberError, could_be_thousands};
use crate::read::error::{OffsetError, ReadErrorKind};
use crate::read::lines::brackets::{FillOrder, unfold_brackets};
use crate::read::lines::rows::split_into_rows;
use crate::read::note::has_empty_edges;
use crate::read::options::{AllowedNumbers, ReadOptions};
use crate::read::tokens::token::{Token, TokenKind};
use crate::square::{AnySquare, Cell, Expression, MAX_EXACT_ORDER, Notation, Number, Square};
use crate::text::quote;

/// An n×n table whose cells have not yet been checked against the numbers that the caller allows.
pub struct SquareTable {
    pub order: usize,
    cells: TableCells,
    /// The byte offset of the table's first cell.
    pub first_cell: usize,
    /// The bytes from the start of the table's first row to the start of its last field.
    pub span: Range<usize>,
    pub layout: CellLayout,
}

enum TableCells {
    /// A large table of whole numbers keeps only its values, because millions of tokens take too
    /// much memory.
    LargeAndWhole(Square),
    /// Any other table keeps its tokens, row by row.
    Tokens(Vec<Token>),
}

/// A letter or an expression that is written in a cell instead of a number.
#[derive(Clone, Debug)]
pub(crate) enum CellSymbol {
    Letter(char),
    Formula(Expression),
}

/// The values of a square's cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum CellValues {
    /// Every cell holds a whole number.
    Whole(Square),
    /// Some cell is blank or not whole. The cells are listed row by row, with `None` for a blank.
    Any(Vec<Option<Number>>),
}

impl CellValues {
    pub fn order(&self) -> usize {
        match self {
            Self::Whole(square) => square.order(),
            Self::Any(cells) => cells.len().isqrt(),
        }
    }

    /// Lists the cells row by row. The list takes much more memory than a [`Square`], so check
    /// first that the order is small.
    pub fn into_vec(self) -> Vec<Option<Number>> {
        match self {
            Self::Whole(square) => {
                square.values().iter().map(|&value| Some(value.into())).collect()
            }
            Self::Any(cells) => cells,
        }
    }

    /// Converts cells that have no blanks, which is the case if they were read with
    /// `ReadOptions::filled`.
    pub fn into_square(self) -> AnySquare {
        match self {
            Self::Whole(square) => AnySquare::Whole(square),
            Self::Any(cells) => AnySquare::new(cells.into_iter().flatten().collect()),
        }
    }
}

impl SquareTable {
    /// Finds the square in the tokens of one interpretation.
    pub fn of(
        mut tokens: Vec<Token>,
        text: &str,
        wanted: ReadOptions,
    ) -> Result<Self, OffsetError> {
        let fill = unfold_brackets(&mut tokens, text)?;
        let lines = split_into_rows(tokens, wanted.extras)?;
        let body = find_body(&lines, text)?;
        let (rows, layout) = match find_square(&body, text, wanted) {
            Ok(square) => square,
            Err(error) => {
                // A cell that would be refused anyway is more likely the real cause than the shape.
                let mut cells = body.rows.iter().flat_map(|row| row.iter());
                let refused = cells.find_map(|cell| cell_error(cell, text, wanted.numbers));
                return Err(body.suspect.or(refused).unwrap_or(error));
            }
        };
        let order = rows.len();
        // Some notations list the cells column by column, so their table must be transposed.
        let token_at = |Cell { row, column }: Cell| match fill {
            FillOrder::Rows => rows[row][column],
            FillOrder::Columns => rows[column][row],
        };
        let cells = match large_whole_square(order, token_at) {
            Some(square) => TableCells::LargeAndWhole(square),
            None => TableCells::Tokens(Cell::all(order).map(token_at).collect()),
        };
        Ok(Self {
            order,
            cells,
            first_cell: rows[0][0].at as usize,
            span: body.span.clone(),
            layout,
        })
    }

    /// Returns the cells' tokens row by row. A large table of whole numbers has none.
    pub fn tokens(&self) -> &[Token] {
        match &self.cells {
            TableCells::LargeAndWhole(_) => &[],
            TableCells::Tokens(tokens) => tokens,
        }
    }

    /// Makes the error for the first blank, if there is one. It quotes the blank's mark, unless the
    /// cell is empty or an underscore. If the blanks may be a margin, it says that instead.
    pub fn blank_error(&self, text: &str) -> Option<OffsetError> {
        let index = self.tokens().iter().position(|token| !token.is_number())?;
        let (token, cell) = (self.tokens()[index], Cell::at(index, self.order));
        if has_empty_edges(self.tokens()) {
            return Some(token.error(ReadErrorKind::EmptyEdges));
        }
        let mark = token.spelling(text);
        if token.kind == TokenKind::Empty || mark.starts_with('_') {
            return Some(token.error(ReadErrorKind::Blank(cell)));
        }
        Some(token.error(ReadErrorKind::MarkedBlank(cell, quote(mark))))
    }

    /// Lists the cells that hold a letter or an expression.
    pub fn letters(&self, text: &str) -> Vec<(Cell, CellSymbol)> {
        let mut letters = Vec::new();
        for (index, token) in self.tokens().iter().enumerate() {
            let written = match token.kind {
                TokenKind::Formula { .. } => {
                    expression::parse(token.spelling(text)).ok().map(CellSymbol::Formula)
                }
                TokenKind::Blank => number::without_emphasis(token.spelling(text))
                    .parse()
                    .ok()
                    .filter(|c: &char| c.is_alphabetic())
                    .map(CellSymbol::Letter),
                _ => None,
            };
            letters.extend(written.map(|written| (Cell::at(index, self.order), written)));
        }
        letters
    }

    /// Turns the tokens into values, and refuses any cell that is not `allowed`.
    pub fn into_cells(
        self,
        text: &str,
        allowed: AllowedNumbers,
    ) -> Result<CellValues, OffsetError> {
        let tokens = match self.cells {
            TableCells::LargeAndWhole(square) => return Ok(CellValues::Whole(square)),
            TableCells::Tokens(tokens) => tokens,
        };
        if let Some(wholes) = tokens.iter().map(Token::whole).collect() {
            return Ok(CellValues::Whole(Square::from_values(self.order, wholes)));
        }
        if self.order > MAX_EXACT_ORDER {
            let first = tokens.iter().find(|token| token.whole().is_none()).unwrap_or(&tokens[0]);
            let too_large = if first.is_number() {
                ReadErrorKind::TooManyFractions(self.order)
            } else {
                ReadErrorKind::BlankInLargeSquare(self.order)
            };
            return Err(cell_error(first, text, allowed).unwrap_or(first.error(too_large)));
        }
        cell_values(&tokens, text, allowed).map(CellValues::Any)
    }
}

/// Collects the values of a table whose order is past `MAX_EXACT_ORDER`, the limit for a square
/// with fractions. Returns `None` if the table is smaller, or if any cell is not a whole number.
fn large_whole_square(order: usize, token_at: impl Fn(Cell) -> Token) -> Option<Square> {
    if order <= MAX_EXACT_ORDER {
        return None;
    }
    let mut values = Vec::with_capacity(order * order);
    for cell in Cell::all(order) {
        values.push(token_at(cell).whole()?);
    }
    Some(Square::from_values(order, values))
}

/// Parses each token, and gives `None` for a blank or an expression. `1,125` is accepted as a
/// decimal only if another cell clearly has a decimal comma.
fn cell_values(
    tokens: &[Token],
    text: &str,
    allowed: AllowedNumbers,
) -> Result<Vec<Option<Number>>, OffsetError> {
    let value = |token: &Token| number::parse(token.spelling(text))?.ok();
    let is_decimal_comma = |token: &Token| {
        let is_comma =
            |number: Number| matches!(number.notation(), Notation::Decimal { mark: ',', .. });
        token.is_number()
            && value(token).is_some_and(is_comma)
            && !could_be_thousands(token.spelling(text), ',')
    };
    let are_commas_decimal =
        allowed != AllowedNumbers::WholeNumbers && tokens.iter().any(is_decimal_comma);
    let are_all_whole = tokens.iter().all(|token| token.whole().is_some() || !token.is_number());
    let mut values = Vec::new();
    for token in tokens {
        let is_known_decimal = are_commas_decimal
            && matches!(token.kind, TokenKind::NumberError { why: NumberError::Thousands, .. });
        if !is_known_decimal && let Some(error) = cell_error(token, text, allowed) {
            return Err(error);
        }
        values.push(match token.kind {
            TokenKind::Blank | TokenKind::Empty | TokenKind::Formula { .. } => None,
            // `2.0` is shown as `2`, unless the square has numbers that are not whole.
            TokenKind::Whole { value, .. } if are_all_whole => Some(value.into()),
            _ => value(token),
        });
    }
    Ok(values)
}

/// Returns the reason why this token is not allowed as a cell, if there is one.
fn cell_error(token: &Token, text: &str, allowed: AllowedNumbers) -> Option<OffsetError> {
    let spelling = || quote(token.spelling(text));
    match token.kind {
        TokenKind::Formula { .. } => match expression::parse(token.spelling(text)) {
            Ok(_) if allowed == AllowedNumbers::Expressions => None,
            Ok(_) => Some(token.error(ReadErrorKind::Expression(spelling()))),
            Err(_) => Some(token.error(ReadErrorKind::NotLinear(spelling()))),
        },
        TokenKind::NumberError { why: NumberError::DenominatorTooLarge, .. }
            if allowed == AllowedNumbers::WholeNumbers =>
        {
            Some(token.error(ReadErrorKind::Fraction(spelling())))
        }
        TokenKind::NumberError { why, .. } => {
            Some(token.error(ReadErrorKind::of_number_error(why, spelling())))
        }
        TokenKind::Fraction { .. } if allowed == AllowedNumbers::WholeNumbers => {
            Some(token.error(ReadErrorKind::Fraction(spelling())))
        }
        _ => None,
    }
}
