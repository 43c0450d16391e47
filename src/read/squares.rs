//! Collects the squares of a text's blocks, with their names and the words around them.

use std::collections::HashSet;

use super::blocks::{Block, Blocks, blame};
use super::cells::{SquareReading, read_cells};
use super::clean::COMMENT_MARKS;
use super::error::{ReadError, ReadErrorKind};
use super::field::{FieldCounts, FieldKind, is_date_or_time};
use super::lines::{LineKind, TextLine, lone_number, looks_like_lost_row};
use super::options::ReadOptions;
use super::shape::{Shaped, squares_in};
use crate::text::is_question_label;

/// One of the squares of a text, or the reason why that part of the text is not a square.
pub(crate) struct FoundSquare {
    /// The line on which the square starts, counted from 1.
    pub line: usize,
    /// Whose square it is: the last text cell before it on its line, or else the title above it.
    pub name: Option<String>,
    pub reading: Result<SquareReading, ReadError>,
}

/// Words of a text that are not part of a square: a title, a note, or a label before or after a
/// row.
#[derive(Clone, Debug)]
pub(crate) struct SideText {
    pub line: usize,
    pub text: String,
    /// Whether the remark has so many figures that it may have been meant as a row.
    pub may_be_row: bool,
}

/// All that was found in a text. There is always at least one square, or the reason for none.
pub(crate) struct Contents {
    pub squares: Vec<FoundSquare>,
    pub remarks: Vec<SideText>,
}

impl Contents {
    /// A line that an error blames has not been passed over.
    fn without_notes_on_errors(mut self) -> Self {
        let errors = self.squares.iter().filter_map(|found| found.reading.as_ref().err());
        let blamed: HashSet<usize> = errors.filter_map(ReadError::line).collect();
        for remark in &mut self.remarks {
            remark.may_be_row &= !blamed.contains(&remark.line);
        }
        self
    }
}

impl From<ReadError> for Contents {
    fn from(error: ReadError) -> Self {
        let found =
            FoundSquare { line: error.line().unwrap_or(1), name: None, reading: Err(error) };
        Self { squares: vec![found], remarks: Vec::new() }
    }
}

/// A number that stands above a square, with the index of that square.
struct StatedNumber {
    line: usize,
    value: i32,
    square: usize,
}

pub(super) fn collect(Blocks { blocks, below }: Blocks, options: ReadOptions) -> Contents {
    if blocks.is_empty() {
        let contents = Contents { remarks: remarks_in(&below).collect(), ..no_rows(&below).into() };
        return contents.without_notes_on_errors();
    }
    let is_only_block = blocks.len() == 1;
    let mut contents = Contents { squares: Vec::new(), remarks: Vec::new() };
    let mut stated = Vec::new();
    for (index, block) in blocks.into_iter().enumerate() {
        for line in block.above.iter().filter(|line| line.kind == LineKind::Size) {
            let value = lone_number(line, options.blanks).unwrap_or_default();
            stated.push(StatedNumber { line: line.number, value, square: contents.squares.len() });
        }
        contents.remarks.extend(remarks_in(&block.above).chain(remarks_in(&block.rows)));
        let smallest = if is_only_block { smallest_order(&block, &below) } else { 3 };
        let mut title = title_above(&block, index == 0);
        for Shaped { line, label, table } in squares_in(block, options) {
            let reading = table.and_then(|table| match options.size {
                _ if table.order < smallest => {
                    Err(ReadErrorKind::NotSquareCount(table.order.pow(2)).on_line(line))
                }
                Some(size) if size != table.order => {
                    Err(ReadErrorKind::WrongSize { size, found: table.order }.on_line(line))
                }
                _ => read_cells(&table, options),
            });
            let name = tidy_name(label).or(title.take());
            contents.squares.push(FoundSquare { line, name, reading });
        }
    }
    contents.remarks.extend(remarks_in(&below));
    check_stated_numbers(&stated, &mut contents.squares);
    contents.without_notes_on_errors()
}

pub(super) fn remarks_in<'a>(lines: &'a [TextLine]) -> impl Iterator<Item = SideText> + 'a {
    lines.iter().flat_map(|line| {
        let text = if line.is_remark() { line.text } else { "" };
        let parts = [line.label, text, line.tail].into_iter().filter(|part| !part.is_empty());
        parts.map(|part| SideText {
            line: line.number,
            text: part.trim().replace(char::is_control, " "),
            may_be_row: looks_like_lost_row(line),
        })
    })
}

/// Says how small the only square of a text may be. One number, or four on a line, are a square
/// only if nothing else is written, because they could be left over from a larger one.
fn smallest_order(block: &Block, below: &[TextLine]) -> usize {
    let is_written = |line: &TextLine| line.is_remark() || line.fields.contains(&"-");
    let stands_alone = !block.above.iter().chain(below).any(is_written);
    match block.rows.len() {
        _ if stands_alone => 1,
        2 => 2,
        _ => 3,
    }
}

