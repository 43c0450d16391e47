//! Draws the board, which is the full-screen view of a round (the play on one square). From top to
//! bottom it has:
//!
//! 1. a title;
//! 2. the square (`playfield`), with the score and the numbers still to be placed (`panel`);
//! 3. the remarks, which are warnings and the reply to the last move (`remark`);
//! 4. the pencil notes (`notes`), what the marks mean, and one line of keys (`legend`);
//! 5. the answer line, where the player types.
//!
//! The square's place and grid lines never depend on the remarks. Long remarks push the answer line
//! down, and then take the rows of the parts under them.

mod legend;
mod notes;
mod panel;
mod playfield;
pub(crate) mod remark;
pub(crate) mod state;
#[cfg(test)]
mod tests;

use console::{style, truncate_str};

use super::board::playfield::Playfield;
use super::board::remark::Remark;
use super::board::state::{BoardState, KeyNotice};
use super::explain::{event, lesson};
use super::frame::GridLines;
use super::layout::{Text, WindowSize, cut_short, indented, tail, width, wrap_lines};
use super::{plain, words};
use crate::round::score::Score;
use crate::round::{Aim, Round, RoundKind};
use crate::square::Cell;
use crate::text::capitalize;

/// The square is not drawn unless it leaves this many rows for the remarks.
const MIN_REMARK_ROWS: usize = 2;
/// The rows under the square, down to the answer line, while the remarks are short. They are padded
/// to this height, so that the answer line seldom moves.
const USUAL_ROWS_BELOW: usize = 6;
/// A window with fewer rows than this gets no grid lines between the cells.
const MIN_ROWS_FOR_GRID_LINES: usize = 24;
const TOO_SMALL: &str =
    "The window is too small. Make it larger, or press q to leave. With --plain, any size will do.";

