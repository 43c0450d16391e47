//! The result of solving a square, and the reason to report when it has no answer.

use super::algebra::clashing_lines;
use super::classic::LineGap;
use super::{GeneralSolution, Givens};
use crate::square::{AnySquare, Cell, Checked, Expression, Line, Number};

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
    /// There are infinitely many answers.
    Infinite {
        /// Whether the answers differ in their magic sum.
        is_sum_open: bool,
        /// Whether some answer has no number twice.
        can_differ: bool,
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
    /// The lines of a 3×3 with this `centre` add up to `makes`, which is not the given `sum`.
    WrongCentre { centre: Box<Number>, makes: Box<Number>, sum: Box<Number> },
    /// The clues alone make every line add up to `makes`, which is not the given `sum`.
    WrongSum { makes: Box<Number>, sum: Box<Number> },
    /// No numbers in the blanks can give all of these lines the magic sum.
    Clash(Vec<Line>),
    /// These lines have no blanks, and no values of their letters give them all the magic sum.
    LettersClash(Vec<Line>),
    /// No arrangement of the required numbers works, and there is no simpler reason to give.
    NoFillingWorks,
}

/// Explains why there is no answer. The equations of `givens` must contradict each other.
pub(crate) fn find_obstacle(givens: Givens) -> Checked<Obstacle> {
    let (clues, lines) = (givens.grid, clashing_lines(givens)?);
    let is_multiplied = only_products_agree(clues.full_lines(), |line| clues.values_in(line));
    if !is_multiplied
        && clues.order() == 3
        && let (Some(centre), Some(sum)) = (clues.get(Cell::CENTRE_OF_3), givens.sum)
    {
        let makes = centre.times(3)?;
        if makes != sum {
            return Ok(Obstacle::WrongCentre {
                centre: centre.into(),
                makes: makes.into(),
                sum: sum.into(),
            });
        }
    }
    // A cell with an expression counts as a blank of `clues`.
    let without_number: Vec<Cell> = lines.iter().flat_map(|&line| clues.blanks_in(line)).collect();
    if !without_number.is_empty()
        && let Some(sum) = givens.sum
        && let Some(without_sum) = GeneralSolution::of(Givens { sum: None, ..givens })?
        && let Some(makes) = without_sum.sum.fixed()
    {
        return Ok(Obstacle::WrongSum { makes: makes.into(), sum: sum.into() });
    }
    if without_number.iter().any(|&cell| givens.formula(cell).is_none()) {
        return Ok(Obstacle::Clash(lines));
    }
    if !without_number.is_empty() {
        return Ok(Obstacle::LettersClash(lines));
    }
    let mut sums = Vec::new();
    for line in lines {
        sums.push((line, clues.sum(line)?));
    }
    Ok(if is_multiplied {
        Obstacle::OnlyProductsAgree(sums)
    } else {
        Obstacle::FullLinesDisagree(sums)
    })
}

/// Whether these full lines have different sums but the same product, as in a square that is meant
/// to be multiplied. Two lines that cross may agree by chance, so it takes three, or two parallel
/// ones.
pub(crate) fn only_products_agree<Values: Iterator<Item = Number>>(
    full_lines: impl Iterator<Item = Line>,
    values_in: impl Fn(Line) -> Values,
) -> bool {
    let lines: Vec<Line> = full_lines.collect();
    let are_enough = matches!(
        lines[..],
        [_, _, _, ..] | [Line::Row(_), Line::Row(_)] | [Line::Column(_), Line::Column(_)]
    );
    if !are_enough {
        return false;
    }
    let product = |line: Line| values_in(line).try_fold(Number::from(1), Number::times);
    let sum = |line: Line| Number::total(values_in(line));
    let (first_product, first_sum) = (product(lines[0]), sum(lines[0]));
    // A product of 0 is no sign of multiplying, because any line that holds a 0 has it.
    first_product.is_ok_and(|product| product != Number::ZERO)
        && lines.iter().all(|&line| product(line) == first_product)
        && lines.iter().any(|&line| sum(line) != first_sum)
}
