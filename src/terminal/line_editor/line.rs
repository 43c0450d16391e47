//! The text of a line that is being edited, and what each key does to it.

use crate::terminal::keys::{Direction, Jump, KeyPress};

#[derive(Clone, Default)]
pub(super) struct EditedLine {
    /// The text before the cursor.
    pub before: String,
    /// The text from the cursor on.
    pub after: String,
}

impl EditedLine {
    pub fn with_cursor_at_end(text: &str) -> Self {
        Self { before: text.into(), after: String::new() }
    }

    pub fn text(&self) -> String {
        format!("{}{}", self.before, self.after)
    }

    pub fn byte_count(&self) -> usize {
        self.before.len() + self.after.len()
    }

    /// Applies a key. A key that means nothing here changes nothing.
    pub fn press(&mut self, press: KeyPress) {
        match press {
            KeyPress::Character(c) => self.before.push(c),
            // A tab separates the cells of a row that is pasted from a spreadsheet.
            KeyPress::Tab => self.before.push('\t'),
            KeyPress::Paste(text) => self.before.push_str(&text),
            KeyPress::Backspace => _ = self.before.pop(),
            KeyPress::Delete | KeyPress::Control('d') => {
                _ = self.after.drain(..self.next_character())
            }
            KeyPress::Control('u') => self.before.clear(),
            KeyPress::Control('k') => self.after.clear(),
            KeyPress::Control('w') => self.before.truncate(self.start_of_word()),
            KeyPress::Arrow(Direction::Left) | KeyPress::Control('b') => {
                self.move_left_to(self.previous_character())
            }
            KeyPress::Arrow(Direction::Right) | KeyPress::Control('f') => {
                self.move_right_by(self.next_character())
            }
            KeyPress::Jump(Jump::Home) | KeyPress::Control('a') => self.move_left_to(0),
            KeyPress::Jump(Jump::End) | KeyPress::Control('e') => {
                self.move_right_by(self.after.len())
            }
            KeyPress::Jump(Jump::WordLeft) => self.move_left_to(self.start_of_word()),
            KeyPress::Jump(Jump::WordRight) => self.move_right_by(self.rest_of_word()),
            KeyPress::Arrow(_) | KeyPress::Control(_) | KeyPress::Enter | KeyPress::Escape => {}
        }
    }

    /// The position of the last character before the cursor.
    fn previous_character(&self) -> usize {
        self.before.char_indices().next_back().map_or(0, |(start, _)| start)
    }

    /// The length of the character under the cursor.
    fn next_character(&self) -> usize {
        self.after.chars().next().map_or(0, char::len_utf8)
    }

    /// The position of the last word before the cursor.
    fn start_of_word(&self) -> usize {
        self.before.trim_end().trim_end_matches(|c: char| !c.is_whitespace()).len()
    }

    /// The length of the text from the cursor to the end of the next word.
    fn rest_of_word(&self) -> usize {
        self.after.len()
            - self.after.trim_start().trim_start_matches(|c: char| !c.is_whitespace()).len()
    }

    fn move_left_to(&mut self, position: usize) {
        self.after.insert_str(0, &self.before.split_off(position));
    }

    fn move_right_by(&mut self, length: usize) {
        self.before.extend(self.after.drain(..length));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use KeyPress::{Arrow, Backspace, Control, Delete};

    #[test]
    fn each_key_acts_at_the_cursor() {
        for (name, press, expected) in [
            ("Backspace", Backspace, "12 3|½4 56"),
            ("Delete", Delete, "12 3é|4 56"),
            ("Ctrl-D", Control('d'), "12 3é|4 56"),
            ("Ctrl-U", Control('u'), "|½4 56"),
            ("Ctrl-K", Control('k'), "12 3é|"),
            ("Ctrl-W", Control('w'), "12 |½4 56"),
            ("Left", Arrow(Direction::Left), "12 3|é½4 56"),
            ("Right", Arrow(Direction::Right), "12 3é½|4 56"),
            ("Home", KeyPress::Jump(Jump::Home), "|12 3é½4 56"),
            ("End", KeyPress::Jump(Jump::End), "12 3é½4 56|"),
            ("Ctrl-Left", KeyPress::Jump(Jump::WordLeft), "12 |3é½4 56"),
            ("Ctrl-Right", KeyPress::Jump(Jump::WordRight), "12 3é½4| 56"),
            ("a key with no use", Control('g'), "12 3é|½4 56"),
        ] {
            let mut line = EditedLine { before: "12 3é".into(), after: "½4 56".into() };
            line.press(press.clone());
            assert_eq!(format!("{}|{}", line.before, line.after), expected, "{name}");
            let mut empty = EditedLine::default();
            empty.press(press);
            assert_eq!(empty.text(), "", "{name}");
        }
    }
}
