//! Reads a class's table, which has one pupil's answer in each row, as a form exports it. It finds
//! which rows are pupils, and which n² of the columns hold the square.

use std::collections::HashMap;
use std::ops::Range;

use super::decide::{self, MAX_LINES, SquareResult, passed_over_note, square_result};
use crate::read::error::count_line_breaks;
use crate::read::lines::classify::classify_lines;
use crate::read::lines::features::names_a_total;
use crate::read::lines::text_line::{TextLine, TextLineKind, is_row};
use crate::read::note::OffsetNote;
use crate::read::one::rank::best_reading;
use crate::read::tokens::lex::LexedText;
use crate::read::tokens::number::{self, is_date};
use crate::read::tokens::token::{Separator, TokenKind};
use crate::read::wanted::ReadOptions;
use crate::square::Number;

struct ClassTable {
    answers: Vec<PupilRow>,
    /// The lines among the answers that are not answers themselves, but may name a pupil.
    passed_over: Vec<TextLine>,
}

/// The bytes of a pupil's row: those before the square, and those of the square.
struct PupilRow {
    label: Range<usize>,
    square: Range<usize>,
}

/// A line that has been divided into cells at one kind of separator.
struct DelimitedLine<'a> {
    text: &'a str,
    bytes: Range<usize>,
    /// Where each cell starts in the text, and where one more would.
    starts: Vec<u32>,
    separator: Separator,
}

/// The number of columns in a spreadsheet. A line with more cells is not a row of a table.
const MAX_COLUMNS: usize = 16_384;
const SEPARATORS: [Separator; 4] =
    [Separator::Tab, Separator::Semicolon, Separator::Bar, Separator::Comma];

/// Reads the rows of a class's table. Any other text is read as ordinary squares.
pub fn answers<'a>(
    text: &'a str,
    clues: &[Option<Number>],
) -> Box<dyn ExactSizeIterator<Item = SquareResult> + 'a> {
    let wanted = ReadOptions::answer(clues.len().isqrt());
    let class = if count_line_breaks(text) <= MAX_LINES { read(text, clues) } else { None };
    let Some(class) = class else {
        return decide::squares(text, wanted);
    };
    let mut notes: Vec<OffsetNote> = class.passed_over.iter().map(passed_over_note).collect();
    Box::new(class.answers.into_iter().map(move |PupilRow { label, square }| {
        let mut result = square_result(square.start, best_reading(text, square, wanted), is_row);
        result.label = label;
        result.take_notes(&mut notes);
        result
    }))
}

/// Reads a class's table, or returns `None` if some line with numbers is neither a row nor a title.
fn read(text: &str, clues: &[Option<Number>]) -> Option<ClassTable> {
    let count = clues.len();
    let mut headings: Vec<DelimitedLine> = Vec::new();
    let mut pupils: Vec<DelimitedLine> = Vec::new();
    let mut passed_over = Vec::new();
    for line in classify_lines(text, 0..text.len()) {
        if line.kind == TextLineKind::Rule || is_padding(&text[line.bytes.clone()]) {
            continue;
        }
        let is_first = line.bytes.start == 0;
        // Rows without labels have their names on lines of their own.
        let labelled = pupils.last().or(headings.last()).filter(|row| row.width() != count);
        match DelimitedLine::of(&line, text, &SEPARATORS, count) {
            Some(row) if headings.iter().take(2).any(|heading| heading.cells() == row.cells()) => {}
            Some(row) if pupils.is_empty() && row.is_heading(count) => {
                // What stands above a heading is a title.
                passed_over.clear();
                headings.push(row);
            }
            Some(row) if row.is_totals() || is_first && row.could_be_a_title() => {
                passed_over.push(line)
            }
            Some(row) if !row.is_list() => pupils.push(row),
            _ if line.must_be_reported => return None,
            _ => {
                let Some(above) = labelled else { continue };
                match DelimitedLine::of(&line, text, &[above.separator], 2) {
                    // `Bo,absent`, without the commas that a spreadsheet would add.
                    Some(row) if above.bytes.end == line.bytes.start => pupils.push(row),
                    _ => passed_over.push(line),
                }
            }
        }
    }
    if !pupils.iter().any(|row| row.width() >= count) {
        return None;
    }
    let named_columns = headings.last().map(DelimitedLine::width_without_padding);
    let first_columns = first_columns(&pupils, clues, named_columns);
    let answers = pupils.iter().map(|row| row.answer(first_columns[&row.width()], count));
    Some(ClassTable { answers: answers.collect(), passed_over })
}

