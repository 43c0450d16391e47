//! The `check --puzzle` command: marks pupils' answers to one puzzle, as a teacher would.

pub(super) mod grade;
pub(super) mod report;

use std::path::PathBuf;

use super::args::DataFormat;
use super::exit::{Exit, Failure};
use super::export::json;
use super::input::InputSource;
use super::mark::grade::Grade;
use super::mark::report::{MarkedAnswer, ResultCounts};
use super::output::Output;
use crate::algebra::AnyGrid;
use crate::read::{self, FoundSquare};
use crate::task::Task;

/// Prints a result for each answer to `task` that is found in `files`. Text output ends with a
/// count of the results.
pub(super) fn run(
    task: &Task,
    files: &[PathBuf],
    format: &DataFormat,
    output: &mut Output,
) -> Result<Exit, Failure> {
    if matches!(task, Task::Practice(exercise) if exercise.has_many_answers()) {
        return Err(Failure(
            "this ID has many answers. Check them with --sum, --numbers or --any".into(),
        ));
    }
    let mut marker = Marker {
        task,
        is_json: format.is_json(),
        counts: ResultCounts::default(),
        exit: Exit::Yes,
        output,
    };
    for source in InputSource::from_arguments(files) {
        marker.mark_source(&source)?;
    }
    if !marker.is_json {
        marker.output.line(&marker.counts)?;
    }
    Ok(marker.exit)
}

/// The settings of one run of `check --puzzle`, and its results so far.
struct Marker<'a> {
    task: &'a Task,
    is_json: bool,
    counts: ResultCounts,
    /// The exit code for the worst answer so far.
    exit: Exit,
    output: &'a mut Output,
}

impl Marker<'_> {
    /// Marks and reports every answer in one source. A source that cannot be read counts as one
    /// unreadable answer.
    fn mark_source(&mut self, source: &InputSource) -> Result<(), Failure> {
        let file_name = source.file_name();
        let file = file_name.as_deref();
        let text = match source.read_text("the answers") {
            Ok(text) => text,
            Err(Failure(cause)) => {
                self.report(&MarkedAnswer { file, line: None, name: None, grade: Err(cause) })?;
                return self.output.flush();
            }
        };
        let clues = self.task.clues();
        let mut notes = Vec::new();
        for FoundSquare { line, name, reading } in read::pupil_answers(&text, clues.cells()) {
            let grade = match reading {
                Ok(mut reading) => {
                    notes.append(&mut reading.notes);
                    Ok(Grade::of(&AnyGrid::new(reading.cells.into_vec()), self.task))
                }
                Err(error) => Err(error.to_string()),
            };
            self.report(&MarkedAnswer { file, line: Some(line), name, grade })?;
        }
        self.output.flush()?;
        source.print_notes(&notes);
        Ok(())
    }

    /// Prints the result for one answer, and counts it.
    fn report(&mut self, answer: &MarkedAnswer) -> Result<(), Failure> {
        let exit = match answer.grade {
            Ok(Grade::Right) => Exit::Yes,
            Ok(_) => Exit::No,
            Err(_) => Exit::BadInput,
        };
        self.exit = self.exit.max(exit);
        self.counts.add(answer);
        if self.is_json {
            self.output.json(&json::marked(answer))
        } else {
            self.output.line(answer)
        }
    }
}