/// Explains why a text without any row has none.
fn no_rows(lines: &[TextLine]) -> ReadError {
    let height = lines.iter().filter(|line| line.is_remark()).count();
    let has_typo = |line: &&TextLine| {
        let is_typo = |field: &&str| FieldKind::of(field) == FieldKind::Formula;
        let is_nearly_row =
            line.fields.len() == height.max(3) && FieldCounts::of_fields(&line.fields).plain > 0;
        line.kind == LineKind::Text && (is_nearly_row || line.fields.iter().any(is_typo))
    };
    if let Some(line) = lines.iter().find(|line| line.text.contains('\0')) {
        return ReadErrorKind::of_word(line.text.trim()).on_line(line.number);
    }
    for line in lines.iter().filter(|line| line.kind == LineKind::Comment) {
        if let Some(mark) = COMMENT_MARKS.into_iter().find(|mark| line.text.starts_with(mark))
            && FieldCounts::of_text(&line.text[mark.len()..]).plain >= 3
        {
            return ReadErrorKind::OnlyComments(mark).on_line(line.number);
        }
    }
    if let Some(line) = lines.iter().find(has_typo) {
        return blame(line);
    }
    let has_figures = lines.iter().any(|line| line.text.contains(char::is_numeric));
    if has_figures { ReadErrorKind::OnlyText.into() } else { ReadErrorKind::NoNumbers.into() }
}

/// Checks each number that stands above a square. It must give the square's order or its place in
/// the text, unless it is the first and counts the squares.
fn check_stated_numbers(stated: &[StatedNumber], squares: &mut Vec<FoundSquare>) {
    let count = squares.len();
    let mut wrong_count = None;
    for (index, &StatedNumber { line, value, square }) in stated.iter().enumerate() {
        let Ok(reading) = &squares[square].reading else { continue };
        let order = reading.cells.order();
        let is = |number: usize| usize::try_from(value) == Ok(number);
        let is_above_order = stated.get(index + 1).is_some_and(|next| next.square == square);
        let may_count = index == 0 && square == 0;
        if may_count && is(count) || !is_above_order && (is(order) || is(square + 1)) {
            continue;
        }
        if may_count && (is_above_order || count > 1 && stated.len() == 1) {
            let cause = ReadErrorKind::WrongCount { stated: value, found: count };
            wrong_count = Some(FoundSquare { line, name: None, reading: Err(cause.on_line(line)) });
        } else {
            let cause = ReadErrorKind::WrongOrder { stated: value, found: order };
            squares[square].reading = Err(cause.on_line(line));
        }
    }
    squares.splice(0..0, wrong_count);
}

/// Returns the nearest title above a block. Text that touches the block before, and has an empty
/// line under it, is a remark on that block instead.
fn title_above(block: &Block, is_first: bool) -> Option<String> {
    let (index, name) = title_in(&block.above)?;
    let has_gap_below = block.above.get(index + 1).is_some_and(|line| line.kind == LineKind::Empty);
    if index == 0 && has_gap_below && !is_first { None } else { Some(name) }
}

/// Returns the last title among these lines, with its index.
pub(super) fn title_in(lines: &[TextLine]) -> Option<(usize, String)> {
    let is_title = |line: &TextLine| {
        matches!(line.kind, LineKind::Text | LineKind::Comment) && !heads_columns(line)
    };
    let mut titles = lines.iter().enumerate().rev().filter(|(_, line)| is_title(line));
    titles.find_map(|(index, line)| Some((index, tidy_name(line.text)?)))
}

/// Whether a line of text has a heading for each of three or more columns, as `V1,V2,V3` has.
fn heads_columns(line: &TextLine) -> bool {
    let is_numbered = |field: &&str| field.ends_with(|c: char| c.is_numeric() || c == ']');
    let written = line.fields.iter().filter(|field| !field.is_empty());
    written.count() >= 3 && (line.separator != ' ' || line.fields.iter().all(is_numbered))
}

/// Removes the marks around a title and a `Name:` before it, so `## Name: Ada,,` gives `Ada`.
pub(super) fn without_marks(title: &str) -> String {
    let is_around_name = |c: char| c.is_whitespace() || c.is_control() || ",;:=|#*%\"".contains(c);
    let mut name = title.trim_matches(is_around_name);
    if let Some((field, value)) = name.split_once([':', ',', ';', '\t'])
        && field.trim_end_matches('"').eq_ignore_ascii_case("name")
    {
        name = value.trim_matches(is_around_name);
    }
    name.replace("\"\"", "\"")
}

/// Returns the name in a title or a label. A date and a question's label such as `b)` have none.
fn tidy_name(text: &str) -> Option<String> {
    let name = without_marks(text);
    let is_name = name.contains(char::is_alphabetic) && !is_question_label(&name);
    if is_name && !is_date_or_time(&name) { Some(name) } else { None }
}
