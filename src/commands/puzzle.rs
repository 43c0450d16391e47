//! `puzzle`.

use super::args::{PuzzleFormat, PuzzleOptions};
use super::exit::{Exit, Failure};
use super::export::json;
use super::export::worksheet::{self, SheetRequest};
use super::output::Output;
use super::report;
use crate::puzzle::seeded;
use crate::task::{Recipe, Task};
use crate::terminal::output::print_to_stderr;
use crate::text::printable;

pub(super) fn run(options: PuzzleOptions, seed: u64, output: &mut Output) -> Result<Exit, Failure> {
    let PuzzleOptions { kind, amount, title, format } = options;
    let title = title.map(|title| printable(&title));
    let request = SheetRequest { recipe: kind.recipe(), amount: amount.into(), title, seed };
    let mut made: Vec<Task> = Vec::new();
    for task in request.recipe.make_many(&mut seeded(request.seed))?.take(request.amount) {
        match format {
            PuzzleFormat::Text => {
                let above =
                    if made.is_empty() { request.title.clone() } else { Some(String::new()) };
                output.text(above.into_iter().chain(report::task(&task)).collect())?
            }
            PuzzleFormat::Json => output.json(&json::task(&task))?,
            PuzzleFormat::Html => {}
        }
        made.push(task);
        output.flush()?;
        if output.is_closed() {
            return Ok(Exit::Yes);
        }
    }
    if made.len() < request.amount {
        let Recipe { level, order, number_kind, .. } = request.recipe;
        let count = made.len();
        print_to_stderr(&match number_kind {
            None => format!(
                "There are only {count} different {level} puzzles of size {order}: here are all of them."
            ),
            Some(_) => format!(
                "Only {count} different puzzles of this kind could be found: here they are."
            ),
        });
    }
    if matches!(format, PuzzleFormat::Html) {
        output.line(worksheet::page(&made, &request))?;
    }
    Ok(Exit::Yes)
}
