//! All that `solve` finds out, whatever the goal: by algebra, or with fixed numbers by search.

use crate::algebra::stocked::{self, StockError};
use crate::algebra::{Answer, AnyGrid, Obstacle, Others, by_algebra, rules};
use crate::puzzle::search::{self, Count, CountEnd};
use crate::puzzle::{Completion, Gap, GridError, Step, deduction};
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

/// How far the rules of a person go.
pub(crate) struct Reasoning {
    pub steps: Vec<Step>,
    pub blanks_left: usize,
    pub contradiction: Option<Contradiction>,
}

/// What the steps have run into.
#[derive(Clone, Copy)]
pub(crate) enum Contradiction {
    /// The free numbers cannot finish this line.
    Broken(Gap),
    /// This line is full, and does not have the sum of the others.
    WrongSum { line: Line, makes: Number },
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

fn inferences(clues: &AnyGrid, given: Option<Number>) -> Checked<Reasoning> {
    let (steps, reached) = rules::follow(clues, given)?;
    let sum = given.or(steps.iter().find(|step| step.cell.is_none()).map(|step| step.value));
    let sum = sum.or(reached.full_lines().next().and_then(|line| reached.sum(line).ok()));
    let wrong = rules::disagreement(&reached, sum)?;
    let contradiction = wrong.map(|(line, makes)| Contradiction::WrongSum { line, makes });
    Ok(Reasoning { steps, blanks_left: reached.blanks().count(), contradiction })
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
        let (steps, reached) = deduction::follow(&grid);
        let contradiction = reached.broken_line().map(Contradiction::Broken);
        Reasoning { steps, blanks_left: reached.free().len(), contradiction }
    });
    let (sum, count) = (Some(grid.target().into()), count.map(|count| (count.found, count.end)));
    Ok(Solution { clues, goal: Goal::Classic, answer, sum, count, reasoning })
}

type Counted = (Answer, Option<(u64, CountEnd)>);

/// What a count says of the answers beyond its first.
fn others_after(found: u64, end: CountEnd) -> Others {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_answer_is_the_only_one_just_when_the_count_ran_to_its_end() {
        assert_eq!(others_after(1, CountEnd::Exact), Others::None);
        assert_eq!(others_after(1, CountEnd::GaveUp), Others::Unknown);
        assert_eq!(others_after(1, CountEnd::Limit), Others::Some);
        for end in [CountEnd::Exact, CountEnd::GaveUp, CountEnd::Limit] {
            assert_eq!(others_after(2, end), Others::Some);
        }
    }
}
