//! The control characters with which the early stages tell the later ones where things end.
//!
//! Markup and lists are rewritten as plain rows, but every line keeps its number, so that an error
//! can name it. The `clean` stage makes sure that a user's text holds none of these characters.

/// Stands before each cell of a row that came from markup.
pub const CELL_START: char = '\x1f';
/// Ends a row without ending the line.
pub const ROW_END: char = '\x1e';
/// Stands as a row of its own at the start or the end of a table.
pub const TABLE_EDGE: &str = "\x1e\x1d\x1e";
/// Stands between a row that came from a list and the label before it, which may be empty.
pub const LABEL_END: char = '\x1c';

/// Keeps the line breaks of some text that is left out. The lines are not empty lines afterwards,
/// which would divide a table, but hold nothing at all.
pub fn keep_line_breaks(left_out: &str, output: &mut String) {
    for _ in left_out.matches('\n') {
        output.extend([ROW_END, '\n']);
    }
}

/// Returns the number of the line on which `before` ends, counted from 1.
pub fn line_at_end(before: &str) -> usize {
    1 + before.matches('\n').count()
}
