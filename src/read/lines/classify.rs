//! What each line of a text is, whichever way its doubtful marks are taken.

use std::ops::Range;

use super::cells::{joining_style, split_line};
use super::features::{Contents, is_repeat_or_count};
use super::plain_row::read_plain_row;
use super::rows::{Lines, Role, Row};
use super::text_line::{Line, LineKind, Width};
use crate::read::tokens::lex::Lexed;
use crate::read::tokens::style::Meaning::*;
use crate::read::tokens::style::Style;
use crate::read::tokens::token::{Kind, Token, is_empty, written_cells};

/// The end of a list of lists, or of a web page's table, ends a line and counts as an empty one.
const ENDS: [&str; 3] = ["]]", "}}", "</table>"];

/// The lines of this part of the text.
pub fn classify_lines(text: &str, bytes: Range<usize>) -> impl Iterator<Item = Line> {
    let mut start = bytes.start;
    let mut is_after_end = false;
    std::iter::from_fn(move || {
        if std::mem::take(&mut is_after_end) {
            return Some(Line { kind: LineKind::Gap, bytes: start..start, needs_account: false });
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

fn classify_line(text: &str, bytes: Range<usize>) -> Line {
    if text.trim_ascii().is_empty() && !text.contains('\t') {
        return Line { kind: LineKind::Gap, bytes, needs_account: false };
    }
    if let Some(values) = read_plain_row(text) {
        let kind = LineKind::Row(Width::exactly(values.len()));
        return Line { kind, bytes, needs_account: !is_repeat_or_count(&values) };
    }
    let Ok(lexed) = Lexed::of(text) else {
        return Line { kind: LineKind::Title, bytes, needs_account: true };
    };
    let lines = split_line(&lexed, joining_style());
    let mut kind = kind_of(&lines, text);
    let seemed_a_title = kind == LineKind::Title;
    if lexed.meanings != Style::PLAIN {
        kind = in_other_styles(kind, &lexed, text);
    }
    let contents = Contents::of(&lines, text);
    if let LineKind::Row(width) = kind {
        if contents.is_working {
            kind = LineKind::Working(width.least);
        } else if contents.is_summary() {
            kind = LineKind::Title;
        }
    }
    let needs_account = match kind {
        LineKind::Row(_) | LineKind::Square => seemed_a_title || !contents.is_plain(),
        LineKind::NameAlone(blanks) => blanks.isqrt().pow(2) == blanks,
        LineKind::Title => {
            (contents.numbers >= 2 || contents.has_each_digit) && !contents.is_plain()
        }
        _ => false,
    };
    Line { kind, bytes, needs_account }
}

/// The same line may hold more cells than `kind` says, or be a row after all.
fn in_other_styles(mut kind: LineKind, lexed: &Lexed, text: &str) -> LineKind {
    if lexed.meanings.has(UnderscoreRule) {
        return LineKind::Rule;
    }
    let with_blanks = joining_style().with(LetterAsBlank).with(SignAsCell).with(Formula);
    let has_number = lexed.tokens.iter().any(Token::is_number) || lexed.meanings.has(Formula);
    let mut tried = vec![joining_style().within(lexed.meanings)];
    for style in [with_blanks, with_blanks.without(MixedNumber), Style::PLAIN] {
        if tried.contains(&style.within(lexed.meanings)) {
            continue;
        }
        tried.push(style.within(lexed.meanings));
        let lines = split_line(lexed, style);
        let is_bare = |row: &Row| {
            row.role == Role::Bare || row.role != Role::Text && lines.cells(row).len() >= 9
        };
        if !has_number || !lines.rows.iter().all(is_bare) {
            continue;
        }
        let order = lines.rows.len();
        let is_square = order >= 3 && lines.rows.iter().all(|row| lines.cells(row).len() == order);
        kind = match (kind, kind_of(&lines, text)) {
            _ if is_square => LineKind::Square,
            _ if style == Style::PLAIN => kind,
            (LineKind::Row(old), LineKind::Row(new)) => LineKind::Row(Width {
                least: old.least.min(new.least),
                most: old.most.max(new.most),
            }),
            (LineKind::Title, LineKind::Square) => LineKind::Square,
            (LineKind::Title, LineKind::Row(new)) if new.most >= 3 => LineKind::Row(new),
            _ => kind,
        };
    }
    kind
}

fn kind_of(lines: &Lines, text: &str) -> LineKind {
    let is_word = |field: &Token| field.kind == Kind::Word;
    let mut rows: Vec<&[Token]> = Vec::new();
    let mut has_words = false;
    for row in &lines.rows {
        let fields = lines.fields(row);
        let written = written_cells(fields);
        has_words |= fields.iter().any(is_word);
        let is_mostly_cells =
            written > 1 && (!fields.iter().any(is_word) || 2 * written > fields.len());
        let is_named_list = row.role != Role::Text && lines.cells(row).len() >= 9;
        match row.role {
            _ if written == 0 => {}
            Role::Text if is_mostly_cells => rows.push(fields),
            _ if row.role == Role::Bare || is_mostly_cells || is_named_list => {
                rows.push(lines.cells(row))
            }
            _ => {}
        }
    }
    match (&rows[..], &lines.rows[..]) {
        ([], [empty]) if !has_words => LineKind::EmptyCells(lines.fields(empty).len()),
        ([], _) if !has_words => LineKind::Gap,
        ([], [row])
            if row.role == Role::Text
                && lines.cells(row).len() >= 9
                && is_empty(lines.cells(row)) =>
        {
            LineKind::NameAlone(lines.cells(row).len())
        }
        ([], _) if text.contains(char::is_alphanumeric) => LineKind::Title,
        ([], _) => LineKind::Rule,
        // `Set (3, 3)`.
        ([row], [_, _, ..]) if written_cells(row) <= 2 && has_words => LineKind::Title,
        ([row], _) => kind_of_row(row, text),
        _ if rows.iter().filter(|row| row.len() > 1).count() > 2 => LineKind::Square,
        _ => LineKind::Row(Width::exactly(rows.iter().map(|row| written_cells(row)).sum())),
    }
}

fn kind_of_row(row: &[Token], text: &str) -> LineKind {
    let written: Vec<Option<i32>> =
        row.iter().filter(|field| field.kind != Kind::Empty).take(3).map(Token::whole).collect();
    match written[..] {
        // `1.` or `2)` numbers an answer. Like an end mark, it says nothing about the order.
        [Some(_)] if text.trim_end().ends_with(['.', ')']) => LineKind::Lone(0),
        [Some(lone)]
            if row.len() == 1 || row.len() < 9 && row[0].is_number() && !text.contains('|') =>
        {
            LineKind::Lone(lone)
        }
        [Some(high), Some(wide)] if row.len() == 2 && high == wide && !(1..=2).contains(&high) => {
            LineKind::Lone(high)
        }
        _ => {
            let least = row.iter().filter(|field| field.kind != Kind::Empty).count();
            LineKind::Row(Width { least, most: row.len() })
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::test_support::assert_each;

    fn kinds(text: &str) -> String {
        let sketch = |line: Line| match line.kind {
            LineKind::Row(Width { least, most }) if least == most => format!("Row({least})"),
            LineKind::Row(Width { least, most }) => format!("Row({least} to {most})"),
            kind => format!("{kind:?}"),
        };
        classify_lines(text, 0..text.len()).map(sketch).collect::<Vec<_>>().join(" ")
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
            ("4 + 9 + 2 = 15", "Working(3)"),
        ];
        assert_each(kinds, &cases);
    }

    #[test]
    fn a_number_on_its_own_is_a_mark() {
        let cases = [
            ("3\r\n3 3\r3.\n3)", "Lone(3) Lone(3) Lone(0) Lone(0)"),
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
            ("[8, 1, 6]] 3", "Row(3) Gap Lone(3)"),
            ("<table><tr><td>4<td>9\n<tr><td>3<td>5</table>", "Row(4) Gap"),
        ];
        assert_each(kinds, &cases);
    }

    #[test]
    fn numbers_need_an_account_unless_they_are_a_title_a_date_a_total_or_working() {
        let needs_account = |text: &str| classify_line(text, 0..0).needs_account;
        for text in ["4-9-2", "£4 £9 £2", "Bo: 492357816", "Bo 4 9 2", "b) | 8 | | 6 |"] {
            assert!(needs_account(text), "{text}");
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
            assert!(!needs_account(text), "{text}");
        }
    }
}
