//! The five rules that a person uses on any numbers. They share no code with the elimination.

use super::AnyGrid;
use crate::puzzle::Level;
use crate::puzzle::step::{CellTerm, LineTerms, Reason, Step};
use crate::square::{Cell, Checked, Line, Number};

const CENTRE: Cell = Cell::CENTRE_OF_3;

/// A rule gives a step if it applies.
type AnyNumberRule = fn(&AnyGrid, Option<Number>) -> Checked<Option<Step>>;

/// The easiest first.
const RULES: [AnyNumberRule; 5] = [last_blank, full_line, centre, shared_blank, corner];

/// What the first rule that applies finds. There is nothing to find in a full grid.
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

/// Every step in turn, as far as the rules go or until full lines disagree; and where that ends.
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

/// Whether the rules up to this level fill every blank.
pub(crate) fn can_finish(clues: &AnyGrid, mut sum: Option<Number>, hardest: Level) -> bool {
    let mut grid = clues.clone();
    while let Ok(Some(step)) = next_step(&grid, sum)
        && step.level <= hardest
    {
        apply(&step, &mut grid, &mut sum);
    }
    grid.is_full()
}

/// A full line, and its sum, that differs from the known sum.
pub(crate) fn disagreement(grid: &AnyGrid, sum: Option<Number>) -> Checked<Option<(Line, Number)>> {
    let sums: Vec<(Line, Number)> =
        grid.full_lines().map(|line| Ok((line, grid.sum(line)?))).collect::<Checked<_>>()?;
    Ok(sums.into_iter().find(|&(_, line_sum)| sum.is_some_and(|sum| line_sum != sum)))
}

fn terms(grid: &AnyGrid, line: Line) -> LineTerms {
    LineTerms { line, values: line.cells(grid.order()).map(|cell| grid.get(cell)).collect() }
}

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
    for end in Cell::all(3).take_while(|&cell| cell < CENTRE) {
        if let Some(step) = halfway(grid, CENTRE, [end, end.opposite(3)])? {
            return Ok(Some(step));
        }
    }
    Ok(None)
}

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

fn corner(grid: &AnyGrid, _: Option<Number>) -> Checked<Option<Step>> {
    if grid.order() != 3 {
        return Ok(None);
    }
    for corner in Cell::all(3).filter(|cell| cell.row != 1 && cell.column != 1) {
        let far_edges = [Cell::new(1, 2 - corner.column), Cell::new(2 - corner.row, 1)];
        if let Some(step) = halfway(grid, corner, far_edges)? {
            return Ok(Some(step));
        }
    }
    Ok(None)
}

/// Finds the one blank among a cell and the two that it is halfway between.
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
