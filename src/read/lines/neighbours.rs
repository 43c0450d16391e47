//! Settles the kind of the few lines that cannot be judged without their neighbours.

use super::kind::leading_words;
use super::{LineKind, TextLine, order_on_one_line, without_empty_ends};
use crate::read::field::{FieldKind, pieces};
use crate::read::options::BlankPolicy;

pub fn settle(lines: &mut [TextLine], blanks: BlankPolicy) {
    use_working_as_rows(lines);
    find_cells_of_columns(lines);
    find_tops_of_frames(lines);
    find_lettered_headings(lines);
    find_sparse_rows(lines);
    find_sizes(lines, blanks);
}

/// Makes rows of lines such as `4 + 9 + 2 = 15`, if the text has no others.
fn use_working_as_rows(lines: &mut [TextLine]) {
    if lines.iter().any(|line| line.is_row() && line.fields.len() > 1) {
        return;
    }
    for line in lines.iter_mut().filter(|line| line.kind == LineKind::Working) {
        line.kind = LineKind::Row;
    }
}

/// Settles a square that has one cell on each line. There, `0,4` is a decimal and not two cells,
/// and a lone letter is a blank and not a title.
fn find_cells_of_columns(lines: &mut [TextLine]) {
    let is_one_cell = |line: &TextLine| {
        matches!(line.kind, LineKind::Row | LineKind::Text | LineKind::Rule)
            && !matches!(FieldKind::of(line.text.trim()), FieldKind::Word | FieldKind::Formula)
    };
    if !lines.iter().filter(|line| line.is_row()).all(is_one_cell) {
        return;
    }
    let is_long = lines.iter().filter(|line| is_one_cell(line)).count() >= 9;
    for line in lines.iter_mut().filter(|line| is_long && is_one_cell(line)) {
        line.kind = LineKind::Row;
        line.fields = vec![line.text.trim().trim_end_matches(',')];
    }
}

/// Makes a rule of ` ___ ___ ___` if it stands on top of a row with bars.
fn find_tops_of_frames(lines: &mut [TextLine]) {
    for index in 1..lines.len() {
        let is_underscores = lines[index - 1].text.chars().all(|c| matches!(c, '_' | ' '));
        if lines[index - 1].is_row() && is_underscores && lines[index].separator == '|' {
            lines[index - 1].kind = LineKind::Rule;
        }
    }
}

/// Makes text of a row of letters, if more text and no row is next to it.
fn find_lettered_headings(lines: &mut [TextLine]) {
    for index in 0..lines.len() {
        let is_letter = |field: &&str| FieldKind::of(field) == FieldKind::Letter;
        if !lines[index].is_row() || !lines[index].fields.iter().all(is_letter) {
            continue;
        }
        let is_written = |line: &&TextLine| !matches!(line.kind, LineKind::Rule | LineKind::Empty);
        let above = lines[..index].iter().rfind(is_written);
        let below = lines[index + 1..].iter().find(is_written);
        if !above.is_some_and(TextLine::is_row) && below.is_some_and(TextLine::is_remark) {
            lines[index].kind = LineKind::Text;
        }
    }
}

/// Makes a row of a line such as `Top,4,,`, which has too few cells to be told from a title, if it
/// is needed among lines that are labelled like it.
fn find_sparse_rows(lines: &mut [TextLine]) {
    let width_after_label = |line: &TextLine| {
        let is_labelled = matches!(line.kind, LineKind::Row | LineKind::Text)
            && leading_words(&line.fields) == 1
            && line.cells().iter().all(|field| FieldKind::of(field) != FieldKind::Word);
        Some(line.cells().len()).filter(|&width| is_labelled && width >= 3)
    };
    for group in lines.chunk_by_mut(|a, b| width_after_label(a) == width_after_label(b)) {
        let Some(width) = width_after_label(&group[0]) else { continue };
        let first_row = group.iter().position(TextLine::is_row);
        let start = if order_on_one_line(width).is_some() {
            first_row
        } else if group.iter().filter(|line| line.is_row()).count() < width {
            group.len().checked_sub(width)
        } else {
            None
        };
        let has_cells = group.iter().any(|line| !without_empty_ends(line.cells()).is_empty());
        for line in group.iter_mut().skip(start.filter(|_| has_cells).unwrap_or(usize::MAX)) {
            line.kind = LineKind::Row;
        }
    }
}

/// Finds the lone numbers that give the order of a square or count the squares, and the `0` or `-1`
/// that ends a series of them. Any other lone number stays a row.
fn find_sizes(lines: &mut [TextLine], blanks: BlankPolicy) {
    /// A count and an order may stand together, but three lone numbers are part of a column.
    const MOST_IN_A_ROW: usize = 2;
    let rows: Vec<usize> = (0..lines.len()).filter(|&index| lines[index].is_row()).collect();
    let is_lone = |index: usize| lone_number(&lines[index], blanks).is_some();
    let runs: Vec<&[usize]> = rows.chunk_by(|&a, &b| is_lone(a) == is_lone(b)).collect();
    let is_wide = |row: &TextLine| row.fields.len() >= 3 || pieces(row.text).nth(2).is_some();
    let mut settled = Vec::new();
    for (place, run) in runs.iter().enumerate() {
        if run.len() > MOST_IN_A_ROW || !is_lone(run[0]) {
            continue;
        }
        let is_end_mark = matches!(lone_number(&lines[run[0]], blanks), Some(0 | -1));
        match runs.get(place + 1) {
            None if place > 0
                && run.len() == 1
                && is_end_mark
                && is_wide(&lines[runs[place - 1][0]]) =>
            {
                settled.push((run[0], LineKind::TableEdge));
            }
            Some(next) if is_wide(&lines[next[0]]) && !is_inside_table(lines, run[0]) => {
                settled.extend(run.iter().map(|&index| (index, LineKind::Size)));
            }
            _ => {}
        }
    }
    for (index, kind) in settled {
        lines[index].kind = kind;
    }
}

/// Whether rows touch this line on both sides, and on neither are enough for a square.
fn is_inside_table(lines: &[TextLine], index: usize) -> bool {
    let are_too_few = |side: &mut dyn Iterator<Item = &TextLine>| {
        let rows: Vec<&TextLine> = side.take(3).take_while(|line| line.is_row()).collect();
        matches!(rows.len(), 1 | 2) && order_on_one_line(rows[0].cells().len()).is_none()
    };
    are_too_few(&mut lines[..index].iter().rev()) && are_too_few(&mut lines[index + 1..].iter())
}

/// Returns the number on a line such as `3`, or `3 3` for the rows and the columns.
pub fn lone_number(line: &TextLine, blanks: BlankPolicy) -> Option<i32> {
    let fields = match blanks {
        BlankPolicy::Allowed => &line.fields[..],
        BlankPolicy::Refused => without_empty_ends(&line.fields),
    };
    match fields {
        [only] if line.label.is_empty() => only.parse().ok(),
        [rows, columns] if rows == columns && line.label.is_empty() => rows.parse().ok(),
        _ => None,
    }
}
