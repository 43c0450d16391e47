//! The `solve` command: completes a partly filled square, or proves that it cannot be done.
//!
//! This file reads the question and prints the result. The solving is in
//! [`crate::solve::solution`].

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use super::args::SolveOptions;
use super::exit::{Exit, Failure};
use super::export::json;
use super::input::{InputSource, numbers_allowed_by};
use super::output::{self, Output};
use super::read_advice::{SizeFlag, with_advice};
use crate::puzzle::Puzzle;
use crate::read::{self, AllowedNumbers, Amount, OneSquare, ReadOptions, SideText, wording};
use crate::solve::classic::search::Budget;
use crate::solve::solution::{Solution, SolveError, SolveExtras, solve};
use crate::solve::{
    GeneralSolution, Givens, GridError, ORDERS, Question, QuestionNote, SolveResult, Uniqueness,
};
use crate::square::{Goal, GoalError, Number, target};
use crate::view::explain::solution;

/// The progress of a count is shown this often, so a quick count shows none.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(300);
/// The error for a table that became a square only when its empty edges were trimmed, and that
/// then has no answer. The user probably meant a larger square.
const LOST_EDGE: &str = "this table is not square, and has no answer without its empty edges. \
    A spreadsheet drops empty rows and columns at the end, so write _ in the last cell";

