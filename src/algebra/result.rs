//! The result of solving a square, and the reason to report when it has no answer.

use super::elimination::{Givens, clashing_lines};
use crate::puzzle::LineGap;
use crate::square::{AnySquare, Checked, Expression, Line, Number};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SolveResult {
    Found {
        square: AnySquare,
        uniqueness: Uniqueness,
    },
    /// The answer depends on letters that can take any value, so the cells (in reading order) and
    /// the sum are expressions in those letters.
    Formulas {
        cells: Vec<Expression>,
        sum: Expression,
    },
    Impossible(Obstacle),
    /// The search gave up before it found an answer or proved that there is none.
    Unknown,
}

/// Whether a square has other answers than the one that was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Uniqueness {
    /// Other answers were not looked for, or the search for them gave up.
    Unknown,
    Unique,
    /// There are other ways to arrange the numbers that the square must hold.
    Several,
    /// There are infinitely many answers. `is_sum_open` is true if they do not all have the same
    /// magic sum.
    Infinite {
        is_sum_open: bool,
    },
}

/// The reason why a square has no answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    /// The unused numbers of 1 to n² cannot finish this line.
    UnfinishableLine(LineGap),
    /// These full lines have different sums, or one full line differs from the given sum. Each line
    /// is listed with its sum.
    FullLinesDisagree(Vec<(Line, Number)>),
    /// These full lines disagree about the sum, but all full lines have the same product. The
    /// square was probably meant to be multiplied.
    OnlyProductsAgree(Vec<(Line, Number)>),
    /// No numbers in the blanks can give all of these lines the magic sum.
    Clash(Vec<Line>),
    /// No arrangement of the required numbers works, and there is no simpler reason to give.
    NoFillingWorks,
}

/// Explains why there is no answer. The equations of `givens` must contradict each other.
pub(crate) fn find_obstacle(givens: Givens) -> Checked<Obstacle> {
    let (clues, lines) = (givens.grid, clashing_lines(givens)?);
    if lines.iter().any(|&line| !clues.blanks_in(line).is_empty()) {
        return Ok(Obstacle::Clash(lines));
    }
    let mut sums = Vec::new();
    for line in lines {
        sums.push((line, clues.sum(line)?));
    }
    let product = |line: Line| clues.values_in(line).try_fold(Number::from(1), Number::times).ok();
    let mut products: Vec<Option<Number>> = clues.full_lines().map(product).collect();
    // In a square that is meant to be multiplied, the given "sum" is the product of each line.
    products.extend(givens.sum.map(Some));
    // A product of 0 is no sign of multiplying, because any line that holds a 0 has it.
    let do_products_agree = products.iter().all(|&product| product == products[0])
        && products[0].is_some_and(|product| product != Number::ZERO);
    Ok(if do_products_agree {
        Obstacle::OnlyProductsAgree(sums)
    } else {
        Obstacle::FullLinesDisagree(sums)
    })
}
