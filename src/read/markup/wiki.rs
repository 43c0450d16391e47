//! Rewrites the tables of a wiki, which stand between `{|` and `|}`, as plain rows.

use crate::read::marks::{CELL_START, ROW_END, TABLE_EDGE, keep_line_breaks};

pub fn to_rows(text: &str) -> String {
    let mut output = String::with_capacity(text.len());
    let mut is_in_table = false;
    // A row may have a line for each cell. Its line breaks are then written after it.
    let mut line_breaks = String::new();
    for whole_line in text.split_inclusive('\n') {
        let line = whole_line.trim();
        let is_edge = line.starts_with(if is_in_table { "|}" } else { "{|" });
        if is_in_table && !is_edge && has_cells(line) {
            write_cells(&line[1..], &mut output);
            keep_line_breaks(whole_line, &mut line_breaks);
            continue;
        }
        output.push_str(&std::mem::take(&mut line_breaks));
        if is_edge {
            is_in_table = !is_in_table;
            output.push_str(TABLE_EDGE);
            keep_line_breaks(whole_line, &mut output);
        } else if is_in_table && line.starts_with('|') {
            output.push(ROW_END);
            keep_line_breaks(whole_line, &mut output);
        } else {
            output.push_str(whole_line);
        }
    }
    output
}

/// Whether a line of a table holds cells. `|-` starts a row instead, and `|+` gives a caption.
fn has_cells(line: &str) -> bool {
    line.starts_with(['|', '!']) && !line.starts_with("|-") && !line.starts_with("|+")
}

fn write_cells(line: &str, output: &mut String) {
    for cell in line.split("||").flat_map(|cells| cells.split("!!")) {
        output.push(CELL_START);
        // A cell may start with attributes, as in `style="color: red" | 4`.
        match cell.split_once('|') {
            Some((attributes, contents)) if attributes.contains('=') => output.push_str(contents),
            _ => output.push_str(cell),
        }
    }
}
