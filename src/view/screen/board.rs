//! One frame of the arrow-key board.

use console::{Style, measure_text_width, style, truncate_str};

use super::frame::Margin;
use super::progress;
use crate::game::{Event, Message, Scene};
use crate::puzzle::deduction::Evidence;
use crate::square::construction::Placement;
use crate::square::{Cell, Line};
use crate::view::explain::{event, lesson, refusal};
use crate::view::layout::{Size, Text, fit, indented, width};
use crate::view::words;

/// The least room for a remark under the square.
const MIN_REMARK_ROWS: usize = 2;
/// The longest hint, and a line to spare.
const REMARK_ROWS: usize = 9;

/// What the board says under the square, and what it lights up to go with that.
#[derive(Clone, Debug, Default)]
pub(crate) struct Remark {
    pub text: Text,
    cell: Option<Cell>,
    lines: Vec<Line>,
}

impl Remark {
    /// `None` for a message that does not belong on the board.
    pub fn of(message: Message) -> Option<Self> {
        let (text, (cell, lines)) = match message {
            Message::Refused(refusal) => (indented(refusal::describe(refusal)), (None, Vec::new())),
            Message::Moved(event, scene) => (event::describe(event, scene), lit_by(event)),
            _ => return None,
        };
        Some(Self { text, cell, lines })
    }
}

fn lit_by(event: &Event) -> (Option<Cell>, Vec<Line>) {
    match event {
        // Finding the cell is the player's part of this one.
        Event::Pointed(step) if matches!(step.evidence, Evidence::OnlyPlace(_)) => {
            (None, step.lines())
        }
        Event::Pointed(step) | Event::Reasoned(step) => (Some(step.cell), step.lines()),
        Event::WrongEntry { cell, .. } => (Some(*cell), Vec::new()),
        Event::Undone(edit) | Event::Redone(edit) => (Some(edit.cell), Vec::new()),
        Event::Missed { step, .. } => match step.placement {
            Placement::Jump { from } => (Some(from), Vec::new()),
            _ => (None, Vec::new()),
        },
        _ => (None, Vec::new()),
    }
}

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

pub(crate) struct BoardView<'a> {
    pub scene: Scene<'a>,
    pub cursor: Cell,
    pub pending: Pending,
    pub remark: &'a Remark,
    pub warnings: &'a [String],
}

