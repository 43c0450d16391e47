//! The last stage, which turns the fields of a table into numbers, blanks and expressions.

mod units;

use super::error::{ReadError, ReadErrorKind};
use super::field::FieldKind;
use super::field::expression::{self, ExpressionError};
use super::field::number::{self, DIGIT_LOOKALIKES, NumberError, could_be_thousands};
use super::field::unit::Unit;
use super::options::{AllowedNumbers, BlankPolicy, ReadOptions};
use super::shape::{Field, Table};
use crate::square::{AnySquare, Cell, Expression, MAX_EXACT_ORDER, Notation, Number, Square};
use crate::text::quote;

/// One square that was read from a text.
#[derive(Clone, Debug)]
pub(crate) struct SquareReading {
    pub cells: CellValues,
    /// The blanks that are written as a letter or an expression, such as `a` or `x+1`.
    pub letters: Vec<(Cell, CellSymbol)>,
    /// The unit that every number had. The values are without it.
    pub unit: Option<Unit>,
    /// Whether empty rows or columns were removed from the edges of the table.
    pub was_trimmed: bool,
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
    /// [`ReadOptions::filled`].
    pub fn into_square(self) -> AnySquare {
        match self {
            Self::Whole(square) => AnySquare::Whole(square),
            Self::Any(cells) => AnySquare::new(cells.into_iter().flatten().collect()),
        }
    }
}

impl From<Square> for SquareReading {
    fn from(square: Square) -> Self {
        Self {
            cells: CellValues::Whole(square),
            letters: Vec::new(),
            unit: None,
            was_trimmed: false,
        }
    }
}

pub fn read_cells(table: &Table, options: ReadOptions) -> Result<SquareReading, ReadError> {
    let fields = table.rows.iter().flat_map(|row| &row.fields);
    let mut wholes = Vec::with_capacity(table.order * table.order);
    wholes.extend(fields.map_while(|field| field.parse::<i32>().ok()));
    let mut reading = if wholes.len() == table.order * table.order {
        Square::from_values(table.order, wholes).into()
    } else {
        read_any_cells(table, options)?
    };
    reading.was_trimmed = table.was_trimmed;
    Ok(reading)
}

fn read_any_cells(table: &Table, options: ReadOptions) -> Result<SquareReading, ReadError> {
    let order = table.order;
    let unit = units::common_unit(table.fields(), options.numbers)?;
    let mut wholes = Vec::new();
    let mut cells = Vec::new();
    let mut letters = Vec::new();
    for (field, cell) in table.fields().zip(Cell::all(order)) {
        let on_line = |cause: ReadErrorKind| cause.on_line(field.line);
        let value = match content_of(field.text, unit, table, options).map_err(on_line)? {
            Content::Number(number) => Some(number),
            Content::Blank(_) if options.blanks == BlankPolicy::Refused => {
                return Err(on_line(ReadErrorKind::of_blank(cell, field.text)));
            }
            Content::Blank(symbol) => {
                letters.extend(symbol.map(|symbol| (cell, symbol)));
                None
            }
        };
        wholes.extend(value.and_then(Number::to_i32));
        if order <= MAX_EXACT_ORDER {
            cells.push(value);
        } else if value.is_none() {
            return Err(on_line(ReadErrorKind::BlankInLargeSquare(order)));
        } else if value.is_some_and(|number| !number.is_whole()) {
            return Err(on_line(ReadErrorKind::TooManyFractions(order)));
        }
    }
    check_marks_before_three_digits(table)?;
    let cells = if wholes.len() == order * order {
        CellValues::Whole(Square::from_values(order, wholes))
    } else {
        CellValues::Any(without_needless_places(cells))
    };
    Ok(SquareReading { cells, letters, unit, was_trimmed: false })
}

enum Content {
    Number(Number),
    /// A cell without a number, and the letter or the expression that it holds instead, if any.
    Blank(Option<CellSymbol>),
}

fn content_of(
    field: &str,
    unit: Option<Unit>,
    table: &Table,
    options: ReadOptions,
) -> Result<Content, ReadErrorKind> {
    let figure = if unit.is_some() { Unit::split_from(field).figure } else { field.into() };
    if let Some(parsed) = number::parse(&figure) {
        let is_fraction = parsed.map_or_else(
            |error| error == NumberError::DenominatorTooLarge,
            |number| !number.is_whole(),
        );
        if options.numbers == AllowedNumbers::WholeNumbers && is_fraction {
            let is_ambiguous = could_be_thousands(&figure, ',') || could_be_thousands(&figure, '.');
            let cause =
                if is_ambiguous { ReadErrorKind::Thousands } else { ReadErrorKind::Fraction };
            return Err(cause(quote(field)));
        }
        return parsed
            .map(Content::Number)
            .map_err(|error| ReadErrorKind::of_number_error(error, quote(field)));
    }
    match (FieldKind::of(field), field.parse::<char>()) {
        (FieldKind::Empty | FieldKind::Blank | FieldKind::Sign, _) => Ok(Content::Blank(None)),
        (FieldKind::Letter, Ok(letter)) if !is_typo(letter, table) => {
            Ok(Content::Blank(Some(CellSymbol::Letter(letter))))
        }
        _ => match (expression::parse(field), options.numbers) {
            (Ok(formula), AllowedNumbers::Expressions) => {
                Ok(Content::Blank(Some(CellSymbol::Formula(formula))))
            }
            (Ok(_), _) => Err(ReadErrorKind::Expression(quote(field))),
            (Err(ExpressionError::NotLinear), AllowedNumbers::Expressions) => {
                Err(ReadErrorKind::NotLinear(quote(field)))
            }
            (Err(_), _) => Err(ReadErrorKind::of_word(field)),
        },
    }
}

/// Whether a letter looks like a digit, and the letter before it in the alphabet is not in the
/// table. The `l` of `8 l 6` is a typo, but that of `k l m` is a blank.
fn is_typo(letter: char, table: &Table) -> bool {
    let previous = char::from_u32(u32::from(letter) - 1);
    DIGIT_LOOKALIKES.contains(letter)
        && !table.fields().any(|field| field.text.parse().ok() == previous)
}

/// Refuses a number such as `1,500` or `1.800` if nothing shows whether it is in the thousands. A
/// point is a decimal point if every number has one.
fn check_marks_before_three_digits(table: &Table) -> Result<(), ReadError> {
    let is_number = |field: &Field| FieldKind::of(field.text) == FieldKind::Number;
    let numbers = table.fields().filter(is_number);
    for mark in [',', '.'] {
        let with_mark = table.fields().filter(|field| field.text.contains(mark));
        let mut marked = with_mark.filter(is_number).peekable();
        let Some(&first) = marked.peek() else { continue };
        let is_in_doubt =
            marked.all(|field| could_be_thousands(&Unit::split_from(field.text).figure, mark));
        if is_in_doubt && (mark == ',' || numbers.clone().any(|field| !field.text.contains('.'))) {
            return Err(ReadErrorKind::Thousands(quote(first.text)).on_line(first.line));
        }
    }
    Ok(())
}

/// Writes `2.0` as `2`, unless it stands among numbers that need their decimal places.
fn without_needless_places(mut cells: Vec<Option<Number>>) -> Vec<Option<Number>> {
    if cells.iter().flatten().all(|number| number.is_whole()) {
        for number in cells.iter_mut().flatten() {
            *number = number.written_as(Notation::Whole);
        }
    }
    cells
}
