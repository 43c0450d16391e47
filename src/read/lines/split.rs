//! Splits a line into rows, and a row into fields.

use crate::read::field::number::LONGEST_NUMBER;
use crate::read::field::unit::Unit;
use crate::read::field::{FieldCounts, FieldKind, expression, is_date_or_time};
use crate::read::marks::CELL_START;
use crate::square::MAX_ORDER;
use crate::text::{all_digits, has_any_of};

/// The most fields that a table may have: those of the largest square, with labels and totals.
pub const MAX_FIELDS: usize = (MAX_ORDER + 2) * (MAX_ORDER + 2);

/// The marks between cells, in order of preference. Spaces separate a row that has none of them.
const SEPARATORS: [char; 6] = [CELL_START, '|', ';', '&', '\t', ','];

/// The fields of one row, without the spaces and the double quotes around each.
pub struct Fields<'a> {
    pub fields: Vec<&'a str>,
    /// The mark between the fields, which is a space if there is no other.
    pub separator: char,
}

/// What a slash means that has no space beside it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TightSlash {
    MakesFraction,
    EndsRow,
}

/// Splits a line at each `;` or `/` that ends a row, as in `4 9 2 / 3 5 7 / 8 1 6`.
pub fn rows(line: &str, tight_slash: TightSlash) -> Vec<&str> {
    if line.contains(CELL_START) || !has_any_of(line, "/;") || is_date_or_time(line.trim()) {
        return vec![line];
    }
    if tight_slash == TightSlash::EndsRow && is_cut_evenly(line) {
        return groups(line.split('/'));
    }
    let at_spaced_slashes = groups(line.split(" /").flat_map(|part| part.split("/ ")));
    if at_spaced_slashes != [line] && has_row(&at_spaced_slashes) {
        return at_spaced_slashes;
    }
    let at_semicolons = groups(line.split(';'));
    if line.contains(';') && has_row(&at_semicolons) { at_semicolons } else { vec![line] }
}

/// Whether the slashes cut a line into three or more rows of one length, as in `4 9 2/3 5 7/8 1 6`.
pub fn is_cut_evenly(line: &str) -> bool {
    let rows = groups(line.split('/'));
    let have_width = |width: usize| rows.iter().all(|row| width_of_row(row) == Some(width));
    rows.len() >= 3 && width_of_row(rows[0]).is_some_and(have_width)
}

fn groups<'a>(parts: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    parts.filter(|part| !part.trim_matches(' ').is_empty()).take(MAX_FIELDS + 1).collect()
}

/// Whether some group has three cells, or the groups are as many as the fields in each.
fn has_row(groups: &[&str]) -> bool {
    let is_row_of_square = |group: &&str| {
        let fields = fields(group).fields;
        fields.len() == groups.len()
            && (fields.len() > 2 || FieldCounts::of_fields(&fields).plain == 2)
    };
    groups.iter().any(|group| width_of_row(group).is_some())
        || groups.len() > 1 && groups.iter().all(is_row_of_square)
}

/// Counts the fields of a group, if at least three of them could be cells.
fn width_of_row(group: &str) -> Option<usize> {
    let fields = fields(group).fields;
    let words = FieldCounts::of_fields(&fields).words;
    if fields.len() - words >= 3 { Some(fields.len()) } else { None }
}

/// Splits a row at the first of the [`SEPARATORS`] that it has, or else at its spaces.
pub fn fields(row: &str) -> Fields<'_> {
    fields_by(row, &SEPARATORS)
}

