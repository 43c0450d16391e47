//! Finds and reads a command's input: standard input, a file, or cells that were typed as
//! arguments.
//!
//! An argument may be a file name, a puzzle's ID or part of a square, as in `check a.txt` and
//! `check 4 9 2 3 5 7 8 1 6`. [`InputSource::from_arguments`] tells them apart.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use super::exit::Failure;
use super::{output, wildcards};
use crate::puzzle::Puzzle;
use crate::read::{self, AllowedNumbers, ReadOptions, SideText, number};
use crate::square::Goal;
use crate::terminal::output::print_to_stderr;
use crate::text::quote;

/// The most that is read from one source: 64 MiB.
const MAX_BYTES: u64 = 64 << 20;

pub(super) enum InputSource {
    Stdin,
    File(PathBuf),
    /// Cells that were typed on the command line, joined into one text.
    Arguments(String),
    /// A single argument that names no file, and looks like the ID of a puzzle.
    PuzzleId(String),
}

impl InputSource {
    /// Chooses the named file, or standard input if there is no name or the name is `-`.
    pub fn file_or_stdin(file: Option<PathBuf>) -> Self {
        file.filter(|file| file != Path::new("-")).map_or(Self::Stdin, Self::File)
    }

    /// Turns the arguments of `check`, `solve` or `draw` into sources. Neighbouring arguments that
    /// look like cells are joined, so `4 9 a.txt -` gives the text `4 9`, a file and standard
    /// input.
    pub fn from_arguments(arguments: &[PathBuf]) -> Vec<Self> {
        let arguments = wildcards::expanded(arguments);
        if arguments.is_empty() {
            return vec![Self::Stdin];
        }
        if let [only] = &arguments[..]
            && !only.exists()
            && let Some(id) = only.to_str().filter(|text| Puzzle::could_be_id(text))
        {
            return vec![Self::PuzzleId(id.into())];
        }
        if let Some(square) = as_one_square(&arguments) {
            return vec![Self::Arguments(square)];
        }
        let cell_like_count = arguments
            .iter()
            .filter(|argument| looks_like_cells(&argument.to_string_lossy()))
            .count();
        let is_cells =
            |argument: &Path| is_part_of_square(argument, cell_like_count, arguments.len());
        let mut sources = Vec::new();
        for group in arguments.chunk_by(|a, b| is_cells(a) && is_cells(b)) {
            if is_cells(&group[0]) {
                sources.push(Self::Arguments(join_arguments(group)));
            } else {
                sources.push(Self::file_or_stdin(Some(group[0].clone())));
            }
        }
        sources
    }

    /// Turns the arguments into a single source, and fails if they stand for more than one.
    pub fn one_from_arguments(arguments: &[PathBuf]) -> Result<Self, Failure> {
        match <[Self; 1]>::try_from(Self::from_arguments(arguments)) {
            Ok([only]) => Ok(only),
            Err(_) => Err(Failure("give one file, or the cells of one square".into())),
        }
    }

    /// Names the lines that were passed over although they may have been meant as rows.
    pub fn note_skipped_lines(&self, remarks: &[SideText]) {
        let lost = remarks.iter().filter(|remark| remark.may_be_row);
        let mut lines: Vec<usize> = lost.map(|remark| remark.line).collect();
        lines.dedup();
        let file = self.file_name().map(|name| format!("{name} at ")).unwrap_or_default();
        output::notes(lines.iter().map(|line| {
format!("{file}line {line} was passed over. If it belongs to a square, write only its numbers.") }));
    }

    pub fn file_name(&self) -> Option<String> {
        if let Self::File(path) = self { Some(path.to_string_lossy().into()) } else { None }
    }

    /// Puts the file's name before the message, as in `a.txt: there is no such file`. If this
    /// source is not a file, the failure is returned unchanged.
    pub fn with_file_name(&self, failure: Failure) -> Failure {
        match self.file_name() {
            Some(name) => Failure(format!("{name}: {}", failure.0)),
            None => failure,
        }
    }

