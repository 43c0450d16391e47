//! `solve`.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;

use super::args::SolveOptions;
use super::exit::{Exit, Failure};
use super::export::json;
use super::input::{InputSource, numbers_allowed_by};
use super::output::Output;
use super::read_advice::{SizeFlag, with_advice};
use crate::algebra::{GeneralSolution, Givens, SolveResult, Uniqueness};
use crate::puzzle::{GridError, ORDERS};
use crate::read::{self, AllowedNumbers, CellLayout, ReadOptions};
use crate::square::{Goal, Number};
use crate::task::Task;
use crate::task::question::Question;
use crate::task::solve::{SolveError, SolveExtras, solve};
use crate::terminal::output::print_to_stderr;
use crate::view::explain::solution;

/// A shorter count is over before progress could be read.
const LONG_COUNT: Duration = Duration::from_millis(300);
const LOST_EDGE: &str = "this table is not square, and has no answer without its empty edges. \
    A spreadsheet drops empty rows and columns at the end, so write _ in the last cell";

pub(super) fn run(options: SolveOptions, output: &mut Output) -> Result<Exit, Failure> {
    let SolveOptions { square, goal, count, limit, explain, format } = options;
    let (goal, source) = (goal.goal(), InputSource::one_from_arguments(&square)?);
    let (question, layout) = match id_in(&square) {
        Some(id) => {
            let task: Task = id.parse()?;
            let goal = if goal == Goal::Classic { task.goal() } else { goal };
            (Question::of_clues(task.clues(), goal), CellLayout::Rows)
        }
        None => read_question(&source, goal).map_err(|failure| source.with_file_name(failure))?,
    };
    let was_trimmed = layout == CellLayout::Trimmed;
    if count && matches!(question.goal, Goal::Any | Goal::Sum(_)) {
        return Err(Failure("--count needs fixed numbers: 1 to n², or --numbers. Without it, solve says whether there is one answer or many".into()));
    }
    // It draws only when standard error is a terminal.
    let (spinner, started) = (ProgressBar::new_spinner(), Instant::now());
    let on_progress = &mut |found: u64| {
        if count && started.elapsed() > LONG_COUNT {
            spinner.set_message(format!("Counting: {found} so far"));
        }
    };
    let count_limit = if count { Some(limit) } else { None };
    let solved = solve(question, SolveExtras { count_limit, on_progress, explains: explain });
    spinner.finish_and_clear();
    let solved = solved.map_err(|error| {
        source.with_file_name(match error {
            SolveError::Grid(GridError::OutOfRange { .. }) | SolveError::GivenNumbers(_)
                if was_trimmed =>
            {
                Failure(format!("{LOST_EDGE}. For other numbers, add --any"))
            }
            SolveError::Grid(_) => Failure(format!("{error}, or allow any numbers with --any")),
            _ => error.into(),
        })
    })?;
    let exit = match solved.answer {
        SolveResult::Found { .. } | SolveResult::Formulas { .. } => Exit::Yes,
        SolveResult::Impossible(_) if was_trimmed => {
            return Err(source.with_file_name(Failure(LOST_EDGE.into())));
        }
        SolveResult::Impossible(_) => Exit::No,
        SolveResult::Unknown => Exit::GaveUp,
    };
    if format.is_json() {
        output.json(&json::solution(&solved))
    } else {
        output.prose(solution::describe(&solved))
    }?;
    if solved.question.goal == Goal::Classic {
        output.flush()?;
        let clues = &solved.question.clues;
        if exit != Exit::Yes
            && matches!(GeneralSolution::of(Givens::numbers(clues, None)), Ok(Some(_)))
        {
            print_to_stderr(&format!(
                "Note: that is with the numbers 1 to {}. With --any, it has an answer.",
                clues.cells().len()
            ));
        }
        if matches!(solved.answer, SolveResult::Found { uniqueness: Uniqueness::Several, .. })
            && !count
            && !format.is_json()
        {
            print_to_stderr("Note: there is another answer too. To count them, add --count.");
        }
    }
    Ok(exit)
}

/// The one argument, if it names no file and could be an ID.
fn id_in(arguments: &[PathBuf]) -> Option<&str> {
    match arguments {
        [only] if !only.exists() => only.to_str().filter(|text| Task::could_be_id(text)),
        _ => None,
    }
}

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
    let cells = question.clues.cells();
    if question.goal == Goal::Classic
        && cells.contains(&None)
        && cells.contains(&Some(Number::ZERO))
    {
        print_to_stderr(
            "Note: 0 is read as one more blank. If it is a number of the square, add --any.",
        );
    }
    if let Some(letter) =
        question.repeated_letters().into_iter().find(|letter| !matches!(letter, 'x' | 'X'))
    {
        print_to_stderr(&format!(
            "Note: each {letter} is read as a blank of its own. If they are one number, write one as 1{letter}, with --any."
        ));
    }
    Ok((question.with_zeros_as_blanks()?, layout))
}