fn fields_by<'a>(row: &'a str, separators: &[char]) -> Fields<'a> {
    let Some(index) = separators.iter().position(|&mark| separates_cells(mark, row)) else {
        return Fields { fields: at_spaces(row), separator: ' ' };
    };
    let (separator, weaker) = (separators[index], &separators[index + 1..]);
    let parts = at_separator(row, separator);
    let mut written = parts.iter().filter(|part| !part.is_empty());
    let is_one_part = written.next().is_some() && written.next().is_none();
    if parts.iter().all(|part| all_digits(part)) {
        return Fields { fields: parts, separator };
    }
    let mut fields = Vec::with_capacity(parts.len());
    for part in parts {
        // A part may hold several cells, as in `1 | 4 9 2` and `4 9 2, 3 5 7, 8 1 6`.
        if matches!(FieldKind::of(part), FieldKind::Formula | FieldKind::Word)
            && expression::parse(part).is_err()
        {
            let inner = fields_by(part, weaker);
            let tally = FieldCounts::of_fields(&inner.fields);
            if is_one_part && tally.cells >= 2 {
                return inner;
            }
            if (tally.plain >= 2 || tally.cells >= 3)
                && tally.words == 0
                && !has_thousands_gap(part)
            {
                fields.extend(inner.fields);
                continue;
            }
        }
        fields.push(part);
    }
    Fields { fields, separator }
}

fn separates_cells(mark: char, row: &str) -> bool {
    if !row.contains(mark) || outside_quotes(row, mark).nth(1).is_none() {
        return false;
    }
    match mark {
        // One ampersand among commas is part of a name, as in `Ada & Bo,4,9,2`.
        '&' => row.matches('&').nth(1).is_some() || !row.contains(','),
        ',' => !row.contains(' ') || !has_only_decimal_commas(row.split_whitespace()),
        _ => true,
    }
}

/// Whether there are several parts, and each comma in them stands between the digits of a number.
fn has_only_decimal_commas<'a>(parts: impl Iterator<Item = &'a str> + Clone) -> bool {
    let is_decimal = |part: &str| {
        FieldKind::of(part.trim()) == FieldKind::Number
            && part.split(',').all(|side| side.contains(char::is_numeric))
    };
    parts.clone().nth(1).is_some() && parts.filter(|part| part.contains(',')).all(is_decimal)
}

fn at_separator(row: &str, separator: char) -> Vec<&str> {
    let row = match separator {
        CELL_START => row.split_once(CELL_START).map_or(row, |(_, cells)| cells),
        '|' => {
            let row = row.trim();
            let row = row.strip_prefix('|').unwrap_or(row);
            row.strip_suffix('|').unwrap_or(row)
        }
        _ => row,
    };
    // In `0,4, 0,9, 0,2`, only a comma with a space after it separates.
    if separator == ',' && row.contains(", ") && has_only_decimal_commas(row.split(", ")) {
        let decimals = row.split(", ").filter(|part| part.contains(',')).count();
        if 2 * decimals >= row.split(", ").count().max(3) {
            return row.split(", ").take(MAX_FIELDS + 1).map(trimmed).collect();
        }
    }
    outside_quotes(row, separator).take(MAX_FIELDS + 1).map(trimmed).collect()
}

fn outside_quotes(row: &str, separator: char) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    row.split(move |c: char| {
        is_quoted ^= c == '"';
        c == separator && (!is_quoted || separator == CELL_START)
    })
}

/// Trims a field. A comma at the end of a number only adds to the separator, as in `4,⇥9,⇥2`.
fn trimmed(field: &str) -> &str {
    let mut field = field.trim_ascii();
    if field.starts_with('"') || field.ends_with('"') {
        field = field.trim_matches(['"', ' ', '\t']);
    }
    field.strip_suffix(',').filter(|rest| !rest.contains(',')).unwrap_or(field)
}

/// Whether the text could be one number with a space between its thousands, such as `1 800`.
fn has_thousands_gap(text: &str) -> bool {
    let mut groups = text.trim_start_matches('-').split(' ');
    groups.next().is_some_and(|first| first.len() <= 2)
        && groups.all(|group| group.len() == 3 && all_digits(group))
}

