//! Sorts grids by pupil and by puzzle, when several puzzles are being marked.

use std::cmp::Reverse;

use super::names::NamedGrid;
use crate::commands::mark::class::{Class, ClassNote, Pupil, PupilAnswer, PupilWork};
use crate::commands::mark::key::AnswerKey;

/// Adds a pupil to the class at each new name, and wherever a puzzle is answered again.
pub(super) fn add_pupils(grids: Vec<NamedGrid>, keys: &[AnswerKey], class: &mut Class) {
    let mut current: Option<PupilGrids> = None;
    for grid in grids {
        let same_pupil = current.as_ref().filter(|pupil| pupil.could_have_written(&grid));
        let puzzle = puzzle_of(&grid, keys, same_pupil);
        let is_new_pupil = match same_pupil {
            Some(pupil) => puzzle.is_some_and(|puzzle| pupil.has_answered(puzzle)),
            None => true,
        };
        if is_new_pupil && let Some(finished) = current.take() {
            finished.add_to(class, keys);
        }
        let pupil = current.get_or_insert_with(|| PupilGrids::starting_at(&grid, keys));
        match puzzle {
            Some(puzzle) => pupil.answers[puzzle] = Some(grid.answer),
            None => pupil.unsorted.push(grid.answer),
        }
    }
    if let Some(last) = current {
        last.add_to(class, keys);
    }
}

/// The evidence that a grid answers one puzzle. Ranks are compared field by field, so the later
/// fields only break ties.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct PuzzleRank {
    keeps_clues: bool,
    is_in_caption: bool,
    is_unanswered: bool,
    correct_numbers: usize,
    /// The puzzle's index. In a tie, the earlier puzzle wins.
    index: Reverse<usize>,
}

/// Returns the index of the puzzle that a grid answers. Its numbers outweigh its caption.
fn puzzle_of(named: &NamedGrid, keys: &[AnswerKey], pupil: Option<&PupilGrids>) -> Option<usize> {
    let number = named.caption.puzzle.filter(|number| (1..=keys.len()).contains(number));
    let in_caption = number.map(|number| number - 1);
    let Some(grid) = named.answer.grid() else { return in_caption };
    let rank = |&index: &usize| {
        let agreement = keys[index].compare(grid);
        PuzzleRank {
            keeps_clues: agreement.changed_clues == 0,
            is_in_caption: in_caption == Some(index),
            is_unanswered: pupil.is_none_or(|pupil| !pupil.has_answered(index)),
            correct_numbers: agreement.correct,
            index: Reverse(index),
        }
    };
    let resembling = (0..keys.len()).filter(|&index| keys[index].resembles(grid));
    resembling.max_by_key(rank).or(in_caption)
}

/// One pupil's grids so far.
struct PupilGrids {
    name: Option<String>,
    /// The line on which the pupil's first grid starts.
    line: usize,
    /// The answer to each puzzle, once it is found.
    answers: Vec<Option<PupilAnswer>>,
    /// The grids whose numbers and captions do not show which puzzle they answer.
    unsorted: Vec<PupilAnswer>,
}

impl PupilGrids {
    /// Starts a pupil with the name and the line of `first`, but with no answers yet.
    fn starting_at(first: &NamedGrid, keys: &[AnswerKey]) -> Self {
        Self {
            name: first.caption.name.clone(),
            line: first.answer.line,
            answers: vec![None; keys.len()],
            unsorted: Vec::new(),
        }
    }

    fn could_have_written(&self, grid: &NamedGrid) -> bool {
        grid.caption.name.is_none() || grid.caption.name == self.name
    }

    fn has_answered(&self, puzzle: usize) -> bool {
        self.answers[puzzle].is_some()
    }

    fn count_unanswered(&self) -> usize {
        self.answers.iter().filter(|answer| answer.is_none()).count()
    }

    /// Adds the pupil to the class, with one answer for every puzzle.
    fn add_to(mut self, class: &mut Class, keys: &[AnswerKey]) {
        self.assign_unsorted_in_order();
        // An unanswered puzzle's result reports the first unsorted grid. The rest get notes.
        let reported = if self.count_unanswered() > 0 { 1 } else { 0 };
        for grid in self.unsorted.iter().skip(reported) {
            class.notes.push(ClassNote::passed_over(grid.line, "it fits none of the puzzles"));
        }
        let mut answers = Vec::new();
        for (answer, key) in self.answers.into_iter().zip(keys) {
            answers.push(match (answer, self.unsorted.first()) {
                (Some(answer), _) => with_size_checked(answer, key.order),
                (None, Some(unsorted)) => refusal_of_unsorted(unsorted),
                (None, None) => PupilAnswer::blank(self.line, key.order),
            });
        }
        class.pupils.push(Pupil { name: self.name, answers });
    }

    /// Gives the unsorted grids to the unanswered puzzles in order, if they are equally many.
    fn assign_unsorted_in_order(&mut self) {
        if self.unsorted.len() != self.count_unanswered() {
            return;
        }
        let unanswered = self.answers.iter_mut().filter(|answer| answer.is_none());
        for (answer, grid) in unanswered.zip(self.unsorted.drain(..)) {
            *answer = Some(grid);
        }
    }
}

/// Returns the result for a puzzle that has no answer, unless this unsorted grid was meant for it.
fn refusal_of_unsorted(unsorted: &PupilAnswer) -> PupilAnswer {
    match unsorted.work {
        PupilWork::Unreadable(_) => unsorted.clone(),
        PupilWork::Grid(_) => {
            PupilAnswer::unreadable(unsorted.line, "it is not clear which puzzle this answers")
        }
    }
}

/// Refuses a grid that has another size than its puzzle. An empty grid takes the puzzle's size.
fn with_size_checked(answer: PupilAnswer, order: usize) -> PupilAnswer {
    let Some(grid) = answer.grid() else { return answer };
    if grid.is_empty() {
        PupilAnswer::blank(answer.line, order)
    } else if grid.order() != order {
        PupilAnswer::unreadable(answer.line, "this square is not the size of the puzzle")
    } else {
        answer
    }
}
