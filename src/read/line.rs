//! A text as a list of lines, each with only its part in the layout.

use std::ops::Range;

use super::chunk::chunk_at;
use super::dialect::Dialect;
use super::rows::{self, Role};
use super::token::{Kind, Token};
use super::{lex, number, page};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    /// Empty, or a comment.
    Gap,
    /// Only drawn characters.
    Rule,
    Title,
    /// One whole number, or the same one twice as in `3 3`.
    Lone(i32),
    /// This many cells.
    Row(usize),
    /// Several rows.
    Square,
}

#[derive(Clone, Debug)]
pub(super) struct Entry {
    pub shape: Shape,
    pub bytes: Range<usize>,
}

/// The end of a list of lists, or of a web page's table, counts as an empty line.
const ENDS: [&str; 3] = ["]]", "}}", "</table>"];

pub(super) fn entries(text: &str) -> impl Iterator<Item = Entry> {
    let mut start = 0;
    let mut is_after_end = false;
    std::iter::from_fn(move || {
        if std::mem::take(&mut is_after_end) {
            return Some(Entry { shape: Shape::Gap, bytes: start..start });
        }
        let rest = Some(&text[start..]).filter(|rest| !rest.is_empty())?;
        let is_markup = rest.trim_start_matches([' ', '\t']).starts_with("<table");
        let ending = |at: usize| match rest.as_bytes()[at] {
            b'\r' | b'\n' if !is_markup => {
                Some((at + if rest[at..].starts_with("\r\n") { 2 } else { 1 }, false))
            }
            b']' | b'}' | b'<' => ENDS
                .iter()
                .find(|end| rest[at..].starts_with(**end))
                .map(|end| (at + end.len(), true)),
            _ => None,
        };
        let length;
        (length, is_after_end) = (0..rest.len()).find_map(ending).unwrap_or((rest.len(), false));
        start += length;
        Some(Entry { shape: shape(&rest[..length]), bytes: start - length..start })
    })
}

fn lines(line: &str) -> Option<rows::Lines> {
    let mut tokens = lex::split(line, Dialect::LOOSE).ok()?;
    // Brackets part rows, and the commas beside them part nothing.
    tokens
        .iter_mut()
        .filter(|token| matches!(token.kind, Kind::Open(_) | Kind::Close))
        .for_each(|token| token.kind = Kind::Break);
    rows::split(tokens).ok()
}

fn shape(line: &str) -> Shape {
    let Some(lines) = lines(line) else {
        return Shape::Title;
    };
    let is_row = |row: &&rows::Row| {
        let (fields, cells) = (lines.fields(row).len(), page::written_cells(lines.fields(row)));
        let has_words = lines.fields(row).iter().any(|field| field.kind == Kind::Word);
        cells > 0 && (row.role == Role::Bare || cells > 1 && (!has_words || 2 * cells > fields))
    };
    let rows: Vec<&[Token]> = lines
        .rows
        .iter()
        .filter(is_row)
        .map(|row| match row.role {
            Role::Text => lines.fields(row),
            _ => lines.cells(row),
        })
        .collect();
    let has_words = || {
        lines.rows.iter().any(|row| lines.fields(row).iter().any(|field| field.kind == Kind::Word))
    };
    let written = |row: &[Token]| page::written_cells(row);
    match rows[..] {
        [] if !has_words() => Shape::Gap,
        [] if line.contains(char::is_alphanumeric) => Shape::Title,
        [] => Shape::Rule,
        [row] if written(row) <= 2 && lines.rows.len() > 1 && has_words() => Shape::Title,
        [row] => match row.iter().filter_map(Token::number).collect::<Vec<_>>()[..] {
            // `1.` or `2)` numbers an answer. Like an end mark, it says nothing about the order.
            [_] if written(row) == 1 && line.trim_end().ends_with(['.', ')']) => Shape::Lone(0),
            [lone] if written(row) == 1 => Shape::Lone(lone),
            [high, wide] if written(row) == 2 && high == wide && !(1..=2).contains(&high) => {
                Shape::Lone(high)
            }
            _ => Shape::Row(row.iter().filter(|field| field.kind != Kind::Empty).count()),
        },
        _ if rows.iter().filter(|row| row.len() > 1).count() > 2 => Shape::Square,
        _ => Shape::Row(rows.iter().map(|row| written(row)).sum()),
    }
}

/// How many cells the line has if it is one row of a square with blanks, and otherwise 0.
pub(crate) fn cells_in_row(line: &str) -> usize {
    let row = lines(line).filter(|lines| lines.rows.len() == 1);
    let is_cell =
        |field: &Token| field.is_cell() || chunk_at(line, field.at as usize).chars().count() == 1;
    row.map_or(0, |lines| {
        Some(lines.fields(&lines.rows[0]))
            .filter(|fields| fields.iter().all(is_cell))
            .map_or(0, <[Token]>::len)
    })
}

