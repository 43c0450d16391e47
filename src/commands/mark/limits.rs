//! The limits on the size of a class's text.

use crate::read::MAX_LINES;

/// The number of columns in a spreadsheet. A line with more fields is not a row of a table.
pub(super) const MAX_COLUMNS: usize = 16_384;
pub(super) const TOO_MANY_COLUMNS: &str = "this row has more than 16,384 columns";

/// Whether a text has more than [`MAX_LINES`] lines, which may end in `\n` or in `\r` alone.
pub(super) fn has_too_many_lines(text: &str) -> bool {
    text.lines().count() > MAX_LINES || text.matches('\r').count() > MAX_LINES
}
