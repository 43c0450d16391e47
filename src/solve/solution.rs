//! Works out everything that the `solve` command reports about a question.
//!
//! If any numbers may be used, algebra finds the answer. If the goal fixes the numbers, as 1 to n²
//! does, a search finds it.

use super::algebra::letters::{self, Comparison};
use super::algebra::{Repeats, rules, solve_by_elimination};
use super::classic::RankedGrid;
use super::classic::search::{Budget, Count};
use super::given_numbers::{self, Survey};
use super::question::Question;
use super::step::LineNeed;
use super::{GeneralSolution, GridError, SolveResult, Step};
use crate::square::{Cell, Checked, Expression, Goal, GoalError, Line, Number, Overflow};

/// A question together with all that was found out about it.
pub(crate) struct Solution {
    pub question: Question,
    pub answer: SolveResult,
    /// The sum that the goal calls for. If it calls for none, this is the sum of the answer,
    /// provided that the answer is a square of numbers.
    pub sum: Option<Number>,
    /// The value of each letter that is the same number in every answer. If the answer is in
    /// formulas, a value may use other letters, as in `b = a-2`.
    pub letters: Vec<(char, Expression)>,
    /// The number of answers, if a count was asked for and the goal fixes the numbers.
    pub count: Option<Count>,
    /// The working, if it was asked for.
    pub reasoning: Option<Reasoning>,
}

/// The working that `--explain` shows: what a person can deduce without a search.
pub(crate) struct Reasoning {
    /// Equations between two lines, which find the letters before the steps fill the blanks.
    pub comparisons: Vec<Comparison>,
    pub steps: Vec<Step>,
    /// How many blanks the reasoning could not fill.
    pub blanks_left: usize,
    pub contradiction: Option<Contradiction>,
}

