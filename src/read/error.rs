//! The reader's errors. Each message names the line and the cause, and says what to do.

use super::field::is_dots;
use super::field::number::{NumberError, is_short_date};
use super::field::unit::Unit;
use crate::square::Cell;
use crate::text::{count, dimensions, quote};

/// Why a text could not be read as a square. The message names the line and the cause.
///
/// ```
/// let error = "4 9 2\n3 five 7\n8 1 6".parse::<magic_square::Square>().unwrap_err();
/// assert!(error.to_string().starts_with("line 2: 'five' is not a number"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{cause}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
pub struct ReadError {
    line: Option<usize>,
    cause: ReadErrorKind,
}

impl ReadError {
    pub(crate) fn line(&self) -> Option<usize> {
        self.line
    }

    pub(crate) fn cause(&self) -> &ReadErrorKind {
        &self.cause
    }

    /// Adds how to write a blank, if the cause is a word or dots that may have been meant as one.
    pub(super) fn with_advice_on_blanks(self) -> Self {
        let cause = match self.cause {
            ReadErrorKind::NotANumber(word) => ReadErrorKind::NotANumberOrBlank(word),
            ReadErrorKind::Shortened(dots) => ReadErrorKind::DotsForBlank(dots),
            // A whole row of such words is taken for a heading, and a whole column for labels.
            cause @ ReadErrorKind::NotSquare { rows, columns, .. }
                if rows.abs_diff(columns) == 1 =>
            {
                ReadErrorKind::MayLackBlanks(cause.into())
            }
            cause => cause,
        };
        Self { cause, ..self }
    }
}

impl From<ReadErrorKind> for ReadError {
    fn from(cause: ReadErrorKind) -> Self {
        Self { line: None, cause }
    }
}

