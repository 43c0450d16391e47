//! Solves a square of any numbers one step at a time, with five rules that a person would use. The
//! rules supply hints and explanations, and decide the level of an exercise. They do not use the
//! elimination, so the tests can check each against the other.

use crate::solve::step::{CellTerm, LineTerms, Reason};
use crate::solve::{AnyGrid, Level, Step};
use crate::square::{Cell, Checked, Line, Number};

const CENTRE: Cell = Cell::CENTRE_OF_3;

/// A rule takes the grid and the magic sum, if that is known, and returns a step if it applies.
type AnyNumberRule = fn(&AnyGrid, Option<Number>) -> Checked<Option<Step>>;

/// The rules in the order in which they are tried, from the easiest to the hardest.
const RULES: [AnyNumberRule; 5] = [last_blank, full_line, centre, shared_blank, corner];

/// Returns the step of the easiest rule that applies, or `None` if none does or the grid is full. A
/// step whose `cell` is `None` finds the magic sum rather than a cell.
pub(crate) fn next_step(grid: &AnyGrid, sum: Option<Number>) -> Checked<Option<Step>> {
    if grid.is_full() {
        return Ok(None);
    }
    for rule in RULES {
        if let Some(step) = rule(grid, sum)? {
            return Ok(Some(step));
        }
    }
    Ok(None)
}

/// Writes what the step has found into the grid, or into the sum.
fn apply(step: &Step, grid: &mut AnyGrid, sum: &mut Option<Number>) {
    match step.cell {
        Some(cell) => grid.set(cell, Some(step.value)),
        None => *sum = Some(step.value),
    }
}

/// Applies the rules until none applies or a full line has the wrong sum. Returns the steps, and
/// the grid that they lead to.
pub(crate) fn all_steps(clues: &AnyGrid, mut sum: Option<Number>) -> Checked<(Vec<Step>, AnyGrid)> {
    let (mut steps, mut grid) = (Vec::new(), clues.clone());
    while disagreement(&grid, sum)?.is_none()
        && let Some(step) = next_step(&grid, sum)?
    {
        apply(&step, &mut grid, &mut sum);
        steps.push(step);
    }
    Ok((steps, grid))
}

/// Returns whether every blank can be filled with rules that are no harder than `hardest`.
pub(crate) fn can_finish(clues: &AnyGrid, mut sum: Option<Number>, hardest: Level) -> bool {
    let mut grid = clues.clone();
    while let Ok(Some(step)) = next_step(&grid, sum)
        && step.level <= hardest
    {
        apply(&step, &mut grid, &mut sum);
    }
    grid.is_full()
}

/// Returns the first full line that does not add up to `sum`, with its own sum. Returns `None` if
/// there is no such line, or if `sum` is not known.
pub(crate) fn disagreement(grid: &AnyGrid, sum: Option<Number>) -> Checked<Option<(Line, Number)>> {
    let sums: Vec<(Line, Number)> =
        grid.full_lines().map(|line| Ok((line, grid.sum(line)?))).collect::<Checked<_>>()?;
    Ok(sums.into_iter().find(|&(_, line_sum)| sum.is_some_and(|sum| line_sum != sum)))
}

fn terms(grid: &AnyGrid, line: Line) -> LineTerms {
    LineTerms { line, values: line.cells(grid.order()).map(|cell| grid.get(cell)).collect() }
}

/// If the sum is known and a line has one blank, the blank is the sum minus the line's numbers.
fn last_blank(grid: &AnyGrid, sum: Option<Number>) -> Checked<Option<Step>> {
    let Some(sum) = sum else { return Ok(None) };
    for line in Line::all(grid.order()) {
        let [cell] = grid.blanks_in(line)[..] else { continue };
        let so_far = grid.sum(line)?;
        return Ok(Some(Step {
            cell: Some(cell),
            value: sum.minus(so_far)?,
            level: Level::Easy,
            reason: Reason::LastBlank { terms: terms(grid, line), so_far, sum },
        }));
    }
    Ok(None)
}

