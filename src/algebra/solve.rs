//! All that `solve` finds out, whatever the goal: by algebra, or with fixed numbers by search.

use super::elimination::{System, clashing_lines};
use super::rules::{self, Inference};
use super::stocked::{self, StockError};
use super::{AnyGrid, example};
use crate::puzzle::deduction::{self, Deduction};
use crate::puzzle::search::{self, Count, CountEnd};
use crate::puzzle::{Completion, Gap, GridError};
use crate::square::{AnySquare, Cell, Checked, Goal, GoalError, Inexact, Line, Number, Stock};

pub(crate) struct Solution {
    pub clues: AnyGrid,
    pub goal: Goal,
    pub answer: Answer,
    /// The one that was given, or else that of the answer.
    pub sum: Option<Number>,
    pub count: Option<(u64, CountEnd)>,
    pub reasoning: Option<Reasoning>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Found { square: AnySquare, others: Others },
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
    /// This many blanks could hold any number, and perhaps the sum is open too.
    Endless {
        free_blanks: usize,
        is_sum_open: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    /// The free numbers of 1 to n² cannot finish this line.
    Broken(Gap),
    /// Full lines with different sums, or one that has not the given sum.
    FullLines(Vec<(Line, Number)>),
    /// No numbers in the blanks let all of these have the sum.
    Clash(Vec<Line>),
    Exhausted,
}

pub(crate) enum Reasoning {
    /// With the blanks that they leave, and a line that cannot be finished after them.
    Deductions { steps: Vec<Deduction>, blanks_left: usize, broken: Option<Gap> },
    /// With the blanks that they leave, and a full line that they have made wrong.
    Inferences { steps: Vec<Inference>, blanks_left: usize, wrong: Option<(Line, Number)> },
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum SolveError {
    #[error(transparent)]
    Grid(#[from] GridError),
    #[error(transparent)]
    Goal(#[from] GoalError),
    #[error(transparent)]
    Stock(#[from] StockError),
    #[error(transparent)]
    Inexact(#[from] Inexact),
}

/// What is wanted besides one answer.
pub(crate) struct Extras<'a> {
    /// Counts up to this many, where the numbers are fixed.
    pub count_limit: Option<u64>,
    pub on_progress: &'a mut dyn FnMut(u64),
    pub explains: bool,
}

/// The clues must have an order from 3 to 9.
pub(crate) fn solve(clues: AnyGrid, goal: Goal, extras: Extras) -> Result<Solution, SolveError> {
    let explains = extras.explains;
    let (given, (answer, count)) = match &goal {
        Goal::Classic => return classic(clues, extras),
        Goal::Any => (None, (by_algebra(&clues, None)?, None)),
        &Goal::Sum(sum) => (Some(sum), (by_algebra(&clues, Some(sum))?, None)),
        Goal::Numbers(choice) => {
            let stock = choice.stock(clues.order())?;
            (Some(stock.target()?), with_stock(&clues, &stock, extras)?)
        }
    };
    let sum = match &answer {
        Answer::Found { square, .. } => Some(Number::total(square.along(Line::Row(0)))?),
        _ => None,
    };
    let reasoning = explains.then(|| inferences(&clues, given)).transpose()?;
    Ok(Solution { clues, goal, answer, sum: given.or(sum), count, reasoning })
}

/// One answer, none or many. It is never `Unknown`.
pub(crate) fn by_algebra(clues: &AnyGrid, sum: Option<Number>) -> Checked<Answer> {
    let Some(system) = System::of(clues, sum, Line::all(clues.order()))? else {
        return obstacle(clues, sum).map(Answer::Impossible);
    };
    let others = match system.freedom() {
        (0, false) => Others::None,
        (free_blanks, is_sum_open) => Others::Endless { free_blanks, is_sum_open },
    };
    let full = if others == Others::None {
        system.fill(clues, &[], Number::ZERO)?
    } else {
        example::pick(clues, sum, &system)?
    };
    // A result of only whole clues is still written as the other cells are.
    let notation = clues.cells().iter().flatten().chain(&sum).map(|clue| clue.notation()).max();
    let written = |(cell, value): (Cell, &Option<Number>)| {
        clues
            .get(cell)
            .or(value.map(|value| value.written_as(notation.unwrap_or(value.notation()))))
    };
    let square = AnyGrid::new(Cell::all(clues.order()).zip(full.cells()).map(written))
        .to_square()
        .ok_or(Inexact)?;
    Ok(Answer::Found { square, others })
}

fn obstacle(clues: &AnyGrid, sum: Option<Number>) -> Checked<Obstacle> {
    let lines = clashing_lines(clues, sum)?;
    if lines.iter().any(|&line| !clues.blanks_in(line).is_empty()) {
        return Ok(Obstacle::Clash(lines));
    }
    lines
        .into_iter()
        .map(|line| Ok((line, clues.sum(line)?)))
        .collect::<Checked<_>>()
        .map(Obstacle::FullLines)
}

fn inferences(clues: &AnyGrid, given: Option<Number>) -> Checked<Reasoning> {
    let (steps, reached) = rules::follow(clues, given)?;
    let sum = given.or(steps.iter().find(|step| step.cell.is_none()).map(|step| step.value));
    let sum = sum.or(reached.full_lines().next().and_then(|line| reached.sum(line).ok()));
    Ok(Reasoning::Inferences {
        steps,
        blanks_left: reached.blanks().count(),
        wrong: rules::disagreement(&reached, sum)?,
    })
}

fn classic(clues: AnyGrid, extras: Extras) -> Result<Solution, SolveError> {
    let grid = clues.to_classic()?;
    let count = extras.count_limit.map(|limit| search::count(&grid, limit, extras.on_progress));
    let answer = match count.as_ref().map_or_else(|| grid.complete(), |count| count.first.clone()) {
        Completion::Solved(square) => {
            Answer::Found { square: AnySquare::Whole(square), others: Others::Unknown }
        }
        Completion::Impossible => {
            Answer::Impossible(grid.broken_line().map_or(Obstacle::Exhausted, Obstacle::Broken))
        }
        Completion::Unknown => Answer::Unknown,
    };
    let reasoning = extras.explains.then(|| {
        let steps = deduction::steps(&grid);
        let reached = steps.last().map_or(grid.clone(), Deduction::after);
        Reasoning::Deductions {
            steps,
            blanks_left: reached.free().len(),
            broken: reached.broken_line(),
        }
    });
    let (sum, count) = (Some(grid.target().into()), count.map(|count| (count.found, count.end)));
    Ok(Solution { clues, goal: Goal::Classic, answer, sum, count, reasoning })
}

type Counted = (Answer, Option<(u64, CountEnd)>);

/// What a count says of the answers beyond its first.
pub(super) fn others_after(found: u64, end: CountEnd) -> Others {
    match (found, end) {
        (1, CountEnd::GaveUp) => Others::Unknown,
        (1, CountEnd::Exact) => Others::None,
        _ => Others::Some,
    }
}

fn with_stock(clues: &AnyGrid, stock: &Stock, extras: Extras) -> Result<Counted, SolveError> {
    let numbers: Vec<Number> =
        (0..stock.len()).map(|index| stock.get(index)).collect::<Checked<_>>()?;
    let ranks = stocked::ranks(clues, &numbers)?;
    // Without a count, a second answer is all that matters.
    let limit = extras.count_limit.unwrap_or(1);
    let (first, found, end) = match stock {
        Stock::Spaced { .. } => {
            let Count { first, found, end } = search::count(&ranks, limit, extras.on_progress);
            let first = if let Completion::Solved(ranks) = first {
                Some(stocked::from_ranks(&ranks, stock)?)
            } else {
                None
            };
            (first, found, end)
        }
        Stock::Listed(_) if clues.order() == 3 => {
            let mut all = stocked::all_of_order_3(&numbers)?;
            all.retain(|square| {
                Cell::all(3).all(|cell| clues.get(cell).is_none_or(|clue| clue == square.get(cell)))
            });
            let found = all.len() as u64;
            (
                all.into_iter().next(),
                found.min(limit),
                if found > limit { CountEnd::Limit } else { CountEnd::Exact },
            )
        }
        Stock::Listed(_) => return Err(StockError::Uneven.into()),
    };
    let answer = match (first, end) {
        (Some(square), _) => Answer::Found { square, others: others_after(found, end) },
        (None, CountEnd::GaveUp) => Answer::Unknown,
        (None, _) => match by_algebra(clues, Some(stock.target()?))? {
            impossible @ Answer::Impossible(_) => impossible,
            _ => Answer::Impossible(Obstacle::Exhausted),
        },
    };
    Ok((answer, extras.count_limit.map(|_| (found, end))))
}
