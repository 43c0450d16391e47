//! Reads a class whose answers are written as grids, under the pupils' names or one to a file.
//!
//! 1. [`find`] cuts the text at each [`heading`]. The grids in each [`section`] between two headings
//!    are read by the [`reader`] of squares, or by [`place`] if a spreadsheet has padded them.
//!    A line that is too [`wide`] is refused unread.
//! 2. [`names`] gives each grid its pupil's name, and tells an absent pupil from a [`title`].
//! 3. If several puzzles are being marked, [`sort`] decides which of them each grid answers.

mod find;
mod heading;
mod names;
mod place;
mod reader;
mod section;
mod sort;
mod title;
mod wide;

use super::class::{Class, Pupil};
use super::key::AnswerKey;

pub(super) fn read(text: &str, keys: &[AnswerKey]) -> Class {
    let mut class = Class { pupils: Vec::new(), notes: Vec::new() };
    let grids = names::name_grids(find::contents(text, keys), keys, &mut class.notes);
    if keys.len() > 1 {
        sort::add_pupils(grids, keys, &mut class);
    } else {
        for grid in grids {
            class.pupils.push(Pupil { name: grid.caption.name, answers: vec![grid.answer] });
        }
    }
    class
}
