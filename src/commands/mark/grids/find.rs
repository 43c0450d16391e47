//! Finds the grids of a text. The text is cut at its headings first, so that no grid can take
//! cells from another pupil's.

use super::fit::Key;
use super::heading::Heading;
use super::place::Sheet;
use crate::algebra::AnyGrid;
use crate::commands::mark::class::{PupilAnswer, PupilWork};
use crate::read::{self, LineRole, OutlineLine};

const UNCLEAR_PLACE: &str = "it is not clear which cells are the square. Write _ in each blank";

const UNCLEAR_END: &str = "it is not clear where this square ends. Put an empty line after it";

pub(super) struct FoundGrid {
    pub answer: PupilAnswer,
    /// The name that the reader found, such as the label in `Ada: 4 9 2 3 5 7 8 1 6`.
    pub label: Option<String>,
    pub notes: Vec<String>,
}

impl FoundGrid {
    fn new(line: usize, work: PupilWork) -> Self {
        Self { answer: PupilAnswer { line, work }, label: None, notes: Vec::new() }
    }

    pub fn grid(&self) -> Option<&AnyGrid> {
        if let PupilWork::Grid(grid) = &self.answer.work { Some(grid) } else { None }
    }
}

/// The grids and the headings of a text, each in the order of their lines.
pub(super) struct Contents {
    pub grids: Vec<FoundGrid>,
    pub headings: Vec<Heading>,
}

pub(super) fn contents(text: &str, keys: &[Key]) -> Contents {
    let lines = read::outline(text).unwrap_or_default();
    let mut headings: Vec<Heading> = Vec::new();
    let mut grids = Vec::new();
    let mut has_refusal = false;
    let mut start = 0;
    for end in 0..=lines.len() {
        let heading = if end < lines.len() { heading_at(&lines, end, text) } else { None };
        if heading.is_none() && end < lines.len() {
            continue;
        }
        let section = Section { lines: &lines[start..end], text, keys };
        if !section.is_empty() {
            grids.extend(section.placed().unwrap_or_else(|| {
                let found = section.read();
                has_refusal |= refusals(&found) > 0;
                found
            }));
        } else if let Some(above) = headings.last()
            && section.is_blank_grid(above, heading.as_ref())
        {
            grids.push(FoundGrid::new(
                above.line + 1,
                PupilWork::Grid(AnyGrid::empty(keys[0].order())),
            ));
        }
        headings.extend(heading);
        start = end + 1;
    }
    // Some programs print words between the rows of one square, so the cuts may have spoiled it.
    if has_refusal || grids.is_empty() {
        let uncut = read_in_any_order(text, 1, keys);
        if grids.is_empty()
            || refusals(&uncut) == 0 && uncut.len() >= grids.len() - refusals(&grids)
        {
            grids = uncut;
        }
    }
    Contents { grids, headings }
}

/// Returns the heading on a line. A line inside a list of labelled squares is left to the reader.
fn heading_at(lines: &[OutlineLine], index: usize, text: &str) -> Option<Heading> {
    let mut heading = Heading::of(&lines[index], text)?;
    let above = lines[..index].last().filter(|line| Heading::of(line, text).is_none());
    let above = above.map(|line| &line.role);
    if above == Some(&LineRole::LabelledSquare) && heading.puzzle.is_none() {
        return None;
    }
    heading.is_above_gap = is_gap(lines.get(index + 1), text);
    heading.is_remark =
        above == Some(&LineRole::Work) && heading.is_above_gap && !heading.is_stated_name;
    Some(heading)
}

/// Whether this is the end of the text, or a line that does not even have empty cells.
fn is_gap(line: Option<&OutlineLine>, text: &str) -> bool {
    line.is_none_or(|line| text[line.bytes.clone()].trim_matches([' ', '\r', '\n']).is_empty())
}

/// The lines between two headings.
struct Section<'a> {
    lines: &'a [OutlineLine],
    text: &'a str,
    keys: &'a [Key],
}

