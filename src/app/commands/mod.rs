//! The commands: each reads its input, asks the layers below, and prints.

mod adjacent;
mod check;
mod make;
mod mark;
mod play;
mod puzzle;
mod solve;

use std::path::PathBuf;

use clap::CommandFactory;

use super::args::{Arguments, Command, PictureFormat};
use super::input::Source;
use super::output::{Output, note};
use super::saves::Saves;
use super::{Exit, Failure};
use crate::game::Store;
use crate::puzzle::seeded;
use crate::read::{self, Allowed, Wanted};
use crate::square::{Goal, Judgement};
use crate::text::printable;
use crate::view::dialogue;
use crate::view::export::worksheet::Request;
use crate::view::export::{json, svg};
use crate::view::report::{self, MAX_SHOWN_ORDER};
use crate::view::screen::scores;

pub(super) fn run(
    Arguments { command, game, seed }: Arguments,
    output: &mut Output,
) -> Result<Exit, Failure> {
    // Short enough to type again from a sheet's footer.
    let seed = match seed {
        Some(seed) => seed,
        None => getrandom::u32()
            .map_err(|error| Failure(format!("no random seed is to be had: {error}. Give --seed")))?
            .into(),
    };
    let random = seeded(seed);
    match command {
        None => return play::game(game, random, None),
        Some(Command::Play { id, kind, game: own }) => {
            return play::puzzle(id, kind.recipe(), game.or(own), random);
        }
        Some(Command::Check { files, puzzle: Some(id), format, .. }) => {
            return mark::run(&id.parse()?, &files, &format, output);
        }
        Some(Command::Check { files, goal, size, format, .. }) => {
            let (goal, size, is_json) = (goal.goal(), size.map(usize::from), format.is_json());
            return check::Check { goal, size, is_json, output }.run(&files);
        }
        Some(Command::Solve(options)) => return solve::run(options, output),
        Some(Command::Puzzle { kind, amount, title, format }) => {
            let title = title.map(|title| printable(&title));
            puzzle::run(
                &Request { recipe: kind.recipe(), amount: amount.into(), title, seed },
                format,
                output,
            )?
        }
        Some(Command::Make { order, goal, random: is_random, format }) => {
            let random = if is_random { Some(random) } else { None };
            return make::run(order, &goal.goal(), random, format, output);
        }
        Some(Command::Draw { file, format }) => draw(file, format, output)?,
        Some(Command::Adjacent { file }) => adjacent::run(file, output)?,
        Some(Command::Stats { format }) => {
            stats(Saves::new(game.no_save), format.is_json(), output)?
        }
        Some(Command::Completions { shell }) => completions(shell, output)?,
    }
    Ok(Exit::Yes)
}

fn draw(file: Option<PathBuf>, format: PictureFormat, output: &mut Output) -> Result<(), Failure> {
    let source = Source::file_or_stdin(file);
    let reading = source
        .text("a square")
        .and_then(|text| Ok(read::one(&text, Wanted::full(Allowed::Wholes))?))
        .map_err(|failure| source.blame(failure))?;
    source.tell(&reading.notes);
    let square = reading.cells.into_square();
    if square.order() > MAX_SHOWN_ORDER {
        let cause = format!(
            "this square has order {}, and the turtle draws up to {MAX_SHOWN_ORDER}",
            square.order()
        );
        return Err(source.blame(Failure(cause)));
    }
    let judged = Judgement::new(square, &Goal::Classic)?;
    match format {
        PictureFormat::Text => output.text(report::drawing(&judged)),
        PictureFormat::Svg => output.line(svg::picture(&judged)),
    }
}

fn stats(mut saves: Saves, is_json: bool, output: &mut Output) -> Result<(), Failure> {
    let stats = saves.stats();
    saves.take_warnings().iter().for_each(|warning| note(&dialogue::warning(warning)));
    if is_json {
        output.json(&json::stats(&stats))
    } else {
        output.prose(scores::page(&stats, output.look))
    }
}

fn completions(shell: clap_complete::Shell, output: &mut Output) -> Result<(), Failure> {
    // Written to memory first: the generator panics if its writer fails.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), env!("CARGO_PKG_NAME"), &mut script);
    output.line(String::from_utf8_lossy(&script).trim_end())
}
