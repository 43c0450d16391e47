//! The `stats` command: prints the saved scores.

use super::args::{DataFormat, GameOptions};
use super::exit::{Exit, Failure};
use super::export::json;
use super::output::Output;
use crate::game::Store;
use crate::saves::Saves;
use crate::terminal::output::print_to_stderr;
use crate::view::pages::scores;
use crate::view::words;

pub(super) fn run(
    format: DataFormat,
    game: GameOptions,
    output: &mut Output,
) -> Result<Exit, Failure> {
    let mut saves = Saves::new(game.no_save);
    let stats = saves.stats();
    for warning in saves.take_warnings() {
        print_to_stderr(&words::warning(&warning));
    }
    if format.is_json() {
        output.json(&json::stats(&stats))?;
    } else {
        output.prose(scores::page(&stats, output.output_mode))?;
    }
    Ok(Exit::Yes)
}
