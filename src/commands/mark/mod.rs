//! `check --puzzle`.

pub(super) mod grade;
pub(super) mod report;

use std::path::PathBuf;

use super::args::DataFormat;
use super::exit::{Exit, Failure};
use super::export::json;
use super::input::InputSource;
use super::mark::grade::Grade;
use super::mark::report::{Counts, Marked};
use super::output::Output;
use crate::algebra::AnyGrid;
use crate::read::{self, FoundSquare};
use crate::task::Task;

pub(super) fn run(
    task: &Task,
    files: &[PathBuf],
    format: &DataFormat,
    output: &mut Output,
) -> Result<Exit, Failure> {
    if matches!(task, Task::Practice(exercise) if exercise.is_open()) {
        return Err(Failure(
            "this ID has many answers. Check them with --sum, --numbers or --any".into(),
        ));
    }
    let mut counts = Counts::default();
    let mut exit = Exit::Yes;
    for source in InputSource::from_arguments(files) {
        let file = source.file_name();
        let mut notes = Vec::new();
        let mut report =
            |line: Option<usize>, name: Option<String>, mark: Result<Grade, String>| {
                exit = exit.max(match mark {
                    Ok(Grade::Right) => Exit::Yes,
                    Ok(_) => Exit::No,
                    Err(_) => Exit::BadInput,
                });
                let marked = Marked { file: file.as_deref(), line, name, mark };
                counts.add(&marked);
                if format.is_json() {
                    output.json(&json::marked(&marked))
                } else {
                    output.line(&marked)
                }
            };
        match source.read_text("the answers") {
            Err(Failure(cause)) => report(None, None, Err(cause))?,
            Ok(text) => {
                for FoundSquare { line, name, reading } in
                    read::pupil_answers(&text, task.clues().cells())
                {
                    let mark = reading.map_err(|error| error.to_string()).map(|mut reading| {
                        notes.append(&mut reading.notes);
                        Grade::of(&AnyGrid::new(reading.cells.into_vec()), task)
                    });
                    report(Some(line), name, mark)?;
                }
            }
        }
        output.flush()?;
        source.print_notes(&notes);
    }
    if !format.is_json() {
        output.line(counts)?;
    }
    Ok(exit)
}
