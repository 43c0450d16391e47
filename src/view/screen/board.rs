//! One frame of the board: a title, the square, remarks, the keys and any answer line.

use console::{measure_text_width, style, truncate_str};

use super::panel;
use super::playfield::Playfield;
use super::remark::Remark;
use crate::game::Scene;
use crate::square::Cell;
use crate::view::explain::{event, lesson};
use crate::view::layout::{Size, Text, fit, indented, tail, width};
use crate::view::words::capital;
use crate::view::{dialogue, typed};

/// The least room for a remark under the square.
const MIN_REMARK_ROWS: usize = 2;
/// The longest hint, and a line to spare.
const REMARK_ROWS: usize = 9;
const TOO_SMALL: &str =
    "The window is too small. Make it larger, or press q to leave. With --plain, any size will do.";

/// What the keys have started, and not yet finished.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Pending {
    #[default]
    Nothing,
    /// The first digit of what may be two.
    Digit(u8),
    /// Revealing loses a puzzle, so it takes the key twice.
    Reveal,
}

/// What the keys change on a board without making a move.
#[derive(Clone, Debug, Default)]
pub(crate) struct Hand {
    pub cursor: Cell,
    pub pending: Pending,
    /// What has been typed on the answer line, if the board has one.
    pub answer: Option<String>,
    pub shows_needs: bool,
}

pub(crate) struct BoardView<'a> {
    pub scene: Scene<'a>,
    pub hand: &'a Hand,
    pub remark: &'a Remark,
    pub warnings: &'a [String],
}

impl BoardView<'_> {
    /// Lines that fit the window. An answer line is the last.
    pub fn draw(&self, size: Size) -> Text {
        let roomy = if size.rows >= 24 { self.layout(size, true) } else { None };
        let text = roomy.or_else(|| self.layout(size, false)).unwrap_or_else(|| self.cramped(size));
        text.iter()
            .take(size.rows)
            .map(|line| truncate_str(line, size.columns, "").into_owned())
            .collect()
    }

    fn layout(&self, size: Size, has_room: bool) -> Option<Text> {
        let Self { scene, hand: &Hand { cursor, pending, shows_needs, .. }, remark, .. } = *self;
        let digit = if let Pending::Digit(digit) = pending { Some(digit) } else { None };
        let framed = Playfield { scene, cursor, digit, shows_needs, remark }.draw(has_room);
        if width(&framed) > size.columns {
            return None;
        }
        let above = [
            fit(vec![event::title(scene)], size.columns),
            panel::attach(framed, scene, size.columns),
        ]
        .concat();
        let below = [self.keys(size.columns), self.answer_line(size.columns)].concat();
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

    /// Typed answers can do without the picture, and keys cannot.
    fn cramped(&self, size: Size) -> Text {
        let below = self.answer_line(size.columns);
        if below.is_empty() {
            return fit(vec![TOO_SMALL.into()], size.columns);
        }
        let room = size.rows.saturating_sub(below.len());
        let (square, remarks) = (typed::bare(self.scene.grid()), self.remarks(size.columns, room));
        let fits = square.len() + remarks.len() <= room && width(&square) <= size.columns;
        [if fits { square } else { Vec::new() }, remarks, below].concat()
    }

    /// What is under way or has just happened, cut short to fit the room.
    fn remarks(&self, columns: usize, room: usize) -> Text {
        let latest = match self.hand.pending {
            Pending::Nothing => self.remark.text.clone(),
            Pending::Digit(digit) => {
                indented([format!("Type a second digit, or press Enter for {digit}.")])
            }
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
        let reminder: Text = match self.scene {
            Scene::Lesson(lesson) => fit(lesson::method(lesson), columns),
            Scene::Round(_) => {
                let id: Vec<char> = event::id(self.scene).unwrap_or_default().chars().collect();
                let id = indented(id.chunks(columns.max(3) - 2).map(String::from_iter));
                [fit(indented([self.legend()]), columns), id].concat()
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

    fn legend(&self) -> &'static str {
        match (self.scene.is_entering(), self.hand.shows_needs) {
            (true, _) => "A full line shows its sum. +7 means that a line still needs 7.",
            (false, true) if self.scene.sum().is_none() => {
                "Your numbers have a *. 7… means that a line has 7 so far; m hides that."
            }
            (false, false) if self.scene.sum().is_none() => {
                "Your numbers have a *. Press m to see what each line has so far."
            }
            (false, true) => "Your numbers have a *. +7 means that a line needs 7; m hides that.",
            (false, false) => "Your numbers have a *. Press m to see what each line needs.",
        }
    }

    fn answer_line(&self, columns: usize) -> Text {
        let Some(answer) = &self.hand.answer else {
            return Vec::new();
        };
        let line = format!("{}: {answer}", dialogue::prompt(self.scene.prompt()));
        let place = style(capital(&self.hand.cursor.to_string())).bold().to_string();
        vec![place, tail(&line, columns.saturating_sub(1))]
    }

    fn keys(&self, columns: usize) -> Text {
        const HELP: [(&str, &str); 3] = [("?", "hint"), ("!", "reveal"), ("q", "leave")];
        let own: &[&[(&str, &str)]] = match self.scene {
            _ if self.scene.is_entering() => &[&[
                ("Bksp", "clear"),
                ("", "Or type:"),
                ("undo", ""),
                ("swap", ""),
                ("hint", ""),
                ("help", ""),
                ("menu", ""),
            ]],
            _ if self.scene.is_practice() => {
                &[&[("Enter", "put"), ("Bksp", "clear"), ("u", "undo"), ("r", "redo")], &HELP]
            }
            Scene::Round(_) => {
                &[&[("0-9", "type"), ("Bksp", "clear"), ("u", "undo"), ("r", "redo")], &HELP]
            }
            Scene::Lesson(_) => &[&[("Enter", "put it here"), ("u", "undo")], &HELP],
        };
        let mut text: Text = Vec::new();
        for (key, action) in [("←↑↓→", "move")].into_iter().chain(own.concat()) {
            let entry = match (key, action) {
                ("", _) => format!("  {action}"),
                (_, "") => format!("  {}", style(key).cyan().bold()),
                _ => format!("  {} {action}", style(key).cyan().bold()),
            };
            match text.last_mut() {
                Some(line) if measure_text_width(line) + measure_text_width(&entry) <= columns => {
                    *line += &entry
                }
                _ => text.push(entry),
            }
        }
        text
    }
}