/// Splits a row at its spaces, but keeps together what may be one cell, such as `4 1/2`, `x + 1` or
/// `8 cm`. The `shape` stage takes those apart again if the table needs it.
fn at_spaces(row: &str) -> Vec<&str> {
    let row = row.trim();
    if row.bytes().fold(true, |all, byte| all & matches!(byte, b'0'..=b'9' | b' ' | b'-' | b'.')) {
        return row.split_ascii_whitespace().take(MAX_FIELDS + 1).collect();
    }
    if let Some(cells) = between_signs(row).or_else(|| in_boxes(row)) {
        return cells;
    }
    let mut fields: Vec<&str> = Vec::new();
    let mut start = 0;
    let mut end = 0;
    let has_letter_units = has_letter_after_each_number(row);
    for piece in row.split(' ') {
        let before = &row[start..end];
        let after = row.get(end + piece.len() + 1..).unwrap_or_default();
        let is_letter_for_blank = !has_letter_units
            && is_letter_unit(piece)
            && !before.ends_with("+ ")
            && !before.ends_with("- ");
        let next = after.split(' ').next().unwrap_or_default();
        if !is_letter_for_blank && continues_cell(before, piece, next) {
            fields.pop();
        } else {
            start = end;
        }
        if !piece.is_empty() {
            fields.push(trimmed(&row[start..end + piece.len()]));
        }
        end += piece.len() + 1;
        if end > row.len() || fields.len() > MAX_FIELDS {
            break;
        }
    }
    fields
}

fn is_letter_unit(piece: &str) -> bool {
    Unit::named(piece).is_some_and(|unit| unit.as_letter().is_some())
}

/// Whether a unit of one letter follows every number, as in `8 m _ 6 m`. In `8 m 6`, the letter is
/// a blank.
fn has_letter_after_each_number(row: &str) -> bool {
    let pieces = row.split(' ');
    let mut pairs = pieces.clone().zip(pieces.skip(1).chain([""]));
    pairs.all(|(piece, next)| !piece.ends_with(char::is_numeric) || is_letter_unit(next))
}

/// Whether `piece` belongs to the cell `before` it, which ends in the one space between them.
fn continues_cell(before: &str, piece: &str, next: &str) -> bool {
    let cell = before.trim_end();
    if cell.is_empty() || piece.is_empty() || before.len() > LONGEST_NUMBER {
        return false;
    }
    let is_term =
        |text: &str| FieldKind::of(text).is_written_cell() && text.contains(char::is_alphanumeric);
    if matches!(piece, "+" | "-") {
        let has_letter = cell.contains(char::is_alphabetic) || next.contains(char::is_alphabetic);
        return has_letter && is_term(cell) && is_term(next);
    }
    let is_in_brackets = cell.matches('(').count() > cell.matches(')').count();
    if cell.ends_with(" +") || cell.ends_with(" -") || is_in_brackets && is_term(piece) {
        return true;
    }
    let may_be_one_number = Unit::named(cell).is_some_and(Unit::is_currency)
        || cell.ends_with(char::is_numeric) && (!all_digits(piece) || Unit::named(piece).is_some());
    may_be_one_number && FieldKind::of(&format!("{before}{piece}")) == FieldKind::Number
}

/// Splits a row that has the same sign between all its cells, as `4 + 9 + 2` and `4/9/2` have.
fn between_signs(row: &str) -> Option<Vec<&str>> {
    let is_cell = |cell: &&str| {
        let kind = FieldKind::of(cell);
        kind.is_written_cell() && kind != FieldKind::Formula
    };
    ['+', '/'].into_iter().find_map(|sign| {
        let inside = row.trim_matches(sign);
        let cells: Vec<&str> = inside.split(sign).take(MAX_FIELDS + 1).map(trimmed).collect();
        let is_row = cells.len() >= 3 && cells.iter().all(is_cell) && !is_date_or_time(row);
        if is_row { Some(cells) } else { None }
    })
}

/// Splits a row in which each cell has brackets of its own, as in `[4][9][ ]`.
fn in_boxes(row: &str) -> Option<Vec<&str>> {
    let inside = row.strip_prefix('[')?.strip_suffix(']').filter(|inside| inside.contains("]["))?;
    Some(inside.split("][").take(MAX_FIELDS + 1).map(trimmed).collect())
}
