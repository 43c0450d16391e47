//! The `solve` command: completes a partly filled square, or proves that it cannot be done.
//!
//! This file reads the question and prints the result. The solving is in [`crate::task::solve`].

use std::time::{Duration, Instant};

use indicatif::ProgressBar;

use super::args::SolveOptions;
use super::exit::{Exit, Failure};
use super::export::json;
use super::input::{InputSource, numbers_allowed_by};
use super::output::Output;
use super::read_advice::{SizeFlag, with_advice};
use crate::algebra::{GeneralSolution, Givens, SolveResult, Uniqueness};
use crate::puzzle::search::Budget;
use crate::puzzle::{GridError, ORDERS};
use crate::read::{self, AllowedNumbers, CellLayout, ReadOptions};
use crate::square::{Goal, Number};
use crate::task::Task;
use crate::task::question::Question;
use crate::task::solve::{Solution, SolveError, SolveExtras, solve};
use crate::terminal::output::print_to_stderr;
use crate::view::explain::solution;

/// Progress is shown only after a count has run for this long, so that a quick count shows none.
const PROGRESS_DELAY: Duration = Duration::from_millis(300);
/// The error for a table that became a square only when its empty edges were trimmed, and that
/// then has no answer. The user probably meant a larger square.
const LOST_EDGE: &str = "this table is not square, and has no answer without its empty edges. \
    A spreadsheet drops empty rows and columns at the end, so write _ in the last cell";

pub(super) fn run(options: SolveOptions, output: &mut Output) -> Result<Exit, Failure> {
    let SolveOptions { square: arguments, goal, count: wants_count, limit, explain, format } =
        options;
    let goal = goal.goal();
    let source = InputSource::one_from_arguments(&arguments)?;
    let (question, layout) = match &source {
        InputSource::PuzzleId(id) => (question_from_id(id, goal)?, CellLayout::Rows),
        _ => read_question(&source, goal).map_err(|failure| source.with_file_name(failure))?,
    };
    if wants_count && matches!(question.goal, Goal::Any | Goal::Sum(_)) {
        return Err(Failure("--count needs fixed numbers: 1 to n², or --numbers. Without it, solve says whether there is one answer or many".into()));
    }

    let count_limit = if wants_count { Some(limit) } else { None };
    let solved = solve_with_progress(question, count_limit, explain)
        .map_err(|error| source.with_file_name(failure_with_advice(error, layout)))?;
    let exit = exit_for(&solved.answer);
    if exit == Exit::No && layout == CellLayout::Trimmed {
        return Err(source.with_file_name(Failure(LOST_EDGE.into())));
    }

    if format.is_json() {
        output.json(&json::solution(&solved))?;
    } else {
        output.prose(solution::describe(&solved))?;
    }
    if solved.question.goal == Goal::Classic {
        // Flushing first puts the notes after the result on a terminal.
        output.flush()?;
        if exit != Exit::Yes {
            suggest_any_numbers(&solved.question);
        }
        let has_other_answers =
            matches!(solved.answer, SolveResult::Found { uniqueness: Uniqueness::Several, .. });
        if has_other_answers && !wants_count && !format.is_json() {
            print_to_stderr("Note: there is another answer too. To count them, add --count.");
        }
    }
    Ok(exit)
}

fn exit_for(answer: &SolveResult) -> Exit {
    match answer {
        SolveResult::Found { .. } | SolveResult::Formulas { .. } => Exit::Yes,
        SolveResult::Impossible(_) => Exit::No,
        SolveResult::Unknown => Exit::GaveUp,
    }
}

/// Solves the question. During a long count, a spinner shows how many answers have been found, but
/// only if standard error is a terminal.
fn solve_with_progress(
    question: Question,
    count_limit: Option<u64>,
    explains: bool,
) -> Result<Solution, SolveError> {
    let spinner = ProgressBar::new_spinner();
    let started = Instant::now();
    let on_progress = &mut |found: u64| {
        if count_limit.is_some() && started.elapsed() > PROGRESS_DELAY {
            spinner.set_message(format!("Counting: {found} so far"));
        }
    };
    let solved = solve(
        question,
        SolveExtras { budget: Budget::solve(), count_limit, on_progress, explains },
    );
    spinner.finish_and_clear();
    solved
}

