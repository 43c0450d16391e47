//! `stats`: prints the saved scores.

use super::exit::Failure;
use super::export::json;
use super::output::Output;
use crate::game::Store;
use crate::saves::Saves;
use crate::terminal::output::print_to_stderr;
use crate::view::dialogue;
use crate::view::pages::scores;

pub(super) fn run(mut saves: Saves, is_json: bool, output: &mut Output) -> Result<(), Failure> {
    let stats = saves.stats();
    saves.take_warnings().iter().for_each(|warning| print_to_stderr(&dialogue::warning(warning)));
    if is_json {
        output.json(&json::stats(&stats))
    } else {
        output.prose(scores::page(&stats, output.output_mode))
    }
}
