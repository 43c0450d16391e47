//! `puzzle`.

use crate::app::Failure;
use crate::app::args::PuzzleFormat;
use crate::app::output::{Output, note};
use crate::puzzle::Random;
use crate::question::{Recipe, Task};
use crate::square::text::printable;
use crate::view::export::{json, worksheet};
use crate::view::report;

pub(super) fn run(
    recipe: Recipe,
    amount: usize,
    title: Option<String>,
    format: PuzzleFormat,
    random: Random,
    output: &mut Output,
) -> Result<(), Failure> {
    let title = title.map(|title| printable(&title));
    let mut made: Vec<Task> = Vec::new();
    for task in recipe.make_many(random)?.take(amount) {
        match format {
            PuzzleFormat::Text => {
                let above = if made.is_empty() { title.clone() } else { Some(String::new()) };
                output.text(above.into_iter().chain(report::task(&task)).collect())?
            }
            PuzzleFormat::Json => output.json(&json::task(&task))?,
            PuzzleFormat::Html => {}
        }
        made.push(task);
        output.flush()?;
        if output.is_closed() {
            return Ok(());
        }
    }
    if made.len() < amount {
        let Recipe { level, order, .. } = recipe;
        note(&format!(
            "There are only {} different {level} puzzles of size {order}: here are all of them.",
            made.len()
        ));
    }
    match format {
        PuzzleFormat::Html => output.line(worksheet::page(&made, title.as_deref())),
        PuzzleFormat::Text | PuzzleFormat::Json => Ok(()),
    }
}
