//! Splits a text into lines, and tells for each whether it is a row, a title, a drawn line and so
//! on.

use std::ops::Range;

use super::cells::{joining_interpretation, split_line};
use super::features::{LineFeatures, repeats_or_counts_up};
use super::plain_row::read_plain_row;
use super::rows::{FieldRow, FieldRows, RowKind};
use super::text_line::{MIN_CELLS_IN_LIST, RowWidth, TextLine, TextLineKind};
use crate::read::tokens::interpretation::Interpretation;
use crate::read::tokens::interpretation::MarkMeaning::*;
use crate::read::tokens::lex::LexedText;
use crate::read::tokens::token::{Token, TokenKind, are_all_empty, count_written_cells};

/// The marks that end a list of lists or an HTML table. Each ends its line and is followed by a
/// gap, so that two lists on one line are two squares.
const TABLE_ENDS: [&str; 3] = ["]]", "}}", "</table>"];

/// Classifies each line in these `bytes` of the text.
pub fn classify_lines(text: &str, bytes: Range<usize>) -> impl Iterator<Item = TextLine> {
    let mut start = bytes.start;
    let mut is_after_end = false;
    std::iter::from_fn(move || {
        if std::mem::take(&mut is_after_end) {
            return Some(TextLine {
                kind: TextLineKind::Gap,
                bytes: start..start,
                must_be_reported: false,
            });
        }
        if start >= bytes.end {
            return None;
        }
        let written = first_line(&text[start..bytes.end]);
        is_after_end = TABLE_ENDS.iter().any(|end| written.ends_with(end));
        let line = classify_line(written, start..start + written.len());
        start += written.len();
        Some(line)
    })
}

/// Returns the first line of a text, with its line break. An HTML table counts as one line, however
/// it is laid out.
fn first_line(text: &str) -> &str {
    let is_table = text.trim_start_matches([' ', '\t']).starts_with("<table");
    for (at, byte) in text.bytes().enumerate() {
        let ending = match byte {
            b'\r' if !is_table && text[at..].starts_with("\r\n") => Some("\r\n"),
            b'\r' | b'\n' if !is_table => Some("\n"),
            b']' | b'}' | b'<' => TABLE_ENDS.into_iter().find(|end| text[at..].starts_with(end)),
            _ => None,
        };
        if let Some(ending) = ending {
            return &text[..at + ending.len()];
        }
    }
    text
}

/// Classifies one line. `bytes` says where `text` lies in the whole text.
fn classify_line(text: &str, bytes: Range<usize>) -> TextLine {
    // A line with a tab is no gap, because tabs may separate the empty cells of a spreadsheet row.
    if text.trim_ascii().is_empty() && !text.contains('\t') {
        return TextLine { kind: TextLineKind::Gap, bytes, must_be_reported: false };
    }
    if let Some(values) = read_plain_row(text) {
        let kind = TextLineKind::Row(RowWidth::exactly(values.len()));
        return TextLine { kind, bytes, must_be_reported: !repeats_or_counts_up(&values) };
    }
    let Ok(lexed) = LexedText::of(text) else {
        return TextLine { kind: TextLineKind::Title, bytes, must_be_reported: true };
    };
    let lines = split_line(&lexed, joining_interpretation());
    let mut kind = kind_of_line(&lines, text);
    let seemed_a_title = kind == TextLineKind::Title;
    // `meanings` is `PLAIN` unless the line has a mark that can be read in more than one way.
    if lexed.meanings != Interpretation::PLAIN {
        kind = refine_kind(kind, &lexed, text);
    }
    let features = LineFeatures::of(&lines, text);
    if let TextLineKind::Row(width) = kind {
        if features.is_calculation {
            kind = TextLineKind::Calculation(width.min);
        } else if features.is_summary() {
            kind = TextLineKind::Title;
        }
    }
    // The user must be told if a line is skipped although its numbers may belong to a square. That
    // is always so for a line that became a row only under another interpretation.
    let must_be_reported = match kind {
        TextLineKind::Row(_) | TextLineKind::Square => {
            seemed_a_title || !features.is_clearly_no_square()
        }
        // With n² empty cells, the line could be a square that was left blank.
        TextLineKind::NameWithEmptyCells(blanks) => blanks.isqrt().pow(2) == blanks,
        TextLineKind::Title => {
            (features.numbers >= 2 || features.has_digits_1_to_9)
                && !features.is_clearly_no_square()
        }
        _ => false,
    };
    TextLine { kind, bytes, must_be_reported }
}

