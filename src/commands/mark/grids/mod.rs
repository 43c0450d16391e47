//! Reads a class whose answers are written as grids, under the pupils' names or one to a file.
//!
//! The reader cuts the text into sections, and [`place`] finds the grids among a section's margins
//! and totals. A grid's name is all the text between it and the grid before.

mod place;

use super::class::{Class, Pupil, PupilAnswer};
use super::set_puzzle::SetPuzzle;
use crate::read::{self, ReadError, ReadErrorKind, Section, Sections, Title};
use crate::text::{count, joined, quote};

/// The words that may stand before a puzzle's number, as in `Puzzle 2` and `Q2`.
const PUZZLE_WORDS: [&str; 9] =
    ["puzzle", "square", "question", "exercise", "problem", "task", "q", "no", "aufgabe"];

struct TitledGrid {
    titles: Vec<Title>,
    answer: PupilAnswer,
}

pub(super) fn read(text: &str, puzzles: &[SetPuzzle]) -> Result<Class, ReadError> {
    let largest = puzzles.iter().map(SetPuzzle::order).max().unwrap_or(0);
    let Sections { sections, below } = read::sections(text, largest)?;
    let mut grids: Vec<TitledGrid> = Vec::new();
    let mut titles = Vec::new();
    for Section { titles: own, line, rows } in sections {
        titles.extend(own);
        let rest = &puzzles[grids.len().min(puzzles.len() - 1)..];
        let answers = match rows {
            Ok(rows) => place::grids_in(&rows, rest),
            Err(error) => vec![PupilAnswer::of_error(line, &error)],
        };
        for answer in answers {
            grids.push(TitledGrid { titles: std::mem::take(&mut titles), answer });
        }
    }
    if grids.is_empty() {
        return Err(ReadErrorKind::NoNumbers.into());
    }
    let mut notes = Vec::new();
    let pupils = if puzzles.len() > 1 {
        vec![pupil_with_sheet(grids, puzzles.len())]
    } else {
        notes.extend(notes_on_long_names(&grids));
        let pupil = |grid: TitledGrid| Pupil { name: name_of(&grid), answers: vec![grid.answer] };
        grids.into_iter().map(pupil).collect()
    };
    for Title { line, text } in titles.iter().chain(&below) {
        notes.push(format!("line {line} has no grid under it: {}", quote(text)));
    }
    Ok(Class { pupils, notes })
}

fn name_of(grid: &TitledGrid) -> Option<String> {
    Some(joined(grid.titles.iter().map(|title| &title.text), ", ")).filter(|name| !name.is_empty())
}

/// Quotes each name that has more lines than the shortest, because its extra line may be a pupil
/// who has no grid.
fn notes_on_long_names(grids: &[TitledGrid]) -> Vec<String> {
    let lengths = grids.iter().map(|grid| grid.titles.len());
    let shortest = lengths.filter(|&length| length > 0).min().unwrap_or(0);
    let note = |grid: &TitledGrid| {
        let lines = joined(grid.titles.iter().map(|title| quote(&title.text)), ", ");
        let line = grid.titles[0].line;
        format!(
            "line {line} starts a name with more lines than others: {lines}. One may be a pupil with no grid"
        )
    };
    grids.iter().filter(|grid| grid.titles.len() > shortest).map(note).collect()
}

/// Makes one pupil of all the grids, which must answer the puzzles in order.
fn pupil_with_sheet(grids: Vec<TitledGrid>, puzzles: usize) -> Pupil {
    let name = name_of(&grids[0]);
    let mut later = grids.iter().zip(1..).skip(1);
    let stranger = later.find_map(|(grid, number)| {
        grid.titles.iter().find(|title| !labels_puzzle(&title.text, number))
    });
    let unreadable = if let Some(Title { line, text }) = stranger {
        let cause = format!(
            "{} is not the next puzzle's label. With several puzzles, give each pupil a file",
            quote(text)
        );
        PupilAnswer::new(*line, Err(cause))
    } else if grids.len() != puzzles {
        let cause =
            format!("this file has {} for {puzzles} puzzles", count(grids.len(), "grid", "grids"));
        let first_error = grids.iter().find(|grid| grid.answer.grid.is_err());
        first_error
            .map_or(PupilAnswer::new(grids[0].answer.line, Err(cause)), |grid| grid.answer.clone())
    } else {
        return Pupil { name, answers: grids.into_iter().map(|grid| grid.answer).collect() };
    };
    Pupil { name, answers: vec![unreadable; puzzles] }
}

/// Whether a title is a label for the puzzle with this number, as `Puzzle 2`, `Q2:`, `2.` and `b)`
/// are for the second. Its sum may follow.
fn labels_puzzle(title: &str, number: usize) -> bool {
    let title = title.to_lowercase();
    let label = read::wording::before_goal(&title).trim_matches(|c: char| !c.is_alphanumeric());
    let word = label.trim_end_matches(|c: char| !c.is_alphabetic());
    let figure = label[word.len()..].trim_start_matches(|c: char| !c.is_numeric());
    let is_letter = title.ends_with(')') && ('a'..='z').nth(number - 1) == label.parse().ok();
    is_letter || figure.parse() == Ok(number) && (word.is_empty() || PUZZLE_WORDS.contains(&word))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_label_has_the_number_of_its_puzzle_and_nothing_that_could_be_a_name() {
        for label in ["Puzzle 2", "Q2:", "2.", "(2)", "b)", "Square #2, sum 42"] {
            assert!(labels_puzzle(label, 2), "{label}");
        }
        for other in ["Puzzle 3", "Pupil 2", "Bo", "B", "Puzzle 2 Bo", "Well done"] {
            assert!(!labels_puzzle(other, 2), "{other}");
        }
    }
}
