//! Lists pencil notes under the board's square: those of the marked cell, and those that do not fit
//! in their cells.

use console::style;

use crate::round::Round;
use crate::square::Cell;
use crate::view::colour::PURPLE;
use crate::view::layout::{Text, WindowSize, cut_short, pack_into_lines, wrap_lines};
use crate::view::words;

/// Lists the notes of the `cursor`'s cell, and then as many of the `crowded` cells as fit `room`.
pub(super) fn list(round: &Round, cursor: Cell, crowded: &[Cell], room: WindowSize) -> Text {
    let others = crowded.iter().copied().filter(|&cell| cell != cursor);
    let cells: Vec<Cell> = [cursor].into_iter().chain(others).collect();
    let own = paragraph(round, &[cursor], room.columns);
    let all = paragraph(round, &cells, room.columns);
    // The mark of a cut must not hide the end of the cursor's own notes.
    if all.len() > room.rows && own.len() == room.rows {
        return own;
    }
    cut_short(all, room)
}

/// Writes the notes of `cells`, as in `Notes in row 2, column 1: 7 8.  row 2, column 3: 5.`
pub(super) fn paragraph(round: &Round, cells: &[Cell], columns: usize) -> Text {
    let mut entries = Vec::new();
    for &cell in cells {
        let Some(notes) = round.notes_in(cell) else { continue };
        let heading = if entries.is_empty() { "Notes in " } else { "" };
        let notes = style(words::notes(&notes)).color256(PURPLE);
        entries.push(format!("  {heading}{cell}: {notes}."));
    }
    wrap_lines(pack_into_lines(entries, columns), columns)
}
