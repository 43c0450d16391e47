//! The `check --puzzle` command: marks pupils' answers to one puzzle or to a whole sheet.
//!
//! A text is either a [`table`] with one row for each pupil, or holds [`grids`]. Both are read into
//! a [`Class`], knowing only each [`SetPuzzle`] and not its solution. Each answer then gets a
//! [`grade`], and [`report`] puts the results into words.

mod class;
pub(super) mod grade;
mod grids;
pub(super) mod report;
mod set_puzzle;
mod table;

use super::args::CheckOptions;
use super::exit::{Exit, Failure};
use super::export::json;
use super::input::InputSource;
use super::output::{self, Output};
use crate::puzzle::Puzzle;
use crate::read::{MAX_LINES, MarkBeforeThreeDigits, ReadErrorKind, decode};
use crate::square::{AnySquare, Number};
use crate::terminal::output::print_to_stderr;
use class::{Class, PupilAnswer, Unmarkable};
use grade::Grade;
use report::{MarkedAnswer, MarkedPupil, ResultCounts};
use set_puzzle::SetPuzzle;
pub(super) use table::ColumnList;

/// Prints the results of each pupil in the files. Text output ends with a count of the results.
pub(super) fn run(options: &CheckOptions, output: &mut Output) -> Result<Exit, Failure> {
    let puzzles = puzzles_to_mark(&options.puzzle)?;
    let key_of = |puzzle: &Puzzle| AnswerKey { id: puzzle.id(), solution: puzzle.solution.clone() };
    let sources = InputSource::from_arguments(&options.files);
    let mut marker = Marker {
        puzzles: &puzzles.iter().map(as_set).collect::<Vec<_>>(),
        keys: &puzzles.iter().map(key_of).collect::<Vec<_>>(),
        columns: options.columns.as_ref(),
        is_json: options.format.is_json(),
        has_several_sources: sources.len() > 1,
        counts: ResultCounts::default(),
        exit: Exit::Yes,
        output,
    };
    for source in &sources {
        marker.mark_source(source)?;
    }
    if !marker.is_json && !marker.counts.is_empty() {
        marker.output.line(&marker.counts)?;
    }
    Ok(marker.exit)
}

struct AnswerKey {
    id: String,
    solution: AnySquare,
}

/// Returns what the pupils were given. Where the numbers are whole and run into the hundreds, a
/// pupil's `1,200` is 1200.
fn as_set(puzzle: &Puzzle) -> SetPuzzle {
    let clues = puzzle.clues.clone();
    let mut numbers = clues.cells().iter().flatten();
    let has_thousands = numbers.clone().all(|clue| clue.is_whole())
        && numbers.any(|clue| clue.abs() >= Number::whole(100));
    let mark = if has_thousands {
        MarkBeforeThreeDigits::Thousands
    } else {
        MarkBeforeThreeDigits::Decimal
    };
    SetPuzzle { clues, mark }
}

/// Reads the IDs. A repeated ID is refused: a worksheet never has a puzzle twice, so the teacher
/// must have meant another.
fn puzzles_to_mark(ids: &[String]) -> Result<Vec<Puzzle>, Failure> {
    let mut puzzles: Vec<Puzzle> = Vec::new();
    for (id, number) in ids.iter().zip(1..) {
        let refusal = |cause: String| {
            Failure(if ids.len() > 1 { format!("puzzle {number}: {cause}") } else { cause })
        };
        let puzzle = id.parse::<Puzzle>().map_err(|error| refusal(error.to_string()))?;
        if puzzle.has_many_answers() {
            return Err(refusal(
                "this ID has many answers. Check them with --sum, --numbers or --any".into(),
            ));
        }
        if let Some(earlier) = puzzles.iter().position(|other| *other == puzzle) {
            return Err(refusal(format!(
                "this is the ID of puzzle {} again. Give each ID once",
                earlier + 1
            )));
        }
        puzzles.push(puzzle);
    }
    Ok(puzzles)
}

/// The settings of one run of `check --puzzle`, and its results so far.
struct Marker<'a> {
    puzzles: &'a [SetPuzzle],
    keys: &'a [AnswerKey],
    /// The columns that `--columns` named, if it was given.
    columns: Option<&'a ColumnList>,
    is_json: bool,
    has_several_sources: bool,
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
        let class = match self.read_class(source) {
            Ok(class) => class,
            Err(unmarkable) => return self.refuse(source, unmarkable),
        };
        // The path of a file with one pupil's work may be all that tells who wrote it.
        let shows_file = self.has_several_sources || class.pupils.len() == 1;
        let mut has_garbled_name = false;
        for pupil in class.pupils {
            has_garbled_name |=
                pupil.name.iter().any(|name| name.contains(char::REPLACEMENT_CHARACTER));
            let answers = self.graded(pupil.answers);
            self.report(&MarkedPupil { file, name: pupil.name, shows_file, answers })?;
        }
        self.output.flush()?;
        let place = file.map(|file| format!("{file}: ")).unwrap_or_default();
        output::notes(class.notes.iter().map(|note| format!("{place}{note}.")));
        if has_garbled_name {
            output::note(format!(
                "{place}a name has �, because the file is not UTF-8. Save it as \"CSV UTF-8\"."
            ));
        }
        Ok(())
    }

    fn read_class(&self, source: &InputSource) -> Result<Class, Unmarkable> {
        let bytes =
            source.read_bytes("the answers").map_err(|failure| Unmarkable::because(failure.0))?;
        let text = decode(&bytes).map_err(Unmarkable::because)?;
        if table::lines(&text).nth(MAX_LINES).is_some() {
            return Err(Unmarkable::because(ReadErrorKind::InputTooLarge));
        }
        match table::read(&text, self.puzzles, self.columns)? {
            Some(class) => Ok(class),
            None => grids::read(&text, self.puzzles).map_err(Unmarkable::because),
        }
    }

    /// Reports a source that cannot be marked. A refusal with advice goes to standard error, and
    /// gets a result too only if there are other sources.
    fn refuse(
        &mut self,
        source: &InputSource,
        Unmarkable { cause, advice }: Unmarkable,
    ) -> Result<(), Failure> {
        if !advice.is_empty() {
            self.exit = source.with_file_name(Failure(cause.clone())).report();
            advice.iter().for_each(|line| print_to_stderr(line));
            if !self.has_several_sources {
                return Ok(());
            }
        }
        let unreadable = |key: &'a AnswerKey| MarkedAnswer {
            puzzle: &key.id,
            line: None,
            grade: Err(cause.clone()),
        };
        let answers = self.keys.iter().map(unreadable).collect();
        let file = source.file_name();
        self.report(&MarkedPupil { file: file.as_deref(), name: None, shows_file: true, answers })?;
        self.output.flush()
    }

    fn graded(&self, answers: Vec<PupilAnswer>) -> Vec<MarkedAnswer<'a>> {
        let mut marked = Vec::new();
        for (answer, (puzzle, key)) in answers.into_iter().zip(self.puzzles.iter().zip(self.keys)) {
            let grade = answer.grid.map(|grid| Grade::of(&grid, &puzzle.clues, &key.solution));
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
