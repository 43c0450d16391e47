//! What each line of a text is, whichever way its doubtful marks are taken.

use std::ops::Range;

use super::cells::{joining_interpretation, split_line};
use super::features::{LineFeatures, repeats_or_counts_up};
use super::plain_row::read_plain_row;
use super::rows::{FieldRow, FieldRows, RowKind};
use super::text_line::{RowWidth, TextLine, TextLineKind};
use crate::read::tokens::interpretation::Interpretation;
use crate::read::tokens::interpretation::MarkMeaning::*;
use crate::read::tokens::lex::LexedText;
use crate::read::tokens::token::{Token, TokenKind, are_all_empty, count_written_cells};

/// The end of a list of lists, or of a web page's table, ends a line and counts as an empty one.
const ENDS: [&str; 3] = ["]]", "}}", "</table>"];

/// The lines of this part of the text.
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
        is_after_end = ENDS.iter().any(|end| written.ends_with(end));
        let line = classify_line(written, start..start + written.len());
        start += written.len();
        Some(line)
    })
}

/// With its line break. A web page's table is one line, however it is laid out.
fn first_line(text: &str) -> &str {
    let is_table = text.trim_start_matches([' ', '\t']).starts_with("<table");
    for (at, byte) in text.bytes().enumerate() {
        let ending = match byte {
            b'\r' if !is_table && text[at..].starts_with("\r\n") => Some("\r\n"),
            b'\r' | b'\n' if !is_table => Some("\n"),
            b']' | b'}' | b'<' => ENDS.into_iter().find(|end| text[at..].starts_with(end)),
            _ => None,
        };
        if let Some(ending) = ending {
            return &text[..at + ending.len()];
        }
    }
    text
}

fn classify_line(text: &str, bytes: Range<usize>) -> TextLine {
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
    let mut kind = kind_of(&lines, text);
    let seemed_a_title = kind == TextLineKind::Title;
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
    let must_be_reported = match kind {
        TextLineKind::Row(_) | TextLineKind::Square => {
            seemed_a_title || !features.is_clearly_no_square()
        }
        TextLineKind::NameWithEmptyCells(blanks) => blanks.isqrt().pow(2) == blanks,
        TextLineKind::Title => {
            (features.numbers >= 2 || features.has_digits_1_to_9)
                && !features.is_clearly_no_square()
        }
        _ => false,
    };
    TextLine { kind, bytes, must_be_reported }
}

/// The same line may hold more cells than `kind` says, or be a row after all.
fn refine_kind(mut kind: TextLineKind, lexed: &LexedText, text: &str) -> TextLineKind {
    if lexed.meanings.has(UnderscoreRule) {
        return TextLineKind::Rule;
    }
    let with_blanks = joining_interpretation().with(LetterAsBlank).with(SignAsCell).with(Formula);
    let has_number = lexed.tokens.iter().any(Token::is_number) || lexed.meanings.has(Formula);
    let mut tried = vec![joining_interpretation().intersection(lexed.meanings)];
    for interpretation in [with_blanks, with_blanks.without(MixedNumber), Interpretation::PLAIN] {
        if tried.contains(&interpretation.intersection(lexed.meanings)) {
            continue;
        }
        tried.push(interpretation.intersection(lexed.meanings));
        let lines = split_line(lexed, interpretation);
        let is_bare = |row: &FieldRow| {
            row.kind == RowKind::CellsOnly
                || row.kind != RowKind::Text && lines.cells(row).len() >= 9
        };
        if !has_number || !lines.rows.iter().all(is_bare) {
            continue;
        }
        let order = lines.rows.len();
        let is_square = order >= 3 && lines.rows.iter().all(|row| lines.cells(row).len() == order);
        kind = match (kind, kind_of(&lines, text)) {
            _ if is_square => TextLineKind::Square,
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

fn kind_of(lines: &FieldRows, text: &str) -> TextLineKind {
    let is_word = |field: &Token| field.kind == TokenKind::Word;
    let mut rows: Vec<&[Token]> = Vec::new();
    let mut has_words = false;
    for row in &lines.rows {
        let fields = lines.fields(row);
        let written = count_written_cells(fields);
        has_words |= fields.iter().any(is_word);
        let is_mostly_cells =
            written > 1 && (!fields.iter().any(is_word) || 2 * written > fields.len());
        let is_named_list = row.kind != RowKind::Text && lines.cells(row).len() >= 9;
        match row.kind {
            _ if written == 0 => {}
            RowKind::Text if is_mostly_cells => rows.push(fields),
            _ if row.kind == RowKind::CellsOnly || is_mostly_cells || is_named_list => {
                rows.push(lines.cells(row))
            }
            _ => {}
        }
    }
    match (&rows[..], &lines.rows[..]) {
        ([], [empty]) if !has_words => TextLineKind::EmptyCells(lines.fields(empty).len()),
        ([], _) if !has_words => TextLineKind::Gap,
        ([], [row])
            if row.kind == RowKind::Text
                && lines.cells(row).len() >= 9
                && are_all_empty(lines.cells(row)) =>
        {
            TextLineKind::NameWithEmptyCells(lines.cells(row).len())
        }
        ([], _) if text.contains(char::is_alphanumeric) => TextLineKind::Title,
        ([], _) => TextLineKind::Rule,
        // `Set (3, 3)`.
        ([row], [_, _, ..]) if count_written_cells(row) <= 2 && has_words => TextLineKind::Title,
        ([row], _) => kind_of_row(row, text),
        _ if rows.iter().filter(|row| row.len() > 1).count() > 2 => TextLineKind::Square,
        _ => TextLineKind::Row(RowWidth::exactly(
            rows.iter().map(|row| count_written_cells(row)).sum(),
        )),
    }
}

fn kind_of_row(row: &[Token], text: &str) -> TextLineKind {
    let written: Vec<Option<i32>> = row
        .iter()
        .filter(|field| field.kind != TokenKind::Empty)
        .take(3)
        .map(Token::whole)
        .collect();
    match written[..] {
        // `1.` or `2)` numbers an answer. Like an end mark, it says nothing about the order.
        [Some(_)] if text.trim_end().ends_with(['.', ')']) => TextLineKind::LoneNumber(0),
        [Some(lone)]
            if row.len() == 1 || row.len() < 9 && row[0].is_number() && !text.contains('|') =>
        {
            TextLineKind::LoneNumber(lone)
        }
        [Some(high), Some(wide)] if row.len() == 2 && high == wide && !(1..=2).contains(&high) => {
            TextLineKind::LoneNumber(high)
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
    fn a_number_on_its_own_is_a_mark() {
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
    fn numbers_need_an_account_unless_they_are_a_title_a_date_a_total_or_working() {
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
