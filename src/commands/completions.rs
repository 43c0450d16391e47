//! `completions`: prints a script that completes the commands in a shell.

use clap::CommandFactory;

use super::args::Arguments;
use super::exit::{Exit, Failure};
use super::output::Output;

pub(super) fn run(shell: clap_complete::Shell, output: &mut Output) -> Result<Exit, Failure> {
    // Written to memory first: the generator panics if its writer fails.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), env!("CARGO_PKG_NAME"), &mut script);
    output.line(String::from_utf8_lossy(&script).trim_end())?;
    Ok(Exit::Yes)
}
