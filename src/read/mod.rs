//! Reads a square however it was typed, printed or saved.
//!
//! Each stage knows one thing:
//!
//! 1. [`mod@decode`] turns bytes into text.
//! 2. [`lexer`] splits it into numbers, blanks, words and separators, without [`markup`].
//! 3. [`brackets`] turns the largest bracketed list into lines.
//! 4. [`rows`] splits each line into cells, and sets a label aside.
//! 5. [`body`] tells the table from the titles and notes around it.
//! 6. [`shape`] drops numbered labels and empty edges, and insists on a square.
//!
//! In doubt, a stage refuses. A [`plain`] table skips them all.

mod body;
mod brackets;
mod chunk;
mod decode;
mod error;
mod lexer;
mod line;
mod markup;
mod number;
mod page;
mod plain;
mod rows;
mod shape;
mod token;

use std::str::FromStr;

pub(crate) use decode::decode;
pub(crate) use error::Cause;
use error::Fault;
pub use error::ReadError;
pub(crate) use line::whole_numbers;
use token::{Kind, Token};

use crate::square::{Cell, Square};

/// Reads a square as people type it, spreadsheets save it or programs print it.
impl FromStr for Square {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let (order, values) = numbers(text)?;
        Ok(Self::from_values(order, values))
    }
}

/// The order and the numbers in reading order. A blank is an error.
fn numbers(text: &str) -> Result<(usize, Vec<i32>), ReadError> {
    if let Some(table) = plain::table(text) {
        return Ok(table);
    }
    read(text, |token, cell| match token.kind {
        Kind::Number(value) => Ok(value),
        _ => Err(token.fault(Cause::Blank(cell))),
    })
}

/// The order and the cells in reading order, `None` for a blank.
pub(crate) fn numbers_and_blanks(text: &str) -> Result<(usize, Vec<Option<i32>>), ReadError> {
    read(text, |token, _| Ok(token.number()))
}

fn read<T>(
    text: &str,
    value: impl Fn(Token, Cell) -> Result<T, Fault>,
) -> Result<(usize, Vec<T>), ReadError> {
    let stages = || {
        let mut tokens = lexer::split(text)?;
        let fill = brackets::unfold(&mut tokens, text)?;
        let lines = rows::split(tokens)?;
        let body = body::find(&lines, text)?;
        let table =
            shape::square(&body, text).map_err(|fault| body.suspect.clone().unwrap_or(fault))?;
        let order = table.len();
        let mut values = Vec::with_capacity(order * order);
        for cell in Cell::all(order) {
            let Cell { row, column } = cell;
            let token = if fill == brackets::Fill::Columns {
                table[column][row]
            } else {
                table[row][column]
            };
            values.push(value(token, cell)?);
        }
        Ok((order, values))
    };
    stages().map_err(|fault: Fault| fault.locate(text))
}
