//! All that `solve` finds out, whatever the goal: by algebra, or with fixed numbers by search.

use super::question::{Question, unrepeated_letters};
use crate::algebra::given_numbers::{self, GivenNumbersError};
use crate::algebra::letters::{self, Comparison};
use crate::algebra::{AnyGrid, GeneralSolution, SolveResult, Uniqueness, by_algebra, rules};
use crate::puzzle::search::{self, Budget, Count, CountEnd};
use crate::puzzle::{Grid, GridError, LineGap, Step, deduction};
use crate::square::{
    Cell, Checked, Expression, GivenNumbers, Goal, GoalError, Line, Number, Overflow,
};

pub(crate) struct Solution {
    pub question: Question,
    pub answer: SolveResult,
    /// The one that was given, or else that of an answer in numbers.
    pub sum: Option<Number>,
    /// Each letter that is one number in every answer. An answer in formulas has `b = a-2` too.
    pub letters: Vec<(char, Expression)>,
    pub count: Option<Count>,
    pub reasoning: Option<Reasoning>,
}

/// The working that `--explain` shows: what a person can deduce without a search.
pub(crate) struct Reasoning {
    /// Equations between two lines, which find the letters before the steps fill the blanks.
    pub comparisons: Vec<Comparison>,
    pub steps: Vec<Step>,
    pub blanks_left: usize,
    pub contradiction: Option<Contradiction>,
}