impl Section<'_> {
    fn written(&self) -> Vec<&str> {
        self.lines.iter().map(|line| &self.text[line.bytes.clone()]).collect()
    }

    /// Whether there is no number or blank here, but at most drawn lines and column headings.
    fn is_empty(&self) -> bool {
        let is_cell = |c: char| c.is_numeric() || "_?".contains(c);
        self.lines.iter().all(|line| {
            line.role == LineRole::Empty || !self.text[line.bytes.clone()].contains(is_cell)
        })
    }

    /// Whether an empty section has the rows of a grid, and is not only space under a title.
    fn is_blank_grid(&self, above: &Heading, below: Option<&Heading>) -> bool {
        let rows = self.written().iter().filter(|line| line.contains([',', ';', '\t'])).count();
        let is_between_names = above.name.is_some() && below.is_none_or(|next| next.name.is_some());
        rows >= self.keys[0].order() && (above.puzzle.is_some() || is_between_names)
    }

    /// Places the grids by their clues, if the lines come from a spreadsheet.
    fn placed(&self) -> Option<Vec<FoundGrid>> {
        let mut grids = Vec::new();
        for placed in Sheet::of(&self.written())?.grids(self.keys)? {
            let line = self.lines[placed.row].number;
            let work = match placed.grid {
                Some(grid) => PupilWork::Grid(grid),
                None => PupilWork::Unreadable(format!("line {line}: {UNCLEAR_PLACE}")),
            };
            grids.push(FoundGrid::new(line, work));
        }
        Some(grids)
    }

    /// Reads the section with the reader. Grids of different sizes are read one at a time.
    fn read(&self) -> Vec<FoundGrid> {
        let together = self.read_lines(self.lines);
        if refusals(&together) == 0
            || self.keys.iter().all(|key| key.order() == self.keys[0].order())
        {
            return together;
        }
        let paragraphs = self.lines.split(|line| line.role == LineRole::Empty);
        paragraphs.flat_map(|lines| self.read_lines(lines)).collect()
    }

    fn read_lines(&self, lines: &[OutlineLine]) -> Vec<FoundGrid> {
        let (Some(first), Some(last)) = (lines.first(), lines.last()) else { return Vec::new() };
        let mut found = read_in_any_order(
            &self.text[first.bytes.start..last.bytes.end],
            first.number,
            self.keys,
        );
        // A refused answer starts at its first row, and not at the empty lines above it.
        let first_row = lines.iter().find(|line| line.role != LineRole::Empty).unwrap_or(first);
        for refused in found.iter_mut().filter(|found| found.grid().is_none()) {
            refused.answer.line = refused.answer.line.max(first_row.number);
        }
        self.refuse_borrowed_rows(&mut found);
        found
    }

    /// Grids that touch are told apart by counting rows. If the last of them is short, the missing
    /// row may be an earlier grid's, so they are refused from the first whose last row is foreign.
    fn refuse_borrowed_rows(&self, found: &mut [FoundGrid]) {
        let touch = |above: &FoundGrid, below: &FoundGrid| {
            above.grid().is_some_and(|grid| above.answer.line + grid.order() == below.answer.line)
        };
        for run in found.chunk_by_mut(touch) {
            let [earlier @ .., last] = run else { continue };
            if last.grid().is_some() {
                continue;
            }
            let is_sound = |found: &&mut FoundGrid| {
                found.grid().is_some_and(|grid| self.keys.iter().any(|key| key.owns_last_row(grid)))
            };
            for doubtful in earlier.iter_mut().skip_while(is_sound) {
                let line = doubtful.answer.line;
                doubtful.answer.work = PupilWork::Unreadable(format!("line {line}: {UNCLEAR_END}"));
            }
        }
    }
}

fn refusals(grids: &[FoundGrid]) -> usize {
    grids.iter().filter(|found| found.grid().is_none()).count()
}

/// Reads a text for each size of puzzle, and returns the reading with the fewest refusals. In a
/// tie the larger size wins, because a small grid with totals is rarer than a large grid.
fn read_in_any_order(text: &str, first_line: usize, keys: &[Key]) -> Vec<FoundGrid> {
    let mut orders: Vec<usize> = keys.iter().map(Key::order).collect();
    orders.sort_unstable();
    orders.dedup();
    let readings = orders.into_iter().rev().map(|order| read_grids(text, first_line, order));
    readings.min_by_key(|grids| refusals(grids)).unwrap_or_default()
}

fn read_grids(text: &str, first_line: usize, order: usize) -> Vec<FoundGrid> {
    let mut grids = Vec::new();
    for found in read::pupil_answers(text, first_line, order) {
        let mut notes = Vec::new();
        let work = match found.reading {
            Ok(mut reading) => {
                reading.notes.sort_by_key(|note| note.line);
                notes.extend(reading.notes.iter().map(ToString::to_string));
                PupilWork::Grid(AnyGrid::new(reading.cells.into_vec()))
            }
            Err(error) => PupilWork::Unreadable(error.to_string()),
        };
        grids.push(FoundGrid { label: found.name, notes, ..FoundGrid::new(found.line, work) });
    }
    grids
}
