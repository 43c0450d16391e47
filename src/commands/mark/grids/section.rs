//! Reads the grids in the lines between two headings.

use super::heading::Heading;
use super::place::Spreadsheet;
use super::reader::{FoundGrid, count_unreadable, read_in_any_order};
use crate::algebra::AnyGrid;
use crate::commands::mark::class::PupilAnswer;
use crate::commands::mark::key::AnswerKey;
use crate::read::{LineRole, OutlineLine};

const UNCLEAR_PLACE: &str = "it is not clear which cells are the square. Write _ in each blank";
const UNCLEAR_END: &str = "it is not clear where this square ends. Put an empty line after it";

/// The lines between two headings.
pub(super) struct Section<'a> {
    pub lines: &'a [OutlineLine],
    /// The whole text, into which the lines point.
    pub text: &'a str,
    pub keys: &'a [AnswerKey],
}

impl Section<'_> {
    fn line_texts(&self) -> Vec<&str> {
        self.lines.iter().map(|line| &self.text[line.bytes.clone()]).collect()
    }

    /// Whether the section has no number or blank, but at most drawn lines and column headings.
    pub fn is_empty(&self) -> bool {
        let is_cell = |c: char| c.is_numeric() || matches!(c, '_' | '?');
        self.lines.iter().all(|line| {
            line.role == LineRole::Empty || !self.text[line.bytes.clone()].contains(is_cell)
        })
    }

    /// Whether an empty section is a grid that a pupil left blank, such as three lines of `,,`
    /// between two names, and not only space under a title.
    pub fn is_blank_grid(&self, above: &Heading, below: Option<&Heading>) -> bool {
        let rows = self.line_texts().iter().filter(|line| line.contains([',', ';', '\t'])).count();
        let is_name = |heading: &Heading| heading.caption.name.is_some();
        let is_between_names = is_name(above) && below.is_none_or(is_name);
        rows >= self.keys[0].order && (above.caption.puzzle.is_some() || is_between_names)
    }

    /// Finds the grids among the empty cells of a spreadsheet. Returns `None` if the lines do not
    /// come from a spreadsheet, or do not divide into grids.
    pub fn place_by_clues(&self) -> Option<Vec<FoundGrid>> {
        let mut grids = Vec::new();
        for placed in Spreadsheet::of(&self.line_texts())?.grids(self.keys)? {
            let line = self.lines[placed.row].number;
            let answer = match placed.grid {
                Some(grid) => PupilAnswer::readable(line, grid),
                None => PupilAnswer::unreadable(line, UNCLEAR_PLACE),
            };
            grids.push(answer.into());
        }
        Some(grids)
    }

    /// Reads the section with the reader of squares. The reader expects one size, so if it fails
    /// and the puzzles differ in size, each paragraph is read by itself.
    pub fn read(&self) -> Vec<FoundGrid> {
        let together = self.read_lines(self.lines);
        let have_one_size = self.keys.iter().all(|key| key.order == self.keys[0].order);
        if have_one_size || count_unreadable(&together) == 0 {
            return together;
        }
        let paragraphs = self.lines.split(|line| line.role == LineRole::Empty);
        paragraphs.flat_map(|lines| self.read_lines(lines)).collect()
    }

    fn read_lines(&self, lines: &[OutlineLine]) -> Vec<FoundGrid> {
        let (Some(first), Some(last)) = (lines.first(), lines.last()) else { return Vec::new() };
        let text = &self.text[first.bytes.start..last.bytes.end];
        let mut grids = read_in_any_order(text, first.number, self.keys);
        // An unreadable answer starts at its first row, and not at the empty lines above it.
        let first_row = lines.iter().find(|line| line.role != LineRole::Empty).unwrap_or(first);
        for unreadable in grids.iter_mut().filter(|found| found.answer.grid().is_none()) {
            unreadable.answer.line = unreadable.answer.line.max(first_row.number);
        }
        self.refuse_borrowed_rows(&mut grids);
        grids
    }

    /// Refuses the grids that may have taken a row from the grid below.
    ///
    /// The reader tells touching grids apart by counting rows, so if one of them lacks a row, it is
    /// always the last that seems short. The grids before the last are therefore trusted only as
    /// long as each ends in a row of its own puzzle.
    fn refuse_borrowed_rows(&self, grids: &mut [FoundGrid]) {
        for touching in grids.chunk_by_mut(|above, below| touches(&above.answer, &below.answer)) {
            let [earlier @ .., last] = touching else { continue };
            if last.answer.grid().is_some() {
                continue;
            }
            let trusted = earlier.iter().take_while(|found| self.is_whole(&found.answer)).count();
            for found in &mut earlier[trusted..] {
                found.answer = PupilAnswer::unreadable(found.answer.line, UNCLEAR_END);
            }
        }
    }

    /// Whether an answer looks like an attempt at one of the puzzles, down to its last row.
    fn is_whole(&self, answer: &PupilAnswer) -> bool {
        let Some(grid) = answer.grid() else { return false };
        self.keys.iter().any(|key| key.resembles(grid) && could_own_last_row(grid, key))
    }
}

/// Whether one answer starts on the line after the last row of another.
fn touches(above: &PupilAnswer, below: &PupilAnswer) -> bool {
    above.grid().is_some_and(|grid| above.line + grid.order() == below.line)
}

/// Whether the last row of a grid has a blank or a correct number.
fn could_own_last_row(grid: &AnyGrid, key: &AnswerKey) -> bool {
    let mut last_row = grid.cells().iter().zip(&key.solution).rev().take(key.order);
    last_row.any(|(cell, correct)| cell.is_none_or(|value| value == *correct))
}
