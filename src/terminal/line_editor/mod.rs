//! Reads a line that may be long, such as a whole square. dialoguer's `Input` cannot edit a line
//! that wraps, and drops the tabs of a pasted row.

mod line;

use console::measure_text_width;

use super::event_queue::EventQueue;
use super::keys::{Direction, Jump, KeyDecoder, KeyPress};
use super::output::{window_size, write};
use super::system;
use crate::game::{MAX_LINE, Stop};
use crate::text::printable;
use crate::view::WindowSize;
use line::EditedLine;

/// Erases from the text cursor to the end of the screen.
const ERASE_BELOW: &str = "\x1b[J";

struct LineEditor<'a> {
    prompt: &'a str,
    line: EditedLine,
    /// The line that the Up and Down arrows exchange with `line`.
    other_line: Option<EditedLine>,
    /// Where the line was last drawn, or `None` if it is not on the screen.
    drawn: Option<Drawn>,
}

struct Drawn {
    columns: usize,
    /// How far the text cursor is below the first row that was drawn.
    cursor_row: usize,
}

/// Reads a line, and then erases it and its prompt. The Up arrow brings back the text `earlier`.
pub(super) fn read(
    events: &mut EventQueue,
    prompt: &str,
    earlier: Option<&str>,
) -> Result<String, Stop> {
    let other_line = earlier.map(EditedLine::with_cursor_at_end);
    let mut editor = LineEditor { prompt, line: EditedLine::default(), other_line, drawn: None };
    if let Err(stop) = editor.edit_until_enter(events) {
        // The goodbye must come below the whole line.
        editor.line.press(KeyPress::Jump(Jump::End));
        let _ = editor.draw();
        return Err(stop);
    }
    write(&editor.erase())?;
    Ok(editor.line.text())
}

impl LineEditor<'_> {
    fn edit_until_enter(&mut self, events: &mut EventQueue) -> Result<(), Stop> {
        let mut decoder = KeyDecoder::default();
        loop {
            if !system::is_input_waiting() {
                self.draw()?;
            }
            // Alt with a letter arrives as Esc and that letter, and must not type the letter.
            let Some(press) = decoder.read(events)?.into_iter().next() else { continue };
            match press {
                KeyPress::Enter => return Ok(()),
                KeyPress::Control('d') if self.line.byte_count() == 0 => return Err(Stop::Quit),
                KeyPress::Control('z') => {
                    write(&self.erase())?;
                    events.suspend()?;
                }
                KeyPress::Arrow(Direction::Up | Direction::Down) => {
                    if let Some(other) = &mut self.other_line {
                        std::mem::swap(&mut self.line, other);
                    }
                }
                _ => self.line.press(press),
            }
            if self.line.byte_count() > MAX_LINE {
                return Err(Stop::LineTooLong);
            }
        }
    }

    /// Returns the codes that take the line off the screen, and go back to where it began.
    fn erase(&mut self) -> String {
        match self.drawn.take() {
            None => String::new(),
            // Terminals differ in how they rewrap after a resize, so the old rows are left alone.
            Some(drawn) if drawn.columns != window_size().columns => format!("{ERASE_BELOW}\r\n"),
            Some(drawn) => format!("\r{}{ERASE_BELOW}", cursor_move(drawn.cursor_row, 'A')),
        }
    }

    /// Draws the prompt and the line. Of a line that is taller than the window, it draws the part
    /// around the cursor.
    fn draw(&mut self) -> Result<(), Stop> {
        let WindowSize { columns, rows: height } = window_size();
        let before = format!("{}: {}", self.prompt, visible(&self.line.before));
        // The space gives the cursor a place at the end of the line.
        let after = format!("{} ", visible(&self.line.after));
        let rows = split_into_rows(&format!("{before}{after}"), columns);
        let (cursor_row, cursor_column) = place_after(&before, &after, columns);

        let first = (cursor_row + 1).saturating_sub(height.max(1));
        let last = (rows.len() - 1).min(first + height.saturating_sub(1));
        let mut codes = self.erase() + &rows[first..=last].concat();
        if last + 1 == rows.len() {
            // This rubs out the space at the end, now that it has made the terminal wrap if need be.
            codes += &format!("\r{}\x1b[K", cursor_move(measure_text_width(&rows[last]) - 1, 'C'));
        }
        codes += &format!(
            "\r{}{}",
            cursor_move(last - cursor_row, 'A'),
            cursor_move(cursor_column, 'C')
        );
        self.drawn = Some(Drawn { columns, cursor_row: cursor_row - first });
        write(&codes)
    }
}

/// Writes a tab as `»` and a line break as `¶`.
pub(super) fn visible(text: &str) -> String {
    printable(&text.replace('\t', "»").replace('\n', "¶"))
}

/// Returns the row and the column at which the text `after` starts, when it follows `before`.
fn place_after(before: &str, after: &str, columns: usize) -> (usize, usize) {
    let next = after.chars().next().unwrap_or(' ');
    let mut rows = split_into_rows(&format!("{before}{next}"), columns);
    let mut last_row = rows.pop().unwrap_or_default();
    last_row.pop();
    (rows.len(), measure_text_width(&last_row))
}

/// Splits a text where a terminal of this width wraps it. There is always at least one row.
fn split_into_rows(text: &str, columns: usize) -> Vec<String> {
    let (mut rows, mut row, mut used) = (Vec::new(), String::new(), 0);
    for c in text.chars() {
        let width = measure_text_width(c.encode_utf8(&mut [0; 4]));
        if used + width > columns && used > 0 {
            rows.push(std::mem::take(&mut row));
            used = 0;
        }
        row.push(c);
        used += width;
    }
    rows.push(row);
    rows
}

/// The code that moves the text cursor up (`A`) or right (`C`). A terminal would take 0 steps for 1.
fn cursor_move(steps: usize, direction: char) -> String {
    if steps == 0 { String::new() } else { format!("\x1b[{steps}{direction}") }
}
