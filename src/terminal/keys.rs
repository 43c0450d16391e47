//! The terminal's codes to the keys that were pressed.

use console::Key;

use crate::game::MAX_LINE;
use crate::text::to_ascii_form;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum KeyPress {
    Arrow(Direction),
    Escape,
    Tab,
    Enter,
    Backspace,
    Delete,
    /// A letter with Ctrl, such as `'d'`.
    Control(char),
    Character(char),
    /// All of a paste, with `\n` for each line break.
    Paste(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Direction {
    Up,
    Down,
    Right,
    Left,
}

/// console decodes only some escape sequences, and only when they arrive whole. The rest come as
/// loose characters, which would type digits into a cell, so they are followed to their end here.
#[derive(Default)]
pub(super) struct KeyDecoder {
    state: DecoderState,
    /// The text so far, between the marks of a paste.
    paste: Option<String>,
}

#[derive(Default)]
enum DecoderState {
    #[default]
    Ready,
    AfterEscape,
    /// After `ESC O`, which starts a key of the keypad, and some arrows.
    Keypad,
    /// After `ESC [`, with the parameters so far.
    Sequence(String),
    /// In a report such as `ESC ] 11 ; rgb:… BEL`.
    Report,
    /// This many characters still belong to a sequence.
    Skipping(u8),
}

impl KeyDecoder {
    /// The presses that the key completes: none, one, or Esc and the letter that followed it.
    pub fn decode(&mut self, key: Key) -> Vec<KeyPress> {
        let mut presses = Vec::new();
        match key {
            Key::Char(c) => self.feed(c, &mut presses),
            Key::Escape => self.feed('\x1b', &mut presses),
            // Alt and a digit.
            Key::UnknownEscSeq(rest) if matches!(rest[..], ['0'..='9']) => {}
            Key::UnknownEscSeq(rest) => {
                self.state = DecoderState::AfterEscape;
                for c in rest {
                    self.feed(c, &mut presses);
                }
            }
            named => {
                self.state = DecoderState::Ready;
                presses.extend(named_key(&named));
            }
        }
        let Some(paste) = self.paste.as_mut() else {
            return presses;
        };
        for press in presses {
            let pasted = match press {
                KeyPress::Character(c) => c,
                KeyPress::Tab => ' ',
                KeyPress::Enter => '\n',
                _ => continue,
            };
            // One more than fits is enough to have it refused.
            if paste.len() <= MAX_LINE {
                paste.push(pasted);
            }
        }
        Vec::new()
    }

    /// Whether an `ESC` has come, which is the Esc key unless more follows at once.
    pub fn is_after_escape(&self) -> bool {
        matches!(self.state, DecoderState::AfterEscape) && self.paste.is_none()
    }

    /// A sequence or a paste comes in one burst. After a pause, one that never ended is forgotten.
    pub fn reset(&mut self) {
        *self = Self::default();
    }

    fn feed(&mut self, c: char, presses: &mut Vec<KeyPress>) {
        const LONGEST_PARAMETERS: usize = 8;
        let (next, press) = match (std::mem::take(&mut self.state), c) {
            (DecoderState::AfterEscape, '\x1b') => {
                (DecoderState::AfterEscape, Some(KeyPress::Escape))
            }
            (_, '\x1b') => (DecoderState::AfterEscape, None),
            (DecoderState::AfterEscape, '[') => (DecoderState::Sequence(String::new()), None),
            (DecoderState::AfterEscape, 'O') => (DecoderState::Keypad, None),
            (DecoderState::Keypad, 'M') => (DecoderState::Ready, Some(KeyPress::Enter)),
            (DecoderState::Keypad, 'p'..='y') => {
                (DecoderState::Ready, character_press(char::from(c as u8 - b'p' + b'0')))
            }
            (DecoderState::Keypad, ' '..='?') => (DecoderState::Sequence(c.into()), None),
            (DecoderState::Keypad, _) => (DecoderState::Ready, self.finish_sequence("", c)),
            (DecoderState::AfterEscape, ']' | 'P' | '^' | '_') => (DecoderState::Report, None),
            (DecoderState::AfterEscape, '\\')
            | (DecoderState::Report, '\x07')
            | (DecoderState::Skipping(1), _) => (DecoderState::Ready, None),
            (DecoderState::Report, _) => (DecoderState::Report, None),
            (DecoderState::Skipping(left), _) => (DecoderState::Skipping(left - 1), None),
            // The Linux console's function keys, and an old mouse report.
            (DecoderState::Sequence(so_far), '[' | 'M') if so_far.is_empty() => {
                (DecoderState::Skipping(if c == 'M' { 3 } else { 1 }), None)
            }
            // rxvt ends some keys so. In other sequences, a `$` comes before the end.
            (DecoderState::Sequence(so_far), '$') if so_far.parse::<u8>().is_ok() => {
                (DecoderState::Ready, None)
            }
            (DecoderState::Sequence(mut so_far), ' '..='?') => {
                if so_far.len() < LONGEST_PARAMETERS {
                    so_far.push(c);
                }
                (DecoderState::Sequence(so_far), None)
            }
            (DecoderState::Sequence(parameters), '@'..='~') => {
                (DecoderState::Ready, self.finish_sequence(&parameters, c))
            }
            (DecoderState::AfterEscape, _) => {
                presses.push(KeyPress::Escape);
                (DecoderState::Ready, character_press(c))
            }
            _ => (DecoderState::Ready, character_press(c)),
        };
        self.state = next;
        presses.extend(press);
    }

    fn finish_sequence(&mut self, parameters: &str, last: char) -> Option<KeyPress> {
        match (parameters, last) {
            ("", 'A') => named_key(&Key::ArrowUp),
            ("", 'B') => named_key(&Key::ArrowDown),
            ("", 'C') => named_key(&Key::ArrowRight),
            ("", 'D') => named_key(&Key::ArrowLeft),
            ("3", '~') => Some(KeyPress::Delete),
            ("200", '~') => {
                self.paste.get_or_insert_default();
                None
            }
            ("201", '~') => self.paste.take().map(KeyPress::Paste),
            _ => None,
        }
    }
}

fn named_key(key: &Key) -> Option<KeyPress> {
    Some(match key {
        Key::ArrowUp => KeyPress::Arrow(Direction::Up),
        Key::ArrowDown => KeyPress::Arrow(Direction::Down),
        Key::ArrowRight => KeyPress::Arrow(Direction::Right),
        Key::ArrowLeft => KeyPress::Arrow(Direction::Left),
        Key::Tab => KeyPress::Tab,
        Key::Enter => KeyPress::Enter,
        Key::Backspace => KeyPress::Backspace,
        Key::Del => KeyPress::Delete,
        _ => return None,
    })
}

fn character_press(c: char) -> Option<KeyPress> {
    match c {
        '\r' | '\n' => Some(KeyPress::Enter),
        '\x01'..='\x1a' => Some(KeyPress::Control(char::from(c as u8 - 1 + b'a'))),
        _ if c.is_control() => None,
        _ => Some(KeyPress::Character(to_ascii_form(c))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn presses(keys: impl IntoIterator<Item = Key>) -> Vec<KeyPress> {
        let mut decoder = KeyDecoder::default();
        keys.into_iter().flat_map(|key| decoder.decode(key)).collect()
    }

    fn decode_characters(text: &str) -> Vec<KeyPress> {
        presses(text.chars().map(Key::Char))
    }

    #[test]
    fn an_arrow_is_one_step_in_every_spelling() {
        let arrows = [Direction::Up, Direction::Down, Direction::Right, Direction::Left]
            .map(KeyPress::Arrow);
        assert_eq!(
            presses([Key::ArrowUp, Key::ArrowDown, Key::ArrowRight, Key::ArrowLeft]),
            arrows
        );
        assert_eq!(decode_characters("\x1b[A\x1bOB\x1b[C\x1bOD"), arrows);
    }

    #[test]
    fn the_keypad_types_its_digits_and_its_enter_and_swallows_nothing() {
        let typed = [KeyPress::Character('4'), KeyPress::Enter, KeyPress::Character('9')];
        assert_eq!(decode_characters("\x1bOt\x1bOM9"), typed);
    }

    #[test]
    fn esc_and_a_letter_right_after_it_are_two_presses() {
        let both = [KeyPress::Escape, KeyPress::Character('h')];
        assert_eq!(decode_characters("\x1bh"), both);
        assert_eq!(presses([Key::UnknownEscSeq(vec!['h'])]), both);
    }

    #[test]
    fn delete_is_one_press_even_when_it_arrives_in_pieces() {
        assert_eq!(decode_characters("\x1b[3~"), [KeyPress::Delete]);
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
            "\x1b[3$",
            "\x1b[?2026;2$y",
            "\x1b[<0;12;5M",
            "\x1b[M !!",
            "\x1b]11;rgb:1/2/3\x07",
            "\x1bP1$r0m\x1b\\",
            "\x1f",
        ] {
            assert_eq!(
                decode_characters(&format!("{sequence}7")),
                [KeyPress::Character('7')],
                "{sequence:?}"
            );
        }
        assert_eq!(
            presses([Key::UnknownEscSeq(vec!['7']), Key::Char('\x15')]),
            [KeyPress::Control('u')]
        );
    }

    #[test]
    fn a_paste_is_one_press_and_one_that_never_ends_is_forgotten() {
        assert_eq!(
            decode_characters("\x1b[200~q!\x04\x1b[A!\x1b[201~u"),
            [KeyPress::Paste("q!!".into()), KeyPress::Character('u')]
        );
        let mut decoder = KeyDecoder::default();
        assert!("\x1b[200~a\x1b]".chars().all(|c| decoder.decode(Key::Char(c)).is_empty()));
        decoder.reset();
        assert_eq!(decoder.decode(Key::Char('u')), [KeyPress::Character('u')]);
    }
}