    /// Reads the whole input. If it must be typed at a terminal, `description` tells
    /// the user what to type, as in "Waiting for a square".
    pub fn read_bytes(&self, description: &str) -> Result<Vec<u8>, Failure> {
        Ok(match self {
            Self::Arguments(text) => text.clone().into_bytes(),
            Self::PuzzleId(id) => {
                return Err(Failure(format!(
                    "{} is not a file or a square. If it is a puzzle's ID, use `solve` or `check --puzzle`",
                    quote(id)
                )));
            }
            // A folder is caught here because Windows would only say that access is denied.
            Self::File(path) if path.is_dir() => {
                return Err(io_failure(io::ErrorKind::IsADirectory.into()));
            }
            Self::File(path) => {
                let file = File::open(path).map_err(io_failure)?;
                read_within_limit(&file, file.metadata().map_or(0, |metadata| metadata.len()))?
            }
            Self::Stdin => {
                if io::stdin().is_terminal() {
                    let end_keys = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
                    print_to_stderr(&format!(
                        "Waiting for {description}. Type or paste it, then press {end_keys} on a new line."
                    ));
                }
                read_within_limit(io::stdin().lock(), 0)?
            }
        })
    }
}

/// Says which numbers the reader should accept: whole numbers for a square of 1 to n², and
/// fractions and decimals too for any other goal.
pub(super) fn numbers_allowed_by(goal: &Goal) -> AllowedNumbers {
    if *goal == Goal::Classic { AllowedNumbers::WholeNumbers } else { AllowedNumbers::AnyNumbers }
}

/// Whether an argument has no letters, or is a list in brackets such as `m=[[4]]` or `(a,9)`.
fn looks_like_cells(text: &str) -> bool {
    text.contains("[[") || text.starts_with(['[', '{', '(']) || !text.contains(char::is_alphabetic)
}

/// Whether an argument is part of a square rather than a file name. Of all `argument_count`
/// arguments, `cell_like_count` pass [`looks_like_cells`].
fn is_part_of_square(argument: &Path, cell_like_count: usize, argument_count: usize) -> bool {
    let text = argument.to_string_lossy();
    if text == "-" {
        return false;
    }
    // A folder among cells does not count as a file: the `/` in `4 9 / 3 5` only ends a row.
    if argument.exists() && !(argument.is_dir() && cell_like_count > 1) {
        return false;
    }
    // Among numbers, a word without `.` or `/` is more likely a mistyped cell than a missing file.
    let are_most_cells = 2 * cell_like_count > argument_count;
    looks_like_cells(&text) || (are_most_cells && !text.contains(['.', '/']))
}

/// Joins all the arguments into one text, if none of them names a file and together they are a
/// square of order 3 or more, or look like an attempt at one. There must be at least one argument.
fn as_one_square(arguments: &[PathBuf]) -> Option<String> {
    let is_file =
        |argument: &PathBuf| argument.is_file() || (arguments.len() == 1 && argument.exists());
    if arguments.iter().any(is_file) {
        return None;
    }
    let text = join_arguments(arguments);
    let is_square =
        match read::one_square(&text, ReadOptions::with_blanks(AllowedNumbers::Expressions)) {
            Ok(found) => found.reading.cells.order() >= 3,
            Err(_) => looks_like_mistyped_square(&text),
        };
    if is_square { Some(text) } else { None }
}

/// Whether a text has at least 7 cells, which is nearly enough for a 3×3, and fewer than a quarter
/// of them contain a word, as a file name would. Blanks such as `x` and `NA` are too short to count
/// as words.
fn looks_like_mistyped_square(text: &str) -> bool {
    const MIN_CELLS: usize = 7;
    const MIN_WORD_BYTES: usize = 3;
    let cells: Vec<&str> =
        text.split([' ', ',', ';', '\t', '\n', '|']).filter(|cell| !cell.is_empty()).collect();
    let has_word = |cell: &str| {
        cell.split(|c: char| !c.is_alphabetic()).any(|word| word.len() >= MIN_WORD_BYTES)
    };
    let cells_with_words = cells.iter().filter(|cell| has_word(cell)).count();
    cells.len() >= MIN_CELLS && 4 * cells_with_words < cells.len()
}