/// The reason why a text was refused. Where a message starts with a `String`, that is the offending
/// text, already in quotes.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ReadErrorKind {
    #[error(
        "cannot tell which numbers {0} stands for. Go in equal steps and give the last number, as in 2, 4, 6, ..., 18"
    )]
    UnclearSequence(String),
    #[error("this is a workbook or a document. Save the square as CSV or plain text")]
    Document,
    #[error(
        "this input is too large: the limit is one square of order 2,000, or smaller ones on 2,000,000 lines"
    )]
    InputTooLarge,
    #[error("the brackets are nested too deeply. A square needs two levels")]
    TooDeep,
    #[error("a bracket is never closed. Is the end of the square missing?")]
    Unclosed,
    #[error("there are no numbers. Write one row on each line, such as 4 9 2")]
    NoNumbers,
    #[error("there are no rows of numbers, only text. Write one row on each line, such as 4 9 2")]
    OnlyText,
    #[error("{0} is not a number. Correct it, or remove it")]
    NotANumber(String),
    #[error("{0} is not a number, because the file is not UTF-8. Save it as \"CSV UTF-8\"")]
    NotUtf8(String),
    #[error("{0} has a unit, and only plain whole numbers are allowed here")]
    HasUnit(String),
    #[error("{0} is not a row of {1} numbers. Write _ for a blank")]
    NotARow(String, usize),
    #[error("{0} is not a square")]
    NotASquare(String),
    #[error("{0} has a unit. Type only the number")]
    NeedlessUnit(String),
    #[error("{0} and {1} are not in the same unit. Write every number in one unit")]
    MixedUnits(String, String),
    #[error("the square is in {square}, but its sum is in {own}. Write both in one unit")]
    OtherUnit { own: Unit, square: Unit },
    #[error("{0} stands between the rows of a square. Move it above them, or remove it")]
    TextInTable(String),
    #[error("{0} stands outside the brackets of any row. Move it into one, or remove it")]
    BesideList(String),
    #[error("the table is multiplied or added to here. Work that out, and give the results")]
    Factor,
    #[error("the numbers come after {0}, which starts a comment. Remove the {0} from each row")]
    OnlyComments(&'static str),
    #[error("{0} stands for cells that were left out. Print the square in full")]
    Shortened(String),
    #[error("{0} is not a number. Correct it, or write _ for a blank")]
    NotANumberOrBlank(String),
    #[error("{0} is not a number. Write every cell, with _ for each blank")]
    DotsForBlank(String),
    #[error("{0}. Write _ for each blank")]
    MayLackBlanks(Box<ReadErrorKind>),
    #[error("{0} is not the sum of the numbers before it. Correct it, or remove it")]
    WrongTotal(String),
    #[error("{0} is not a whole number. Only whole numbers are allowed here")]
    Fraction(String),
    #[error("{0} divides by zero, so it is not a number")]
    DivisionByZero(String),
    #[error("this square has order {0}. With fractions or decimals, the limit is 32")]
    TooManyFractions(usize),
    #[error(
        "{0} could be thousands or a decimal. Leave the mark out of thousands, or add a 0 to the end of a decimal"
    )]
    Thousands(String),
    #[error(
        "{0} is past the limit. A value, and each part of a fraction, must lie between -2147483648 and 2147483647"
    )]
    TooLarge(String),
    #[error("{0} is blank. Fill it in, or use `solve`, which takes blanks")]
    Blank(Cell),
    #[error("{0} is blank, marked {1}. Fill it in, or use `solve`, which takes blanks")]
    MarkedBlank(Cell, String),
    #[error(
        "the table has an empty row and an empty column at its edges. Remove them if they are a margin, or write _ in them if they are blanks"
    )]
    EmptyEdges,
    /// A square has a blank, but its order is above the limit for squares with blanks.
    #[error("this square of order {0} has a blank. Fill it in")]
    BlankInLargeSquare(usize),
    #[error(
        "{0} is a fraction that a spreadsheet has turned into a date. Format the cells as text, and type it again"
    )]
    Date(String),
    #[error("{0} is not a number. If it is an expression, use `magic-square solve --any`")]
    Expression(String),
    #[error(
        "{0} has a power or a product of letters. Only sums and multiples, such as 2x+1, can be solved"
    )]
    NotLinear(String),
    #[error("{0}. If a cell is a mixed number, such as 4 1/2, put commas between the cells")]
    AmongMixedNumbers(Box<ReadErrorKind>),
    /// The rows differ in length. `row` and `others` are parts of the message: `row` is "row 2" or
    /// "this row", for example, and `others` is "the others have" or "another has".
    #[error("{row} has {}, but {others} {expected}. Make the rows equally long", count(*found, "cell", "cells"))]
    Ragged { row: String, found: usize, expected: usize, others: &'static str },
    #[error("there are {rows} rows of {columns}. Give one square, with as many rows as columns")]
    NotSquare { rows: usize, columns: usize, has_commas: bool },
    /// The table has an extra row or column of totals. `totals` is the word "row" or "column".
    #[error(
        "there are {rows} rows of {columns}, and the last {totals} holds totals. Leave them out"
    )]
    Totals { rows: usize, columns: usize, totals: &'static str },
    #[error(
        "there are {rows} rows of {columns}. A spreadsheet drops empty rows and columns at the end, so write _ in the last cell"
    )]
    MissingEmptyEdge { rows: usize, columns: usize },
    #[error("there are {rows} rows of {columns}, because {row} is there twice. Remove one")]
    DoubledRow { rows: usize, columns: usize, row: String },
    #[error(
        "the last row and column look like totals, but do not all match the square. Leave them out"
    )]
    DoubtfulTotals,
    #[error("this could be one {}, or a {} on each line", dimensions(order * order), dimensions(*order))]
    LinesOrSquare { order: usize },
    #[error("there are {0} squares here. Give one at a time")]
    Several(usize),
    #[error(
        "this line says there are {stated} squares, but there are {found}. Correct it, or remove it"
    )]
    WrongCount { stated: i32, found: usize },
    #[error("this square has order {found}, not {size}")]
    WrongSize { size: usize, found: usize },
    #[error("{} not make a square. A square takes 9, 16, 25 and so on", count(.0, "number does", "numbers do"))]
    NotSquareCount(usize),
    #[error("this line says the order is {stated}, but the square has {}. Correct it, or remove it", count(*found, "row", "rows"))]
    WrongOrder { stated: i32, found: usize },
    #[error("it is unclear which empty edge belongs to the square. Write its blanks as _")]
    UnclearEdge,
}

impl ReadErrorKind {
    pub(crate) fn on_line(self, line: usize) -> ReadError {
        ReadError { line: Some(line), cause: self }
    }

    pub(super) fn of_number_error(error: NumberError, spelling: String) -> Self {
        match error {
            NumberError::TooLarge | NumberError::DenominatorTooLarge => Self::TooLarge(spelling),
            NumberError::DivisionByZero => Self::DivisionByZero(spelling),
        }
    }

    /// Chooses the most helpful cause for a field that is not a cell.
    pub(super) fn of_word(word: &str) -> Self {
        let cause = match word {
            _ if word.contains([char::REPLACEMENT_CHARACTER, '\0']) => Self::NotUtf8,
            _ if is_dots(word) => Self::Shortened,
            _ if is_short_date(word) => Self::Date,
            _ => Self::NotANumber,
        };
        cause(quote(word))
    }

    /// Makes the cause for a blank where none is allowed. `mark` is what the cell holds.
    pub(super) fn of_blank(cell: Cell, mark: &str) -> Self {
        if mark.is_empty() || mark == "_" {
            Self::Blank(cell)
        } else {
            Self::MarkedBlank(cell, quote(mark))
        }
    }
}
