//! The `check --puzzle` command: marks pupils' answers to one puzzle or to a whole sheet.
//!
//! A text is either a [`table`] with one row for each pupil, or holds [`grids`]. Both are read
//! into a [`Class`], which is then graded and reported.

mod class;
pub(super) mod grade;
mod grids;
pub(super) mod report;
mod table;

use std::path::PathBuf;

use super::args::DataFormat;
use super::exit::{Exit, Failure};
use super::export::json;
use super::input::InputSource;
use super::output::Output;
use crate::task::Task;
use crate::terminal::output::print_to_stderr;
use crate::text::{count, printable};
use class::{Class, PupilAnswer, PupilWork};
use grade::Grade;
use report::{MarkedAnswer, MarkedPupil, ResultCounts};

/// Prints the results of each pupil in `files`, for the puzzles with these `ids`. Text output ends
/// with a count of the results.
pub(super) fn run(
    ids: &[String],
    files: &[PathBuf],
    format: &DataFormat,
    output: &mut Output,
) -> Result<Exit, Failure> {
    let tasks = tasks_to_mark(ids)?;
    let ids: Vec<String> = tasks.iter().map(Task::id).collect();
    let mut marker = Marker {
        tasks: &tasks,
        ids: &ids,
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

/// Reads the IDs. A sheet never has a puzzle twice, so a repeated ID stands in place of another.
fn tasks_to_mark(ids: &[String]) -> Result<Vec<Task>, Failure> {
    let mut tasks: Vec<Task> = Vec::new();
    for (id, number) in ids.iter().zip(1..) {
        let refusal = |cause: String| {
            Failure(if ids.len() > 1 { format!("puzzle {number}: {cause}") } else { cause })
        };
        let task = id.parse::<Task>().map_err(|error| refusal(error.to_string()))?;
        if matches!(&task, Task::Practice(exercise) if exercise.has_many_answers()) {
            return Err(refusal(
                "this ID has many answers. Check them with --sum, --numbers or --any".into(),
            ));
        }
        if let Some(earlier) = tasks.iter().position(|other| *other == task) {
            return Err(refusal(format!(
                "this is the ID of puzzle {} again. Give each ID once",
                earlier + 1
            )));
        }
        tasks.push(task);
    }
    Ok(tasks)
}

/// The settings of one run of `check --puzzle`, and its results so far.
struct Marker<'a> {
    tasks: &'a [Task],
    /// The ID of each task.
    ids: &'a [String],
    is_json: bool,
    counts: ResultCounts,
    /// The exit code for the worst answer so far.
    exit: Exit,
    output: &'a mut Output,
}

impl<'a> Marker<'a> {
    /// Marks and reports every pupil in one source. A source that cannot be read counts as one
    /// pupil with unreadable answers.
    fn mark_source(&mut self, source: &InputSource) -> Result<(), Failure> {
        let file_name = source.file_name();
        let file = file_name.as_deref();
        let class = match read_class(source, self.tasks) {
            Ok(class) => class,
            Err(Failure(cause)) => {
                let unreadable = |id: &'a String| MarkedAnswer {
                    puzzle: id,
                    line: None,
                    grade: Err(cause.clone()),
                };
                let answers = self.ids.iter().map(unreadable).collect();
                self.report(&MarkedPupil { file, name: None, is_alone: true, answers })?;
                return self.output.flush();
            }
        };
        let is_alone = class.pupils.len() == 1;
        for pupil in class.pupils {
            let answers = self.graded(pupil.answers);
            self.report(&MarkedPupil { file, name: pupil.name, is_alone, answers })?;
        }
        self.output.flush()?;
        print_notes(&class.notes, file);
        Ok(())
    }

    fn graded(&self, answers: Vec<PupilAnswer>) -> Vec<MarkedAnswer<'a>> {
        let mut marked = Vec::new();
        for ((answer, task), id) in answers.into_iter().zip(self.tasks).zip(self.ids) {
            let grade = match answer.work {
                PupilWork::Grid(grid) => Ok(Grade::of(&grid, task)),
                PupilWork::Unreadable(cause) => Err(cause),
            };
            marked.push(MarkedAnswer { puzzle: id, line: Some(answer.line), grade });
        }
        marked
    }

    /// Prints one pupil's results, and counts them.
    fn report(&mut self, pupil: &MarkedPupil) -> Result<(), Failure> {
        for answer in &pupil.answers {
            let exit = match answer.grade {
                Ok(Grade::Right) => Exit::Yes,
                Ok(_) => Exit::No,
                Err(_) => Exit::BadInput,
            };
            self.exit = self.exit.max(exit);
            self.counts.add(answer);
            if self.is_json {
                self.output.json(&json::marked(pupil, answer))?;
            }
        }
        if self.is_json { Ok(()) } else { self.output.line(pupil) }
    }
}

fn read_class(source: &InputSource, tasks: &[Task]) -> Result<Class, Failure> {
    let text = source.read_text("the answers")?;
    table::read(&text, tasks).unwrap_or_else(|| Ok(grids::read(&text, tasks)))
}

/// Prints notes on standard error. Of those about single lines, only the first few are printed.
fn print_notes(notes: &[String], file: Option<&str>) {
    const MAX_LINE_NOTES: usize = 20;
    let mut line_notes = 0;
    for note in notes {
        let is_about_line = note.starts_with("line ");
        line_notes += usize::from(is_about_line);
        let place = match file {
            _ if is_about_line && line_notes > MAX_LINE_NOTES => continue,
            Some(file) if is_about_line => format!("{file} at "),
            Some(file) => format!("{file}: "),
            None => String::new(),
        };
        print_to_stderr(&printable(&format!("Note: {place}{note}.")));
    }
    if line_notes > MAX_LINE_NOTES {
        let more = count(line_notes - MAX_LINE_NOTES, "more line", "more lines");
        print_to_stderr(&format!("Note: the same goes for {more}."));
    }
}
