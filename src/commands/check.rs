//! `check`.

use std::path::PathBuf;

use super::args::CheckOptions;
use super::exit::{Exit, Failure};
use super::export::json;
use super::input::{InputSource, numbers_allowed_by};
use super::mark;
use super::output::Output;
use super::read_advice::{SizeFlag, with_advice};
use super::report::{self, Batch};
use crate::read::{self, FoundSquare, ReadOptions};
use crate::square::{Goal, Judgement};
use crate::terminal::output::print_to_stderr;
use crate::text::printable;

pub(super) fn run(options: CheckOptions, output: &mut Output) -> Result<Exit, Failure> {
    let CheckOptions { files, goal, puzzle, size, format } = options;
    if let Some(id) = puzzle {
        return mark::run(&id.parse()?, &files, &format, output);
    }
    Check { goal: goal.goal(), size: size.map(usize::from), is_json: format.is_json(), output }
        .run(&files)
}

struct Check<'a> {
    goal: Goal,
    size: Option<usize>,
    is_json: bool,
    output: &'a mut Output,
}

/// Where a square comes from, as far as that tells it from the others.
struct Origin<'a> {
    source: &'a InputSource,
    line: usize,
    /// As the text gives it.
    owner: Option<String>,
    is_among_sources: bool,
    is_among_squares: bool,
}

impl Origin<'_> {
    fn name(&self) -> Option<String> {
        let file = match self.source.file_name() {
            Some(name) if self.is_among_sources => Some(printable(&name)),
            _ => None,
        };
        let origin = match (file, self.is_among_squares) {
            (Some(file), true) => Some(format!("{file} at line {}", self.line)),
            (None, true) => Some(format!("line {}", self.line)),
            (file, false) => file,
        }?;
        Some(match &self.owner {
            Some(owner) => format!("{} ({origin})", printable(owner)),
            None => origin,
        })
    }
}

impl Check<'_> {
    fn run(mut self, arguments: &[PathBuf]) -> Result<Exit, Failure> {
        let sources = InputSource::from_arguments(arguments);
        let mut batch = Batch { is_of_files: true, ..Batch::default() };
        for source in &sources {
            let origin = |line: usize, is_among_squares: bool| Origin {
                source,
                line,
                owner: None,
                is_among_sources: sources.len() > 1,
                is_among_squares,
            };
            let text = match source.read_text("a square") {
                Ok(text) => text,
                Err(failure) => {
                    self.report(&origin(1, false), Err(failure), &mut batch)?;
                    continue;
                }
            };
            let squares = read::all_squares(
                &text,
                ReadOptions {
                    size: self.size,
                    ..ReadOptions::filled(numbers_allowed_by(&self.goal))
                },
            );
            let has_several = squares.len() > 1;
            batch.is_of_files &= !has_several;
            let mut notes = Vec::new();
            for FoundSquare { line, name, reading } in squares {
                let judgement = match reading {
                    Ok(mut reading) => {
                        notes.append(&mut reading.notes);
                        Judgement::new(reading.cells.into_square(), &self.goal)
                            .map_err(Failure::from)
                    }
                    Err(error) if self.size.is_none() => {
                        Err(with_advice(&error, &text, SizeFlag::Available))
                    }
                    Err(error) => Err(with_advice(&error, &text, SizeFlag::Unavailable)),
                };
                self.report(
                    &Origin { owner: name, ..origin(line, has_several) },
                    judgement,
                    &mut batch,
                )?;
            }
            self.output.flush()?;
            source.print_notes(&notes);
        }
        if !self.is_json && (sources.len() > 1 || !batch.is_of_files) {
            self.output.prose(report::check_summary(&batch))?;
        }
        Ok(match (batch.unreadable.len(), batch.not_magic.len()) {
            (1.., _) => Exit::BadInput,
            (_, 1..) => Exit::No,
            _ => Exit::Yes,
        })
    }

    fn report(
        &mut self,
        origin: &Origin,
        judgement: Result<Judgement, Failure>,
        batch: &mut Batch,
    ) -> Result<(), Failure> {
        let (file, name) = (origin.source.file_name(), origin.name());
        let is_in_text_batch =
            !self.is_json && (origin.is_among_sources || origin.is_among_squares);
        let listed = || name.clone().unwrap_or("the input".into());
        match judgement {
            Ok(judgement) => {
                if self.is_json {
                    self.output.json(&json::check(
                        file.as_deref(),
                        origin.line,
                        origin.owner.as_deref(),
                        &judgement,
                    ))?;
                } else {
                    self.output.prose(report::check(
                        name.as_deref(),
                        &judgement,
                        self.output.output_mode,
                    ))?;
                }
                if judgement.is_magic() {
                    batch.magic += 1;
                } else {
                    batch.not_magic.push(listed());
                    self.suggest_size(&judgement)?;
                }
            }
            Err(failure) => {
                if self.is_json {
                    let line = if origin.is_among_squares { Some(origin.line) } else { None };
                    self.output.json(&json::UnreadableJson {
                        file: file.as_deref(),
                        line,
                        name: origin.owner.as_deref(),
                        error: &failure.0,
                    })?;
                } else if is_in_text_batch {
                    // A saved report should name it too.
                    self.output.line(report::check_unreadable(name.as_deref()))?;
                }
                // Keeps results and errors in order on a terminal.
                self.output.flush()?;
                origin.source.with_file_name(failure).report();
                batch.unreadable.push(listed());
            }
        }
        if is_in_text_batch { self.output.line("") } else { Ok(()) }
    }

    fn suggest_size(&mut self, judgement: &Judgement) -> Result<(), Failure> {
        if self.size.is_none()
            && let Some(size) = read::order_if_rows_are_squares(&judgement.square)
        {
            self.output.flush()?;
            print_to_stderr(&format!(
                "Note: if each line is a square of its own, add --size {size}."
            ));
        }
        Ok(())
    }
}
