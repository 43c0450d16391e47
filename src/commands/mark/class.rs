//! A class's answers as they were read from one text, before they are marked.

use crate::algebra::AnyGrid;

/// The pupils of one text, in its order.
pub(super) struct Class {
    pub pupils: Vec<Pupil>,
    pub notes: Vec<ClassNote>,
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
    pub work: PupilWork,
}

/// What a pupil handed in for one puzzle.
#[derive(Clone)]
pub(super) enum PupilWork {
    /// A grid of the puzzle's size. It is empty if the pupil left every cell empty.
    Grid(AnyGrid),
    /// The reason why no grid could be read.
    Unreadable(String),
}

impl PupilAnswer {
    pub fn readable(line: usize, grid: AnyGrid) -> Self {
        Self { line, work: PupilWork::Grid(grid) }
    }

    pub fn blank(line: usize, order: usize) -> Self {
        Self::readable(line, AnyGrid::empty(order))
    }

    /// Makes an unreadable answer, whose reason has the line before the cause: "line 3: …".
    pub fn unreadable(line: usize, cause: &str) -> Self {
        Self { line, work: PupilWork::Unreadable(format!("line {line}: {cause}")) }
    }

    pub fn grid(&self) -> Option<&AnyGrid> {
        match &self.work {
            PupilWork::Grid(grid) => Some(grid),
            PupilWork::Unreadable(_) => None,
        }
    }
}

/// Something that the teacher should know about how the text was read.
#[derive(PartialEq)]
pub(super) struct ClassNote {
    /// The line that the note is about, or `None` if it is about the whole text.
    pub line: Option<usize>,
    /// The whole sentence without its full stop, such as "line 2 is read as the heading".
    pub sentence: String,
}

impl ClassNote {
    pub fn general(sentence: String) -> Self {
        Self { line: None, sentence }
    }

    /// Makes a note whose sentence starts with "line 2", say, and goes on with `rest`.
    pub fn on_line(line: usize, rest: &str) -> Self {
        Self { line: Some(line), sentence: format!("line {line} {rest}") }
    }

    pub fn passed_over(line: usize, reason: &str) -> Self {
        Self::on_line(line, &format!("was passed over: {reason}"))
    }
}
