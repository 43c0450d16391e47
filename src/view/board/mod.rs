//! Draws the board, which is the full-screen view of a round (the play on one square). From top to
//! bottom it has:
//!
//! 1. a title;
//! 2. the square (`playfield`), with the numbers still to be placed beside it (`panel`);
//! 3. the remarks, which are warnings and the reply to the last move (`remark`);
//! 4. a reminder and the list of keys (`legend`);
//! 5. the answer line, where the player types.
//!
//! Parts are left out when the window is too small for them all.

mod legend;
mod panel;
mod playfield;
pub(crate) mod remark;
pub(crate) mod state;

use console::{style, truncate_str};

use super::board::playfield::Playfield;
use super::board::remark::Remark;
use super::board::state::{BoardState, KeyNotice};
use super::explain::event;
use super::frame::GridLines;
use super::layout::{Text, WindowSize, indented, tail, width, wrap_lines};
use super::{dialogue, plain};
use crate::game::{Aim, Cursor, Round, RoundKind};
use crate::task::Task;
use crate::text::capitalize;

/// A layout is not used unless it leaves this many rows for the remarks.
const MIN_REMARK_ROWS: usize = 2;
/// Short remarks are padded to this height if there is room, so that the answer line seldom moves.
const USUAL_REMARK_ROWS: usize = 10;
/// A window with fewer rows than this gets no grid lines between the cells.
const MIN_ROWS_FOR_GRID_LINES: usize = 24;
const TOO_SMALL: &str =
    "The window is too small. Make it larger, or press q to leave. With --plain, any size will do.";

/// One way to arrange the parts of the board that surround the remarks.
struct BoardLayout {
    /// The title, the square and its panel.
    above: Text,
    /// The pencil notes (candidate numbers for a cell) that had no room in the square or beside it.
    more_notes: Text,
    /// The list of keys, if this layout has it, and the answer line.
    below: Text,
}

impl BoardLayout {
    fn rows_for_remarks(&self, window: WindowSize) -> usize {
        window.rows.saturating_sub(self.above.len() + self.below.len())
    }
}

/// Everything that is needed to draw the board once.
pub(crate) struct BoardView<'a> {
    pub round: &'a Round,
    pub state: &'a BoardState,
    pub remark: &'a Remark,
    pub warnings: &'a [String],
}