/// What the steps have run into.
#[derive(Clone, Copy)]
pub(crate) enum Contradiction {
    /// The free numbers cannot finish this line.
    UnfinishableLine(LineGap),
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
    GivenNumbers(#[from] GivenNumbersError),
    #[error(transparent)]
    Overflow(#[from] Overflow),
}

/// What is wanted besides one answer.
pub(crate) struct SolveExtras<'a> {
    /// Counts up to this many, where the numbers are fixed.
    pub count_limit: Option<u64>,
    pub on_progress: &'a mut dyn FnMut(u64),
    pub explains: bool,
}

/// The clues must have an order from 3 to 9.
pub(crate) fn solve(question: Question, wanted: SolveExtras) -> Result<Solution, SolveError> {
    let (clues, goal) = (&question.clues, &question.goal);
    let classic = if *goal == Goal::Classic { Some(clues.to_classic()?) } else { None };
    let given_sum = goal.sum(clues.order())?;
    let mut fixed = fixed_by_line_sums(&question, given_sum)?;
    let mut count = None;
    let answer = match goal.given_numbers(clues.order())? {
        None => by_algebra(question.known(given_sum))?,
        Some(given_numbers) => {
            let lettered = lettered_cells(&question);
            let uniqueness_budget = budget_for_other_answers(goal, &lettered);
            let mut survey = given_numbers::survey(
                clues,
                &given_numbers,
                &lettered,
                Budget::solve(),
                uniqueness_budget,
            )?;
            fixed.cells.append(&mut survey.same_in_all);
            if let Some(limit) = wanted.count_limit {
                let counted = count_answers(
                    clues,
                    &given_numbers,
                    limit,
                    wanted.on_progress,
                    &survey.answer,
                )?;
                // The count may find a second answer that the shorter search missed.
                if let SolveResult::Found { uniqueness, .. } = &mut survey.answer
                    && counted.found > 1
                {
                    *uniqueness = Uniqueness::Several;
                }
                count = Some(counted);
            }
            survey.answer
        }
    };
    let sum = match &answer {
        SolveResult::Found { square, .. } if given_sum.is_none() => {
            Some(Number::total(square.along(Line::Row(0)))?)
        }
        _ => given_sum,
    };
    let letters = values_of_letters(&question, &answer, fixed);
    let reasoning = if !wanted.explains {
        None
    } else if let Some(grid) = classic {
        Some(reason_with_classic_numbers(&grid))
    } else {
        Some(reason_with_any_numbers(&question, given_sum)?)
    };
    Ok(Solution { question, answer, sum, letters, count, reasoning })
}

/// The blanks that have a letter of their own, such as the `a` of "find a".
fn lettered_cells(question: &Question) -> Vec<Cell> {
    unrepeated_letters(&question.letters).into_iter().map(|(cell, _)| cell).collect()
}

fn budget_for_other_answers(goal: &Goal, lettered: &[Cell]) -> Budget {
    if matches!(goal, Goal::Numbers { .. }) {
        // `unique` is part of the result.
        return Budget::solve();
    }
    // Other answers earn only a remark, but a letter is told only if none of them changes it.
    if lettered.is_empty() { Budget::very_short() } else { Budget::short() }
}

/// What is the same in every answer.
#[derive(Default)]
struct SameInAllAnswers {
    /// Among the [`lettered_cells`].
    cells: Vec<Cell>,
    /// Among the letters of expressions: `x = 7`, or `b = a-2`.
    letters: Vec<(char, Expression)>,
}

fn fixed_by_line_sums(question: &Question, given_sum: Option<Number>) -> Checked<SameInAllAnswers> {
    let mut fixed = SameInAllAnswers::default();
    let lettered = lettered_cells(question);
    if lettered.is_empty() && question.formulas.is_empty() {
        return Ok(fixed);
    }
    let Some(general) = GeneralSolution::of(question.known(given_sum))? else {
        return Ok(fixed);
    };
    for cell in lettered {
        if general.cells[cell.index(question.clues.order())].fixed().is_some() {
            fixed.cells.push(cell);
        }
    }
    for (letter, form) in &general.letters {
        // A free letter comes out as itself.
        if let Some(value) = general.in_letters(form)
            && value.as_letter() != Some(*letter)
        {
            fixed.letters.push((*letter, value));
        }
    }
    Ok(fixed)
}

fn values_of_letters(
    question: &Question,
    answer: &SolveResult,
    fixed: SameInAllAnswers,
) -> Vec<(char, Expression)> {
    let lettered = unrepeated_letters(&question.letters);
    let mut values = fixed.letters;
    match answer {
        SolveResult::Found { square, .. } => {
            // Beside a square of numbers, `b = a-2` would speak of letters that are not on it.
            values.retain(|(_, value)| value.as_number().is_some());
            for (cell, letter) in lettered {
                if fixed.cells.contains(&cell) {
                    values.push((letter, square.get(cell).into()));
                }
            }
        }
        SolveResult::Formulas { cells, .. } => {
            for (cell, letter) in lettered {
                values.push((letter, cells[cell.index(question.clues.order())].clone()));
            }
        }
        SolveResult::Impossible(_) | SolveResult::Unknown => return Vec::new(),
    }
    values.sort_by_key(|&(letter, _)| letter);
    values
}

fn count_answers(
    clues: &AnyGrid,
    given_numbers: &GivenNumbers,
    limit: u64,
    on_progress: &mut dyn FnMut(u64),
    answer: &SolveResult,
) -> Result<Count, SolveError> {
    if let GivenNumbers::Listed(numbers) = given_numbers {
        let found = given_numbers::all_with(clues, numbers)?.len() as u64;
        return Ok(Count {
            found: found.min(limit),
            end: if found > limit { CountEnd::Limit } else { CountEnd::Exact },
        });
    }
    if *answer == SolveResult::Unknown {
        return Ok(Count { found: 0, end: CountEnd::GaveUp });
    }
    // Evenly spaced numbers have as many answers as their ranks, 1 to n², which the search can count.
    let ranks = given_numbers::ranks(clues, &given_numbers.to_vec()?)?;
    Ok(search::count(&ranks, limit, on_progress))
}

fn reason_with_classic_numbers(grid: &Grid) -> Reasoning {
    let (steps, reached) = deduction::all_steps(grid);
    let contradiction = reached.unfinishable_line().map(Contradiction::UnfinishableLine);
    Reasoning { comparisons: Vec::new(), steps, blanks_left: reached.free().len(), contradiction }
}

fn reason_with_any_numbers(question: &Question, given_sum: Option<Number>) -> Checked<Reasoning> {
    let (comparisons, clues) = letters::follow(question.known(given_sum))?;
    let has_free_letters =
        clues.blanks().any(|cell| question.known(given_sum).formula(cell).is_some());
    // The rules for blanks work with numbers only.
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
