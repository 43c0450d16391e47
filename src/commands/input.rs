//! Where a command's input comes from.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use super::exit::Failure;
use super::wildcards;
use crate::read::{self, AllowedNumbers, ReadNote, ReadOptions, decode, number};
use crate::square::Goal;
use crate::terminal::output::print_to_stderr;

const MAX_BYTES: u64 = 64 << 20;

pub(super) enum InputSource {
    Stdin,
    File(PathBuf),
    /// The square itself, from the command line.
    Arguments(String),
}

impl InputSource {
    pub fn file_or_stdin(file: Option<PathBuf>) -> Self {
        file.filter(|file| file != Path::new("-")).map_or(Self::Stdin, Self::File)
    }

    /// The squares that `check`'s arguments stand for. A run of numbers is one square.
    pub fn all(arguments: &[PathBuf]) -> Vec<Self> {
        let arguments = &wildcards::expanded(arguments)[..];
        if let Some(square) = as_one_square(arguments) {
            return vec![Self::Arguments(square)];
        }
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
        let source = |run: &[PathBuf]| {
            if is_square(&run[0]) {
                return Self::Arguments(join(run));
            }
            Self::file_or_stdin(Some(run[0].clone()))
        };
        match arguments {
            [] => vec![Self::Stdin],
            _ => arguments.chunk_by(|a, b| is_square(a) && is_square(b)).map(source).collect(),
        }
    }

    /// The same for `solve`, which takes one square.
    pub fn one_from_arguments(arguments: &[PathBuf]) -> Result<Self, Failure> {
        match <[Self; 1]>::try_from(Self::all(arguments)) {
            Ok([only]) => Ok(only),
            Err(_) => Err(Failure("give one file, or the cells of one square".into())),
        }
    }

    /// Tells on standard error what the reader has passed over or decided.
    pub fn print_notes(&self, notes: &[ReadNote]) {
        const MOST: usize = 20;
        let mut notes = notes.to_vec();
        notes.sort_by_key(|note| note.line);
        notes.dedup();
        let file = self.file_name().map(|name| format!("{name} at ")).unwrap_or_default();
        for remark in notes.iter().take(MOST) {
            print_to_stderr(&format!("Note: {file}{remark}."));
        }
        if notes.len() > MOST {
            print_to_stderr(&format!("Note: there are {} more such lines.", notes.len() - MOST));
        }
    }

    pub fn file_name(&self) -> Option<String> {
        if let Self::File(path) = self { Some(path.to_string_lossy().into()) } else { None }
    }

    /// A failure that names the file, if this is one.
    pub fn name_in(&self, Failure(cause): Failure) -> Failure {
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
                    print_to_stderr(&format!(
                        "Waiting for {wanted}. Type or paste it, then press {end} on a new line."
                    ));
                }
                read_within_limit(io::stdin().lock(), 0)?
            }
        };
        Ok(decode(bytes)?)
    }
}

pub(super) fn allowed_by(goal: &Goal) -> AllowedNumbers {
    if *goal == Goal::Classic { AllowedNumbers::WholeNumbers } else { AllowedNumbers::AnyNumbers }
}

/// The arguments as one text, if they name no file and are a square, or would be but for one cell.
fn as_one_square(arguments: &[PathBuf]) -> Option<String> {
    let is_file =
        |argument: &PathBuf| argument.is_file() || arguments.len() == 1 && argument.exists();
    if arguments.is_empty() || arguments.iter().any(is_file) {
        return None;
    }
    let text = join(arguments);
    let is_square =
        match read::one_square(&text, ReadOptions::with_blanks(AllowedNumbers::AnyNumbers)) {
            Ok(reading) => reading.cells.order() >= 3,
            Err(_) => {
                let cells: Vec<&str> = text
                    .split([' ', ',', ';', '\t', '\n', '|'])
                    .filter(|cell| !cell.is_empty())
                    .collect();
                let is_name = |cell: &str| {
                    cell.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 2)
                };
                cells.len() >= 7
                    && 4 * cells.iter().filter(|cell| is_name(cell)).count() < cells.len()
            }
        };
    if is_square { Some(text) } else { None }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_argument_is_a_file_unless_it_looks_like_numbers_or_stands_among_them() {
        let sources = |arguments: &str| {
            let name = |source: &InputSource| match source {
                InputSource::Stdin => "stdin".into(),
                InputSource::File(_) => "file".into(),
                InputSource::Arguments(text) => format!("'{text}'"),
            };
            let arguments: Vec<PathBuf> = arguments.split(' ').map(PathBuf::from).collect();
            InputSource::all(&arguments).iter().map(name).collect::<Vec<String>>().join(" ")
        };
        for (arguments, expected) in [
            ("m=[[4]] - (a,9)", "'m=[[4]]' stdin '(a,9)'"),
            ("4 9 2 five six", "'4 9 2 five six'"),
            ("4 9 five six", "'4 9' file file"),
            ("4 9 2 five.txt", "'4 9 2' file"),
            ("4 9 / 3 5", "'4 9 / 3 5'"),
            ("/", "file"),
            ("4 9 Cargo.toml", "'4 9' file"),
            ("4,9 3,5", "'4,9\n3,5'"),
        ] {
            assert_eq!(sources(arguments), expected);
        }
    }

    #[test]
    fn the_limit_itself_is_read() {
        let read = |length: u64, expected: u64| {
            read_within_limit(io::repeat(b' ').take(length), expected).is_ok()
        };
        assert!(read(MAX_BYTES, MAX_BYTES) && !read(MAX_BYTES + 1, 0) && !read(0, MAX_BYTES + 1));
    }
}
