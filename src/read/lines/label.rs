//! Takes the label off the start of a row, and a total or a question's words off its end.

use crate::read::field::unit::Unit;
use crate::read::field::{FieldCounts, FieldKind, pieces};
use crate::read::marks::LABEL_END;
use crate::read::options::BlankPolicy;
use crate::read::pattern::Pattern;
use crate::read::wording;
use crate::text::has_any_of;

/// A label is never longer than this.
const LONGEST_LABEL: usize = 400;

/// A line in three parts: `Row 1: 4 9 2 = 15` has the label `Row 1:` and the tail `= 15`.
#[derive(Clone, Copy)]
pub struct LabelledLine<'a> {
    pub label: &'a str,
    pub body: &'a str,
    pub tail: &'a str,
}

impl<'a> LabelledLine<'a> {
    pub fn split(line: &'a str, blanks: BlankPolicy) -> Self {
        match blanks {
            BlankPolicy::Allowed => Self::of_question(line),
            BlankPolicy::Refused => Self::of(line),
        }
    }

    fn of(line: &'a str) -> Self {
        let (cells, tail) = line.split_at(total_start(line).unwrap_or(line.len()));
        if let Some((label, body)) = cells.split_once(LABEL_END) {
            return Self { label, body, tail };
        }
        let mut body = cells;
        while cells.len() - body.len() < LONGEST_LABEL
            && let Some(rest) = after_label(body)
        {
            body = rest;
        }
        Self { label: cells[..cells.len() - body.len()].trim(), body, tail }
    }

    /// Splits a line of a question, which may give its sum or its numbers before or after the
    /// cells, as in `Find x. x 9 2 / 3 _ 7 / 8 _ _ sum 15`.
    fn of_question(line: &'a str) -> Self {
        let follows_cells = |&start: &usize| {
            let before = wording::without_fillers(&line[..start]);
            let cells = pieces(before)
                .rev()
                .filter(|piece| Unit::named(piece).is_none_or(|unit| unit.as_letter().is_some()));
            let last_three = FieldCounts::of(cells.take(3).map(FieldKind::of));
            last_three.cells == 3 || last_three.words == 0 && before.contains(",,")
        };
        let clauses = wording::clause_starts(line);
        if clauses.is_empty() {
            return Self::of(line);
        }
        let tail_start = clauses.into_iter().find(follows_cells);
        let cells = tail_start.map_or(line, |start| wording::without_fillers(&line[..start]));
        let mut parts = Self::of(cells);
        if tail_start.is_some() {
            parts.tail = line[cells.len()..].trim();
        }
        if !wording::gives_goal(parts.label)
            && let Some(body) = after_goal(cells)
        {
            (parts.label, parts.body) = (&cells[..cells.len() - body.len()], body);
        }
        parts
    }
}

/// Takes off a goal that no colon ends, as in `sum 24 _ _ 7`, if a square with blanks follows it.
fn after_goal(line: &str) -> Option<&str> {
    static GOAL: Pattern =
        Pattern::new(r"^ *(\d\d?\) *)?[a-zA-Z][a-zA-Z ,]*[ :=]+[£$€-]*\d[^ ]*( to [^ ]+)? +(/ +)?");
    let body = GOAL.after_match(line)?;
    let tally = FieldCounts::of_text(body);
    let is_square = tally.cells >= 3 && (tally.plain > tally.numbers || body.contains(" / "));
    if is_square && wording::gives_goal(&line[..line.len() - body.len()]) {
        Some(body)
    } else {
        None
    }
}

/// Finds the `=` or the arrow before a row's total.
fn total_start(line: &str) -> Option<usize> {
    if !has_any_of(line, "=>") {
        return None;
    }
    let (cells, total) = line.rsplit_once(['=', '>'])?;
    let cells =
        if line[cells.len()..].starts_with('>') { cells.strip_suffix(['=', '-'])? } else { cells };
    let is_total = FieldKind::of(total.trim()) == FieldKind::Number;
    if is_total && FieldCounts::of_text(cells).cells >= 2 { Some(cells.len()) } else { None }
}

/// Returns the rest of a text that starts with a label.
fn after_label(text: &str) -> Option<&str> {
    // These are `b)`, `(iv)`, `a.`, R's `[1,]`, and `Row 1` with the separator after it.
    static NUMBERING: Pattern = Pattern::new(
        r#"^ *((\d\d?|\(?([a-zA-Z]|[ivx]+))\)[ \t]|\[\d+,?\] |(?i:"?row \d+"?)[ ,;\t]|[a-zA-Z]\d*\. )"#,
    );
    let may_be_numbered = head(text).contains([')', ']', '.', 'w', 'W']);
    let after_numbering = || if may_be_numbered { NUMBERING.after_match(text) } else { None };
    after_sentence(text).or_else(|| after_item_number(text)).or_else(after_numbering)
}

/// Returns as much of a text as a label could take up.
fn head(text: &str) -> &str {
    &text[..text.char_indices().nth(LONGEST_LABEL).map_or(text.len(), |(end, _)| end)]
}

/// Takes off the `1.` of `1. 4 9 2`, unless other numbers end in a point too, as NumPy's do.
fn after_item_number(text: &str) -> Option<&str> {
    let text = text.trim_start();
    let after_digits = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = after_digits.strip_prefix(". ")?;
    let is_numbering = matches!(text.len() - after_digits.len(), 1 | 2);
    let ends_in_point = |piece: &str| piece.len() > 1 && piece.ends_with('.');
    if is_numbering && !pieces(rest).any(ends_in_point) { Some(rest) } else { None }
}

/// Takes off words that end in `:`, `=`, a full stop or a question mark, such as `Row 1:`.
fn after_sentence(text: &str) -> Option<&str> {
    let (end, mark) = head(text).match_indices([':', '=', '.', '?']).find(|&(at, mark)| {
        let (before, after) = (&text[..at], &text[at + 1..]);
        let is_time = before.ends_with(char::is_numeric) && after.starts_with(char::is_numeric);
        match mark {
            "?" if after.starts_with(|c: char| c.is_numeric() || c == '_') => {
                before.ends_with(char::is_alphabetic)
            }
            "." | "?" => before.ends_with(char::is_alphanumeric) && after.starts_with(' '),
            _ => !is_time,
        }
    })?;
    let label = &text[..end];
    if label.contains(['|', '\t']) {
        return None;
    }
    let tally = FieldCounts::of_text(label);
    let is_words = tally.words > 0 && tally.plain == tally.numbers && tally.cells <= 2;
    let is_name = tally.cells == 1 && tally.words == 0 && matches!(mark, ":" | "=");
    let is_goal = wording::gives_goal(label) && !label.contains('_');
    if is_words || is_name || is_goal {
        Some(text[end..].trim_start_matches([':', '=', '>']).trim_start_matches(mark))
    } else {
        None
    }
}

/// Finds where the cells start in the first of several rows on a line, such as `Complete it 8 _ 6`,
/// given how many the next row has. What stands before them must be words.
pub fn cells_start(row: &str, width: usize) -> Option<usize> {
    let mut label = row.trim_end();
    for _ in 0..width {
        label = label.rsplit_once(' ')?.0.trim_end();
    }
    let is_word = |piece: &str| FieldKind::of(piece) == FieldKind::Word;
    let has_words_at_ends =
        pieces(label).next().is_some_and(is_word) && pieces(label).next_back().is_some_and(is_word);
    if has_words_at_ends && FieldCounts::of_text(label).plain == 0 {
        Some(label.len())
    } else {
        None
    }
}
