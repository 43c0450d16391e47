//! Whether clues of any numbers have one answer, none or many.

use super::elimination::{General, Known, Unknown, clashing_lines};
use super::example;
use super::positive::Repeats;
use crate::puzzle::Gap;
use crate::square::{AnySquare, Checked, Expression, Line, Number};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Found {
        square: AnySquare,
        others: Others,
    },
    /// Letters are left free, and each cell follows from them. The cells are in reading order.
    Formulas {
        cells: Vec<Expression>,
        sum: Expression,
    },
    Impossible(Obstacle),
    Unknown,
}

/// Whether there are other answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Others {
    /// That was not asked, or not settled.
    Unknown,
    None,
    /// With the same fixed numbers.
    Some,
    /// Some cells could hold any number, and perhaps the sum is open too.
    Endless {
        is_sum_open: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    /// The free numbers of 1 to n² cannot finish this line.
    Broken(Gap),
    /// Full lines with different sums, or one that has not the given sum.
    FullLines(Vec<(Line, Number)>),
    /// The same, though their products agree.
    Products(Vec<(Line, Number)>),
    /// No numbers in the blanks let all of these have the sum.
    Clash(Vec<Line>),
    Exhausted,
}

/// One answer, none or many. It is never `Unknown`.
pub(crate) fn by_algebra(known: Known) -> Checked<Answer> {
    let Some(general) = General::of(known)? else {
        return obstacle(known).map(Answer::Impossible);
    };
    let cells: Option<Vec<Expression>> =
        general.cells.iter().map(|form| general.in_letters(form)).collect();
    if !general.free.is_empty()
        && let Some(cells) = cells
        && let Some(sum) = general.in_letters(&general.sum)
    {
        return Ok(Answer::Formulas { cells, sum });
    }
    let others = if general.free.is_empty() {
        Others::None
    } else {
        Others::Endless { is_sum_open: general.free.contains(&Unknown::Sum) }
    };
    Ok(Answer::Found { square: one_answer(known, &general, Repeats::Allowed)?, others })
}

/// Each cell is written as the given numbers are, even if it follows from whole ones alone.
pub(crate) fn one_answer(known: Known, general: &General, repeats: Repeats) -> Checked<AnySquare> {
    let full = if general.free.is_empty() {
        general.fill(&[])?
    } else {
        example::pick(known, general, repeats)?
    };
    let constants = known.formulas.iter().map(|(_, formula)| formula.constant);
    let notation =
        constants.chain(known.sum).map(Number::notation).fold(known.grid.notation(), Ord::max);
    let mut values = Vec::new();
    for (clue, value) in known.grid.cells().iter().zip(full.cells().iter().flatten()) {
        values.push(clue.unwrap_or(value.written_as(notation)));
    }
    Ok(AnySquare::new(values))
}

pub(crate) fn obstacle(known: Known) -> Checked<Obstacle> {
    let (clues, lines) = (known.grid, clashing_lines(known)?);
    if lines.iter().any(|&line| !clues.blanks_in(line).is_empty()) {
        return Ok(Obstacle::Clash(lines));
    }
    let mut sums = Vec::new();
    for line in lines {
        sums.push((line, clues.sum(line)?));
    }
    let product = |line: Line| clues.along(line).try_fold(Number::from(1), Number::times).ok();
    let mut products: Vec<Option<Number>> = clues.full_lines().map(product).collect();
    products.extend(known.sum.map(Some));
    let do_products_agree = products.iter().all(|&product| product == products[0])
        && products[0].is_some_and(|product| product != Number::ZERO);
    Ok(if do_products_agree { Obstacle::Products(sums) } else { Obstacle::FullLines(sums) })
}