impl BoardView<'_> {
    /// Draws the board, or a request for a larger window, in lines that fit `size`. If the board
    /// [`fits`](Self::fits), the answer line is the last line.
    pub fn draw(&self, size: WindowSize) -> Text {
        let text = self
            .draw_if_playable(size)
            .unwrap_or_else(|| wrap_lines(vec![TOO_SMALL.into()], size.columns));
        text.iter()
            .take(size.rows)
            .map(|line| truncate_str(line, size.columns, "").into_owned())
            .collect()
    }

    /// Whether the window is large enough to play in.
    pub fn fits(&self, size: WindowSize) -> bool {
        self.draw_if_playable(size).is_some()
    }

    /// Draws the first layout that has room for all the remarks, or else the most compact layout.
    /// Returns `None` if the window is too small to play in.
    fn draw_if_playable(&self, size: WindowSize) -> Option<Text> {
        let mut layouts = Vec::new();
        if size.rows >= MIN_ROWS_FOR_GRID_LINES {
            layouts.extend(self.layouts(size, GridLines::of_order(self.round.order())));
        }
        layouts.extend(self.layouts(size, GridLines::Hidden));
        let rows_needed = self.remarks(WindowSize { rows: usize::MAX, ..size }).len();
        let roomy_enough =
            layouts.iter().find(|layout| layout.rows_for_remarks(size) >= rows_needed);
        let Some(layout) = roomy_enough.or(layouts.last()) else {
            return self.draw_without_frame(size);
        };
        let room = WindowSize { rows: layout.rows_for_remarks(size), ..size };
        Some([layout.above.clone(), self.remarks_area(layout, room), layout.below.clone()].concat())
    }

    /// Returns the layout with the list of keys and then the layout without it, leaving out any
    /// that does not fit the window.
    fn layouts(&self, size: WindowSize, grid_lines: GridLines) -> Vec<BoardLayout> {
        let Self { round, state, remark, .. } = *self;
        let playfield = Playfield::new(round, state, remark, grid_lines, size.columns);
        let framed = playfield.draw();
        if width(&framed) > size.columns {
            return Vec::new();
        }
        let attached = panel::attach(framed, round, &playfield.notes_left_out(), size.columns);
        let above = [wrap_lines(vec![event::title(round)], size.columns), attached.square].concat();
        let layout = |below: Text| BoardLayout {
            above: above.clone(),
            more_notes: attached.more_notes.clone(),
            below,
        };
        let answer_line = self.answer_line(size.columns);
        let with_keys = layout([legend::keys(round, size.columns), answer_line.clone()].concat());
        let mut layouts = vec![with_keys, layout(answer_line)];
        layouts.retain(|layout| layout.rows_for_remarks(size) >= MIN_REMARK_ROWS);
        layouts
    }

    /// Draws the rows between the square and the keys: the remarks, and a footer under them. The
    /// footer holds the notes that fit nowhere else, or else the reminder if there is room.
    fn remarks_area(&self, layout: &BoardLayout, room: WindowSize) -> Text {
        let mut text = self.remarks(room);
        let height = room.rows.min(USUAL_REMARK_ROWS).max(text.len());
        let reminder = wrap_lines(legend::reminder(self.round, self.state), room.columns);
        let mut footer = Vec::new();
        if !layout.more_notes.is_empty() {
            footer = cut_short(
                layout.more_notes.clone(),
                WindowSize { rows: room.rows - text.len(), ..room },
            );
        } else if text.len() + reminder.len() <= height {
            footer = reminder.into_iter().map(|line| style(line).dim().to_string()).collect();
        }
        // One spare row separates the remarks from the footer. A second goes above the remarks, and
        // a third goes under the footer.
        let spare = height.saturating_sub(text.len() + footer.len());
        if spare >= 2 {
            text.insert(0, String::new());
        }
        if spare >= 3 {
            footer.push(String::new());
        }
        text.resize(height.saturating_sub(footer.len()).max(text.len()), String::new());
        [text, footer].concat()
    }

    /// Draws the board in a window that is too small for the frame. An exercise needs room for its
    /// bare numbers, and entering a square works even without them. A puzzle or a lesson cannot be
    /// played like this, and gives `None`.
    fn draw_without_frame(&self, size: WindowSize) -> Option<Text> {
        let below = self.answer_line(size.columns);
        let room = size.rows.checked_sub(below.len())?;
        let mut square = plain::bare_grid(self.round.grid());
        let has_room = square.len() + MIN_REMARK_ROWS <= room && width(&square) <= size.columns;
        match self.round.kind() {
            RoundKind::Entry(_) if !has_room => square.clear(),
            RoundKind::Entry(_) => {}
            RoundKind::Task(Task::Practice(_)) if has_room => {}
            RoundKind::Task(_) | RoundKind::Lesson => return None,
        }
        let remarks = self.remarks(WindowSize { rows: room - square.len(), ..size });
        Some([square, remarks, below].concat())
    }

    /// Returns the warnings and then the remark, cut short to fit `room`. A notice about the last
    /// key is shown instead of the remark.
    fn remarks(&self, room: WindowSize) -> Text {
        let mut text = wrap_lines(indented(self.warnings), room.columns);
        let left = WindowSize { rows: room.rows.saturating_sub(text.len()), ..room };
        let notice = self.state.notice.map(|notice| match notice {
            KeyNotice::ConfirmReveal => {
                "Press ! again to reveal the solution. That counts as a loss."
            }
            KeyNotice::HowToLeave => {
                "To leave, type menu and press Enter. To end the game, type quit."
            }
        });
        match notice {
            Some(notice) => text.extend(wrap_lines(indented([notice]), room.columns)),
            None => text.extend(self.remark.fitted_to(left)),
        }
        cut_short(text, room)
    }

    /// Returns the last two lines of the board: where a typed number will go, and the prompt with
    /// what has been typed so far.
    fn answer_line(&self, columns: usize) -> Text {
        let Cursor { cell, aim } = self.state.cursor;
        let place = match aim {
            Aim::Cell => capitalize(&cell.to_string()),
            Aim::Notes => format!("Notes for {cell}"),
            Aim::Sum => "The sum of each line".into(),
        };
        let mut place = style(place).bold().to_string();
        if let Some(digit) = self.state.waiting_digit(self.round) {
            place += &format!("  Type a second digit, or press Enter for {digit}.");
        }
        let line = format!("{}: {}", dialogue::prompt(self.round.prompt()), self.state.line);
        vec![
            truncate_str(&place, columns, "…").into_owned(),
            // The last column stays free for the text cursor.
            tail(&line, columns.saturating_sub(1)),
        ]
    }
}

/// Drops the lines that do not fit `room`. If any are dropped, the last line left ends with `…`.
fn cut_short(mut text: Text, room: WindowSize) -> Text {
    if text.len() > room.rows {
        text.truncate(room.rows);
        if let Some(last) = text.last_mut() {
            *last = truncate_str(&format!("{last} …"), room.columns, "…").into_owned();
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::NeedsDisplay;

    #[test]
    fn a_board_that_is_playable_is_whole_and_stays_playable_in_a_larger_window() {
        let remark = Remark::of_text(vec!["A remark.".into(); 3]);
        let rounds = [
            Round::entry(3),
            Round::of_id("3-49xx5xxxx"),
            Round::of_id("small-x-x-8-7-11-15-x-x-x"),
        ];
        for round in &rounds {
            let state = BoardState { needs: NeedsDisplay::Shown, ..BoardState::default() };
            let view = BoardView { round, state: &state, remark: &remark, warnings: &[] };
            for (columns, rows) in
                (16..60).flat_map(|columns| (2..26).map(move |rows| (columns, rows)))
            {
                let Some(text) = view.draw_if_playable(WindowSize { columns, rows }) else {
                    continue;
                };
                assert!(
                    width(&text) <= columns && text.len() <= rows,
                    "{columns}×{rows}: {text:#?}"
                );
                assert!(view.fits(WindowSize { columns, rows: rows + 1 }), "{columns}×{rows}");
            }
            assert!(view.fits(WindowSize { columns: 59, rows: 20 }));
        }
    }
}
