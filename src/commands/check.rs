//! `check`.

use std::path::PathBuf;

use super::exit::{Exit, Failure};
use super::export::json;
use super::input::{SizeFlag, Source, allowed_by, with_advice};
use super::output::Output;
use super::report::{self, Batch};
use crate::read::{self, Found, Wanted};
use crate::square::{Goal, Judgement};
use crate::terminal::output::note;
use crate::text::printable;

pub(super) struct Check<'a> {
    pub goal: Goal,
    pub size: Option<usize>,
    pub is_json: bool,
    pub output: &'a mut Output,
}

/// Where a square comes from, as far as that tells it from the others.
struct Place<'a> {
    source: &'a Source,
    line: usize,
    /// As the text gives it.
    owner: Option<String>,
    is_among_sources: bool,
    is_among_squares: bool,
}

impl Place<'_> {
    fn name(&self) -> Option<String> {
        let file = match self.source.file_name() {
            Some(name) if self.is_among_sources => Some(printable(&name)),
            _ => None,
        };
        let place = match (file, self.is_among_squares) {
            (Some(file), true) => Some(format!("{file} at line {}", self.line)),
            (None, true) => Some(format!("line {}", self.line)),
            (file, false) => file,
        }?;
        Some(match &self.owner {
            Some(owner) => format!("{} ({place})", printable(owner)),
            None => place,
        })
    }
}

impl Check<'_> {
    pub fn run(mut self, arguments: &[PathBuf]) -> Result<Exit, Failure> {
        let sources = Source::all(arguments);
        let mut batch = Batch { is_of_files: true, ..Batch::default() };
        for source in &sources {
            let place = |line: usize, is_among_squares: bool| Place {
                source,
                line,
                owner: None,
                is_among_sources: sources.len() > 1,
                is_among_squares,
            };
            let text = match source.text("a square") {
                Ok(text) => text,
                Err(failure) => {
                    self.report(&place(1, false), Err(failure), &mut batch)?;
                    continue;
                }
            };
            let squares = read::squares(
                &text,
                Wanted { size: self.size, ..Wanted::full(allowed_by(&self.goal)) },
            );
            let has_several = squares.len() > 1;
            batch.is_of_files &= !has_several;
            let mut notes = Vec::new();
            for Found { line, name, reading } in squares {
                let judged = match reading {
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
                    &Place { owner: name, ..place(line, has_several) },
                    judged,
                    &mut batch,
                )?;
            }
            self.output.flush()?;
            source.tell(&notes);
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
        place: &Place,
        judged: Result<Judgement, Failure>,
        batch: &mut Batch,
    ) -> Result<(), Failure> {
        let (file, name) = (place.source.file_name(), place.name());
        let is_in_text_batch = !self.is_json && (place.is_among_sources || place.is_among_squares);
        let listed = || name.clone().unwrap_or("the input".into());
        match judged {
            Ok(judged) => {
                if self.is_json {
                    self.output.json(&json::check(
                        file.as_deref(),
                        place.line,
                        place.owner.as_deref(),
                        &judged,
                    ))?;
                } else {
                    self.output.prose(report::check(name.as_deref(), &judged, self.output.look))?;
                }
                if judged.is_magic() {
                    batch.magic += 1;
                } else {
                    batch.not_magic.push(listed());
                    self.suggest_size(&judged)?;
                }
            }
            Err(failure) => {
                if self.is_json {
                    let line = if place.is_among_squares { Some(place.line) } else { None };
                    self.output.json(&json::Unreadable {
                        file: file.as_deref(),
                        line,
                        name: place.owner.as_deref(),
                        error: &failure.0,
                    })?;
                } else if is_in_text_batch {
                    // A saved report should name it too.
                    self.output.line(report::check_unreadable(name.as_deref()))?;
                }
                // Keeps results and errors in order on a terminal.
                self.output.flush()?;
                place.source.blame(failure).report();
                batch.unreadable.push(listed());
            }
        }
        if is_in_text_batch { self.output.line("") } else { Ok(()) }
    }

    fn suggest_size(&mut self, judged: &Judgement) -> Result<(), Failure> {
        if self.size.is_none()
            && let Some(size) = read::size_of_rows(&judged.square)
        {
            self.output.flush()?;
            note(&format!("Note: if each line is a square of its own, add --size {size}."));
        }
        Ok(())
    }
}
