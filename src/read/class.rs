//! A table with one answer a row, such as a form's export: which rows are pupils, and which n² of
//! the columns are the square.

use std::collections::HashMap;
use std::ops::Range;

use super::doubt::is_date;
use super::lex::Lexed;
use super::line::{self, Line, LineKind};
use super::token::{Kind, Separator};
use super::typed::number;
use crate::square::Number;

pub(super) struct Class {
    pub answers: Vec<Answer>,
    /// Lines among the answers that are none, but may name a pupil.
    pub passed_over: Vec<Line>,
}

/// The bytes of a pupil's row.
pub(super) struct Answer {
    pub label: Range<usize>,
    pub square: Range<usize>,
}

/// A line, parted by one separator.
struct Record<'a> {
    bytes: Range<usize>,
    cells: Vec<Field<'a>>,
    separator: Separator,
}

struct Field<'a> {
    bytes: Range<usize>,
    /// Without spaces and quotes around it.
    text: &'a str,
}

const SEPARATORS: [Separator; 4] =
    [Separator::Tab, Separator::Semicolon, Separator::Bar, Separator::Comma];

/// `None` unless every line with numbers in it is a row of such a table, or a title.
pub(super) fn read(text: &str, clues: &[Option<Number>]) -> Option<Class> {
    let count = clues.len();
    let mut headings: Vec<Record> = Vec::new();
    let mut pupils: Vec<Record> = Vec::new();
    let mut passed_over = Vec::new();
    for line in line::lines(text, 0..text.len()) {
        if line.kind == LineKind::Rule || is_padding(&text[line.bytes.clone()]) {
            continue;
        }
        let is_first = line.bytes.start == 0;
        // Rows without labels have their names on lines of their own.
        let labelled = pupils.last().or(headings.last()).filter(|row| row.cells.len() != count);
        match Record::of(&line, text, &SEPARATORS, count) {
            Some(row) if headings.iter().take(2).any(|heading| heading.is_same_as(&row)) => {}
            Some(row) if pupils.is_empty() && row.is_heading(count) => {
                // What stands above a heading is a title.
                passed_over.clear();
                headings.push(row);
            }
            Some(row) if row.is_totals() || is_first && row.could_be_a_title() => {
                passed_over.push(line)
            }
            Some(row) if !row.is_list() => pupils.push(row),
            _ if line.needs_account => return None,
            _ => {
                let Some(above) = labelled else { continue };
                match Record::of(&line, text, &[above.separator], 2) {
                    // `Bo,absent`, without the commas that a spreadsheet would add.
                    Some(row) if above.bytes.end == line.bytes.start => pupils.push(row),
                    _ => passed_over.push(line),
                }
            }
        }
    }
    if !pupils.iter().any(|row| row.cells.len() >= count) {
        return None;
    }
    let named_columns = headings.last().map(Record::width_without_padding);
    let first_columns = first_columns(&pupils, clues, named_columns);
    let answers = pupils.iter().map(|row| row.answer(first_columns[&row.cells.len()], count));
    Some(Class { answers: answers.collect(), passed_over })
}

/// Where the square starts in the rows of each width. That is where the most rows have all the clues,
/// which passes over a column of marks or remarks. In a tie it is the last n² cells.
fn first_columns(
    pupils: &[Record],
    clues: &[Option<Number>],
    named_columns: Option<usize>,
) -> HashMap<usize, usize> {
    let mut rows_with_clues: HashMap<usize, Vec<usize>> = HashMap::new();
    for row in pupils {
        let width = row.cells.len();
        let tally = rows_with_clues.entry(width).or_insert_with(|| vec![0; width]);
        for (first, square) in row.cells.windows(clues.len()).enumerate() {
            tally[first] += usize::from(has_clues(square, clues));
        }
    }
    let mut first_columns = HashMap::new();
    for (width, tally) in rows_with_clues {
        // Under a heading, empty columns at the end are only padding.
        let end = named_columns.filter(|end| (clues.len()..=width).contains(end)).unwrap_or(width);
        // A row too short for a square is a name, and what stands for its answer.
        let last = end.checked_sub(clues.len()).unwrap_or(1);
        let best = (0..width).max_by_key(|&first| (tally[first], first == last));
        first_columns.insert(width, best.unwrap_or(last));
    }
    first_columns
}

