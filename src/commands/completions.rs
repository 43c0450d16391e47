//! The `completions` command: prints a script that gives a shell tab completion for this program.

use clap::CommandFactory;
use clap_complete::Shell;

use super::args::Arguments;
use super::exit::{Exit, Failure};
use super::output::Output;

const PROGRAM: &str = env!("CARGO_PKG_NAME");

pub(super) fn run(shell: Shell, output: &mut Output) -> Result<Exit, Failure> {
    // The script is written to memory first, because the generator panics if a write fails.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), PROGRAM, &mut script);
    let mut script = String::from_utf8_lossy(&script).into_owned();
    if shell == Shell::Bash {
        script = with_one_spelling(&script);
    }
    output.line(script.trim_end())?;
    Ok(Exit::Yes)
}

/// Mends the bash script. The generator spells the hyphen in the program's name as `__` where it
/// notes which command was typed, but as `__subcmd__` where it looks that command up.
fn with_one_spelling(script: &str) -> String {
    script.replace(&PROGRAM.replace('-', "__subcmd__"), &PROGRAM.replace('-', "__"))
}
