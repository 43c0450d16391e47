//! Finds the name that belongs to a square, such as the name of the pupil who wrote it.

use crate::read::lines::classify::classify_lines;
use crate::read::lines::text_line::{MIN_CELLS_IN_LIST, TextLineKind};

/// How many lines above a square are searched for its title.
const MAX_LINES_ABOVE: usize = 6;
/// A label or a title that is longer than this is not a name.
const MAX_NAME_BYTES: usize = 400;

/// Finds the name of the square whose first cell or row is at the offset `start`.
pub fn name_of_square(start: usize, text: &str) -> Option<String> {
    let line_start = start_of_line(&text[..start])?;
    let own_line = text[line_start..].split(['\n', '\r']).next().unwrap_or_default();
    if let Some(name) = name_in_label(&text[line_start..start])
        && is_whole_square(own_line)
    {
        return Some(name);
    }
    title_above(&text[..line_start])
}

/// Returns the offset at which the last line of `before` starts, or `None` if that line is too long
/// to be a name.
fn start_of_line(before: &str) -> Option<usize> {
    match before.bytes().rev().take(MAX_NAME_BYTES).position(|byte| matches!(byte, b'\n' | b'\r')) {
        Some(length) => Some(before.len() - length),
        None if before.len() < MAX_NAME_BYTES => Some(0),
        None => None,
    }
}

/// Whether a line holds a whole square. Only then is its label a name, and not the label of one
/// row. A very long line is assumed to, because classifying it would be slow.
fn is_whole_square(line: &str) -> bool {
    line.len() > 20 * MAX_NAME_BYTES
        || match kind_of(line) {
            TextLineKind::Row(width) => width.max >= MIN_CELLS_IN_LIST,
            TextLineKind::Title => line.matches([',', ';', '\t', '|']).count() >= MIN_CELLS_IN_LIST,
            kind => matches!(kind, TextLineKind::Square | TextLineKind::NameWithEmptyCells(_)),
        }
}

fn kind_of(line: &str) -> TextLineKind {
    classify_lines(line, 0..line.len()).next().map_or(TextLineKind::Gap, |line| line.kind)
}

/// Returns the last cell of a label that has letters: `3/10/2026,"Smith, Ada",7,` gives
/// `Smith, Ada`.
pub fn name_in_label(label: &str) -> Option<String> {
    if label.len() > MAX_NAME_BYTES {
        return None;
    }
    let mut is_quoted = false;
    let cells = label.split(|c: char| {
        is_quoted ^= c == '"';
        !is_quoted && ",;\t|".contains(c)
    });
    // A short cell such as `b)` or `(ii)` numbers a question, and is not a name.
    let is_question_label = |cell: &&str| cell.trim().ends_with(')') && cell.trim().len() < 5;
    cells.filter(|cell| !is_question_label(cell)).filter_map(tidy_name).last()
}

/// Returns the nearest title at the end of `above`. It skips empty lines and column headings, and
/// stops at a row of another square.
fn title_above(mut above: &str) -> Option<String> {
    let mut is_past_gap = false;
    for _ in 0..MAX_LINES_ABOVE {
        let line = take_last_line(&mut above)?;
        if line.trim().is_empty() {
            is_past_gap = true;
            continue;
        }
        if is_row_text(line) {
            return None;
        }
        if let Some(title) = tidy_name(line)
            && !heads_columns(line)
        {
            // Text directly under another square, with an empty line after it, is a remark on that
            // square.
            let is_remark = is_past_gap && take_last_line(&mut above).is_some_and(is_row_text);
            return if is_remark { None } else { Some(title) };
        }
    }
    None
}

/// Removes the last line from a text that ends in a line break, and returns that line.
fn take_last_line<'a>(text: &mut &'a str) -> Option<&'a str> {
    let rest = text.strip_suffix("\r\n").or(text.strip_suffix(['\n', '\r']))?;
    let (above, line) = rest.split_at(start_of_line(rest)?);
    *text = above;
    Some(line)
}

pub fn is_row_text(line: &str) -> bool {
    line.contains(char::is_numeric)
        && matches!(
            kind_of(line),
            TextLineKind::Row(_) | TextLineKind::Square | TextLineKind::Calculation(_)
        )
}

/// Whether a line is a heading such as `A B C` or `,Col 1,Col 2,Col 3`, or is markup that opens a
/// table.
pub fn heads_columns(line: &str) -> bool {
    let cells =
        line.split([',', ';', '\t', '|', '&']).filter(|cell| !cell.trim().is_empty()).count();
    let are_letters =
        line.split_whitespace().all(|word| word.chars().count() == 1) && line.trim().contains(' ');
    let is_markup = ["<table", "<tbody", "<thead", "<tr", "</t", "\\", "```", "[,"]
        .iter()
        .any(|start| line.trim_start().starts_with(start));
    cells >= 3 || are_letters || is_markup
}

/// Removes the marks around a name and a `Name:` before it, so `## Name: Ada,,` gives `Ada`.
/// Returns `None` if no letter is left.
pub fn tidy_name(text: &str) -> Option<String> {
    let trimmed =
        |text| str::trim_matches(text, |c: char| c.is_whitespace() || ",;:=|#*[{".contains(c));
    let mut name = trimmed(text);
    if let Some((field, value)) = name.split_once([':', ','])
        && field.eq_ignore_ascii_case("name")
    {
        name = trimmed(value);
    }
    if !name.contains(char::is_alphabetic) {
        return None;
    }
    match name.strip_prefix('"').and_then(|name| name.strip_suffix('"')) {
        Some(quoted) => Some(quoted.replace("\"\"", "\"")),
        None => Some(name.into()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::test_support::assert_each;

    #[test]
    fn a_name_is_the_last_text_cell_before_a_square_or_the_title_above_it() {
        let name =
            |text: &str| name_of_square(text.rfind("4").unwrap(), text).unwrap_or("none".into());
        let cases = [
            ("1/2/2026,\"Smith, Ada\",7,4,9,2,3,5,7,8,1,6", "Smith, Ada"),
            ("Ada: 4 9 2 3 5 7 8 1 6", "Ada"),
            ("## Ada\n\n|A|B|C|\n|-|-|-|\n|4|9|2|", "Ada"),
            ("Name: Zoë,,\r\n4,9,2", "Zoë"),
            ("Ada\nRow 1: 4 9 2", "Ada"),
            ("8 1 6\nWell done!\n\n4 9 2", "none"),
            ("Ada\n8 1 6\n\n4 9 2", "none"),
        ];
        assert_each(name, &cases);
    }
}