/// If the sum is not known yet, any full line gives it.
fn full_line(grid: &AnyGrid, sum: Option<Number>) -> Checked<Option<Step>> {
    if sum.is_some() {
        return Ok(None);
    }
    let Some(line) = grid.full_lines().next() else { return Ok(None) };
    let reason = Reason::FullLine(terms(grid, line));
    Ok(Some(Step { cell: None, value: grid.sum(line)?, level: Level::Medium, reason }))
}

fn hard_step(cell: Option<Cell>, value: Number, reason: Reason) -> Option<Step> {
    Some(Step { cell, value, level: Level::Hard, reason })
}

/// In a 3×3, the centre is a third of the sum, and is halfway between any two opposite cells.
fn centre(grid: &AnyGrid, sum: Option<Number>) -> Checked<Option<Step>> {
    if grid.order() != 3 {
        return Ok(None);
    }
    match (grid.get(CENTRE), sum) {
        (None, Some(sum)) => {
            return Ok(hard_step(Some(CENTRE), sum.divided_by(3)?, Reason::ThirdOf(sum)));
        }
        (Some(centre), None) => {
            return Ok(hard_step(None, centre.times(3)?, Reason::ThriceTheCentre(centre)));
        }
        _ => {}
    }
    // The four cells before the centre in reading order are one end of each line through it.
    for end in Cell::all(3).take_while(|&cell| cell < CENTRE) {
        if let Some(step) = halfway(grid, CENTRE, [end, end.opposite(3)])? {
            return Ok(Some(step));
        }
    }
    Ok(None)
}

/// If two lines cross at a blank, their other cells must have equal totals. This rule needs one
/// line (`closed`) with no other blank, and one (`open`) with exactly one other, which it fills.
/// For example, if `16 _ 12` crosses `_ _ 13`, the other blank is 16 + 12 - 13 = 15.
fn shared_blank(grid: &AnyGrid, _: Option<Number>) -> Checked<Option<Step>> {
    for closed in Line::all(grid.order()) {
        let [shared] = grid.blanks_in(closed)[..] else { continue };
        for open in shared.lines(grid.order()) {
            let [first, second] = grid.blanks_in(open)[..] else { continue };
            let cell = if first == shared { second } else { first };
            let rest = grid.sum(closed)?;
            let value = rest.minus(grid.sum(open)?)?;
            let (closed, open) = (terms(grid, closed), terms(grid, open));
            return Ok(hard_step(
                Some(cell),
                value,
                Reason::SharedBlank { shared, closed, open, rest },
            ));
        }
    }
    Ok(None)
}

/// In a 3×3, a corner is halfway between the two edge cells that do not touch it. For example, the
/// top left corner is the mean of the middle right and the bottom middle cells.
fn corner(grid: &AnyGrid, _: Option<Number>) -> Checked<Option<Step>> {
    if grid.order() != 3 {
        return Ok(None);
    }
    // Rows and columns count from 0, so 1 is the middle one and `2 - i` is the one opposite `i`.
    for corner in Cell::all(3).filter(|cell| cell.row != 1 && cell.column != 1) {
        let far_edges = [Cell::new(1, 2 - corner.column), Cell::new(2 - corner.row, 1)];
        if let Some(step) = halfway(grid, corner, far_edges)? {
            return Ok(Some(step));
        }
    }
    Ok(None)
}

/// Uses the fact that `middle` is the mean of the two `ends` to fill in one of the three cells.
/// Returns `None` unless exactly one of them is blank.
fn halfway(grid: &AnyGrid, middle: Cell, ends: [Cell; 2]) -> Checked<Option<Step>> {
    let term = |cell: Cell| CellTerm { cell, value: grid.get(cell) };
    let (middle, [first, second]) = (term(middle), ends.map(term));
    let (cell, value) = match (middle.value, first.value, second.value) {
        (None, Some(one), Some(other)) => (middle.cell, one.plus(other)?.divided_by(2)?),
        (Some(half), Some(known), None) => (second.cell, half.times(2)?.minus(known)?),
        (Some(half), None, Some(known)) => (first.cell, half.times(2)?.minus(known)?),
        _ => return Ok(None),
    };
    Ok(hard_step(Some(cell), value, Reason::Halfway { middle, ends: [first, second] }))
}
