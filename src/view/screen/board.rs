//! One frame of the board: a title, the square, remarks, the keys and any answer line.

use console::{style, truncate_str};

use super::playfield::Playfield;
use super::remark::Remark;
use super::state::{BoardState, Pending};
use super::{legend, panel};
use crate::game::{Prompt, Round, RoundKind};
use crate::view::explain::{event, lesson};
use crate::view::layout::{Size, Text, fit, indented, tail, width};
use crate::view::words::capital;
use crate::view::{dialogue, plain};

/// The least room for a remark under the square.
const MIN_REMARK_ROWS: usize = 2;
/// The longest hint, and a line to spare.
const REMARK_ROWS: usize = 9;
const TOO_SMALL: &str =
    "The window is too small. Make it larger, or press q to leave. With --plain, any size will do.";

pub(crate) struct BoardView<'a> {
    pub round: &'a Round,
    pub state: &'a BoardState,
    pub remark: &'a Remark,
    pub warnings: &'a [String],
}

impl BoardView<'_> {
    /// Lines that fit the window. If the board [`fits`](Self::fits), an answer line is the last.
    pub fn draw(&self, size: Size) -> Text {
        let text = self.playable(size).unwrap_or_else(|| fit(vec![TOO_SMALL.into()], size.columns));
        text.iter()
            .take(size.rows)
            .map(|line| truncate_str(line, size.columns, "").into_owned())
            .collect()
    }

    /// Whether the window shows enough to play by.
    pub fn fits(&self, size: Size) -> bool {
        self.playable(size).is_some()
    }

    fn playable(&self, size: Size) -> Option<Text> {
        let roomy = if size.rows >= 24 { self.layout(size, true) } else { None };
        roomy.or_else(|| self.layout(size, false)).or_else(|| self.cramped(size))
    }

    fn layout(&self, size: Size, has_room: bool) -> Option<Text> {
        let Self { round, state, remark, .. } = *self;
        let framed = Playfield { round, state, remark }.draw(has_room);
        if width(&framed) > size.columns {
            return None;
        }
        let above = [
            fit(vec![event::title(round)], size.columns),
            panel::attach(framed, round, state, size.columns),
        ]
        .concat();
        let below =
            [legend::keys(round, state, size.columns), self.answer_line(size.columns)].concat();
        let room = size
            .rows
            .checked_sub(above.len() + below.len())
            .filter(|&room| room >= MIN_REMARK_ROWS)?;
        let mut remarks = self.with_reminder(self.remarks(size.columns, room), size.columns, room);
        if room > REMARK_ROWS && remarks.len() <= REMARK_ROWS {
            remarks.insert(0, String::new());
        }
        // The keys stay put, and on a tall screen stay near the square.
        let usual_height = room.min(REMARK_ROWS + 1);
        remarks.resize(remarks.len().max(usual_height), String::new());
        Some([above, remarks, below].concat())
    }

    /// Typed answers can do without the frame, and those of option 1 without the square.
    fn cramped(&self, size: Size) -> Option<Text> {
        let below = self.answer_line(size.columns);
        let room = size.rows.checked_sub(below.len()).filter(|_| !below.is_empty())?;
        let (square, remarks) = (plain::bare(self.round.grid()), self.remarks(size.columns, room));
        let has_room = square.len() + remarks.len() <= room && width(&square) <= size.columns;
        (has_room || self.round.prompt() == Prompt::Value)
            .then(|| [if has_room { square } else { Vec::new() }, remarks, below].concat())
    }

    /// What is under way or has just happened, cut short to fit the room.
    fn remarks(&self, columns: usize, room: usize) -> Text {
        let latest = match self.state.pending {
            Pending::Nothing => self.remark.text.clone(),
            Pending::Digit(digit) => {
                indented([format!("Type a second digit, or press Enter for {digit}.")])
            }
            Pending::Paste => indented(["Pasted text does nothing here. Use the keys below."]),
            Pending::Reveal => {
                indented(["Press ! again to reveal the solution. That counts as a loss."])
            }
        };
        let mut remarks = fit([indented(self.warnings), latest].concat(), columns);
        if remarks.len() > room {
            remarks.truncate(room);
            if let Some(last) = remarks.last_mut() {
                *last = truncate_str(&format!("{last} …"), columns, "…").into_owned();
            }
        }
        remarks
    }

    /// Adds what always holds, where there is room.
    fn with_reminder(&self, remarks: Text, columns: usize, room: usize) -> Text {
        let reminder: Text = match self.round.kind() {
            RoundKind::Lesson => fit(lesson::method(self.round.order()), columns),
            _ => {
                let id: Vec<char> = event::id(self.round).unwrap_or_default().chars().collect();
                let id = indented(id.chunks(columns.max(3) - 2).map(String::from_iter));
                [fit(indented([legend::marks(self.round, self.state)]), columns), id].concat()
            }
        };
        let Some(spare) = room.min(REMARK_ROWS).checked_sub(remarks.len() + reminder.len()) else {
            return remarks;
        };
        // The first spare row parts the two, and the second goes under them.
        let between = if spare > 1 { spare - 1 } else { spare };
        let dimmed = reminder.into_iter().map(|line| style(line).dim().to_string());
        [remarks, vec![String::new(); between], dimmed.collect()].concat()
    }

    fn answer_line(&self, columns: usize) -> Text {
        let Some(answer) = &self.state.answer else {
            return Vec::new();
        };
        let line = format!("{}: {answer}", dialogue::prompt(self.round.prompt()));
        let place = style(capital(&self.state.cursor.to_string())).bold().to_string();
        vec![place, tail(&line, columns.saturating_sub(1))]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Needs;

    #[test]
    fn a_board_that_is_playable_is_whole_and_stays_playable_in_a_larger_window() {
        let remark = Remark { text: vec!["A remark.".into(); 3], ..Remark::default() };
        let rounds = [
            Round::entry(3),
            Round::of_id("3-49xx5xxxx"),
            Round::of_id("small-x-x-8-7-11-15-x-x-x"),
        ];
        for round in &rounds {
            let answer = (round.prompt() != Prompt::Move).then(String::new);
            let state = BoardState { answer, needs: Needs::Shown, ..BoardState::default() };
            let view = BoardView { round, state: &state, remark: &remark, warnings: &[] };
            for (columns, rows) in
                (16..60).flat_map(|columns| (2..26).map(move |rows| (columns, rows)))
            {
                let Some(text) = view.playable(Size { columns, rows }) else { continue };
                assert!(
                    width(&text) <= columns && text.len() <= rows,
                    "{columns}×{rows}: {text:#?}"
                );
                assert!(view.fits(Size { columns, rows: rows + 1 }), "{columns}×{rows}");
            }
            assert!(view.fits(Size { columns: 59, rows: 20 }));
        }
    }
}
