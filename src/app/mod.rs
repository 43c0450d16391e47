//! The program. Only this layer touches the terminal, files, the environment or the clock.

mod args;
mod commands;
mod input;
mod output;
mod saves;
mod ui;

use std::process::ExitCode;

use clap::Parser;

use crate::square::read::printable;
use output::{Output, note};

/// How the program ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Exit {
    Yes,
    No,
    BadInput,
    GaveUp,
    Signal(u8),
}

/// Why a command cannot go on. It is told on standard error, with exit code 2.
#[derive(Debug)]
struct Failure(String);

impl<E: std::error::Error> From<E> for Failure {
    fn from(error: E) -> Self {
        Self(error.to_string())
    }
}

impl Failure {
    fn report(&self) -> Exit {
        note(&format!("error: {}", self.0));
        Exit::BadInput
    }
}

/// What `main` calls. It is no part of the library's interface.
pub fn run_program() -> ExitCode {
    // Only a terminal gets styles, whatever `CLICOLOR_FORCE` says.
    console::set_colors_enabled(console::colors_enabled() && output::is_screen());
    let mut output = Output::new();
    let result = run(&mut output).and_then(|exit| output.flush().map(|()| exit));
    ExitCode::from(match result.unwrap_or_else(|failure| failure.report()) {
        Exit::Yes => 0,
        Exit::No => 1,
        Exit::BadInput => 2,
        Exit::GaveUp => 3,
        Exit::Signal(number) => 128 + number,
    })
}

fn run(output: &mut Output) -> Result<Exit, Failure> {
    match args::Arguments::try_parse() {
        Ok(arguments) => commands::run(arguments, output),
        Err(misuse) if misuse.use_stderr() => {
            misuse.to_string().lines().for_each(|line| note(&printable(line)));
            Ok(Exit::BadInput)
        }
        Err(help) => output.line(help.to_string().trim_end()).map(|()| Exit::Yes),
    }
}
