//! `solve`.

use std::time::{Duration, Instant};

use indicatif::ProgressBar;

use crate::app::args::SolveOptions;
use crate::app::input::Source;
use crate::app::output::Output;
use crate::app::{Exit, Failure};
use crate::puzzle::search::{self, Count};
use crate::puzzle::{Completion, Grid, deduction};
use crate::view::export::json;
use crate::view::report::{self, Solution};

/// A shorter count is over before progress could be read.
const LONG_COUNT: Duration = Duration::from_millis(300);

pub(super) fn run(options: SolveOptions, output: &mut Output) -> Result<Exit, Failure> {
    let source = Source::file_or_stdin(options.file);
    let clues: Grid =
        source.parse("a square with _ for each blank").map_err(|failure| source.blame(failure))?;
    let count = options.count.then(|| count_with_progress(&clues, options.limit));
    let completion = count.as_ref().map_or_else(|| clues.complete(), |count| count.first.clone());
    let exit = match completion {
        Completion::Solved(_) => Exit::Yes,
        Completion::Impossible => Exit::No,
        Completion::Unknown => Exit::GaveUp,
    };
    let steps = options.explain.then(|| deduction::steps(&clues));
    let solution = Solution { clues, completion, count, steps };
    if options.format.is_json() {
        output.json(&json::solution(&solution))
    } else {
        output.prose(report::solution(&solution))
    }?;
    Ok(exit)
}

fn count_with_progress(clues: &Grid, limit: u64) -> Count {
    // It draws only when standard error is a terminal.
    let (spinner, started) = (ProgressBar::new_spinner(), Instant::now());
    let count = search::count(clues, limit, |found| {
        if started.elapsed() > LONG_COUNT {
            spinner.set_message(format!("Counting: {found} so far"));
        }
    });
    spinner.finish_and_clear();
    count
}
