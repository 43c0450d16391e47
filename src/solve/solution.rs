//! Works out everything that the `solve` command reports about a question.
//!
//! If any numbers may be used, algebra finds the answer. If the goal fixes the numbers, as 1 to n²
//! does, a search finds it.
//!
//! A lone letter, like the `a` of "find a", only labels its blank. A formula, such as `x+1`, ties
//! its blank to the other cells that use the same letter.

use super::algebra::letters::{self, Comparison};
use super::algebra::{rules, solve_by_elimination};
use super::classic::RankedGrid;
use super::classic::search::{self, Budget, Count, CountEnd};
use super::given_numbers::{self, GivenNumbersError};
use super::question::{Question, unrepeated_letters};
use super::step::LineNeed;
use super::{AnyGrid, GeneralSolution, GridError, SolveResult, Step, Uniqueness};
use crate::square::{
    Cell, Checked, Expression, GivenNumbers, Goal, GoalError, Line, Number, Overflow,
};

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
    GivenNumbers(#[from] GivenNumbersError),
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
    let given = goal.given_numbers(clues.order())?;
    let given_sum = goal.sum(clues.order())?;
    let mut fixed = fixed_by_line_sums(&question, given_sum)?;
    let mut count = None;
    let answer = match &given {
        None => solve_by_elimination(question.givens(given_sum))?,
        Some(given_numbers) => {
            let lettered = lettered_cells(&question);
            let uniqueness_budget = budget_for_other_answers(goal, &lettered);
            let mut survey = given_numbers::survey(
                clues,
                given_numbers,
                &lettered,
                wanted.budget,
                uniqueness_budget,
            )?;
            fixed.cells.append(&mut survey.same_in_all);
            if let Some(limit) = wanted.count_limit {
                let counted =
                    count_answers(clues, given_numbers, limit, wanted.on_progress, &survey.answer)?;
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
            Some(Number::total(square.values_in(Line::Row(0)))?)
        }
        _ => given_sum,
    };
    let letters = values_of_letters(&question, &answer, fixed);
    let reasoning = if !wanted.explains {
        None
    } else if let Some(grid) = given.and_then(|given| RankedGrid::new(clues, &given)) {
        Some(reason_with_spaced_numbers(grid)?)
    } else {
        Some(reason_with_any_numbers(&question, given_sum)?)
    };
    Ok(Solution { question, answer, sum, letters, count, reasoning })
}

/// Returns the blanks whose lone letter stands in no other blank, such as the `a` of "find a".
fn lettered_cells(question: &Question) -> Vec<Cell> {
    unrepeated_letters(&question.letters).into_iter().map(|(cell, _)| cell).collect()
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

/// The cells and letters whose values are the same in every answer.
#[derive(Default)]
struct SameInAllAnswers {
    /// The [`lettered_cells`] that hold the same number in every answer.
    cells: Vec<Cell>,
    /// The letters of formulas whose values are determined, such as `x = 7` or `b = a-2`.
    letters: Vec<(char, Expression)>,
}

/// Finds the cells and letters that are determined by the equal line sums alone, whichever numbers
/// the goal allows.
fn fixed_by_line_sums(question: &Question, given_sum: Option<Number>) -> Checked<SameInAllAnswers> {
    let mut fixed = SameInAllAnswers::default();
    let lettered = lettered_cells(question);
    if lettered.is_empty() && question.formulas.is_empty() {
        return Ok(fixed);
    }
    let Some(general) = GeneralSolution::of(question.givens(given_sum))? else {
        return Ok(fixed);
    };
    for cell in lettered {
        if general.cells[cell.index(question.clues.order())].fixed().is_some() {
            fixed.cells.push(cell);
        }
    }
    for (letter, form) in &general.letters {
        // A letter that can take any value comes out as `a = a`, which is not worth reporting.
        if let Some(value) = general.in_letters(form)
            && value.as_letter() != Some(*letter)
        {
            fixed.letters.push((*letter, value));
        }
    }
    Ok(fixed)
}

/// Lists the letters to report beside the answer, with their values, sorted by letter.
fn values_of_letters(
    question: &Question,
    answer: &SolveResult,
    fixed: SameInAllAnswers,
) -> Vec<(char, Expression)> {
    let lettered = unrepeated_letters(&question.letters);
    let mut values = fixed.letters;
    match answer {
        SolveResult::Found { square, .. } => {
            // The answer shows only numbers, so a value such as `b = a-2` would mean nothing beside
            // it.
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

/// Counts the answers that use `given_numbers`, up to `limit`. `answer` is the result of the first
/// search. If that search gave up, so does the count.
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
    // Replacing evenly spaced numbers by their ranks (10, 20, 30 by 1, 2, 3) keeps the number of
    // answers, and gives a grid of 1 to n², which the search can count.
    let ranks = given_numbers::ranks(clues, &given_numbers.to_vec()?)?;
    Ok(search::count(&ranks, limit, on_progress))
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
