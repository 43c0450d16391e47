//! Lists the pencil notes under the board's square. A cell only shows a `°`, so that notes never
//! change the width of the square.

use console::style;

use crate::round::Round;
use crate::square::Cell;
use crate::view::colour::PURPLE;
use crate::view::layout::{Text, WindowSize, cut_short, pack_into_lines, wrap_lines};
use crate::view::words;

/// Lists the notes of every cell in reading order. If `room` is too small for them all, the list
/// starts at the `cursor`, so that the notes being written are always in view.
pub(super) fn list(round: &Round, cursor: Cell, room: WindowSize) -> Text {
    let mut cells: Vec<Cell> = Cell::all(round.order()).collect();
    let text = paragraph(round, &cells, room.columns);
    if text.len() <= room.rows {
        return text;
    }
    let before_cursor = cells.iter().take_while(|&&cell| cell != cursor).count();
    cells.rotate_left(before_cursor);
    cut_short(paragraph(round, &cells, room.columns), room)
}

/// Writes the notes of `cells`, as in `Notes in row 2, column 1: 7 8.  row 2, column 3: 5.`
fn paragraph(round: &Round, cells: &[Cell], columns: usize) -> Text {
    let mut entries = Vec::new();
    for &cell in cells {
        let Some(notes) = round.notes_in(cell) else { continue };
        let heading = if entries.is_empty() { "Notes in " } else { "" };
        let notes = style(words::notes(&notes)).color256(PURPLE);
        entries.push(format!("  {heading}{cell}: {notes}."));
    }
    wrap_lines(pack_into_lines(entries, columns), columns)
}