/// Turns the solver's error into a failure, and suggests `--any` where that could help.
fn failure_with_advice(error: SolveError, layout: CellLayout) -> Failure {
    match error {
        SolveError::Grid(GridError::OutOfRange { .. }) | SolveError::GivenNumbers(_)
            if layout == CellLayout::Trimmed =>
        {
            Failure(format!("{LOST_EDGE}. For other numbers, add --any"))
        }
        SolveError::Grid(_) => Failure(format!("{error}, or allow any numbers with --any")),
        _ => error.into(),
    }
}

/// Suggests `--any` if the clues have an answer when the numbers need not be 1 to n².
fn suggest_any_numbers(question: &Question) {
    let clues = &question.clues;
    if matches!(GeneralSolution::of(Givens::without_letters(clues, None)), Ok(Some(_))) {
        print_to_stderr(&format!(
            "Note: that result is for the numbers 1 to {}. With --any, it has an answer.",
            clues.cells().len()
        ));
    }
}

/// Builds the question for a puzzle's ID. The puzzle's own goal applies unless a flag set another.
fn question_from_id(id: &str, goal: Goal) -> Result<Question, Failure> {
    let task: Task = id.parse()?;
    let goal = if goal == Goal::Classic { task.goal() } else { goal };
    let clues = task.clues();
    let goal = goal.completed_by(clues.cells()).unwrap_or(goal);
    Ok(Question::of_clues(clues, goal))
}

/// Reads the square to solve, and also returns how its cells were laid out in the text.
fn read_question(source: &InputSource, goal: Goal) -> Result<(Question, CellLayout), Failure> {
    let text = source.read_text("a square with _ for each blank")?;
    let allowed = match goal {
        Goal::Any | Goal::Sum(_) => AllowedNumbers::Expressions,
        _ => numbers_allowed_by(&goal),
    };
    let reading = read::one_square(&text, ReadOptions::with_blanks(allowed))
        .map_err(|error| with_advice(&error, &text, SizeFlag::Unavailable))?;
    source.print_notes(&reading.notes);
    let (order, layout) = (reading.cells.order(), reading.layout);
    if !ORDERS.contains(&order) {
        return Err(GridError::Order(order).into());
    }
    let question = Question::of_reading(reading, goal);
    print_notes_on_blanks(&question);
    Ok((question.with_zeros_as_blanks()?, layout))
}

/// Warns of cells that are read as blanks although the user may have meant something else: a 0
/// beside other blanks, or a letter that is used more than once.
fn print_notes_on_blanks(question: &Question) {
    let cells = question.clues.cells();
    if question.goal == Goal::Classic
        && cells.contains(&None)
        && cells.contains(&Some(Number::ZERO))
    {
        print_to_stderr(
            "Note: 0 is read as one more blank. If it is a number of the square, add --any.",
        );
    }
    if let Some(letter) = question.ambiguous_letter() {
        print_to_stderr(&format!(
            "Note: each {letter} is read as a blank of its own. If they are one number, write one as 1{letter}, with --any."
        ));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Grid;

    /// The real budget would take many seconds to spend, so this test gives the search a small one.
    #[test]
    fn a_search_that_gives_up_is_unknown_with_exit_code_3() {
        let grid: Grid = include_str!("../../tests/data/undecided.txt").parse().unwrap();
        let question = Question::of_clues((&grid).into(), Goal::Classic);
        let extras = SolveExtras {
            budget: Budget::very_short(),
            count_limit: None,
            on_progress: &mut |_| {},
            explains: false,
        };
        let solved = solve(question, extras).unwrap();

        let json = serde_json::to_value(json::solution(&solved)).unwrap();
        assert_eq!(json["status"], "unknown");
        assert!(json["rows"].is_null());
        assert_eq!(exit_for(&solved.answer).code(), 3);
    }
}