/// A line that shows, after the steps of reasoning, that the question has no answer.
#[derive(Clone, Copy)]
pub(crate) enum Contradiction {
    /// The numbers that are not in the square yet cannot finish this line.
    UnfinishableLine(LineNeed),
    /// This line is full, but adds up to `makes`, which is not the magic sum.
    WrongSum { line: Line, makes: Number },
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum SolveError {
    #[error(transparent)]
    Grid(#[from] GridError),
    #[error(transparent)]
    Goal(#[from] GoalError),
    #[error(transparent)]
    Overflow(#[from] Overflow),
}

/// How hard [`solve`] tries, and what is wanted besides one answer.
pub(crate) struct SolveExtras<'a> {
    /// How much work the search for the first answer may do.
    pub budget: Budget,
    /// Where the numbers are fixed, the answers are counted up to this many.
    pub count_limit: Option<u64>,
    /// This is called now and then during a count, with the number of answers so far.
    pub on_progress: &'a mut dyn FnMut(u64),
    /// Whether the steps of reasoning are wanted.
    pub explains: bool,
}

/// Answers a question, and adds the count and the reasoning if `wanted` asks for them. The clues
/// must have an order from 3 to 9.
pub(crate) fn solve(question: Question, wanted: SolveExtras) -> Result<Solution, SolveError> {
    let (clues, goal) = (&question.clues, &question.goal);
    if *goal == Goal::Classic {
        clues.to_classic()?;
    }
    let (given, given_sum) = (goal.given_numbers(clues.order())?, goal.sum(clues.order())?);
    let mut survey = match &given {
        Some(numbers) => {
            let lettered: Vec<Cell> =
                question.lone_letters().iter().map(|&(cell, _)| cell).collect();
            let for_others = budget_for_other_answers(goal, &lettered);
            given_numbers::survey(clues, numbers, &lettered, wanted.budget, for_others)?
        }
        None => solve_by_elimination(question.givens(given_sum), Repeats::Allowed)?.into(),
    };
    let mut count = None;
    if let (Some(numbers), Some(limit)) = (&given, wanted.count_limit) {
        count = Some(survey.count(clues, numbers, limit, wanted.on_progress)?);
    }
    let sum = match &survey.answer {
        SolveResult::Found { square, .. } if given_sum.is_none() => {
            Some(Number::total(square.values_in(Line::Row(0)))?)
        }
        _ => given_sum,
    };
    let letters = values_of_letters(&question, given_sum, &survey)?;
    let reasoning = if !wanted.explains {
        None
    } else if let Some(grid) = given.and_then(|given| RankedGrid::new(clues, &given)) {
        Some(reason_with_spaced_numbers(grid)?)
    } else {
        Some(reason_with_any_numbers(&question, given_sum)?)
    };
    Ok(Solution { question, answer: survey.answer, sum, letters, count, reasoning })
}

/// Decides how long the search may look for more answers after it has found the first.
fn budget_for_other_answers(goal: &Goal, lettered: &[Cell]) -> Budget {
    if matches!(goal, Goal::Numbers { .. }) {
        // With this goal the result states whether the answer is unique, so the search gets its
        // full budget.
        return Budget::solve();
    }
    // Other answers only lead to a remark, so a very short search will do. It is longer if there
    // are letters, because a letter's value is reported only if no other answer changes it.
    if lettered.is_empty() { Budget::very_short() } else { Budget::short() }
}

/// Lists the letters whose values are the same in every answer, sorted by letter.
fn values_of_letters(
    question: &Question,
    given_sum: Option<Number>,
    survey: &Survey,
) -> Checked<Vec<(char, Expression)>> {
    if question.letters.is_empty() && question.formulas.is_empty() {
        return Ok(Vec::new());
    }
    let Some(general) = GeneralSolution::of(question.givens(given_sum))? else {
        return Ok(Vec::new());
    };
    let mut values = Vec::new();
    for (letter, form) in &general.letters {
        // A letter that can take any value comes out as `a = a`, which is not worth reporting.
        let value = general.in_letters(form).filter(|value| value.as_letter() != Some(*letter));
        values.extend(value.map(|value| (*letter, value)));
    }
    let order = question.clues.order();
    match &survey.answer {
        SolveResult::Found { square, .. } => {
            // A value such as `b = a-2` would mean nothing beside an answer in numbers.
            values.retain(|(_, value)| value.as_number().is_some());
            for (cell, letter) in question.lone_letters() {
                if survey.same_in_all.contains(&cell)
                    || general.cells[cell.index(order)].fixed().is_some()
                {
                    values.push((letter, square.get(cell).into()));
                }
            }
        }
        SolveResult::Formulas { cells, .. } => {
            for (cell, letter) in question.lone_letters() {
                values.push((letter, cells[cell.index(order)].clone()));
            }
        }
        SolveResult::Impossible(_) | SolveResult::Unknown => values.clear(),
    }
    values.sort_by_key(|&(letter, _)| letter);
    Ok(values)
}

/// Collects the steps that a person could take in a grid of evenly spaced numbers.
fn reason_with_spaced_numbers(mut grid: RankedGrid) -> Checked<Reasoning> {
    let steps = grid.take_all_steps()?;
    let contradiction = grid.unfinishable_line()?.map(Contradiction::UnfinishableLine);
    Ok(Reasoning { comparisons: Vec::new(), steps, blanks_left: grid.blank_count(), contradiction })
}

/// Collects the steps that a person could take in a grid of any numbers: first the comparisons that
/// find its letters, and then the steps that fill its blanks.
fn reason_with_any_numbers(question: &Question, given_sum: Option<Number>) -> Checked<Reasoning> {
    let (comparisons, clues) = letters::find_letters(question.givens(given_sum))?;
    let has_free_letters =
        clues.blanks().any(|cell| question.givens(given_sum).formula(cell).is_some());
    // The rules that fill blanks work only with numbers, so the reasoning stops if a letter is
    // still unknown.
    if has_free_letters {
        let filled = comparisons
            .iter()
            .filter(|step| matches!(step.found, letters::Subject::Cell(_)))
            .count();
        let blanks_left = question.clues.blanks().count() - question.formulas.len() - filled;
        return Ok(Reasoning { comparisons, steps: Vec::new(), blanks_left, contradiction: None });
    }
    let (steps, reached) = rules::all_steps(&clues, given_sum)?;
    // The step that finds the sum is the one without a cell.
    let found_sum = steps.iter().find(|step| step.cell.is_none()).map(|step| step.value);
    let first_full_sum = reached.full_lines().next().and_then(|line| reached.sum(line).ok());
    let wrong = rules::disagreement(&reached, given_sum.or(found_sum).or(first_full_sum))?;
    let contradiction = wrong.map(|(line, makes)| Contradiction::WrongSum { line, makes });
    Ok(Reasoning { comparisons, steps, blanks_left: reached.blanks().count(), contradiction })
}
