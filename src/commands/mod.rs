//! The command line: parses the arguments, runs one command, and turns its result into an exit
//! code.
//!
//! Each command has a module of its own name with a `run` function, which reads the input, calls
//! the rest of the crate and prints the result. `run_command` lists them all.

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
mod raw_args;
mod read_advice;
mod report;
mod solve;
mod stats;
mod wildcards;

use std::process::ExitCode;

use clap::Parser;

use crate::commands::args::{Arguments, Command, SeedOption};
use crate::commands::exit::{Exit, Failure};
use crate::commands::output::Output;
use crate::terminal::output::print_to_stderr;

/// Runs the whole program. This is public only so that `main` can call it, and is not part of the
/// library's interface.
pub fn run_program() -> ExitCode {
    let exit = parse_and_run().unwrap_or_else(|failure| failure.report());
    ExitCode::from(exit.code())
}

fn parse_and_run() -> Result<Exit, Failure> {
    let arguments = Arguments::try_parse_from(raw_args::prepared());
    let is_plain = arguments.as_ref().is_ok_and(|arguments| arguments.game.plain);
    let mut output = Output::new(is_plain);
    let exit = match arguments {
        Ok(arguments) => run_command(arguments, &mut output)?,
        Err(misuse) if misuse.use_stderr() => {
            misuse.to_string().lines().for_each(print_to_stderr);
            Exit::BadInput
        }
        // clap returns the text of `--help` and `--version` as an error too.
        Err(help) => {
            output.line(help.to_string().trim_end())?;
            Exit::Yes
        }
    };
    let flushed = output.flush();
    // After a signal the terminal may be gone, so a failed write is not reported.
    if !matches!(exit, Exit::Signal(_)) {
        flushed?;
    }
    Ok(exit)
}

fn run_command(arguments: Arguments, output: &mut Output) -> Result<Exit, Failure> {
    let Arguments { command, game, seed } = arguments;
    let seed = choose_seed(seed, command.as_ref())?;
    match command {
        None => play::run_from_menu(game, seed),
        Some(Command::Play(options)) => play::run(options, game, seed),
        Some(Command::Check(options)) => check::run(options, output),
        Some(Command::Solve(options)) => solve::run(options, output),
        Some(Command::Puzzle(options)) => puzzle::run(options, seed, output),
        Some(Command::Make(options)) => make::run(options, seed, output),
        Some(Command::Draw(options)) => draw::run(options, output),
        Some(Command::Adjacent { file }) => adjacent::run(file, output),
        Some(Command::Stats { format }) => stats::run(format, game, output),
        Some(Command::Completions { shell }) => completions::run(shell, output),
    }
}

/// Takes the seed from after or before the command's name, or else a random one.
fn choose_seed(before: SeedOption, command: Option<&Command>) -> Result<u64, Failure> {
    let after = match command {
        None => None,
        Some(Command::Play(options)) => options.seed.number,
        Some(Command::Puzzle(options)) => options.seed.number,
        Some(Command::Make(options)) => options.seed.number,
        Some(_) if before.number.is_none() => None,
        Some(_) => {
            return Err(Failure("this command does nothing at random. Leave out --seed".into()));
        }
    };
    after.or(before.number).map_or_else(random_seed, Ok)
}

/// Asks the operating system for a seed. The seed has only 32 bits, so that it is short enough to
/// type again from the footer of a worksheet.
fn random_seed() -> Result<u64, Failure> {
    match getrandom::u32() {
        Ok(seed) => Ok(seed.into()),
        Err(error) => Err(Failure(format!("cannot get a random seed: {error}. Give --seed"))),
    }
}