/// The cells of a line, as far as they are whole numbers.
pub(super) fn wholes(line: &str) -> Vec<i32> {
    let numbers = |lines: rows::Lines| {
        lines.rows.iter().flat_map(|row| lines.cells(row)).filter_map(Token::number).collect()
    };
    lines(line).map_or(Vec::new(), numbers)
}

/// Where the cells start, if a label stands before them: `Ann,4,9,2`.
pub(super) fn after_label(line: &str) -> Option<usize> {
    let lines = lines(line)?;
    let row = lines.rows.first().filter(|row| row.role == Role::Labelled)?;
    Some(lines.cells(row).first()?.at as usize)
}

/// The offset of lines that are passed over as notes, though a person would see a square in them:
/// three lines such as `4-9-2` or `£4 £9 £2`, or one with nine different digits.
pub(super) fn overlooked_square(text: &str) -> Option<usize> {
    let numerals = |entry: &Entry| {
        let line = &text[entry.bytes.clone()];
        let is_note = entry.shape == Shape::Title && !line.contains(['=', '+']);
        let own = line.rsplit(':').next().filter(|_| is_note).unwrap_or_default();
        own.split(|c: char| !c.is_ascii_digit())
            .filter(|run| !run.is_empty())
            .collect::<Vec<&str>>()
    };
    let all: Vec<(Entry, Vec<&str>)> =
        entries(text).map(|entry| (entry.clone(), numerals(&entry))).collect();
    let has_each_digit = |numerals: &[&str]| {
        numerals.concat().len() == 9 && ('1'..='9').all(|digit| numerals.concat().contains(digit))
    };
    let mut runs = all.chunk_by(|a, b| a.1.len() == b.1.len());
    let run = runs.find(|run| {
        run.len() > 2 && (run.len()..=run.len() + 1).contains(&run[0].1.len())
            || has_each_digit(&run[0].1)
    })?;
    Some(run[0].0.bytes.start)
}

/// The spellings of a line's cells.
pub(super) fn spellings(line: &str) -> Vec<&str> {
    let Some(lines) = lines(line) else {
        return Vec::new();
    };
    let cells =
        lines.rows.iter().flat_map(|row| lines.cells(row)).filter(|cell| cell.is_written_cell());
    cells.map(|cell| number::spelling(line, cell.at as usize, Dialect::LOOSE)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::sketch::assert_each;

    fn shapes(text: &str) -> String {
        entries(text).map(|entry| format!("{:?}", entry.shape)).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_line_with_words_is_a_row_only_if_it_is_mostly_cells() {
        let cases = [
            ("4 nine 2", "Row(3)"),
            ("A 4 9 2", "Row(3)"),
            ("Row 1: 4 9", "Row(2)"),
            ("Week 2", "Title"),
            ("Set 1 of 3", "Title"),
            ("Set 1 of 3 for 5 7", "Row(7)"),
            ("Set 1 of 3 for 5", "Title"),
            ("Set (3, 3)", "Title"),
            ("m = [4, 9, 2]", "Row(3)"),
            ("+---+\n,,\n# 4 9 2", "Rule Gap Gap"),
        ];
        assert_each(shapes, &cases);
    }

    #[test]
    fn a_number_on_its_own_is_a_mark() {
        let cases = [
            ("3\r\n3 3\r3.\n3)", "Lone(3) Lone(3) Lone(0) Lone(0)"),
            ("2 2\n3 4\n3 _\n3 3 _", "Row(2) Row(2) Row(2) Row(3)"),
        ];
        assert_each(shapes, &cases);
    }

    #[test]
    fn three_rows_on_a_line_are_a_square_and_the_end_of_a_list_is_a_gap() {
        let cases = [
            ("4 9 2; 3 5 7; 8 1 6", "Square"),
            ("1 2; 3 4; 5 6; 7 8", "Square"),
            ("4 9 2; 3 5 7", "Row(6)"),
            ("(4) (9) (2)", "Row(3)"),
            ("[8, 1, 6]] 3", "Row(3) Gap Lone(3)"),
            ("<table><tr><td>4<td>9\n<tr><td>3<td>5</table>", "Row(4) Gap"),
        ];
        assert_each(shapes, &cases);
    }

    #[test]
    fn notes_look_like_a_square_if_three_are_alike_or_one_has_each_digit() {
        let cases = [
            ("Ada\n4-9-2\n3-5-7\n8-1-6", "Some(4)"),
            ("1-4-9-2\n2-3-5-7\n3-8-1-6", "Some(0)"),
            ("4-9-2\n3-5-7", "None"),
            ("492-357-816", "Some(0)"),
            ("492-357-811", "None"),
            ("492-357-8166", "None"),
        ];
        assert_each(|text| format!("{:?}", overlooked_square(text)), &cases);
    }
}