/// Corrects the `kind` of a line by trying other interpretations of its marks. `a 9 *` turns out to
/// be a row with two blanks, and `4 1/2 3` may have three cells as well as two.
fn refine_kind(mut kind: TextLineKind, lexed: &LexedText, text: &str) -> TextLineKind {
    if lexed.meanings.has(UnderscoreRule) {
        return TextLineKind::Rule;
    }
    let with_blanks = joining_interpretation().with(LetterAsBlank).with(SignAsCell).with(Formula);
    let has_number = lexed.tokens.iter().any(Token::is_number) || lexed.meanings.has(Formula);
    // Two interpretations are the same for this line if they agree on the marks that it has.
    let mut tried = vec![joining_interpretation().intersection(lexed.meanings)];
    for interpretation in [with_blanks, with_blanks.without(MixedNumber), Interpretation::PLAIN] {
        if tried.contains(&interpretation.intersection(lexed.meanings)) {
            continue;
        }
        tried.push(interpretation.intersection(lexed.meanings));
        let lines = split_line(lexed, interpretation);
        let holds_only_cells = |row: &FieldRow| {
            row.kind == RowKind::CellsOnly
                || row.kind != RowKind::Text && lines.cells(row).len() >= MIN_CELLS_IN_LIST
        };
        if !has_number || !lines.rows.iter().all(holds_only_cells) {
            continue;
        }
        let order = lines.rows.len();
        let is_square = order >= 3 && lines.rows.iter().all(|row| lines.cells(row).len() == order);
        kind = match (kind, kind_of_line(&lines, text)) {
            _ if is_square => TextLineKind::Square,
            // The plain interpretation is tried only to find a whole square on one line, such as
            // `4 9 2/3 5 7/8 1 6`. It never changes the width of a row.
            _ if interpretation == Interpretation::PLAIN => kind,
            (TextLineKind::Row(old), TextLineKind::Row(new)) => {
                TextLineKind::Row(RowWidth { min: old.min.min(new.min), max: old.max.max(new.max) })
            }
            (TextLineKind::Title, TextLineKind::Square) => TextLineKind::Square,
            (TextLineKind::Title, TextLineKind::Row(new)) if new.max >= 3 => TextLineKind::Row(new),
            _ => kind,
        };
    }
    kind
}

/// Tells what kind of line these fields make, under one interpretation.
fn kind_of_line(lines: &FieldRows, text: &str) -> TextLineKind {
    let has_words = lines.rows.iter().any(|row| has_word(lines.fields(row)));
    let rows: Vec<&[Token]> =
        lines.rows.iter().filter_map(|row| as_row_of_cells(lines, row)).collect();
    match rows[..] {
        [] => kind_without_cells(lines, has_words, text),
        // One or two numbers in brackets beside a word, as in `Set (3, 3)`, belong to a title.
        [row] if lines.rows.len() > 1 && has_words && count_written_cells(row) <= 2 => {
            TextLineKind::Title
        }
        [row] => kind_of_row(row, text),
        _ if rows.iter().filter(|row| row.len() > 1).count() > 2 => TextLineKind::Square,
        _ => TextLineKind::Row(RowWidth::exactly(
            rows.iter().map(|row| count_written_cells(row)).sum(),
        )),
    }
}

fn has_word(fields: &[Token]) -> bool {
    fields.iter().any(|field| field.kind == TokenKind::Word)
}

/// Returns the fields that count as a row's cells, or `None` if the row is empty or mostly text. A
/// typo counts as a cell, so `4 nine 2` gives three.
fn as_row_of_cells<'a>(lines: &'a FieldRows, row: &FieldRow) -> Option<&'a [Token]> {
    let fields = lines.fields(row);
    let written = count_written_cells(fields);
    if written == 0 {
        return None;
    }
    let is_mostly_cells = written > 1 && (!has_word(fields) || 2 * written > fields.len());
    if row.kind == RowKind::Text {
        return is_mostly_cells.then_some(fields);
    }
    let cells = lines.cells(row);
    let is_row =
        row.kind == RowKind::CellsOnly || is_mostly_cells || cells.len() >= MIN_CELLS_IN_LIST;
    is_row.then_some(cells)
}

/// Classifies a line that holds no row of written cells.
fn kind_without_cells(lines: &FieldRows, has_words: bool, text: &str) -> TextLineKind {
    if let [row] = &lines.rows[..] {
        if !has_words {
            return TextLineKind::EmptyCells(lines.fields(row).len());
        }
        let cells = lines.cells(row);
        if row.kind == RowKind::Text && cells.len() >= MIN_CELLS_IN_LIST && are_all_empty(cells) {
            return TextLineKind::NameWithEmptyCells(cells.len());
        }
    }
    if !has_words {
        TextLineKind::Gap
    } else if text.contains(char::is_alphanumeric) {
        TextLineKind::Title
    } else {
        TextLineKind::Rule
    }
}

