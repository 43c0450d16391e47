//! The program. Only this layer touches the terminal, files, the environment or the clock.

mod args;
mod commands;
mod input;
mod output;
mod saves;
mod ui;
mod wildcards;

use std::process::ExitCode;

use clap::Parser;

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
        Ok(arguments) => commands::run(arguments, &mut output)?,
        Err(misuse) if misuse.use_stderr() => {
            misuse.to_string().lines().for_each(note);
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
