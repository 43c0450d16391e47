//! Decides, once for a whole block, whether `4 1/2`, `x + 1` and `8 m` are one cell or several.

use crate::read::lines::{TextLine, order_on_one_line};

/// Takes all such cells apart if the block is not square with them, but is square without them, or
/// at least has rows of one length.
pub fn settle_joined_cells(rows: &mut [TextLine]) {
    let joined: Vec<usize> = rows.iter().map(|row| row.cells().len()).collect();
    if is_square(&joined) || !rows.iter().any(has_joined_cell) {
        return;
    }
    // In `2  4 1/2`, the wider gap shows that the row has two cells.
    let gaps_decide = rows.iter().any(|row| has_mixed_number(row) && has_only_wide_gaps(row));
    if gaps_decide && !are_aligned(rows) {
        return;
    }
    let apart: Vec<usize> =
        rows.iter().map(|row| taken_apart(row.cells(), row.separator).len()).collect();
    if is_square(&apart) || is_even(&apart) && (!is_even(&joined) || rows.len() == 2) {
        for row in rows {
            row.fields = taken_apart(&row.fields, row.separator);
        }
    }
}

/// Whether only spaces separate the cells of a row, and one of them may be a mixed number.
pub fn has_mixed_number(row: &TextLine) -> bool {
    let is_mixed = |field: &&str| {
        field.contains(' ')
            && field.ends_with(char::is_numeric)
            && !field.contains(char::is_alphabetic)
    };
    row.separator == ' ' && row.fields.iter().any(is_mixed)
}

fn has_joined_cell(row: &TextLine) -> bool {
    row.separator == ' ' && row.fields.iter().any(|field| field.contains(' '))
}

/// Splits fields at the spaces in them, except inside brackets.
pub fn taken_apart<'a>(fields: &[&'a str], separator: char) -> Vec<&'a str> {
    if separator != ' ' {
        return fields.to_vec();
    }
    let split = |field: &&'a str| {
        let mut depth = 0;
        field.split(move |c: char| {
            depth += i32::from(c == '(') - i32::from(c == ')');
            c == ' ' && depth == 0
        })
    };
    fields.iter().flat_map(split).collect()
}

/// Whether rows of these widths are one square of order 3 or more, or each a square.
fn is_square(widths: &[usize]) -> bool {
    widths.iter().all(|&width| width == widths.len() && width >= 3)
        || widths.iter().all(|&width| order_on_one_line(width).is_some())
}

/// Whether the rows are equally wide. A heading or a row of totals may lack its corner.
fn is_even(widths: &[usize]) -> bool {
    let widest = widths.iter().copied().max().unwrap_or(0);
    let may_lack_corner =
        |index: usize| widths.len() > 3 && (index == 0 || index + 1 == widths.len());
    (0..widths.len()).all(|index| {
        widths[index] == widest || may_lack_corner(index) && widths[index] + 1 == widest
    })
}

fn has_only_wide_gaps(row: &TextLine) -> bool {
    let groups = row.text.split("  ").filter(|group| !group.trim().is_empty());
    row.fields.len() > 1 && groups.count() == row.fields.len()
}

/// Whether there are several rows, and their pieces all start or all end in the same columns.
fn are_aligned(rows: &[TextLine]) -> bool {
    let edges = |row: &TextLine, edge: [bool; 2]| -> Vec<usize> {
        let is_space: Vec<bool> = format!(" {} ", row.text).chars().map(|c| c == ' ').collect();
        (0..is_space.len()).filter(|&at| is_space[at..].starts_with(&edge)).collect()
    };
    let (starts, ends) = ([true, false], [false, true]);
    let line_up =
        |edge: [bool; 2]| rows.iter().all(|row| edges(row, edge) == edges(&rows[0], edge));
    rows.len() > 1 && (line_up(starts) || line_up(ends))
}
