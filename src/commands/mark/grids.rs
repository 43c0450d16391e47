//! Reads a class whose answers are written as grids.

use super::class::{Class, Pupil, PupilAnswer, PupilWork};
use crate::algebra::AnyGrid;
use crate::read;
use crate::task::Task;

pub(super) fn read(text: &str, tasks: &[Task]) -> Class {
    let mut class = Class { pupils: Vec::new(), notes: Vec::new() };
    for found in read::pupil_answers(text, tasks[0].order()) {
        let work = match found.reading {
            Ok(reading) => {
                class.notes.extend(reading.notes.iter().map(ToString::to_string));
                PupilWork::Grid(AnyGrid::new(reading.cells.into_vec()))
            }
            Err(error) => PupilWork::Unreadable(error.to_string()),
        };
        let answers = vec![PupilAnswer { line: found.line, work }];
        class.pupils.push(Pupil { name: found.name, answers });
    }
    class
}
