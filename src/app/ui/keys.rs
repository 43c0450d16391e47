//! The terminal's codes to the keys that were pressed.

use console::Key;

use crate::square::text::narrow;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Press {
    /// Rows down and columns right.
    Arrow(isize, isize),
    Tab,
    Enter,
    Backspace,
    Delete,
    /// A letter with Ctrl, such as `'d'`.
    Control(char),
    Character(char),
}

/// console decodes only some escape sequences, and only when they arrive whole. The rest come as
/// loose characters, which would type digits into a cell, so they are followed to their end here.
#[derive(Default)]
pub(super) enum Decoder {
    #[default]
    Ready,
    AfterEscape,
    /// Just after `ESC [` or `ESC O`.
    Opened,
    /// After `ESC [ 3`, which a `~` makes the Delete key.
    AfterThree,
    /// In a sequence that means nothing here.
    Skipping,
}

impl Decoder {
    pub fn decode(&mut self, key: Key) -> Option<Press> {
        let press = match key {
            Key::Char(c) => return self.feed(c),
            Key::Escape => {
                *self = Self::AfterEscape;
                return None;
            }
            // Alt with a letter.
            Key::UnknownEscSeq(rest) if !matches!(rest[..], ['[' | 'O' | '\x1b', ..]) => None,
            Key::UnknownEscSeq(rest) => {
                *self = Self::AfterEscape;
                return rest.into_iter().filter_map(|c| self.feed(c)).last();
            }
            Key::ArrowUp => arrow('A'),
            Key::ArrowDown => arrow('B'),
            Key::ArrowRight => arrow('C'),
            Key::ArrowLeft => arrow('D'),
            Key::Tab => Some(Press::Tab),
            Key::Enter => Some(Press::Enter),
            Key::Backspace => Some(Press::Backspace),
            Key::Del => Some(Press::Delete),
            _ => None,
        };
        *self = Self::Ready;
        press
    }

    fn feed(&mut self, c: char) -> Option<Press> {
        let (next, press) = match (&*self, c) {
            (_, '\x1b') => (Self::AfterEscape, None),
            (Self::AfterEscape, '[' | 'O') => (Self::Opened, None),
            (Self::Opened, '3') => (Self::AfterThree, None),
            // The Linux console starts its function keys with `ESC [ [`.
            (Self::Opened, '[') => (Self::Skipping, None),
            (Self::Opened | Self::AfterThree | Self::Skipping, ' '..='?') => (Self::Skipping, None),
            (Self::Opened, '@'..='~') => (Self::Ready, arrow(c)),
            (Self::AfterThree, '~') => (Self::Ready, Some(Press::Delete)),
            (Self::AfterThree | Self::Skipping, '@'..='~') => (Self::Ready, None),
            _ => (Self::Ready, character(c)),
        };
        *self = next;
        press
    }
}

fn arrow(last: char) -> Option<Press> {
    Some(match last {
        'A' => Press::Arrow(-1, 0),
        'B' => Press::Arrow(1, 0),
        'C' => Press::Arrow(0, 1),
        'D' => Press::Arrow(0, -1),
        _ => return None,
    })
}

fn character(c: char) -> Option<Press> {
    match c {
        '\x01'..='\x1a' => Some(Press::Control(char::from(c as u8 - 1 + b'a'))),
        _ if c.is_control() => None,
        _ => Some(Press::Character(narrow(c))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn presses(keys: impl IntoIterator<Item = Key>) -> Vec<Press> {
        let mut decoder = Decoder::default();
        keys.into_iter().filter_map(|key| decoder.decode(key)).collect()
    }

    fn loose(text: &str) -> Vec<Press> {
        presses(text.chars().map(Key::Char))
    }

    #[test]
    fn an_arrow_is_one_step_in_every_spelling() {
        let steps =
            [(-1, 0), (1, 0), (0, 1), (0, -1)].map(|(down, right)| Press::Arrow(down, right));
        assert_eq!(presses([Key::ArrowUp, Key::ArrowDown, Key::ArrowRight, Key::ArrowLeft]), steps);
        assert_eq!(loose("\x1b[A\x1bOB\x1b[C\x1bOD"), steps);
    }

    #[test]
    fn an_unknown_sequence_types_nothing_and_swallows_nothing() {
        for sequence in [
            "\x1b[1;5C",
            "\x1b[15~",
            "\x1bOP",
            "\x1b[[A",
            "\x1b[3;2~",
            "\x1b[34~",
            "\x1b[3u",
            "\x1f",
        ] {
            assert_eq!(loose(&format!("{sequence}7")), [Press::Character('7')], "{sequence:?}");
        }
        assert_eq!(
            presses([Key::UnknownEscSeq(vec!['7']), Key::Char('\x15')]),
            [Press::Control('u')]
        );
    }
}
