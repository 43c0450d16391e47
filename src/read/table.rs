//! One text through the stages, in one dialect, to one table of cells.

use super::brackets::{self, Fill};
use super::dialect::Dialect;
use super::token::{Kind, Token};
use super::whole::Unfit;
use super::{Cause, Fault, body, lex, number, rows, shape};
use crate::square::text::quote;
use crate::square::{Cell, MAX_EXACT_ORDER, Number, Square};

pub(super) struct Table<'a> {
    text: &'a str,
    dialect: Dialect,
    pub order: usize,
    /// In reading order. Only the first, if `wholes` has them and they are too many to need more.
    cells: Vec<Token>,
    /// The square, if every cell is a whole number.
    pub wholes: Option<Square>,
    /// It was not n×n as written.
    pub was_trimmed: bool,
}

pub(super) fn table(text: &str, dialect: Dialect) -> Result<Table<'_>, Fault> {
    let mut tokens = lex::split(text, dialect)?;
    let fill = brackets::unfold(&mut tokens, text)?;
    let lines = rows::split(tokens)?;
    let body = body::find(&lines, text)?;
    // A decimal in a table that is no square is the likeliest cause, unless decimals are wanted.
    let is_refused = |token: &&Token| matches!(token.kind, Kind::Unfit(unfit) if unfit != Unfit::Fraction || !dialect.has_fractions);
    if let Some(token) = body.rows.iter().flat_map(|row| row.iter()).find(is_refused) {
        return Err(body.suspect.unwrap_or_else(|| unfit(token, text, dialect)));
    }
    let (rows, was_trimmed) =
        shape::square(&body, text).map_err(|fault| body.suspect.clone().unwrap_or(fault))?;
    let at = |Cell { row, column }: Cell| {
        if fill == Fill::Columns { rows[column][row] } else { rows[row][column] }
    };
    let (order, mut are_whole) = (rows.len(), true);
    let square = Square::from_fn(order, |cell| {
        let value = at(cell).number();
        are_whole &= value.is_some();
        value.unwrap_or(0)
    });
    let kept = if are_whole && order > MAX_EXACT_ORDER { 1 } else { order * order };
    let cells = Cell::all(order).take(kept).map(at).collect();
    Ok(Table { text, dialect, order, cells, wholes: are_whole.then_some(square), was_trimmed })
}

fn unfit(token: &Token, text: &str, dialect: Dialect) -> Fault {
    let unfit = if let Kind::Unfit(unfit) = token.kind { unfit } else { Unfit::Fraction };
    token.fault(Cause::of(unfit, quote(number::spelling(text, token.at as usize, dialect))))
}

impl Table<'_> {
    /// The byte offset of the first cell.
    pub fn start(&self) -> usize {
        self.cells[0].at as usize
    }

    /// Blames the first cell that is a fraction or a decimal, if one is.
    pub fn first_fraction(&self) -> Option<Fault> {
        let fraction = self.cells.iter().find(|token| matches!(token.kind, Kind::Unfit(_)))?;
        Some(unfit(fraction, self.text, self.dialect))
    }

    pub fn first_blank(&self) -> Option<Fault> {
        let index =
            self.cells.iter().position(|token| matches!(token.kind, Kind::Blank | Kind::Empty))?;
        Some(self.cells[index].fault(Cause::Blank(Cell::at(index, self.order))))
    }

    /// In reading order, with `None` for a blank.
    pub fn numbers(&self) -> Result<Vec<Option<Number>>, Fault> {
        let first_fraction = self.first_fraction();
        let number = |token: &Token| {
            let spelled =
                || number::parse(number::spelling(self.text, token.at as usize, self.dialect));
            match token.kind {
                // Among decimals, `2.0` keeps its look.
                Kind::Number(whole) => {
                    let spelled = first_fraction.as_ref().and_then(|_| spelled()?.ok());
                    Ok(Some(
                        spelled.filter(|number| *number == whole.into()).unwrap_or(whole.into()),
                    ))
                }
                Kind::Unfit(_) => match spelled() {
                    Some(Ok(number)) => Ok(Some(number)),
                    Some(Err(cause)) => Err(unfit(
                        &Token { kind: Kind::Unfit(cause), ..*token },
                        self.text,
                        self.dialect,
                    )),
                    None => Err(Fault::word(token.at, self.text)),
                },
                _ => Ok(None),
            }
        };
        match &first_fraction {
            Some(fault) if self.order > MAX_EXACT_ORDER => {
                Err(Fault { cause: Cause::TooManyFractions(self.order), at: fault.at })
            }
            _ => self.cells.iter().map(number).collect(),
        }
    }
}