pub(super) fn run(options: SolveOptions, output: &mut Output) -> Result<Exit, Failure> {
    let SolveOptions { square: arguments, goal, count: wants_count, limit, explain, format } =
        options;
    let (sum, goal) = (goal.sum(), goal.goal());
    let source = InputSource::one_from_arguments(&arguments)?;
    let ReadQuestion { question, was_trimmed } = match &source {
        InputSource::PuzzleId(id) => {
            ReadQuestion { question: question_from_id(id, goal)?, was_trimmed: false }
        }
        _ => read_question(&source, goal, sum).map_err(|failure| source.with_file_name(failure))?,
    };
    if wants_count && matches!(question.goal, Goal::Any | Goal::Sum(_)) {
        return Err(Failure("--count needs fixed numbers: 1 to n², or --numbers. Without it, solve says whether there is one answer or many".into()));
    }

    let count_limit = if wants_count { Some(limit) } else { None };
    let solved = solve_with_progress(question, count_limit, explain)
        .map_err(|error| source.with_file_name(failure_with_advice(error, was_trimmed)))?;
    let exit = exit_for(&solved.answer);
    if exit == Exit::No && was_trimmed {
        return Err(source.with_file_name(Failure(LOST_EDGE.into())));
    }

    if format.is_json() {
        output.json(&json::solution(&solved))?;
    } else {
        output.prose(solution::describe(&solved))?;
    }
    // Flushing first puts the notes after the result on a terminal.
    output.flush()?;
    if exit == Exit::No {
        output::notes(solved.question.doubts());
    }
    if solved.question.goal == Goal::Classic {
        if exit != Exit::Yes {
            suggest_any_numbers(&solved.question);
        }
        let has_other_answers =
            matches!(solved.answer, SolveResult::Found { uniqueness: Uniqueness::Several, .. });
        if has_other_answers && !wants_count && !format.is_json() {
            output::note("there is another answer too. To count them, add --count.");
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

/// Solves the question. During a long count, a line shows how many answers have been found, but
/// only if standard error is a terminal.
fn solve_with_progress(
    question: Question,
    count_limit: Option<u64>,
    explains: bool,
) -> Result<Solution, SolveError> {
    let mut last_shown = Instant::now();
    let mut shown = String::new();
    // Progress is only a courtesy, so a failure to write it is ignored.
    let on_progress = &mut |found: u64| {
        if last_shown.elapsed() > PROGRESS_INTERVAL && io::stderr().is_terminal() {
            (shown, last_shown) = (format!("Counting: {found} so far"), Instant::now());
            let _ = write!(io::stderr(), "\r{shown}");
        }
    };
    let solved = solve(
        question,
        SolveExtras { budget: Budget::solve(), count_limit, on_progress, explains },
    );
    if !shown.is_empty() {
        let _ = write!(io::stderr(), "\r{}\r", " ".repeat(shown.len()));
    }
    solved
}

/// Turns the solver's error into a failure, and suggests `--any` where that could help.
fn failure_with_advice(error: SolveError, was_trimmed: bool) -> Failure {
    match error {
        SolveError::Grid(GridError::OutOfRange { .. })
        | SolveError::Goal(GoalError::NotGiven(..) | GoalError::Repeated(..) | GoalError::Uneven)
            if was_trimmed =>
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
        output::note(format!(
            "that result is for the numbers 1 to {}. With --any, it has an answer.",
            clues.cells().len()
        ));
    }
}

/// Builds the question for a puzzle's ID. The puzzle's own goal applies unless a flag set another.
fn question_from_id(id: &str, goal: Goal) -> Result<Question, Failure> {
    let puzzle: Puzzle = id.parse()?;
    let goal = if goal == Goal::Classic { puzzle.goal() } else { goal };
    let clues = puzzle.clues;
    let goal = goal.completed_by(clues.cells()).unwrap_or(goal);
    Ok(Question::of_clues(clues, goal))
}

struct ReadQuestion {
    question: Question,
    /// Whether empty rows or columns were removed from the edges of the table.
    was_trimmed: bool,
}

/// Reads the square to solve, and says how it was understood. `sum` is what `--sum` gave.
fn read_question(
    source: &InputSource,
    goal: Goal,
    sum: Option<Amount>,
) -> Result<ReadQuestion, Failure> {
    let bytes = source.read_bytes("a square with _ for each blank")?;
    let allowed = match goal {
        Goal::Any | Goal::Sum(_) => AllowedNumbers::Expressions,
        _ => numbers_allowed_by(&goal),
    };
    let OneSquare { reading, remarks } =
        read::one_square(&read::decode(&bytes)?, ReadOptions::with_blanks(allowed))
            .map_err(|error| with_advice(&error, SizeFlag::DoNotSuggest))?;
    source.note_skipped_lines(&remarks);
    let (order, was_trimmed) = (reading.cells.order(), reading.was_trimmed);
    if !ORDERS.contains(&order) {
        return Err(GridError::Order(order).into());
    }
    let as_written = Question::of_reading(reading, goal);
    let mut question = as_written.clone().with_zeros_as_blanks()?;
    if let Some(sum) = sum {
        question.check_unit_of(sum)?;
    }
    output::notes(question.unit.map(QuestionNote::Unit));
    if matches!(question.goal, Goal::Classic | Goal::Any) {
        use_stated_sum(&mut question, &remarks)?;
    }
    note_blank_zeros(&as_written, &question);
    Ok(ReadQuestion { question, was_trimmed })
}

/// Gives the question the sum that its text states, and refuses a sum that cannot be right.
fn use_stated_sum(question: &mut Question, remarks: &[SideText]) -> Result<(), Failure> {
    let mut first: Option<Number> = None;
    for SideText { line, text, .. } in remarks {
        let Some(stated) = read::stated_sum(text) else {
            if question.goal != Goal::Classic && wording::gives_numbers(text) {
                output::note(format!(
                    "line {line} is not used. To give the numbers, use --numbers."
                ));
            }
            continue;
        };
        let sum = stated.number;
        let refusal = |cause: String| {
            Err(Failure(format!("line {line}: this line gives the sum {sum}, but {cause}")))
        };
        match first.replace(sum) {
            Some(earlier) if earlier == sum => continue,
            Some(earlier) => {
                return refusal(format!("another gives {earlier}. Remove one of them"));
            }
            None => {}
        }
        let order = question.clues.order();
        if question.goal == Goal::Classic {
            if sum != Number::whole(target(order)) {
                let (last, makes) = (order * order, target(order));
                return refusal(format!("1 to {last} make {makes}. For other numbers, add --any"));
            }
            continue;
        }
        question.check_unit_of(stated).map_err(|error| Failure(format!("line {line}: {error}")))?;
        if question.has_answer_with(None) && !question.has_answer_with(Some(sum)) {
            output::notes(question.doubts());
            return refusal("the clues rule that out. Correct it, or remove it".into());
        }
        question.goal = Goal::Sum(sum);
        output::note(QuestionNote::StatedSum { sum, line: *line });
    }
    Ok(())
}

/// Says that 0 was read as a blank, unless it is the only kind of blank in a square of 1 to n².
fn note_blank_zeros(as_written: &Question, question: &Question) {
    if as_written.clues == question.clues {
        return;
    }
    if question.goal != Goal::Classic {
        output::note(QuestionNote::ZeroIsBlank);
    } else if !as_written.clues.is_full() {
        output::note("0 is read as one more blank. If it is a number of the square, add --any.");
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::classic::search::Budget;
    use crate::solve::{Grid, Question};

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
