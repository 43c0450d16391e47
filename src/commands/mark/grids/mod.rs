//! Reads a class whose answers are written as grids, under the pupils' names or one to a file.
//!
//! [`find`] finds the grids and the headings, this module gives each grid its name, and [`sort`]
//! decides which puzzle of a sheet each grid answers.

mod find;
mod fit;
mod heading;
mod place;
mod sort;

use super::class::{Class, Pupil, PupilAnswer};
use crate::task::Task;
use find::Contents;
use fit::Key;
use heading::Heading;

struct NamedGrid {
    name: Option<String>,
    /// The number in a heading such as `Puzzle 2` above the grid.
    puzzle: Option<usize>,
    answer: PupilAnswer,
}

pub(super) fn read(text: &str, tasks: &[Task]) -> Class {
    let keys: Vec<Key> = tasks.iter().map(Key::of).collect();
    let is_sheet = tasks.len() > 1;
    let mut class = Class { pupils: Vec::new(), notes: Vec::new() };
    let grids = with_names(find::contents(text, &keys), is_sheet, &mut class.notes);
    if is_sheet {
        sort::add_pupils(grids, &keys, &mut class);
    } else {
        let pupil = |grid: NamedGrid| Pupil { name: grid.name, answers: vec![grid.answer] };
        class.pupils.extend(grids.into_iter().map(pupil));
    }
    class
}

/// Names each grid after the headings above it. A name with no grid under it gets a note.
fn with_names(contents: Contents, is_sheet: bool, notes: &mut Vec<String>) -> Vec<NamedGrid> {
    let has_several = contents.grids.len() > 1;
    // Where the first name has an empty line under it, a later line of that kind is a name too.
    let are_names_spaced = names(&contents.headings).next().is_some_and(|first| first.is_above_gap);
    let mut headings = &contents.headings[..];
    let mut grids: Vec<NamedGrid> = Vec::new();
    for found in contents.grids {
        let count = headings.partition_point(|heading| heading.line <= found.answer.line);
        let (above, below) = headings.split_at(count);
        headings = below;
        let mut puzzle = above.iter().rev().find_map(|heading| heading.puzzle);
        let chosen = names(above)
            .max_by_key(|heading| (heading.is_stated_name, heading.line))
            .or_else(|| above.first().filter(|first| are_names_spaced && first.name.is_some()));
        if has_several {
            // The first line of a text may be its title.
            let is_unused = |heading: &&Heading| {
                heading.line > 1 && chosen.is_some_and(|chosen| heading.line < chosen.line)
            };
            notes.extend(names(above).filter(is_unused).map(no_square_note));
        }
        // The reader names a square after the nearest title, which may be a date.
        let is_heading = |label: &String| above.iter().any(|heading| heading.text == *label);
        let label = found.label.filter(|label| !is_heading(label));
        let name = if is_sheet {
            let label = label.map(|label| Heading::new(found.answer.line, &label, false));
            puzzle = label.as_ref().and_then(|label| label.puzzle).or(puzzle);
            label.and_then(|label| label.name).or(chosen.and_then(|heading| heading.name.clone()))
        } else {
            let same_pupil =
                grids.last().filter(|last| last.puzzle.is_some() && last.puzzle < puzzle);
            let title = above
                .last()
                .filter(|heading| !heading.is_remark && heading.text.contains(char::is_alphabetic));
            label
                .or(chosen.map(|heading| heading.text.clone()))
                .or(same_pupil.and_then(|last| last.name.clone()).filter(|name| !is_numbered(name)))
                .or(title.map(|heading| heading.text.clone()))
        };
        notes.extend(found.notes);
        grids.push(NamedGrid { name, puzzle, answer: found.answer });
    }
    if grids.iter().any(|grid| grid.name.is_some()) {
        notes.extend(names(headings).map(no_square_note));
    }
    notes.dedup();
    grids
}

/// Whether a grid was named after a heading such as `Puzzle 1`, for want of a pupil's name.
fn is_numbered(name: &str) -> bool {
    name.ends_with(char::is_numeric)
}

fn names(headings: &[Heading]) -> impl Iterator<Item = &Heading> {
    headings.iter().filter(|heading| heading.name.is_some() && !heading.is_remark)
}

fn no_square_note(heading: &Heading) -> String {
    let name = crate::text::quote(&heading.text);
    format!("line {} was passed over: there is no square under {name}", heading.line)
}
