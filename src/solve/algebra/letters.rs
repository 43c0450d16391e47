//! Finds the values of the letters in a square as a person would, by comparing two lines.
//!
//! All lines have the same sum, so the lines `x, 5, 7` and `4, 9, 2` give the equation `x + 12 =
//! 15`, and therefore `x = 3`.

use super::Givens;
use crate::solve::AnyGrid;
use crate::square::{Cell, Checked, Expression, Line, Number};

/// One step of the working: an equation between two sums, and the value that follows from it.
#[derive(Clone)]
pub(crate) struct Comparison {
    pub left: Side,
    pub right: Side,
    pub found: Subject,
    /// The value of the letter or cell in `found`. It may still contain other letters.
    pub value: Expression,
}

/// The thing that a comparison solves for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Subject {
    Letter(char),
    /// The only blank that is on the left side but not on the right side.
    Cell(Cell),
}

/// One side of an equation: some terms and blanks that add up to the magic sum.
#[derive(Clone)]
pub(crate) struct Side {
    pub source: SideSource,
    /// The numbers and expressions on this side, without the blanks.
    pub terms: Vec<Expression>,
    /// The sum of `terms`.
    pub total: Expression,
    pub blanks: Vec<Cell>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum SideSource {
    Line(Line),
    /// The magic sum that the question states, as with `--sum 15`.
    GivenSum,
    /// Three times the centre cell, which equals the magic sum in a 3×3.
    Centre,
}

/// How hard a comparison is for a person. The fields are compared from the top down, and `false` or
/// a smaller count is easier.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct ComparisonDifficulty {
    /// Whether one side is three times the centre cell of a 3×3.
    uses_centre_rule: bool,
    finds_a_cell: bool,
    letters_in_value: usize,
    /// The number of blanks on the left side, including those that cancel out.
    blanks: usize,
}

/// Makes one comparison after another, until no letter is left or no comparison helps. Returns the
/// comparisons, and a grid of the cells whose numbers are known by then.
pub(crate) fn find_letters(givens: Givens) -> Checked<(Vec<Comparison>, AnyGrid)> {
    let mut cells = givens.written_cells();
    let mut comparisons = Vec::new();
    while cells.iter().flatten().any(|cell| cell.as_number().is_none())
        && let Some(comparison) = easiest_comparison(&all_sides(&cells, givens.sum)?)?
    {
        comparison.apply_to(&mut cells)?;
        comparisons.push(comparison);
    }
    Ok((comparisons, AnyGrid::new(cells.iter().map(|cell| cell.as_ref()?.as_number()))))
}

impl Comparison {
    /// Writes what the comparison has found into the cells.
    pub(super) fn apply_to(&self, cells: &mut [Option<Expression>]) -> Checked<()> {
        let order = cells.len().isqrt();
        match self.found {
            Subject::Cell(cell) => cells[cell.index(order)] = Some(self.value.clone()),
            Subject::Letter(letter) => {
                for cell in cells.iter_mut().flatten() {
                    *cell = cell.substitute(letter, &self.value)?;
                }
            }
        }
        Ok(())
    }
}

/// Lists every way to write the magic sum: the given sum, each line, and three times the centre of
/// a 3×3.
fn all_sides(cells: &[Option<Expression>], sum: Option<Number>) -> Checked<Vec<Side>> {
    let order = cells.len().isqrt();
    let side = |source: SideSource, terms: Vec<Expression>, blanks: Vec<Cell>| {
        Ok(Side { source, total: Expression::total(&terms)?, terms, blanks })
    };
    let mut sides = Vec::new();
    if let Some(sum) = sum {
        sides.push(side(SideSource::GivenSum, vec![sum.into()], Vec::new())?);
    }
    for line in Line::all(order) {
        let terms = line.cells(order).filter_map(|cell| cells[cell.index(order)].clone());
        let blanks = line.cells(order).filter(|cell| cells[cell.index(order)].is_none());
        sides.push(side(SideSource::Line(line), terms.collect(), blanks.collect())?);
    }
    if order == 3
        && let Some(centre) = &cells[Cell::CENTRE_OF_3.index(3)]
    {
        sides.push(side(SideSource::Centre, vec![centre.clone(); 3], Vec::new())?);
    }
    Ok(sides)
}

/// Compares every pair of sides, and returns the easiest comparison that finds something.
fn easiest_comparison(sides: &[Side]) -> Checked<Option<Comparison>> {
    let mut found = Vec::new();
    for (index, first) in sides.iter().enumerate() {
        for second in &sides[..index] {
            // The earlier side goes on the left, except that the given sum goes on the right.
            let (left, right) = if second.source == SideSource::GivenSum {
                (first, second)
            } else {
                (second, first)
            };
            found.extend(compare(left, right)?);
            // `compare` solves only for a blank on its left, so the sides are swapped too.
            if left.blanks != right.blanks {
                found.extend(compare(right, left)?);
            }
        }
    }
    let difficulty = |comparison: &Comparison| ComparisonDifficulty {
        uses_centre_rule: comparison.right.source == SideSource::Centre,
        finds_a_cell: matches!(comparison.found, Subject::Cell(_)),
        letters_in_value: comparison.value.coefficients.len(),
        blanks: comparison.left.blanks.len(),
    };
    Ok(found.into_iter().min_by_key(difficulty))
}

/// Solves `left = right` for one blank or one letter. Blanks that are on both sides cancel out.
/// Returns `None` if a blank remains on the right, if several remain on the left, or if nothing
/// remains to solve for.
fn compare(left: &Side, right: &Side) -> Checked<Option<Comparison>> {
    if !right.blanks.iter().all(|blank| left.blanks.contains(blank)) {
        return Ok(None);
    }
    let unshared_blanks: Vec<Cell> =
        left.blanks.iter().copied().filter(|blank| !right.blanks.contains(blank)).collect();
    let mut difference = right.total.minus(&left.total)?;
    let (found, value) = match unshared_blanks[..] {
        [cell] => (Subject::Cell(cell), difference),
        [] => {
            // The difference is 0, so `factor × letter + rest = 0` and `letter = -rest / factor`.
            let Some((letter, factor)) = difference.coefficients.pop_last() else {
                return Ok(None);
            };
            (Subject::Letter(letter), difference.times(Number::from(-1).divided_by(factor)?)?)
        }
        _ => return Ok(None),
    };
    Ok(Some(Comparison { left: left.clone(), right: right.clone(), found, value }))
}
