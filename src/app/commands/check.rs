//! `check`.

use std::path::PathBuf;

use crate::app::input::Source;
use crate::app::output::Output;
use crate::app::{Exit, Failure};
use crate::square::Square;
use crate::square::text::printable;
use crate::view::export::json;
use crate::view::report;

pub(super) fn run(
    arguments: &[PathBuf],
    is_json: bool,
    output: &mut Output,
) -> Result<Exit, Failure> {
    let sources = Source::all(arguments);
    let is_batch = sources.len() > 1;
    let mut exits = Vec::new();
    for source in &sources {
        let name = source.file_name();
        let heading = name.as_deref().filter(|_| is_batch).map(printable);
        exits.push(match source.parse::<Square>("a square") {
            Ok(square) => {
                let verdict = square.check();
                if is_json {
                    output.json(&json::check(name.as_deref(), &square, &verdict))?;
                } else {
                    output.prose(report::check(
                        heading.as_deref(),
                        &square,
                        &verdict,
                        output.look,
                    ))?;
                }
                if verdict.is_magic() { Exit::Yes } else { Exit::No }
            }
            Err(failure) => {
                if is_json {
                    output.json(&json::Unreadable { file: name.as_deref(), error: &failure.0 })?;
                } else if is_batch {
                    // A saved report should name the file too.
                    output.line(report::check_unreadable(heading.as_deref()))?;
                    output.flush()?;
                }
                source.blame(failure).report()
            }
        });
        if is_batch && !is_json {
            output.line("")?;
        }
        // Keeps results and errors in order on a terminal.
        output.flush()?;
    }
    if is_batch && !is_json {
        let count = |exit: Exit| exits.iter().filter(|&&other| other == exit).count();
        output.line(report::check_summary(
            count(Exit::Yes),
            count(Exit::No),
            count(Exit::BadInput),
        ))?;
    }
    Ok(exits.into_iter().max().unwrap_or(Exit::Yes))
}
