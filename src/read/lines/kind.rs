//! Tells a row from a drawn rule and from text, by looking at one line alone.

use crate::read::field::number::{MONTHS, is_mistyped_number};
use crate::read::field::{FieldCounts, FieldKind, is_date_or_time};
use crate::read::pattern::Pattern;

/// The start of a very long line is enough to tell whether it is a row.
const FIELDS_TO_SAMPLE: usize = 100;

const LONGEST_TITLE: usize = 400;

/// Whether the line only draws a rule or the edge of a frame. `- - -` and `| _ | _ | _ |` are rows
/// of blanks instead.
pub fn is_rule(line: &str, separator: char, fields: &[&str]) -> bool {
    let is_drawn = |c: char| "-=+|:~*_`[](){}$ ".contains(c) || ('─'..='╿').contains(&c);
    if !line.chars().all(is_drawn) {
        return false;
    }
    let is_tight_frame = separator == '|' && !line.trim().contains(' ');
    if is_tight_frame && (line.contains('-') || line.contains("__")) {
        return true;
    }
    let is_blank = |field: &&str| {
        matches!(FieldKind::of(field), FieldKind::Empty | FieldKind::Blank | FieldKind::Sign)
    };
    let has_blanks = fields.len() > 1 && fields.iter().all(is_blank);
    !has_blanks && line.trim() != "_"
}

/// Whether these fields are a row of a square, perhaps a damaged one, and not a title or a note.
pub fn is_row(line: &str, fields: &[&str]) -> bool {
    let leading_words = leading_words(fields);
    let written = fields[leading_words..].iter().filter(|field| !field.is_empty());
    let tally = FieldCounts::of(written.take(FIELDS_TO_SAMPLE).map(|field| FieldKind::of(field)));
    if is_size(line) || tally.cells <= 3 && is_date(line, fields) {
        return false;
    }
    if leading_words > 0 || tally.words > 1 {
        let words = tally.words + usize::from(leading_words > 0);
        return tally.plain >= 3 * words;
    }
    match (tally.cells, tally.words) {
        (0, _) => tally.words == 0,
        (_, 1) => tally.plain >= 2 || tally.plain == 1 && tally.cells >= 3,
        // A lone letter is a title, and `1.` and `2a` number a question.
        (1, _) if fields.len() == 1 => {
            tally.plain == 1 && !line.trim().ends_with('.') && !line.trim().starts_with('(')
                || is_mistyped_number(fields[0])
        }
        (1 | 2, _) => tally.plain > 0 || fields.len() >= 3 && !is_padded_title(fields),
        _ => true,
    }
}

/// Counts the fields up to the last word before the cells. They are a label or a name, and may hold
/// one number at their start, as `7,Ada,4,9,2` does.
pub fn leading_words(fields: &[&str]) -> usize {
    let has_id = fields.len() > 9 && FieldKind::of(fields[0]) == FieldKind::Number;
    let mut count = 0;
    for (index, field) in fields.iter().enumerate().skip(usize::from(has_id)) {
        match FieldKind::of(field) {
            FieldKind::Word => count = index + 1,
            FieldKind::Empty => {}
            // An initial or a school class may stand among the words: `Ada,B,5B,Smith`.
            FieldKind::Letter | FieldKind::Formula if count > 0 => {}
            _ => break,
        }
    }
    count
}

/// Whether the only thing in a spreadsheet's row is a short title in its first field, such as `5B`.
fn is_padded_title(fields: &[&str]) -> bool {
    FieldKind::of(fields[0]) == FieldKind::Formula
        && !fields[0].contains(['+', '-'])
        && fields[0].ends_with(char::is_uppercase)
}

/// Whether the text gives the size of a square, as `3 x 3` and `4 by 4` do.
pub fn is_size(text: &str) -> bool {
    if text.len() > LONGEST_TITLE {
        return false;
    }
    let mut words = text.split_whitespace();
    let (Some(high), Some("x" | "X" | "×" | "by"), Some(wide)) =
        (words.next(), words.next(), words.next())
    else {
        return false;
    };
    let is_followed_by_cells = words.any(|word| FieldKind::of(word).is_written_cell());
    high == wide && high.parse().is_ok_and(|order: usize| order >= 3) && !is_followed_by_cells
}

fn is_date(line: &str, fields: &[&str]) -> bool {
    let is_month = |field: &&str| {
        let start = field.get(..3).unwrap_or_default();
        MONTHS.iter().any(|month| month.eq_ignore_ascii_case(start)) && !field.contains('-')
    };
    is_date_or_time(line.trim()) || fields.get(1).is_some_and(is_month)
}

/// Whether the line multiplies the table below it, as MATLAB's `1.0e+03 *` does.
pub fn is_factor(line: &str) -> bool {
    static FACTOR: Pattern =
        Pattern::new(r"^ *(\d[\d.e+^-]* *\*|× *\d[\d.e+^-]*|\d[\d.e+^-]* *×) *$");
    line.len() < 40 && line.contains(['*', '×']) && FACTOR.is_match(line)
}