/// Where the square starts in the rows of each width. That is where the most rows have all the clues,
/// which passes over a column of marks or remarks. In a tie it is the last n² cells.
fn first_columns(
    pupils: &[DelimitedLine],
    clues: &[Option<Number>],
    named_columns: Option<usize>,
) -> HashMap<usize, usize> {
    let mut rows_with_clues: HashMap<usize, Vec<usize>> = HashMap::new();
    for row in pupils {
        let width = row.width();
        let tally = rows_with_clues.entry(width).or_insert_with(|| vec![0; width]);
        for (first, square) in row.cells().windows(clues.len()).enumerate() {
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

fn has_clues(square: &[&str], clues: &[Option<Number>]) -> bool {
    square.iter().zip(clues).all(|(cell, clue)| clue.is_none() || value(cell) == *clue)
}

fn is_padding(text: &str) -> bool {
    text.trim_matches(|c: char| c.is_whitespace() || ",;|".contains(c)).is_empty()
}

impl<'a> DelimitedLine<'a> {
    /// Divides a line at the first of the `separators` that gives at least `min` cells.
    fn of(line: &TextLine, text: &'a str, separators: &[Separator], min: usize) -> Option<Self> {
        let mut written = text[line.bytes.clone()].trim_end_matches(['\n', '\r']);
        let mut offset = line.bytes.start as u32;
        if let Some(inside) =
            written.trim().strip_prefix('|').and_then(|rest| rest.strip_suffix('|'))
        {
            offset += written.find('|')? as u32 + 1;
            written = inside;
        }
        let tokens = LexedText::of(written).ok()?.tokens;
        for &separator in separators {
            let marks = tokens.iter().filter(|token| token.kind == TokenKind::Separator(separator));
            let mut starts = vec![offset];
            starts.extend(marks.map(|mark| offset + mark.at + 1));
            // A separator of several bytes, such as a box's edge, parts no columns.
            let are_sound = starts.iter().all(|&start| text.is_char_boundary(start as usize));
            if are_sound && (min..=MAX_COLUMNS).contains(&starts.len()) {
                starts.push(offset + written.len() as u32 + 1);
                starts.shrink_to_fit();
                return Some(Self { text, bytes: line.bytes.clone(), starts, separator });
            }
        }
        None
    }

    fn width(&self) -> usize {
        self.starts.len() - 1
    }

    fn bytes_of(&self, columns: Range<usize>) -> Range<usize> {
        self.starts[columns.start] as usize..self.starts[columns.end] as usize - 1
    }

    /// Returns the cells without the spaces and quotes around them.
    fn cells(&self) -> Vec<&'a str> {
        let written = |column: usize| &self.text[self.bytes_of(column..column + 1)];
        (0..self.width()).map(|column| written(column).trim().trim_matches('"')).collect()
    }

    fn answer(&self, first: usize, count: usize) -> PupilRow {
        let square = self.bytes_of(first..(first + count).min(self.width()));
        PupilRow { label: self.bytes.start..square.start, square }
    }

    fn is_heading(&self, count: usize) -> bool {
        let is_labelled = self.width() > count;
        self.cells().windows(count).any(|cells| names_cells(cells) || is_labelled && counts(cells))
    }

    /// Whether only the first cell is filled in, with a word, as in `Class 4B,,,,,,,,,`.
    fn could_be_a_title(&self) -> bool {
        is_word(self.cells()[0]) && self.width_without_padding() == 1
    }

    fn is_totals(&self) -> bool {
        names_a_total(self.cells()[0])
    }

    /// Whether the commas belong to a list such as `[[4,9,2],…]`, which leaves a cell with an open
    /// bracket.
    fn is_list(&self) -> bool {
        let is_left_open = |cell: &&str| {
            cell.matches(['[', '{', '(']).count() > cell.matches([']', '}', ')']).count()
        };
        self.cells().iter().any(is_left_open)
    }

    fn width_without_padding(&self) -> usize {
        self.cells().iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
    }
}

/// Whether the cells are headings, such as `A1,A2,A3,…` or `Row 1,,,Row 2,,,Row 3,,`.
fn names_cells(cells: &[&str]) -> bool {
    if cells.iter().any(|cell| value(cell).is_some()) {
        return false;
    }
    let worded: Vec<usize> = (0..cells.len()).filter(|&at| is_word(cells[at])).collect();
    let starts_of_rows = (0..cells.len()).step_by(cells.len().isqrt());
    2 * worded.len() > cells.len() || starts_of_rows.eq(worded)
}

/// Whether the cells count 1, 2, 3 and so on.
fn counts(cells: &[&str]) -> bool {
    cells.iter().enumerate().all(|(index, cell)| value(cell) == Some((index + 1).into()))
}

fn value(cell: &str) -> Option<Number> {
    number::parse(cell)?.ok()
}

fn is_word(cell: &str) -> bool {
    cell.contains(char::is_alphabetic) && !is_date(cell)
}