/// Joins arguments into a text for the reader. If every argument holds several cells, as in
/// `4,9 3,5`, each becomes a line. Otherwise they all go on one line.
fn join_arguments(arguments: &[PathBuf]) -> String {
    let texts: Vec<_> = arguments.iter().map(|argument| argument.to_string_lossy()).collect();
    // A mixed number such as `"2 1/4"` is one cell with a space in it, so bars separate the cells.
    if texts.iter().all(|text| number(text).is_ok())
        && texts.iter().any(|text| text.trim().contains(' '))
    {
        return texts.join(" | ");
    }
    let is_row = |text: &str| text.trim_matches([' ', ',']).contains([' ', ',']);
    texts.join(if texts.iter().all(|text| is_row(text)) { "\n" } else { " " })
}

/// Reads all of `source`, and fails if it is longer than [`MAX_BYTES`]. `expected_length` is the
/// file's size, or 0 if the size is not known.
fn read_within_limit(source: impl Read, expected_length: u64) -> Result<Vec<u8>, Failure> {
    let too_large = || {
        Failure("this is more than 64 MiB, which is the limit. Split it into smaller files".into())
    };
    if expected_length > MAX_BYTES {
        return Err(too_large());
    }
    let mut bytes = Vec::with_capacity(expected_length as usize);
    // One byte more than the limit is requested, to find out whether the input goes past it.
    let length = source.take(MAX_BYTES + 1).read_to_end(&mut bytes).map_err(io_failure)?;
    if length as u64 > MAX_BYTES { Err(too_large()) } else { Ok(bytes) }
}

fn io_failure(error: io::Error) -> Failure {
    Failure(match error.kind() {
        // On Windows, a pattern that has matched nothing is an invalid name.
        io::ErrorKind::NotFound | io::ErrorKind::InvalidFilename => {
            "there is no such file. Check the name and the folder".into()
        }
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
                InputSource::PuzzleId(_) => "id".into(),
                InputSource::Arguments(text) => format!("'{text}'"),
            };
            let arguments: Vec<PathBuf> = arguments.split(' ').map(PathBuf::from).collect();
            InputSource::from_arguments(&arguments)
                .iter()
                .map(name)
                .collect::<Vec<String>>()
                .join(" ")
        };
        for (arguments, expected) in [
            ("m=[[4]] - (a,9)", "'m=[[4]]' stdin '(a,9)'"),
            ("4 9 2 five six", "'4 9 2 five six'"),
            ("4 9 five six", "'4 9' file file"),
            ("4 9 2 five.txt", "'4 9 2' file"),
            ("4 9 / 3 5", "'4 9 / 3 5'"),
            ("/", "file"),
            ("3-49xx5xxxx", "id"),
            ("3-squares.txt", "file"),
            ("7-k,9,2;3,5,7;8,1,6", "'7-k,9,2;3,5,7;8,1,6'"),
            ("4-1/2", "'4-1/2'"),
            ("4 9 Cargo.toml", "'4 9' file"),
            ("4,9 3,5", "'4,9\n3,5'"),
        ] {
            assert_eq!(sources(arguments), expected);
        }
    }

    #[test]
    fn the_limit_itself_is_read() {
        let can_read = |length: u64, expected_length: u64| {
            read_within_limit(io::repeat(b' ').take(length), expected_length).is_ok()
        };
        assert!(can_read(MAX_BYTES, MAX_BYTES), "a file of exactly the limit");
        assert!(!can_read(MAX_BYTES + 1, 0), "a stream that turns out to be too long");
        assert!(!can_read(0, MAX_BYTES + 1), "a file whose stated length is too long");
    }
}
