//! Removes the empty rows and columns that a spreadsheet saves around a square.

use std::ops::Range;

use crate::read::error::{ReadError, ReadErrorKind};
use crate::read::lines::{TextLine, without_empty_ends};
use crate::read::options::{BlankPolicy, ReadOptions};

/// Removes the empty edges that the square does not need, and returns whether there were any.
pub fn remove(rows: &mut Vec<TextLine>, options: ReadOptions) -> Result<bool, ReadError> {
    remove_spacing(rows, options.blanks);
    even_out_ends(rows, options.blanks);
    let (height, width) = (rows.len(), rows[0].fields.len());
    if rows.iter().any(|row| row.fields.len() != width) {
        return Ok(false);
    }
    let (Some(written_rows), Some(written_columns)) = (
        written_range(height, |row| rows[row].fields.iter().any(|field| !field.is_empty())),
        written_range(width, |column| rows.iter().any(|row| !row.fields[column].is_empty())),
    ) else {
        return Ok(false);
    };
    let line = rows[0].number;
    if height == width && options.size.is_none_or(|size| size == height) {
        let has_empty_edges = written_rows.len() < height && written_columns.len() < width;
        // A spreadsheet saves no margin of empty rows under its only row.
        let is_only_first_row = written_rows == (0..1);
        let may_be_margin =
            height > 3 && has_empty_edges && !is_only_first_row && options.size.is_none();
        return if may_be_margin {
            Err(ReadErrorKind::EmptyEdges.on_line(line))
        } else {
            Ok(false)
        };
    }
    let order = written_rows.len().max(written_columns.len()).max(options.size.unwrap_or(3));
    let (kept_rows, kept_columns) = if order <= height.min(width) {
        let (Some(top), Some(left)) =
            (only_start(&written_rows, order, height), only_start(&written_columns, order, width))
        else {
            return Err(ReadErrorKind::UnclearEdge.on_line(line));
        };
        (top..top + order, left..left + order)
    } else if options.blanks == BlankPolicy::Refused
        || written_rows.len() == written_columns.len() + 1
    {
        // The table may still have a heading or totals, or be several squares.
        (written_rows, written_columns)
    } else {
        return Ok(false);
    };
    let is_smaller = kept_rows.len() < height || kept_columns.len() < width;
    rows.truncate(kept_rows.end);
    rows.drain(..kept_rows.start);
    for row in rows {
        row.fields.truncate(kept_columns.end);
        row.fields.drain(..kept_columns.start);
    }
    Ok(is_smaller)
}

/// Removes every empty field, if each row has n others and the empty ones only space them out, as
/// uneven indents and doubled tabs do. Fields that may be blanks are left.
fn remove_spacing(rows: &mut [TextLine], blanks: BlankPolicy) {
    let order = rows.len();
    let extent = |row: &TextLine| without_empty_ends(&row.fields).len();
    let has_cells =
        |row: &TextLine| row.fields.iter().filter(|field| !field.is_empty()).count() == order;
    let is_indented = extent(&rows[0]) == order
        && rows.iter().any(|row| row.fields.len() != rows[0].fields.len());
    let is_spacing = (is_indented || blanks == BlankPolicy::Refused && extent(&rows[0]) > order)
        && rows.iter().all(|row| has_cells(row) && extent(row) == extent(&rows[0]));
    if is_spacing {
        for row in rows {
            row.fields.retain(|field| !field.is_empty());
        }
    }
}

/// Removes separators at the ends of rows that other rows lack, as in `4,9,2,` above `8,1,6`. Where
/// an empty field may be a blank, only the last row may differ.
fn even_out_ends(rows: &mut [TextLine], blanks: BlankPolicy) {
    let widths = || rows.iter().map(|row| row.fields.len());
    let shortest = widths().min().unwrap_or(0);
    let only_last_is_short = widths().rev().skip(1).all(|width| width == shortest + 1);
    let are_ends_empty =
        rows.iter().all(|row| without_empty_ends(&row.fields[shortest..]).is_empty());
    if are_ends_empty && (blanks == BlankPolicy::Refused || only_last_is_short) {
        for row in rows {
            row.fields.truncate(shortest);
        }
    }
}

/// Returns the range from the first to the last of `count` rows or columns that has anything in it.
fn written_range(count: usize, is_written: impl Fn(usize) -> bool) -> Option<Range<usize>> {
    Some((0..count).find(|&at| is_written(at))?..(0..count).rfind(|&at| is_written(at))? + 1)
}

/// Returns where `order` of `count` rows or columns must start so as to include the `written` ones,
/// or `None` if they could start in several places.
fn only_start(written: &Range<usize>, order: usize, count: usize) -> Option<usize> {
    let earliest = written.end.saturating_sub(order);
    let latest = written.start.min(count - order);
    if earliest == latest { Some(earliest) } else { None }
}
