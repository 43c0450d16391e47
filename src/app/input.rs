//! Where a command's input comes from.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use super::Failure;
use super::output::note;
use crate::read::{Allowed, Cause, ReadError, decode, number};
use crate::square::Goal;

const MAX_BYTES: u64 = 64 << 20;

pub(super) enum Source {
    Stdin,
    File(PathBuf),
    /// The square itself, from the command line.
    Arguments(String),
}

impl Source {
    pub fn file_or_stdin(file: Option<PathBuf>) -> Self {
        file.filter(|file| file != Path::new("-")).map_or(Self::Stdin, Self::File)
    }

    /// The squares that `check`'s arguments stand for. A run of numbers is one square.
    pub fn all(arguments: &[PathBuf]) -> Vec<Self> {
        let is_list = |text: &str| {
            text.contains("[[")
                || text.starts_with(['[', '{', '('])
                || !text.contains(char::is_alphabetic)
        };
        let lists =
            arguments.iter().filter(|argument| is_list(&argument.to_string_lossy())).count();
        let is_square = |argument: &PathBuf| {
            let text = argument.to_string_lossy();
            // Among numbers, a bare word is likelier a typo than a missing file.
            let is_typo = 2 * lists > arguments.len() && !text.contains(['.', '/']);
            let is_file = text == "-" || argument.exists() && !(argument.is_dir() && lists > 1);
            !is_file && (is_list(&text) || is_typo)
        };
        let source = |run: &[PathBuf]| match is_square(&run[0]) {
            true => Self::Arguments(join(run)),
            false => Self::file_or_stdin(Some(run[0].clone())),
        };
        match arguments {
            [] => vec![Self::Stdin],
            _ => arguments.chunk_by(|a, b| is_square(a) && is_square(b)).map(source).collect(),
        }
    }

    pub fn file_name(&self) -> Option<String> {
        if let Self::File(path) = self { Some(path.to_string_lossy().into()) } else { None }
    }

    /// A failure that names the file, if this is one.
    pub fn blame(&self, Failure(cause): Failure) -> Failure {
        Failure(self.file_name().map_or(cause.clone(), |name| format!("{name}: {cause}")))
    }

    /// The whole text. `wanted` names it to someone who has to type it.
    pub fn text(&self, wanted: &str) -> Result<String, Failure> {
        let bytes = match self {
            Self::Arguments(text) => return Ok(text.clone()),
            // Windows would only say that access is denied.
            Self::File(path) if path.is_dir() => {
                return Err(unreadable(io::ErrorKind::IsADirectory.into()));
            }
            Self::File(path) => {
                let file = File::open(path).map_err(unreadable)?;
                read_within_limit(&file, file.metadata().map_or(0, |about| about.len()))?
            }
            Self::Stdin => {
                if io::stdin().is_terminal() {
                    let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
                    note(&format!(
                        "Waiting for {wanted}. Type or paste it, then press {end} on a new line."
                    ));
                }
                read_within_limit(io::stdin().lock(), 0)?
            }
        };
        Ok(decode(bytes)?)
    }
}

pub(super) fn allowed_by(goal: &Goal) -> Allowed {
    if *goal == Goal::Classic { Allowed::Wholes } else { Allowed::AnyNumbers }
}

/// The reader's refusal, with the flag that would get past it.
pub(super) fn with_advice(error: &ReadError, text: &str, takes_size: bool) -> Failure {
    let advice = match *error.cause() {
        Cause::Fraction(_) => ". For fractions and decimals, add --any".into(),
        Cause::NotSquare { rows, columns }
            if takes_size && columns > 1 && rows.is_multiple_of(columns) =>
        {
            format!(". If these are several squares, add --size {columns}")
        }
        Cause::NotSquare { columns, .. }
            if takes_size && columns >= 9 && columns.isqrt().pow(2) == columns =>
        {
            format!(". If each line is a square, add --size {}", columns.isqrt())
        }
        Cause::NotSquare { rows, columns }
            if (rows + 2..=2 * rows).contains(&columns) && text.contains(',') =>
        {
            ". If some commas are decimal commas, put ; between the cells".into()
        }
        _ => String::new(),
    };
    Failure(format!("{error}{advice}"))
}

/// Arguments that each hold several numbers are rows; any others are one line.
fn join(arguments: &[PathBuf]) -> String {
    let texts: Vec<_> = arguments.iter().map(|argument| argument.to_string_lossy()).collect();
    // `"2 1/4"` is one cell.
    if texts.iter().all(|text| number(text).is_ok())
        && texts.iter().any(|text| text.trim().contains(' '))
    {
        return texts.join(" | ");
    }
    let is_row = |text: &str| text.trim_matches([' ', ',']).contains([' ', ',']);
    texts.join(if texts.iter().all(|text| is_row(text)) { "\n" } else { " " })
}

fn read_within_limit(source: impl Read, expected: u64) -> Result<Vec<u8>, Failure> {
    let too_large = || {
        Failure("this is more than 64 MiB, which is the limit. Split it into smaller files".into())
    };
    if expected > MAX_BYTES {
        return Err(too_large());
    }
    let mut bytes = Vec::with_capacity(expected as usize);
    let length = source.take(MAX_BYTES + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if length as u64 > MAX_BYTES { Err(too_large()) } else { Ok(bytes) }
}

fn unreadable(error: io::Error) -> Failure {
    Failure(match error.kind() {
        io::ErrorKind::NotFound => "there is no such file. Check the name and the folder".into(),
        io::ErrorKind::IsADirectory => "this is a folder. Name the files in it".into(),
        _ => format!("this cannot be read: {error}"),
    })
}
