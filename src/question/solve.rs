//! All that `solve` finds out, whatever the goal: by algebra, or with fixed numbers by search.

use super::{Question, single_letters};
use crate::algebra::letters::{self, Comparison};
use crate::algebra::stocked::{self, StockError};
use crate::algebra::{Answer, AnyGrid, General, Others, by_algebra, rules};
use crate::puzzle::search::{self, Budget, Count, CountEnd};
use crate::puzzle::{Gap, Grid, GridError, Step, deduction};
use crate::square::{Cell, Checked, Expression, Goal, GoalError, Inexact, Line, Number, Stock};

pub(crate) struct Solution {
    pub question: Question,
    pub answer: Answer,
    /// The one that was given, or else that of an answer in numbers.
    pub sum: Option<Number>,
    /// Each letter that is one number in every answer, or follows from other letters.
    pub letters: Vec<(char, Expression)>,
    pub count: Option<Count>,
    pub reasoning: Option<Reasoning>,
}

/// How far the rules of a person go.
pub(crate) struct Reasoning {
    /// They come before the steps.
    pub comparisons: Vec<Comparison>,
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
pub(crate) struct AlsoWanted<'a> {
    /// Counts up to this many, where the numbers are fixed.
    pub count_limit: Option<u64>,
    pub on_progress: &'a mut dyn FnMut(u64),
    pub explains: bool,
}

/// The clues must have an order from 3 to 9.
pub(crate) fn solve(question: Question, extras: AlsoWanted) -> Result<Solution, SolveError> {
    let (order, goal) = (question.clues.order(), &question.goal);
    let classic = if *goal == Goal::Classic { Some(question.clues.to_classic()?) } else { None };
    let given = goal.sum(order)?;
    let named = single_letters(&question.letters);
    let (mut shared, mut letters) = fixed_by_algebra(&question, given, &named)?;
    let mut count = None;
    let answer = match goal.stock(order)? {
        None => by_algebra(question.known(given))?,
        Some(stock) => {
            let watched: Vec<Cell> = named.iter().map(|&(cell, _)| cell).collect();
            let mut survey = stocked::survey(
                &question.clues,
                &stock,
                &watched,
                Budget::solve(),
                others_budget(goal, &watched),
            )?;
            shared.append(&mut survey.shared);
            if let Some(limit) = extras.count_limit {
                count = Some(count_answers(
                    &question.clues,
                    &stock,
                    limit,
                    extras.on_progress,
                    &mut survey.answer,
                )?);
            }
            survey.answer
        }
    };
    let mut sum = given;
    match &answer {
        Answer::Found { square, .. } => {
            sum = sum.or(Some(Number::total(square.along(Line::Row(0)))?));
            letters.retain(|(_, value)| value.as_number().is_some());
            for &(cell, letter) in named.iter().filter(|(cell, _)| shared.contains(cell)) {
                letters.push((letter, square.get(cell).into()));
            }
        }
        Answer::Formulas { cells, .. } => {
            letters.extend(
                named.iter().map(|&(cell, letter)| (letter, cells[cell.index(order)].clone())),
            );
        }
        Answer::Impossible(_) | Answer::Unknown => letters.clear(),
    }
    letters.sort_by_key(|&(letter, _)| letter);
    let reasoning = match classic {
        _ if !extras.explains => None,
        Some(grid) => Some(reason_with_1_to_n(&grid)),
        None => Some(reason_with_any_numbers(&question, given)?),
    };
    Ok(Solution { question, answer, sum, letters, count, reasoning })
}

/// Under `--numbers`, whether there are other answers is part of the result. Otherwise it is a note.
fn others_budget(goal: &Goal, watched: &[Cell]) -> Budget {
    match goal {
        Goal::Numbers { .. } => Budget::solve(),
        _ if watched.is_empty() => Budget::blink(),
        _ => Budget::glance(),
    }
}

type Fixed = (Vec<Cell>, Vec<(char, Expression)>);

/// The named blanks that the sums alone fix, and the letters of expressions that are not free.
fn fixed_by_algebra(
    question: &Question,
    sum: Option<Number>,
    named: &[(Cell, char)],
) -> Checked<Fixed> {
    let (mut cells, mut letters) = (Vec::new(), Vec::new());
    if named.is_empty() && question.formulas.is_empty() {
        return Ok((cells, letters));
    }
    if let Some(general) = General::of(question.known(sum))? {
        cells.extend(named.iter().map(|&(cell, _)| cell));
        cells.retain(|cell| general.cells[cell.index(question.clues.order())].fixed().is_some());
        for (letter, form) in &general.letters {
            if let Some(value) = general.in_letters(form)
                && value.as_letter() != Some(*letter)
            {
                letters.push((*letter, value));
            }
        }
    }
    Ok((cells, letters))
}

fn count_answers(
    clues: &AnyGrid,
    stock: &Stock,
    limit: u64,
    on_progress: &mut dyn FnMut(u64),
    answer: &mut Answer,
) -> Result<Count, SolveError> {
    if let Stock::Listed(numbers) = stock {
        let found = stocked::all_with(clues, numbers)?.len() as u64;
        return Ok(Count {
            found: found.min(limit),
            end: if found > limit { CountEnd::Limit } else { CountEnd::Exact },
        });
    }
    if *answer == Answer::Unknown {
        return Ok(Count { found: 0, end: CountEnd::GaveUp });
    }
    let count = search::count(&stocked::ranks(clues, &stock.to_vec()?)?, limit, on_progress);
    if let Answer::Found { others, .. } = answer
        && count.found > 1
    {
        *others = Others::Some;
    }
    Ok(Count { found: count.found, end: count.end })
}

fn reason_with_1_to_n(grid: &Grid) -> Reasoning {
    let (steps, reached) = deduction::follow(grid);
    let contradiction = reached.broken_line().map(Contradiction::Broken);
    Reasoning { comparisons: Vec::new(), steps, blanks_left: reached.free().len(), contradiction }
}

fn reason_with_any_numbers(question: &Question, given: Option<Number>) -> Checked<Reasoning> {
    let (comparisons, clues) = letters::follow(question.known(given))?;
    if clues.blanks().any(|cell| question.known(given).formula(cell).is_some()) {
        let filled =
            comparisons.iter().filter(|step| matches!(step.found, letters::Found::Cell(_))).count();
        let blanks_left = question.clues.blanks().count() - question.formulas.len() - filled;
        return Ok(Reasoning { comparisons, steps: Vec::new(), blanks_left, contradiction: None });
    }
    let (steps, reached) = rules::follow(&clues, given)?;
    let found_sum = steps.iter().find(|step| step.cell.is_none()).map(|step| step.value);
    let first_full = reached.full_lines().next().and_then(|line| reached.sum(line).ok());
    let wrong = rules::disagreement(&reached, given.or(found_sum).or(first_full))?;
    let contradiction = wrong.map(|(line, makes)| Contradiction::WrongSum { line, makes });
    Ok(Reasoning { comparisons, steps, blanks_left: reached.blanks().count(), contradiction })
}
