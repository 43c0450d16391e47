//! The `adjacent` command: prints the sum of the neighbours of some numbers in a magic square.
//!
//! The input is an order and then the numbers to look up, one on each line. The square is the one
//! that `make` prints for that order. The neighbours of a number are the up to eight cells around
//! it, and a number that is not in the square gives 0.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use super::exit::{Exit, Failure};
use super::input::InputSource;
use super::output::Output;
use crate::read::decode;
use crate::square::{Neighbours, Square};
use crate::text::{integer, natural_number, quote};

const DEFAULT_FILE: &str = "square.in";
const INPUT_DESCRIPTION: &str = "an order, then numbers, one on each line";

pub(super) fn run(file: Option<PathBuf>, output: &mut Output) -> Result<Exit, Failure> {
    let (source, text) = read_input(file)?;
    // The text is gone through twice: once to validate it, and once to print the sums. That way a
    // bad line stops the command before any output, and no list of the numbers is stored.
    let square =
        validate_and_build_square(&text).map_err(|failure| source.with_file_name(failure))?;
    let neighbours = Neighbours::new(&square);
    for value in entries(&text).skip(1).filter_map(|(_, entry)| integer(entry)) {
        output.line(neighbours.sum(value).unwrap_or(0))?;
    }
    Ok(Exit::Yes)
}

/// Reads the named file. Without a name, it reads what is piped to standard input, or
/// [`DEFAULT_FILE`] if nothing is.
fn read_input(file: Option<PathBuf>) -> Result<(InputSource, String), Failure> {
    if file.is_none() && !io::stdin().is_terminal() {
        let text = text_of(&InputSource::Stdin)?;
        if entries(&text).next().is_some() {
            return Ok((InputSource::Stdin, text));
        }
    }
    let file = file.unwrap_or(DEFAULT_FILE.into());
    if file.as_os_str() == DEFAULT_FILE && !file.exists() {
        return Err(Failure(format!(
            "there is no {DEFAULT_FILE} in this folder. Name a file that holds {INPUT_DESCRIPTION}"
        )));
    }
    let source = InputSource::file_or_stdin(Some(file));
    let text = text_of(&source).map_err(|failure| source.with_file_name(failure))?;
    Ok((source, text))
}

fn text_of(source: &InputSource) -> Result<String, Failure> {
    Ok(decode(&source.read_bytes(INPUT_DESCRIPTION)?)?.into_owned())
}

/// Yields a line number and the trimmed text for each line that is not empty. A text of only one
/// line is split at its spaces instead, so `5 16` gives `(1, "5")` and `(1, "16")`.
fn entries(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_one_line = !text.trim().contains(['\n', '\r']);
    // `str::lines` does not split at a lone `\r`, which ends a line in old Mac files.
    let lines = text.lines().flat_map(|line| line.split('\r')).zip(1..);
    let entries = lines.flat_map(move |(line, number)| {
        line.split(move |c: char| is_one_line && c.is_whitespace())
            .map(move |entry| (number, entry.trim()))
    });
    entries.filter(|(_, entry)| !entry.is_empty())
}

/// Checks that every entry is a whole number, and builds the magic square whose order is the first
/// entry.
fn validate_and_build_square(text: &str) -> Result<Square, Failure> {
    if let Some((line, entry)) = entries(text).find(|(_, entry)| integer(entry).is_none()) {
        return Err(Failure(format!(
            "line {line}: {} is not a whole number. Write one number on each line",
            quote(entry)
        )));
    }
    let (line, entry) = entries(text)
        .next()
        .ok_or(Failure(format!("there are no numbers. Write {INPUT_DESCRIPTION}")))?;
    let order = natural_number(entry).filter(|&order| i32::try_from(order).is_ok());
    let order = order.ok_or(Failure(format!(
        "line {line}: order {} is out of range: choose 1, or 3 to 2,000",
        quote(entry)
    )))?;
    Square::magic(order).map_err(|error| Failure(format!("line {line}: {error}")))
}
