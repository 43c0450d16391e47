//! The `check --puzzle` command: marks pupils' answers to one puzzle or to a whole sheet.
//!
//! A text is either a [`table`] with one row for each pupil, or holds [`grids`]. Both are read
//! into a [`Class`], with the help of an [`AnswerKey`] for each puzzle. Each answer then gets a
//! [`grade`], and [`report`] puts the results into words.

mod class;
pub(super) mod grade;
mod grids;
mod key;
mod limits;
pub(super) mod report;
mod table;

use std::path::PathBuf;

use super::args::DataFormat;
use super::exit::{Exit, Failure};
use super::export::json;
use super::input::InputSource;
use super::output::Output;
use crate::read::{ReadErrorKind, decode};
use crate::task::Task;
use crate::terminal::output::print_to_stderr;
use crate::text::{count, printable};
use class::{Class, ClassNote, PupilAnswer, PupilWork};
use grade::Grade;
use key::AnswerKey;
use report::{MarkedAnswer, MarkedPupil, ResultCounts};

/// Prints the results of each pupil in `files`, for the puzzles with these `ids`. Text output ends
/// with a count of the results.
pub(super) fn run(
    ids: &[String],
    files: &[PathBuf],
    format: &DataFormat,
    output: &mut Output,
) -> Result<Exit, Failure> {
    let keys: Vec<AnswerKey> = tasks_to_mark(ids)?.iter().map(AnswerKey::of).collect();
    let mut marker = Marker {
        keys: &keys,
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

/// Reads the IDs. A repeated ID is refused: a worksheet never has a puzzle twice, so the teacher
/// must have meant another.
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
    keys: &'a [AnswerKey],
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
        let class = match read_class(source, self.keys) {
            Ok(class) => class,
            Err(Failure(cause)) => {
                let unreadable = |key: &'a AnswerKey| MarkedAnswer {
                    puzzle: &key.id,
                    line: None,
                    grade: Err(cause.clone()),
                };
                let answers = self.keys.iter().map(unreadable).collect();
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
        for (answer, key) in answers.into_iter().zip(self.keys) {
            let grade = match answer.work {
                PupilWork::Grid(grid) => Ok(Grade::of(&grid, key)),
                PupilWork::Unreadable(cause) => Err(cause),
            };
            marked.push(MarkedAnswer { puzzle: &key.id, line: Some(answer.line), grade });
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

fn read_class(source: &InputSource, keys: &[AnswerKey]) -> Result<Class, Failure> {
    let bytes = source.read_bytes("the answers")?;
    let text = decode(&bytes)?;
    if limits::has_too_many_lines(&text) {
        return Err(Failure(ReadErrorKind::InputTooLarge.to_string()));
    }
    match table::read(&text, keys)? {
        Some(class) => Ok(class),
        None => Ok(grids::read(&text, keys)),
    }
}

/// Prints notes on standard error. Of those about single lines, only the first few are printed.
fn print_notes(notes: &[ClassNote], file: Option<&str>) {
    const MAX_LINE_NOTES: usize = 20;
    let mut line_notes = 0;
    for note in notes {
        if note.line.is_some() {
            line_notes += 1;
            if line_notes > MAX_LINE_NOTES {
                continue;
            }
        }
        let place = match (file, note.line) {
            (Some(file), Some(_)) => format!("{file} at "),
            (Some(file), None) => format!("{file}: "),
            (None, _) => String::new(),
        };
        print_to_stderr(&printable(&format!("Note: {place}{}.", note.sentence)));
    }
    if line_notes > MAX_LINE_NOTES {
        let more = count(line_notes - MAX_LINE_NOTES, "more line", "more lines");
        print_to_stderr(&format!("Note: the same goes for {more}."));
    }
}
