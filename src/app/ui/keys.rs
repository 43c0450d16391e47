//! Keys to intents.

use console::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Intent {
    /// Rows down and columns right.
    Step(isize, isize),
    NextBlank,
    Digit(u8),
    Confirm,
    Clear,
    Undo,
    Redo,
    Hint,
    Reveal,
    Leave,
    Quit,
    Suspend,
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
    pub fn decode(&mut self, key: Key) -> Option<Intent> {
        let intent = match key {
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
            Key::Tab => Some(Intent::NextBlank),
            Key::Enter => Some(Intent::Confirm),
            Key::Backspace | Key::Del => Some(Intent::Clear),
            _ => None,
        };
        *self = Self::Ready;
        intent
    }

    fn feed(&mut self, c: char) -> Option<Intent> {
        let (next, intent) = match (&*self, c) {
            (_, '\x1b') => (Self::AfterEscape, None),
            (Self::AfterEscape, '[' | 'O') => (Self::Opened, None),
            (Self::Opened, '3') => (Self::AfterThree, None),
            // The Linux console starts its function keys with `ESC [ [`.
            (Self::Opened, '[') => (Self::Skipping, None),
            (Self::Opened | Self::AfterThree | Self::Skipping, ' '..='?') => (Self::Skipping, None),
            (Self::Opened, '@'..='~') => (Self::Ready, arrow(c)),
            (Self::AfterThree, '~') => (Self::Ready, Some(Intent::Clear)),
            (Self::AfterThree | Self::Skipping, '@'..='~') => (Self::Ready, None),
            _ => (Self::Ready, character(c)),
        };
        *self = next;
        intent
    }
}

fn arrow(last: char) -> Option<Intent> {
    Some(match last {
        'A' => Intent::Step(-1, 0),
        'B' => Intent::Step(1, 0),
        'C' => Intent::Step(0, 1),
        'D' => Intent::Step(0, -1),
        _ => return None,
    })
}

fn character(c: char) -> Option<Intent> {
    const CTRL_D: char = '\x04';
    const CTRL_Z: char = '\x1a';
    Some(match crate::square::text::narrow(c).to_ascii_lowercase() {
        digit @ '0'..='9' => Intent::Digit(digit as u8 - b'0'),
        'h' => Intent::Step(0, -1),
        'j' => Intent::Step(1, 0),
        'k' => Intent::Step(-1, 0),
        'l' => Intent::Step(0, 1),
        ' ' => Intent::Confirm,
        'u' => Intent::Undo,
        'r' => Intent::Redo,
        '?' => Intent::Hint,
        '!' => Intent::Reveal,
        'q' => Intent::Leave,
        CTRL_D => Intent::Quit,
        CTRL_Z => Intent::Suspend,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn intents(keys: impl IntoIterator<Item = Key>) -> Vec<Intent> {
        let mut decoder = Decoder::default();
        keys.into_iter().filter_map(|key| decoder.decode(key)).collect()
    }

    fn loose(text: &str) -> Vec<Intent> {
        intents(text.chars().map(Key::Char))
    }

    #[test]
    fn an_arrow_is_one_step_in_every_spelling() {
        let steps =
            [(-1, 0), (1, 0), (0, 1), (0, -1)].map(|(down, right)| Intent::Step(down, right));
        assert_eq!(intents([Key::ArrowUp, Key::ArrowDown, Key::ArrowRight, Key::ArrowLeft]), steps);
        assert_eq!(loose("\x1b[A\x1bOB\x1b[C\x1bOD"), steps);
        assert_eq!(loose("kjlH"), steps);
    }

    #[test]
    fn an_unknown_sequence_types_nothing_and_swallows_nothing() {
        for sequence in
            ["\x1b[1;5C", "\x1b[15~", "\x1bOP", "\x1b[[A", "\x1b[3;2~", "\x1b[34~", "\x1b[3u"]
        {
            assert_eq!(loose(&format!("{sequence}7")), [Intent::Digit(7)], "{sequence:?}");
        }
        assert_eq!(intents([Key::UnknownEscSeq(vec!['7']), Key::Char('u')]), [Intent::Undo]);
    }
}