/// Everything that is needed to draw the board once.
pub(crate) struct BoardView<'a> {
    pub round: &'a Round,
    pub state: &'a BoardState,
    pub remark: &'a Remark,
    pub warnings: &'a [String],
    /// The score of this run. It is shown once a round has been played.
    pub score: Score,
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

    /// Returns `None` if the window is too small to play in.
    fn draw_if_playable(&self, size: WindowSize) -> Option<Text> {
        let answer_lines = self.answer_lines(size.columns);
        for grid_lines in [self.preferred_grid_lines(size), GridLines::Hidden] {
            let playfield =
                Playfield::new(self.round, self.state, self.remark, grid_lines, size.columns);
            let Some(above) = self.title_and_square(&playfield, size.columns) else { continue };
            let rows = size.rows.saturating_sub(above.len() + answer_lines.len());
            if rows >= MIN_REMARK_ROWS {
                let usual_rows = rows.min(USUAL_ROWS_BELOW - answer_lines.len());
                let middle = self.middle(&playfield, WindowSize { rows, ..size }, usual_rows);
                return Some([above, middle, answer_lines].concat());
            }
        }
        self.draw_without_frame(size)
    }

    /// Chooses the grid lines from the window and the round alone, so that no move changes them.
    fn preferred_grid_lines(&self, size: WindowSize) -> GridLines {
        let columns = playfield::width_with_grid_lines(self.round) + panel::MARGIN_COLUMNS;
        if size.rows < MIN_ROWS_FOR_GRID_LINES || size.columns < columns {
            return GridLines::Hidden;
        }
        GridLines::of_order(self.round.order())
    }

    /// Draws the title, the square and its panel, or returns `None` if the square is too wide.
    fn title_and_square(&self, playfield: &Playfield, columns: usize) -> Option<Text> {
        let Self { round, score, .. } = *self;
        let framed = playfield.draw();
        if width(&framed) > columns {
            return None;
        }
        let mut title = wrap_lines(vec![event::title(round)], columns);
        if let Some(puzzle) = round.puzzle() {
            // Finding a hidden sum shortens the title, which must not pull the square up.
            let rows_at_start = wrap_lines(vec![event::puzzle_title(puzzle)], columns).len();
            title.resize(title.len().max(rows_at_start), String::new());
        }
        let score = (score != Score::default()).then(|| words::run_score(score));
        Some([title, panel::attach(framed, round, score, columns)].concat())
    }

    /// Draws the rows between the square and the answer line. The parts get their rows in order of
    /// importance: how typing works just now, the marked cell's notes, the remarks, other notes or
    /// a lesson's method, and the keys. The legend only takes what is left of `usual_rows`, so it
    /// never moves the answer line.
    fn middle(&self, playfield: &Playfield, room: WindowSize, usual_rows: usize) -> Text {
        let mut last_line = legend::typing_mode(self.round, self.state)
            .map(|line| truncate_str(&line, room.columns, "…").into_owned());
        let rows = room.rows - usize::from(last_line.is_some());
        let marked_notes = notes::paragraph(self.round, &[self.state.cursor.cell], room.columns);
        let remark_rows = rows.saturating_sub(marked_notes.len()).max(rows.min(MIN_REMARK_ROWS));
        let mut remarks = self.remarks(WindowSize { rows: remark_rows, ..room });
        let mut footer =
            self.notes_or_method(playfield, WindowSize { rows: rows - remarks.len(), ..room });
        if last_line.is_none() && remarks.len() + footer.len() < room.rows {
            let keys = legend::keys(self.round, room.columns);
            last_line = Some(truncate_str(&keys, room.columns, "…").into_owned());
        }

        let usual_rows = usual_rows - usize::from(last_line.is_some());
        let marks = legend::marks(self.round, self.state, room.columns).into_iter();
        let rows_for_marks = usual_rows.saturating_sub(remarks.len() + footer.len());
        footer.extend(marks.take(rows_for_marks).map(|line| style(line).dim().to_string()));

        // One spare row separates the remarks from the footer, and a second goes above the remarks.
        let mut spare = usual_rows.saturating_sub(remarks.len() + footer.len());
        if spare >= 2 {
            remarks.insert(0, String::new());
            spare -= 1;
        }
        [remarks, vec![String::new(); spare], footer, Vec::from_iter(last_line)].concat()
    }

    /// Returns the pencil notes or, in a lesson, the method if all of it fits `room`.
    fn notes_or_method(&self, playfield: &Playfield, room: WindowSize) -> Text {
        if !matches!(self.round.kind(), RoundKind::Lesson) {
            let crowded: Vec<Cell> = self
                .round
                .grid()
                .blanks()
                .filter(|&cell| playfield.notes_inside(cell).is_none())
                .collect();
            return notes::list(self.round, self.state.cursor.cell, &crowded, room);
        }
        let method = wrap_lines(lesson::method(self.round.order()), room.columns);
        if method.len() > room.rows {
            return Vec::new();
        }
        method.into_iter().map(|line| style(line).dim().to_string()).collect()
    }

    /// Draws the board in a window that is too small for the frame. A puzzle needs room for its
    /// bare numbers, and entering a square works even without them. A lesson cannot be
    /// played like this, and gives `None`.
    fn draw_without_frame(&self, size: WindowSize) -> Option<Text> {
        // Bare numbers show no cursor, so a line names its place.
        let below = vec![self.place_line(size.columns), self.answer_line(size.columns)];
        let room = size.rows.checked_sub(below.len())?;
        let mut square = plain::square(self.round);
        let has_room = square.len() + MIN_REMARK_ROWS <= room && width(&square) <= size.columns;
        match self.round.kind() {
            RoundKind::Entry(_) if !has_room => square.clear(),
            RoundKind::Entry(_) => {}
            RoundKind::Puzzle(_) if has_room => {}
            RoundKind::Puzzle(_) | RoundKind::Lesson => return None,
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

    /// Returns the answer line. While a square is being entered, its place is named above that.
    fn answer_lines(&self, columns: usize) -> Text {
        match self.round.kind() {
            RoundKind::Entry(_) => vec![self.place_line(columns), self.answer_line(columns)],
            RoundKind::Puzzle(_) | RoundKind::Lesson => vec![self.answer_line(columns)],
        }
    }

    /// Says where a typed number will go.
    fn place_line(&self, columns: usize) -> String {
        let place = match self.state.cursor.aim {
            Aim::Cell | Aim::Notes => capitalize(&self.state.cursor.cell.to_string()),
            Aim::Sum => "The sum of each line".into(),
        };
        style(truncate_str(&place, columns, "…")).bold().to_string()
    }

    /// Returns the prompt, with what has been typed so far.
    fn answer_line(&self, columns: usize) -> String {
        let line = format!("{}: {}", words::move_prompt(self.round), self.state.line);
        // The last column stays free for the text cursor.
        tail(&line, columns.saturating_sub(1))
    }
}
