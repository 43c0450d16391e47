//! The `puzzle` command: makes puzzles, and prints them as text, as JSON or as an HTML worksheet.

use std::io::{self, IsTerminal};

use super::args::{PuzzleFormat, PuzzleOptions};
use super::exit::{Exit, Failure};
use super::export::json;
use super::export::worksheet::{self, SheetRequest};
use super::output::Output;
use super::report;
use crate::puzzle::{Puzzle, Recipe};
use crate::solve::seeded;
use crate::terminal::output::print_to_stderr;
use crate::text::printable;

pub(super) fn run(options: PuzzleOptions, seed: u64, output: &mut Output) -> Result<Exit, Failure> {
    let PuzzleOptions { kind, amount, title, format, .. } = options;
    let title = title.map(|title| printable(&title));
    let request = SheetRequest { recipe: kind.recipe(), amount: amount.into(), title, seed };
    let mut made: Vec<Puzzle> = Vec::new();
    for puzzle in request.recipe.make_many(&mut seeded(request.seed))?.take(request.amount) {
        match format {
            PuzzleFormat::Text => {
                let mut text = Vec::new();
                if !made.is_empty() {
                    text.push(String::new());
                } else if let Some(title) = &request.title {
                    text.push(title.clone());
                }
                text.extend(puzzle_text(&puzzle));
                output.text(text)?;
            }
            PuzzleFormat::Json => output.json(&json::puzzle(&puzzle))?,
            // A worksheet is printed at the end, because its layout needs all the puzzles.
            PuzzleFormat::Html => {}
        }
        made.push(puzzle);
        // Each puzzle is shown as soon as it is made, and no more are made once the pipe is closed.
        output.flush()?;
        if output.is_closed() {
            return Ok(Exit::Yes);
        }
    }
    if made.len() < request.amount {
        print_to_stderr(&too_few_message(request.recipe, made.len()));
    }
    if matches!(format, PuzzleFormat::Html) {
        output.line(worksheet::page(&made, &request))?;
    }
    Ok(Exit::Yes)
}

/// Builds the text form of a puzzle. When it is redirected on Windows, `3×3` becomes `3x3`, because
/// PowerShell before version 7.4 garbles what is not ASCII.
fn puzzle_text(puzzle: &Puzzle) -> Vec<String> {
    let text = report::puzzle(puzzle);
    if cfg!(windows) && !io::stdout().is_terminal() {
        return text.iter().map(|line| line.replace('×', "x")).collect();
    }
    text
}

/// Explains that only `count` puzzles were made, which is fewer than were asked for.
fn too_few_message(recipe: Recipe, count: usize) -> String {
    let Recipe { level, order, number_kind, .. } = recipe;
    match number_kind {
        None => format!(
            "There are only {count} different {level} puzzles of size {order}: here are all of them."
        ),
        Some(_) => {
            format!("Only {count} different puzzles of this kind could be found: here they are.")
        }
    }
}