fn has_clues(square: &[Field], clues: &[Option<Number>]) -> bool {
    square.iter().zip(clues).all(|(cell, clue)| clue.is_none() || cell.value() == *clue)
}

fn is_padding(text: &str) -> bool {
    text.trim_matches(|c: char| c.is_whitespace() || ",;|".contains(c)).is_empty()
}

impl<'a> Record<'a> {
    /// Parted by the first of the `separators` that gives at least so many cells.
    fn of(line: &Line, text: &'a str, separators: &[Separator], least: usize) -> Option<Self> {
        let mut written = text[line.bytes.clone()].trim_end_matches(['\n', '\r']);
        let mut offset = line.bytes.start;
        if let Some(inside) =
            written.trim().strip_prefix('|').and_then(|rest| rest.strip_suffix('|'))
        {
            offset += written.find('|')? + 1;
            written = inside;
        }
        let tokens = Lexed::of(written).ok()?.tokens;
        for &separator in separators {
            let marks = tokens.iter().filter(|token| token.kind == Kind::Separator(separator));
            let ends = marks.map(|mark| mark.at as usize).chain([written.len()]);
            let mut cells = Vec::new();
            let mut start = 0;
            for end in ends {
                let text = written.get(start..end)?.trim().trim_matches('"');
                cells.push(Field { bytes: offset + start..offset + end, text });
                start = end + 1;
            }
            if cells.len() >= least {
                return Some(Self { bytes: line.bytes.clone(), cells, separator });
            }
        }
        None
    }

    fn answer(&self, first: usize, count: usize) -> Answer {
        let last = (first + count).min(self.cells.len()) - 1;
        let square = self.cells[first].bytes.start..self.cells[last].bytes.end;
        Answer { label: self.bytes.start..square.start, square }
    }

    fn is_heading(&self, count: usize) -> bool {
        let is_labelled = self.cells.len() > count;
        self.cells.windows(count).any(|cells| names_cells(cells) || is_labelled && counts(cells))
    }

    /// `Class 4B,,,,,,,,,`.
    fn could_be_a_title(&self) -> bool {
        self.cells[0].is_word() && self.width_without_padding() == 1
    }

    fn is_totals(&self) -> bool {
        line::names_a_total(self.cells[0].text)
    }

    /// `[[4,9,2],…]`, whose commas part no columns. A remark such as `good (late)` closes its own.
    fn is_list(&self) -> bool {
        let count = |cell: &Field, marks: [char; 3]| cell.text.matches(marks).count();
        self.cells.iter().any(|cell| count(cell, ['[', '{', '(']) > count(cell, [']', '}', ')']))
    }

    fn is_same_as(&self, other: &Self) -> bool {
        self.cells.iter().map(|cell| cell.text).eq(other.cells.iter().map(|cell| cell.text))
    }

    fn width_without_padding(&self) -> usize {
        self.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
    }
}

/// `A1,A2,A3,…`, or merged cells such as `Row 1,,,Row 2,,,Row 3,,`.
fn names_cells(cells: &[Field]) -> bool {
    if cells.iter().any(|cell| cell.value().is_some()) {
        return false;
    }
    let worded: Vec<usize> = (0..cells.len()).filter(|&at| cells[at].is_word()).collect();
    let starts_of_rows = (0..cells.len()).step_by(cells.len().isqrt());
    2 * worded.len() > cells.len() || starts_of_rows.eq(worded)
}

/// `1,2,3,…`.
fn counts(cells: &[Field]) -> bool {
    cells.iter().enumerate().all(|(index, cell)| cell.value() == Some((index + 1).into()))
}

impl Field<'_> {
    fn value(&self) -> Option<Number> {
        number(self.text).ok()
    }

    fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    fn is_word(&self) -> bool {
        self.text.contains(char::is_alphabetic) && !is_date(self.text)
    }
}
