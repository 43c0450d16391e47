//! The `completions` command: prints a script that gives a shell tab completion for this program.

use clap::CommandFactory;

use super::args::Arguments;
use super::exit::{Exit, Failure};
use super::output::Output;

pub(super) fn run(shell: clap_complete::Shell, output: &mut Output) -> Result<Exit, Failure> {
    // The script is written to memory first, because the generator panics if a write fails.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), env!("CARGO_PKG_NAME"), &mut script);
    output.line(String::from_utf8_lossy(&script).trim_end())?;
    Ok(Exit::Yes)
}
