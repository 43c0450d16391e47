//! The commands: each reads its input, asks the layers below, and prints.

mod adjacent;
mod args;
mod check;
mod completions;
mod draw;
mod exit;
mod export;
mod input;
mod make;
mod mark;
mod output;
mod play;
mod puzzle;
mod report;
mod solve;
mod stats;
mod wildcards;

use std::process::ExitCode;

use clap::Parser;

use crate::commands::args::{Arguments, Command};
use crate::commands::exit::{Exit, Failure};
use crate::commands::export::worksheet::SheetRequest;
use crate::commands::output::Output;
use crate::puzzle::seeded;
use crate::saves::Saves;
use crate::terminal::output::print_to_stderr;
use crate::text::printable;

/// What `main` calls. It is no part of the library's interface.
pub fn run_program() -> ExitCode {
    ExitCode::from(match run().unwrap_or_else(|failure| failure.report()) {
        Exit::Yes => 0,
        Exit::No => 1,
        Exit::BadInput => 2,
        Exit::GaveUp => 3,
        Exit::Signal(number) => 128 + number,
    })
}

fn run() -> Result<Exit, Failure> {
    let arguments = args::Arguments::try_parse_from(args::given());
    let mut output = Output::new(arguments.as_ref().is_ok_and(|arguments| arguments.game.plain));
    let exit = match arguments {
        Ok(arguments) => run_command(arguments, &mut output)?,
        Err(misuse) if misuse.use_stderr() => {
            misuse.to_string().lines().for_each(print_to_stderr);
            Exit::BadInput
        }
        Err(help) => output.line(help.to_string().trim_end()).map(|()| Exit::Yes)?,
    };
    match (output.flush(), exit) {
        // After a hangup there is nowhere left to write.
        (Ok(()), _) | (_, Exit::Signal(_)) => Ok(exit),
        (Err(failure), _) => Err(failure),
    }
}

fn run_command(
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
                &SheetRequest { recipe: kind.recipe(), amount: amount.into(), title, seed },
                format,
                output,
            )?
        }
        Some(Command::Make { order, goal, random: is_random, format }) => {
            let random = if is_random { Some(random) } else { None };
            return make::run(order, &goal.goal(), random, format, output);
        }
        Some(Command::Draw { file, format }) => draw::run(file, format, output)?,
        Some(Command::Adjacent { file }) => adjacent::run(file, output)?,
        Some(Command::Stats { format }) => {
            stats::run(Saves::new(game.no_save), format.is_json(), output)?
        }
        Some(Command::Completions { shell }) => completions::run(shell, output)?,
    }
    Ok(Exit::Yes)
}
