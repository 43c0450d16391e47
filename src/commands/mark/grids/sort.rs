//! Sorts the grids of a whole sheet by pupil and by puzzle.

use std::cmp::Reverse;

use super::NamedGrid;
use super::fit::{Fit, Key};
use crate::algebra::AnyGrid;
use crate::commands::mark::class::{Class, Pupil, PupilAnswer, PupilWork};

const UNCLEAR_PUZZLE: &str = "it is not clear which puzzle this answers";

/// One pupil's grids so far.
struct Folder {
    name: Option<String>,
    line: usize,
    /// The answer to each puzzle, once it is found.
    answers: Vec<Option<PupilAnswer>>,
    /// The grids whose numbers and headings do not show which puzzle they answer.
    unsorted: Vec<PupilAnswer>,
}

/// Adds a pupil to the class at each new name, and wherever a puzzle is answered again.
pub(super) fn add_pupils(grids: Vec<NamedGrid>, keys: &[Key], class: &mut Class) {
    let mut open: Option<Folder> = None;
    for grid in grids {
        let is_same_pupil = |folder: &&Folder| grid.name.is_none() || grid.name == folder.name;
        let current = open.as_ref().filter(is_same_pupil);
        let puzzle = puzzle_of(&grid, keys, current);
        let has_room = current.is_some_and(|folder| puzzle.is_none_or(|at| folder.is_free(at)));
        if !has_room && let Some(full) = open.take() {
            full.close(keys, class);
        }
        let folder = open.get_or_insert_with(|| Folder {
            name: grid.name,
            line: grid.answer.line,
            answers: keys.iter().map(|_| None).collect(),
            unsorted: Vec::new(),
        });
        match puzzle {
            Some(at) => folder.answers[at] = Some(grid.answer),
            None => folder.unsorted.push(grid.answer),
        }
    }
    if let Some(last) = open {
        last.close(keys, class);
    }
}

/// Returns the index of the puzzle that a grid answers. Its numbers count for more than its heading.
fn puzzle_of(named: &NamedGrid, keys: &[Key], folder: Option<&Folder>) -> Option<usize> {
    let stated =
        named.puzzle.and_then(|number| number.checked_sub(1)).filter(|&at| at < keys.len());
    let PupilWork::Grid(grid) = &named.answer.work else { return stated };
    let fits = keys.iter().map(|key| Fit::of(grid, key)).enumerate();
    let best = fits.filter(|(_, fit)| fit.is_likely).max_by_key(|(at, fit)| {
        let is_free = folder.is_none_or(|folder| folder.is_free(*at));
        (fit.changed == 0, stated == Some(*at), is_free, fit.agreeing, Reverse(*at))
    });
    best.map(|(at, _)| at).or(stated)
}

impl Folder {
    fn is_free(&self, puzzle: usize) -> bool {
        self.answers[puzzle].is_none()
    }

    /// Gives the unsorted grids to the remaining puzzles in order, if there is one for each.
    fn close(self, keys: &[Key], class: &mut Class) {
        let missing = self.answers.iter().filter(|answer| answer.is_none()).count();
        let is_one_each = missing == self.unsorted.len();
        let doubt = self.unsorted.first().map(|answer| match &answer.work {
            PupilWork::Unreadable(cause) => (answer.line, cause.clone()),
            PupilWork::Grid(_) => (answer.line, format!("line {}: {UNCLEAR_PUZZLE}", answer.line)),
        });
        let mut unsorted = self.unsorted.into_iter();
        let mut answers = Vec::new();
        for (answer, key) in self.answers.into_iter().zip(keys) {
            let answer = answer.or_else(|| if is_one_each { unsorted.next() } else { None });
            answers.push(match (answer, doubt.clone()) {
                (Some(answer), _) => in_order(answer, key.order()),
                (None, Some((line, cause))) => {
                    PupilAnswer { line, work: PupilWork::Unreadable(cause) }
                }
                (None, None) => PupilAnswer {
                    line: self.line,
                    work: PupilWork::Grid(AnyGrid::empty(key.order())),
                },
            });
        }
        for PupilAnswer { line, .. } in unsorted.skip(usize::from(missing > 0)) {
            class.notes.push(format!("line {line} was passed over: it fits none of the puzzles"));
        }
        class.pupils.push(Pupil { name: self.name, answers });
    }
}

/// Refuses a grid that has another size than its puzzle, unless it is empty.
fn in_order(answer: PupilAnswer, order: usize) -> PupilAnswer {
    match &answer.work {
        PupilWork::Grid(grid) if grid.cells().iter().all(Option::is_none) => {
            PupilAnswer { work: PupilWork::Grid(AnyGrid::empty(order)), ..answer }
        }
        PupilWork::Grid(grid) if grid.order() != order => {
            unreadable(answer.line, "this square is not the size of the puzzle")
        }
        _ => answer,
    }
}

fn unreadable(line: usize, cause: &str) -> PupilAnswer {
    PupilAnswer { line, work: PupilWork::Unreadable(format!("line {line}: {cause}")) }
}
