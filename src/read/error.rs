//! The reader's errors. Each message names the line and the cause, and says what to do.

use crate::read::cells::number::NumberError;
use crate::read::tokens::chunk::chunk_at;
use crate::read::tokens::token::Token;
use crate::square::Cell;
use crate::text::{count, quote};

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
    pub(crate) fn cause(&self) -> &ReadErrorKind {
        &self.cause
    }

    /// Adds how to write a blank, if the cause is a word or dots that may have been meant as one.
    pub(super) fn with_advice_on_blanks(self) -> Self {
        let cause = match self.cause {
            ReadErrorKind::NotANumber(word) => ReadErrorKind::NotANumberOrBlank(word),
            ReadErrorKind::Shortened(dots) => ReadErrorKind::DotsForBlank(dots),
            // A whole row of such words is taken for a heading, and a whole column for labels.
            cause @ ReadErrorKind::NotSquare { rows, columns } if rows.abs_diff(columns) == 1 => {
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
    #[error("{0} is not a number. Leave out the currency signs")]
    Money(String),
    #[error("{0} stands for cells that were left out. Print the square in full")]
    Shortened(String),
    #[error("{0} is not a number. Correct it, or write _ for a blank")]
    NotANumberOrBlank(String),
    #[error("{0} is not a number. Write every cell, with _ for each blank")]
    DotsForBlank(String),
    #[error("{0}. Write _ for each blank")]
    MayLackBlanks(Box<ReadErrorKind>),
    #[error(
        "{0} is not a number. A total is read only if it is the correct sum of whole numbers: correct it, or remove it"
    )]
    Equals(String),
    #[error("{0} is not a whole number. Only whole numbers are allowed here")]
    Fraction(String),
    #[error("{0} divides by zero, so it is not a number")]
    DivisionByZero(String),
    #[error("this square has order {0}. With fractions or decimals, the limit is 32")]
    TooManyFractions(usize),
    #[error("{0} could be thousands or a decimal. Write it without the comma, or with a point")]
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
        "the table has an empty row and an empty column at its edges. Remove them if they are only a margin, or else fill them in"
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
    NotSquare { rows: usize, columns: usize },
    /// The table has an extra row or column of totals. `totals` is the word "row" or "column".
    #[error(
        "there are {rows} rows of {columns}, and the last {totals} holds totals. Leave them out"
    )]
    Totals { rows: usize, columns: usize, totals: &'static str },
    #[error(
        "there are {rows} rows of {columns}. A spreadsheet drops empty rows and columns at the end, so write _ in the last cell"
    )]
    MissingEmptyEdge { rows: usize, columns: usize },
    #[error("there are {0} squares here. Give one at a time")]
    Several(usize),
    #[error(
        "this line says there are {stated} squares, but there are {found}. Correct it, or remove it"
    )]
    WrongCount { stated: usize, found: usize },
    #[error("this square has order {found}, not {size}")]
    WrongSize { size: usize, found: usize },
    #[error("this line does not belong to any square. Correct it, or remove it")]
    StrayLine,
    #[error("{0} numbers do not make a square. A square takes 9, 16, 25 and so on")]
    NotSquareCount(usize),
    #[error("this line says the order is {stated}, but the square has {}. Correct it, or remove it", count(*found, "row", "rows"))]
    WrongOrder { stated: i32, found: usize },
    #[error(
        "more numbers start here, away from the others. Separate the squares with an empty line"
    )]
    SecondSquare,
    #[error("it is unclear which empty edge belongs to the square. Write its blanks as _")]
    UnclearEdge,
}

impl ReadErrorKind {
    pub(super) fn of_number_error(error: NumberError, spelling: String) -> Self {
        match error {
            NumberError::Date => Self::Date(spelling),
            NumberError::Thousands => Self::Thousands(spelling),
            NumberError::TooLarge | NumberError::DenominatorTooLarge => Self::TooLarge(spelling),
            NumberError::DivisionByZero => Self::DivisionByZero(spelling),
        }
    }

    /// Whether the cause is one bad cell, as opposed to the shape of the table.
    pub(super) fn is_about_one_cell(&self) -> bool {
        matches!(
            self,
            Self::NotANumber(_)
                | Self::Money(_)
                | Self::Equals(_)
                | Self::Fraction(_)
                | Self::DivisionByZero(_)
                | Self::TooLarge(_)
                | Self::Date(_)
                | Self::NotLinear(_)
        )
    }
}

/// An error that is located by a byte offset. It becomes a [`ReadError`] only when it is reported,
/// because counting lines takes time and most errors belong to readings that are discarded.
#[derive(Clone, Debug)]
pub(super) struct OffsetError {
    /// The byte offset of what is to blame, or `None` if the whole text is.
    pub at: Option<u32>,
    pub cause: ReadErrorKind,
}

impl OffsetError {
    pub fn at(at: usize, cause: ReadErrorKind) -> Self {
        Self { at: u32::try_from(at).ok(), cause }
    }

    /// Makes the error for a word that stands at the offset `at`, where a number should be.
    pub fn word(at: u32, text: &str) -> Self {
        let word = chunk_at(text, at as usize);
        let cause = match word {
            "=" => ReadErrorKind::Equals,
            _ if word.contains(['…', '⋮', '⋯']) || word.starts_with("..") => {
                ReadErrorKind::Shortened
            }
            _ if word.contains(['£', '€', '$']) && word.contains(char::is_numeric) => {
                ReadErrorKind::Money
            }
            _ => ReadErrorKind::NotANumber,
        };
        Self { at: Some(at), cause: cause(quote(word)) }
    }

    /// Moves the error `offset` bytes on. This turns an offset in a part into one in the whole
    /// text.
    pub fn shifted(self, offset: usize) -> Self {
        Self { at: self.at.and_then(|at| u32::try_from(at as usize + offset).ok()), ..self }
    }

    pub fn with_line_number(self, lines: &mut LineCounter) -> ReadError {
        ReadError { line: self.at.map(|at| lines.line_at(at as usize)), cause: self.cause }
    }
}

impl Token {
    /// Makes an error that points at this token.
    pub(super) fn error(&self, cause: ReadErrorKind) -> OffsetError {
        OffsetError { at: Some(self.at), cause }
    }
}

impl From<ReadErrorKind> for OffsetError {
    fn from(cause: ReadErrorKind) -> Self {
        Self { at: None, cause }
    }
}

/// Counts the line breaks of a text. `\r\n` counts as one.
pub(super) fn count_line_breaks(text: &str) -> usize {
    text.matches(['\n', '\r']).count() - text.matches("\r\n").count()
}

/// Turns byte offsets into line numbers. It continues from the offset that it was last asked for,
/// so that a text with many squares is not counted from its start for each one.
pub(super) struct LineCounter<'a> {
    text: &'a str,
    at: usize,
    line: usize,
}

impl<'a> LineCounter<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, at: 0, line: 1 }
    }

    /// Gives the text's first line this number.
    pub fn starting_on(self, line: usize) -> Self {
        Self { line, ..self }
    }

    /// Returns the line that holds the byte offset `at`, counted from 1.
    pub fn line_at(&mut self, at: usize) -> usize {
        if at >= self.at {
            self.line += count_line_breaks(&self.text[self.at..at]);
        } else {
            self.line -= count_line_breaks(&self.text[at..self.at]);
        }
        self.at = at;
        self.line
    }
}
