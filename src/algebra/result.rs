//! Whether clues of any numbers have one answer, none or many.

use super::elimination::{Givens, clashing_lines};
use crate::puzzle::LineGap;
use crate::square::{AnySquare, Checked, Expression, Line, Number};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SolveResult {
    Found {
        square: AnySquare,
        uniqueness: Uniqueness,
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
pub(crate) enum Uniqueness {
    /// That was not asked, or not settled.
    Unknown,
    Unique,
    /// With the same fixed numbers.
    Several,
    /// Some cells could hold any number, and perhaps the sum is open too.
    Infinite {
        is_sum_open: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    /// The free numbers of 1 to n² cannot finish this line.
    UnfinishableLine(LineGap),
    /// Full lines with different sums, or one that has not the given sum.
    FullLinesDisagree(Vec<(Line, Number)>),
    /// The same, though their products agree.
    OnlyProductsAgree(Vec<(Line, Number)>),
    /// No numbers in the blanks let all of these have the sum.
    Clash(Vec<Line>),
    NoFillingWorks,
}

pub(crate) fn find_obstacle(givens: Givens) -> Checked<Obstacle> {
    let (clues, lines) = (givens.grid, clashing_lines(givens)?);
    if lines.iter().any(|&line| !clues.blanks_in(line).is_empty()) {
        return Ok(Obstacle::Clash(lines));
    }
    let mut sums = Vec::new();
    for line in lines {
        sums.push((line, clues.sum(line)?));
    }
    let product = |line: Line| clues.along(line).try_fold(Number::from(1), Number::times).ok();
    let mut products: Vec<Option<Number>> = clues.full_lines().map(product).collect();
    products.extend(givens.sum.map(Some));
    let do_products_agree = products.iter().all(|&product| product == products[0])
        && products[0].is_some_and(|product| product != Number::ZERO);
    Ok(if do_products_agree {
        Obstacle::OnlyProductsAgree(sums)
    } else {
        Obstacle::FullLinesDisagree(sums)
    })
}
