//! The `check` command: says whether each square in the input is magic, and why or why not.
//!
//! With `--puzzle`, the squares are answers to a puzzle, and [`mark`] handles them instead.

use super::args::CheckOptions;
use super::exit::{Exit, Failure};
use super::export::json;
use super::input::{InputSource, numbers_allowed_by};
use super::mark;
use super::output::{self, Output};
use super::read_advice::{SizeFlag, with_advice};
use super::report::{self, CheckSummary};
use crate::read::{self, Amount, Contents, FoundSquare, ReadError, ReadOptions, SquareReading};
use crate::solve::QuestionNote;
use crate::square::{Goal, Verdict};
use crate::text::printable;

pub(super) fn run(options: CheckOptions, output: &mut Output) -> Result<Exit, Failure> {
    if !options.puzzle.is_empty() {
        return mark::run(&options, output);
    }
    let CheckOptions { files, goal, size, format, .. } = options;
    let sources = InputSource::from_arguments(&files);
    let mut checker = Checker {
        sum: goal.sum(),
        goal: goal.goal(),
        size: size.map(usize::from),
        is_json: format.is_json(),
        has_several_sources: sources.len() > 1,
        summary: CheckSummary::default(),
        output,
    };
    for source in &sources {
        checker.check_source(source)?;
    }
    checker.finish()
}

/// The settings of one run of `check`, and its results so far.
struct Checker<'a> {
    goal: Goal,
    /// The sum that `--sum` gave, with its unit.
    sum: Option<Amount>,
    /// The order that `--size` gave, if any.
    size: Option<usize>,
    is_json: bool,
    has_several_sources: bool,
    summary: CheckSummary,
    output: &'a mut Output,
}

/// Where a square was found.
struct SquareOrigin<'a> {
    source: &'a InputSource,
    /// The line of the source's text on which the square starts, counted from 1.
    line: usize,
    /// The name that the text gives to the square, such as a pupil's name above it.
    owner: Option<String>,
    /// Whether the command was given other sources too.
    has_other_sources: bool,
    /// Whether this source holds other squares too.
    has_other_squares: bool,
}

impl SquareOrigin<'_> {
    /// Says just enough to tell this square from the others, such as `a.txt`, `line 5` or
    /// `Ada (a.txt at line 5)`. A square that is the only one gets no label.
    fn label(&self) -> Option<String> {
        let file = match self.source.file_name() {
            Some(name) if self.has_other_sources => Some(printable(&name)),
            _ => None,
        };
        let place = match (file, self.has_other_squares) {
            (Some(file), true) => format!("{file} at line {}", self.line),
            (Some(file), false) => file,
            (None, true) => format!("line {}", self.line),
            (None, false) => return None,
        };
        match &self.owner {
            Some(owner) => Some(format!("{} ({place})", printable(owner))),
            None => Some(place),
        }
    }

    fn label_in_summary(&self) -> String {
        self.label().unwrap_or_else(|| "the input".into())
    }

    fn is_one_of_several(&self) -> bool {
        self.has_other_sources || self.has_other_squares
    }
}

impl Checker<'_> {
    /// Checks and reports every square of one source. Input that cannot be read is reported too,
    /// so this fails only if the output cannot be written.
    fn check_source(&mut self, source: &InputSource) -> Result<(), Failure> {
        let whole_source = SquareOrigin {
            source,
            line: 1,
            owner: None,
            has_other_sources: self.has_several_sources,
            has_other_squares: false,
        };
        let Contents { squares, remarks } = match self.read(source) {
            Ok(contents) => contents,
            Err(failure) => return self.report(&whole_source, Err(failure)),
        };
        let has_other_squares = squares.len() > 1;
        self.summary.has_source_with_several_squares |= has_other_squares;
        // Each unit that the squares are in, such as `cm`, gets one note.
        let mut units = Vec::new();
        for FoundSquare { line, name, reading } in squares {
            if let Ok(SquareReading { unit: Some(unit), .. }) = reading
                && !units.contains(&unit)
            {
                units.push(unit);
            }
            let origin = SquareOrigin { line, owner: name, has_other_squares, ..whole_source };
            self.report(&origin, self.judge(reading))?;
        }
        self.output.flush()?;
        output::notes(units.into_iter().map(QuestionNote::Unit));
        source.note_skipped_lines(&remarks);
        Ok(())
    }

    fn read(&self, source: &InputSource) -> Result<Contents, Failure> {
        let bytes = source.read_bytes("a square")?;
        let options =
            ReadOptions { size: self.size, ..ReadOptions::filled(numbers_allowed_by(&self.goal)) };
        Ok(read::all_squares(&read::decode(&bytes)?, options))
    }

    fn judge(&self, reading: Result<SquareReading, ReadError>) -> Result<Verdict, Failure> {
        let size_flag =
            if self.size.is_none() { SizeFlag::Suggest } else { SizeFlag::DoNotSuggest };
        let reading = reading.map_err(|error| with_advice(&error, size_flag))?;
        // A sum in pounds is refused for a square in pence.
        if let Some(sum) = self.sum {
            sum.in_unit(reading.unit)?;
        }
        Ok(Verdict::new(reading.cells.into_square(), &self.goal)?)
    }

    /// Prints the summary if there were several squares, and chooses the exit code.
    fn finish(self) -> Result<Exit, Failure> {
        let summary = &self.summary;
        if !self.is_json && (self.has_several_sources || summary.has_source_with_several_squares) {
            self.output.prose(report::check_summary(summary))?;
        }
        if !summary.unreadable.is_empty() {
            Ok(Exit::BadInput)
        } else if !summary.not_magic.is_empty() {
            Ok(Exit::No)
        } else {
            Ok(Exit::Yes)
        }
    }

    /// Prints the result for one square, and adds it to the summary.
    fn report(
        &mut self,
        origin: &SquareOrigin,
        verdict: Result<Verdict, Failure>,
    ) -> Result<(), Failure> {
        match verdict {
            Ok(verdict) => self.report_verdict(origin, &verdict)?,
            Err(failure) => self.report_unreadable(origin, failure)?,
        }
        if !self.is_json && origin.is_one_of_several() {
            self.output.line("")?;
        }
        Ok(())
    }

    fn report_verdict(&mut self, origin: &SquareOrigin, verdict: &Verdict) -> Result<(), Failure> {
        if self.is_json {
            let file = origin.source.file_name();
            let owner = origin.owner.as_deref();
            self.output.json(&json::check(file.as_deref(), origin.line, owner, verdict))?;
        } else {
            let text = report::check(origin.label().as_deref(), verdict, self.output.output_mode);
            self.output.prose(text)?;
        }
        if verdict.is_magic() {
            self.summary.magic += 1;
        } else {
            self.summary.not_magic.push(origin.label_in_summary());
        }
        Ok(())
    }

    fn report_unreadable(
        &mut self,
        origin: &SquareOrigin,
        failure: Failure,
    ) -> Result<(), Failure> {
        if self.is_json {
            self.output.json(&json::UnreadableJson {
                file: origin.source.file_name().as_deref(),
                line: if origin.has_other_squares { Some(origin.line) } else { None },
                name: origin.owner.as_deref(),
                error: &failure.0,
            })?;
        } else if origin.is_one_of_several() {
            // The error goes to standard error, so a report saved to a file needs this line.
            self.output.line(report::check_unreadable(origin.label().as_deref()))?;
        }
        // Flushing first keeps the results and the errors in order on a terminal.
        self.output.flush()?;
        origin.source.with_file_name(failure).report();
        self.summary.unreadable.push(origin.label_in_summary());
        Ok(())
    }
}
