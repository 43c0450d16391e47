//! A class's answers as they were read from one text, before they are marked.

use crate::algebra::AnyGrid;

/// The pupils of one text, in its order.
pub(super) struct Class {
    pub pupils: Vec<Pupil>,
    /// What the teacher should know about the reading, as whole lines for standard error.
    pub notes: Vec<String>,
}

pub(super) struct Pupil {
    pub name: Option<String>,
    /// One answer for each puzzle that is being marked, in the order of the `--puzzle` flags.
    pub answers: Vec<PupilAnswer>,
}

pub(super) struct PupilAnswer {
    /// The line of the text on which the answer starts, counted from 1.
    pub line: usize,
    pub work: PupilWork,
}

/// What a pupil handed in for one puzzle.
pub(super) enum PupilWork {
    /// A grid of the puzzle's size. It is empty if the pupil left every cell empty.
    Grid(AnyGrid),
    /// The reason why no grid could be read.
    Unreadable(String),
}
