//! The five rules that a person uses on any numbers. They share no code with the elimination.

use super::AnyGrid;
use crate::puzzle::Level;
use crate::square::{Cell, Checked, Line, Number};

const CENTRE: Cell = Cell::CENTRE_OF_3;

/// One cell, or the sum, that follows from what is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Inference {
    pub before: AnyGrid,
    /// `None` if it finds the sum.
    pub cell: Option<Cell>,
    pub value: Number,
    pub ground: Ground,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ground {
    LastBlank {
        line: Line,
        sum: Number,
    },
    FullLine(Line),
    /// In a 3×3, the centre is a third of the sum.
    ThirdOf(Number),
    ThriceTheCentre(Number),
    /// In a 3×3, the middle is halfway between the ends. It is the centre or a corner.
    Halfway {
        middle: Cell,
        ends: [Cell; 2],
    },
    /// `closed` has only the `shared` blank, and `open` has one more. The rest of each makes `rest`.
    SharedBlank {
        shared: Cell,
        closed: Line,
        open: Line,
        rest: Number,
    },
}

/// A cell or the sum, its value, and why.
type Found = Option<(Option<Cell>, Checked, Ground)>;

impl Inference {
    pub fn level(&self) -> Level {
        match self.ground {
            Ground::LastBlank { .. } => Level::Easy,
            Ground::FullLine(_) => Level::Medium,
            _ => Level::Hard,
        }
    }

    /// The lines to look at.
    pub fn lines(&self) -> Vec<Line> {
        match self.ground {
            Ground::LastBlank { line, .. } | Ground::FullLine(line) => vec![line],
            Ground::SharedBlank { closed, open, .. } => vec![closed, open],
            _ => Vec::new(),
        }
    }

    /// Writes what it has found into the grid, or into the sum.
    pub fn apply(&self, grid: &mut AnyGrid, sum: &mut Option<Number>) {
        match self.cell {
            Some(cell) => grid.set(cell, Some(self.value)),
            None => *sum = Some(self.value),
        }
    }
}

/// What the first rule that applies finds. There is nothing to find in a full grid.
pub(crate) fn next(grid: &AnyGrid, sum: Option<Number>) -> Checked<Option<Inference>> {
    let found = grid.blanks().next().and_then(|_| {
        sum.map_or_else(|| full_line(grid), |sum| last_blank(grid, sum))
            .or_else(|| centre(grid, sum))
            .or_else(|| shared_blank(grid))
            .or_else(|| corner(grid))
    });
    found
        .map(|(cell, value, ground)| {
            Ok(Inference { before: grid.clone(), cell, value: value?, ground })
        })
        .transpose()
}

/// Every step in turn, as far as the rules go or until full lines disagree; and where that ends.
pub(crate) fn follow(
    clues: &AnyGrid,
    mut sum: Option<Number>,
) -> Checked<(Vec<Inference>, AnyGrid)> {
    let (mut steps, mut grid) = (Vec::new(), clues.clone());
    while disagreement(&grid, sum)?.is_none()
        && let Some(step) = next(&grid, sum)?
    {
        step.apply(&mut grid, &mut sum);
        steps.push(step);
    }
    Ok((steps, grid))
}

/// Whether the rules up to this level fill every blank.
pub(super) fn finishes(clues: &AnyGrid, mut sum: Option<Number>, hardest: Level) -> bool {
    let mut grid = clues.clone();
    while let Ok(Some(step)) = next(&grid, sum)
        && step.level() <= hardest
    {
        step.apply(&mut grid, &mut sum);
    }
    grid.blanks().next().is_none()
}

/// A full line, and its sum, that differs from the known sum.
pub(crate) fn disagreement(grid: &AnyGrid, sum: Option<Number>) -> Checked<Option<(Line, Number)>> {
    let sums: Vec<(Line, Number)> =
        grid.full_lines().map(|line| Ok((line, grid.sum(line)?))).collect::<Checked<_>>()?;
    Ok(sums.into_iter().find(|&(_, own)| sum.is_some_and(|sum| own != sum)))
}

fn last_blank(grid: &AnyGrid, sum: Number) -> Found {
    Line::all(grid.order()).find_map(|line| {
        let [cell] = grid.blanks_in(line)[..] else { return None };
        Some((
            Some(cell),
            grid.sum(line).and_then(|rest| sum.minus(rest)),
            Ground::LastBlank { line, sum },
        ))
    })
}

fn full_line(grid: &AnyGrid) -> Found {
    grid.full_lines().next().map(|line| (None, grid.sum(line), Ground::FullLine(line)))
}

fn centre(grid: &AnyGrid, sum: Option<Number>) -> Found {
    match (grid.get(CENTRE), sum) {
        _ if grid.order() != 3 => None,
        (None, Some(sum)) => Some((Some(CENTRE), sum.over(3), Ground::ThirdOf(sum))),
        (Some(centre), None) => Some((None, centre.times(3), Ground::ThriceTheCentre(centre))),
        _ => Cell::all(3).take(4).find_map(|end| halfway(grid, CENTRE, [end, end.opposite(3)])),
    }
}

fn shared_blank(grid: &AnyGrid) -> Found {
    Line::all(grid.order()).find_map(|closed| {
        let [shared] = grid.blanks_in(closed)[..] else { return None };
        shared.lines(grid.order()).find_map(|open| {
            let [first, second] = grid.blanks_in(open)[..] else { return None };
            let rest = grid.sum(closed);
            let value = rest.and_then(|rest| rest.minus(grid.sum(open)?));
            let ground =
                Ground::SharedBlank { shared, closed, open, rest: rest.unwrap_or(Number::ZERO) };
            Some((Some(if first == shared { second } else { first }), value, ground))
        })
    })
}

fn corner(grid: &AnyGrid) -> Found {
    let mut corners =
        Cell::all(3).filter(|cell| grid.order() == 3 && cell.row != 1 && cell.column != 1);
    corners.find_map(|corner| {
        halfway(grid, corner, [Cell::new(1, 2 - corner.column), Cell::new(2 - corner.row, 1)])
    })
}

/// Finds the one blank among a cell and the two that it is halfway between.
fn halfway(grid: &AnyGrid, middle: Cell, ends: [Cell; 2]) -> Found {
    let (cell, value) = match (grid.get(middle), ends.map(|end| grid.get(end))) {
        (None, [Some(first), Some(second)]) => {
            (middle, first.plus(second).and_then(|both| both.over(2)))
        }
        (Some(half), [Some(known), None]) => {
            (ends[1], half.times(2).and_then(|both| both.minus(known)))
        }
        (Some(half), [None, Some(known)]) => {
            (ends[0], half.times(2).and_then(|both| both.minus(known)))
        }
        _ => return None,
    };
    Some((Some(cell), value, Ground::Halfway { middle, ends }))
}