/// Tells a row of cells from a number that stands alone.
fn kind_of_row(row: &[Token], text: &str) -> TextLineKind {
    let written: Vec<Option<i32>> = row
        .iter()
        .filter(|field| field.kind != TokenKind::Empty)
        .take(3)
        .map(Token::whole)
        .collect();
    match written[..] {
        // `1.` or `2)` numbers an answer and says nothing about the size of a square, so it is
        // treated like a lone 0, which some files use to mark their end.
        [Some(_)] if text.trim_end().ends_with(['.', ')']) => TextLineKind::LoneNumber(0),
        [Some(lone)]
            if row.len() == 1
                || row.len() < MIN_CELLS_IN_LIST && row[0].is_number() && !text.contains('|') =>
        {
            TextLineKind::LoneNumber(lone)
        }
        // `3 3` states a size, but `1 1` and `2 2` are taken for rows.
        [Some(height), Some(width)]
            if row.len() == 2 && height == width && !(1..=2).contains(&height) =>
        {
            TextLineKind::LoneNumber(height)
        }
        _ => {
            let min = row.iter().filter(|field| field.kind != TokenKind::Empty).count();
            TextLineKind::Row(RowWidth { min, max: row.len() })
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::test_support::assert_each;

    fn kinds(text: &str) -> String {
        let describe = |line: TextLine| match line.kind {
            TextLineKind::Row(RowWidth { min, max }) if min == max => format!("Row({min})"),
            TextLineKind::Row(RowWidth { min, max }) => format!("Row({min} to {max})"),
            kind => format!("{kind:?}"),
        };
        classify_lines(text, 0..text.len()).map(describe).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_line_with_words_is_a_row_only_if_it_is_mostly_cells() {
        let cases = [
            ("4 nine 2", "Row(3)"),
            ("Ann 4 9 2", "Row(3)"),
            ("Row 1: 4 9", "Row(2)"),
            ("Week 2", "Title"),
            ("Set 1 of 3", "Title"),
            ("Set (3, 3)", "Title"),
            ("m = [4, 9, 2]", "Row(3)"),
            ("+---+\n,,\n# 4 9 2\n|___|___|", "Rule EmptyCells(3) Gap Rule"),
        ];
        assert_each(kinds, &cases);
    }

    #[test]
    fn a_row_is_a_row_however_its_numbers_and_blanks_are_written() {
        let cases = [
            ("2½ 3½ 4½", "Row(3)"),
            ("4 1/2 3", "Row(2 to 3)"),
            ("a 9 *", "Row(3)"),
            ("Bo,8,,,,,,,,", "Row(1 to 9)"),
            ("4 + 9 + 2 = 15", "Calculation(3)"),
        ];
        assert_each(kinds, &cases);
    }

    #[test]
    fn a_number_or_a_size_on_its_own_is_not_a_row() {
        let cases = [
            ("3\r\n3 3\r3.\n3)", "LoneNumber(3) LoneNumber(3) LoneNumber(0) LoneNumber(0)"),
            ("2 2\n3 4\n3 _\n3 3 _", "Row(2) Row(2) Row(2) Row(3)"),
        ];
        assert_each(kinds, &cases);
    }

    #[test]
    fn three_rows_on_a_line_are_a_square_and_the_end_of_a_list_is_a_gap() {
        let cases = [
            ("4 9 2; 3 5 7; 8 1 6", "Square"),
            ("4 9 2/3 5 7/8 1 6", "Square"),
            ("4 9 2; 3 5 7", "Row(6)"),
            ("(4) (9) (2)", "Row(3)"),
            ("[8, 1, 6]] 3", "Row(3) Gap LoneNumber(3)"),
            ("<table><tr><td>4<td>9\n<tr><td>3<td>5</table>", "Row(4) Gap"),
        ];
        assert_each(kinds, &cases);
    }

    #[test]
    fn numbers_must_be_reported_unless_they_are_a_title_a_date_a_total_or_a_calculation() {
        let must_be_reported = |text: &str| classify_line(text, 0..0).must_be_reported;
        for text in ["4-9-2", "£4 £9 £2", "Bo: 492357816", "Bo 4 9 2", "b) | 8 | | 6 |"] {
            assert!(must_be_reported(text), "{text}");
        }
        for text in [
            "Week 3, 2026",
            "3/10/2026",
            "Sums: 15 14 15",
            "15 15 15",
            "8+13+6=27",
            "2 of 3 right",
            "1 2 3",
        ] {
            assert!(!must_be_reported(text), "{text}");
        }
    }
}
