//! Whether clues of any numbers have one answer, none or many.

use super::elimination::{Known, clashing_lines};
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