impl BoardView<'_> {
    /// Exactly the lines of the window, none of them too wide.
    pub fn draw(&self, size: Size) -> Text {
        let roomy = if size.rows >= 24 { self.layout(size, true) } else { None };
        let mut text = roomy.or_else(|| self.layout(size, false)).unwrap_or_else(|| {
            fit(
                vec!["The window is too small. Make it larger, or press q to leave. With --plain, any size will do.".into()],
                size.columns,
            )
        });
        text.resize(size.rows, String::new());
        text.iter().map(|line| truncate_str(line, size.columns, "").into_owned()).collect()
    }

    fn layout(&self, size: Size, has_room: bool) -> Option<Text> {
        let grid = self.scene.grid();
        let framed =
            progress::framed(grid, has_room, &|cell| self.cell(cell), &|line| self.margin(line));
        if width(&framed) > size.columns {
            return None;
        }
        let square = match self.scene {
            Scene::Round(_) => progress::with_free_numbers(framed, grid, size.columns),
            Scene::Lesson(lesson) => {
                let panel = [
                    String::new(),
                    String::new(),
                    style(lesson::question(lesson)).bold().to_string(),
                ];
                progress::with_panel(&framed, &panel, grid.order(), size.columns)
                    .unwrap_or_else(|| [framed, indented(&panel[2..])].concat())
            }
        };
        let (title, keys) =
            (fit(vec![event::title(self.scene)], size.columns), self.keys(size.columns));
        let room = size
            .rows
            .checked_sub(title.len() + square.len() + keys.len())
            .filter(|&room| room >= MIN_REMARK_ROWS)?;
        let mut notes = self.notes(size.columns, room);
        if notes.len() > room {
            notes.truncate(room);
            notes[room - 1] =
                truncate_str(&format!("{} …", notes[room - 1]), size.columns, "…").into_owned();
        }
        // The keys stay put, and on a tall screen stay near the square.
        if room > REMARK_ROWS && notes.len() <= REMARK_ROWS {
            notes.insert(0, String::new());
        }
        let usual_height = room.min(REMARK_ROWS + 1);
        notes.resize(notes.len().max(usual_height), String::new());
        Some([title, square, notes, keys].concat())
    }

    fn cell(&self, cell: Cell) -> String {
        let grid = self.scene.grid();
        let (is_entry, is_latest) = match self.scene {
            Scene::Round(round) => (grid.get(cell).is_some() && !round.is_clue(cell), false),
            Scene::Lesson(lesson) => {
                (false, !lesson.has_crosses() && lesson.last_cell() == Some(cell))
            }
        };
        let is_lit = self.remark.cell == Some(cell) || is_latest;
        let (text, mut ink) = match (self.pending, grid.get(cell).map(words::value)) {
            (Pending::Digit(digit), _) if cell == self.cursor => {
                (format!("{digit}_ "), Style::new().cyan())
            }
            (_, Some(value)) if is_entry => (format!("{value:>2}*"), Style::new().cyan()),
            (_, Some(value)) => (format!("{value:>2} "), Style::new().bold()),
            _ if is_lit => (" ? ".into(), Style::new()),
            _ if progress::is_marked(self.scene, cell) => (" x ".into(), Style::new().magenta()),
            _ => (" · ".into(), Style::new()),
        };
        if is_lit {
            ink = Style::new().black().on_yellow();
        } else if cell != self.cursor
            && self.remark.lines.iter().any(|line| line.contains(cell, grid.order()))
        {
            ink = ink.yellow();
        }
        match (cell == self.cursor, is_lit) {
            (true, true) => ink.apply_to(format!("[{text}]")),
            (true, false) => ink.reverse().apply_to(format!("[{text}]")),
            (false, true) => ink.apply_to(format!("({text})")),
            (false, false) => ink.apply_to(format!(" {text} ")),
        }
        .to_string()
    }

    fn margin(&self, line: Line) -> Margin {
        let margin = progress::need(self.scene.grid().gap(line));
        match self.scene {
            // In a lesson the sums are a surprise that comes true, not something to work with.
            Scene::Lesson(_) if margin.mark.is_empty() => {
                Margin { figure: String::new(), ..margin }
            }
            _ if self.remark.lines.contains(&line) && margin.mark.is_empty() => {
                let mark = if matches!(line, Line::Column(_)) { "▲" } else { "◀" };
                Margin { mark, style: Style::new().yellow().bold(), ..margin }
            }
            _ => margin,
        }
    }

    /// What is under way or has just happened; then, where there is room, what always holds.
    fn notes(&self, columns: usize, room: usize) -> Text {
        let mut notes = indented(self.warnings);
        notes.extend(match self.pending {
            Pending::Nothing => self.remark.text.clone(),
            Pending::Digit(digit) => {
                indented([format!("Type a second digit, or press Enter for {digit}.")])
            }
            Pending::Reveal => {
                indented(["Press ! again to reveal the solution. That counts as a loss."])
            }
        });
        let notes = fit(notes, columns);
        let standing: Text = match self.scene {
            Scene::Lesson(lesson) => fit(lesson::method(lesson), columns),
            Scene::Round(_) => {
                let legend = fit(
                    indented([
                        "The margins show what each line still needs. Your numbers have a *.",
                    ]),
                    columns,
                );
                let id: Vec<char> = event::id(self.scene).unwrap_or_default().chars().collect();
                [legend, indented(id.chunks(columns.max(3) - 2).map(String::from_iter))].concat()
            }
        };
        let Some(spare) = room.min(REMARK_ROWS).checked_sub(notes.len() + standing.len()) else {
            return notes;
        };
        // The first spare row parts the two, and the second goes under them.
        let between = if spare > 1 { spare - 1 } else { spare };
        let dimmed = standing.into_iter().map(|line| style(line).dim().to_string());
        [notes, vec![String::new(); between], dimmed.collect()].concat()
    }

    fn keys(&self, columns: usize) -> Text {
        let own: &[(&str, &str)] = match self.scene {
            Scene::Round(_) => &[("0-9", "type"), ("Bksp", "clear"), ("u", "undo"), ("r", "redo")],
            Scene::Lesson(_) => &[("Enter", "put it here"), ("u", "undo")],
        };
        let keys =
            [&[("←↑↓→", "move")], own, &[("?", "hint"), ("!", "reveal"), ("q", "leave")]].concat();
        let mut text: Text = Vec::new();
        for (key, action) in keys {
            let entry = format!("  {} {action}", style(key).cyan().bold());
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
