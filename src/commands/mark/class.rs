//! A class's answers as they were read from one text, before they are marked.

use crate::read::ReadError;
use crate::solve::AnyGrid;

/// The pupils of one text, in its order.
pub(super) struct Class {
    pub pupils: Vec<Pupil>,
    /// What the teacher should know about how the text was read, as sentences without a full stop.
    pub notes: Vec<String>,
}

/// Why a whole text cannot be marked.
pub(super) struct Unmarkable {
    pub cause: String,
    /// The lines that help the teacher to put it right, such as a list of the table's columns.
    pub advice: Vec<String>,
}

impl Unmarkable {
    pub fn because(cause: impl ToString) -> Self {
        Self { cause: cause.to_string(), advice: Vec::new() }
    }
}

pub(super) struct Pupil {
    pub name: Option<String>,
    /// One answer for each puzzle that is being marked, in the order of the `--puzzle` flags.
    pub answers: Vec<PupilAnswer>,
}

#[derive(Clone)]
pub(super) struct PupilAnswer {
    /// The line of the text on which the answer starts, counted from 1.
    pub line: usize,
    /// A grid of the puzzle's size, or the reason why none could be read.
    pub grid: Result<AnyGrid, String>,
}

impl PupilAnswer {
    /// Makes an answer. If it is unreadable, its reason has the line before the cause.
    pub fn new(line: usize, grid: Result<AnyGrid, String>) -> Self {
        Self { line, grid: grid.map_err(|cause| format!("line {line}: {cause}")) }
    }

    /// Makes an unreadable answer from an error that names its own line.
    pub fn of_error(line: usize, error: &ReadError) -> Self {
        Self { line, grid: Err(error.to_string()) }
    }
}
