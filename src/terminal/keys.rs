//! Decodes the terminal's input into key presses.
//!
//! A terminal sends a special key as an escape sequence: several characters that start with `ESC`.
//! For example, `ESC [ A` is the up arrow.

use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use console::Key;

use super::event_queue::EventQueue;
use super::system;
use crate::game::{MAX_LINE, Stop};
use crate::text::to_ascii_form;

const ESCAPE: char = '\x1b';
/// The character that may end a report, which is a terminal's reply to a program's query.
const BELL: char = '\x07';
/// The characters that belong to a sequence if they follow `ESC`. Before any other, `ESC` is a key.
const SEQUENCE_STARTS: [char; 7] = ['[', 'O', ']', 'P', '^', '_', '\\'];
/// After `ESC [` come any number of these characters, and then one of the [`FINALS`].
const PARAMETERS: RangeInclusive<char> = ' '..='?';
const FINALS: RangeInclusive<char> = '@'..='~';
/// A sequence or a paste arrives in one burst, so after a pause of this length its rest is not
/// coming.
const LONG_PAUSE: Duration = Duration::from_secs(1);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum KeyPress {
    Arrow(Direction),
    Escape,
    Tab,
    Enter,
    Backspace,
    Delete,
    /// A key that moves the text cursor further than an arrow does.
    Jump(Jump),
    /// A letter pressed with Ctrl. Ctrl-D is `Control('d')`.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Jump {
    Home,
    End,
    WordLeft,
    WordRight,
}

/// A state machine that follows each escape sequence to its end.
///
/// The `console` crate decodes only some sequences, and only if they arrive whole. It passes the
/// rest on as separate characters, which would otherwise type digits into a cell.
#[derive(Default)]
pub(super) struct KeyDecoder {
    state: DecoderState,
    /// The text pasted so far, while the decoder is between the start and end codes of a paste.
    paste: Option<String>,
}

#[derive(Default)]
enum DecoderState {
    /// No escape sequence is under way.
    #[default]
    Ready,
    AfterEscape,
    /// `ESC O` has been read. It starts a key of the numeric keypad, or on some terminals an arrow.
    Keypad,
    /// `ESC [` has been read, followed by these parameters, such as the `3` of `ESC [ 3 ~`.
    Sequence(String),
    /// The terminal is sending a report such as `ESC ] 11 ; rgb:… BEL`, which is ignored.
    Report,
    /// This many more characters belong to a sequence that is ignored.
    Skipping(u8),
}

impl KeyDecoder {
    /// Waits for a key, and returns the presses that it completes. There are none in the middle of
    /// a sequence, or if a resize cut the wait short. An `ESC` that nothing follows within a short
    /// timeout is the Esc key.
    pub fn read(&mut self, events: &mut EventQueue) -> Result<Vec<KeyPress>, Stop> {
        const ESCAPE_TIMEOUT_MILLISECONDS: i64 = 100;
        let asked_at = Instant::now();
        let Some(key) = events.read_key()? else { return Ok(Vec::new()) };
        let mut presses = self.decode(key, asked_at.elapsed());
        let is_after_escape =
            matches!(self.state, DecoderState::AfterEscape) && self.paste.is_none();
        if is_after_escape && !system::input_arrives_within(ESCAPE_TIMEOUT_MILLISECONDS) {
            self.state = DecoderState::Ready;
            presses.push(KeyPress::Escape);
        }
        Ok(presses)
    }

    /// Returns the presses that `key` completes. There are none in the middle of a sequence or a
    /// paste, and two for Esc followed by a letter. `waited` is how long the key took to come.
    fn decode(&mut self, key: Key, waited: Duration) -> Vec<KeyPress> {
        if waited > LONG_PAUSE {
            *self = Self::default();
        }
        let mut presses = Vec::new();
        match key {
            Key::Char(c) => self.feed(c, &mut presses),
            Key::Escape => self.feed(ESCAPE, &mut presses),
            // Alt with a digit is ignored, so that a shortcut of the terminal places no number.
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
            // A paste stops growing just past `MAX_LINE`, which is enough for it to be refused.
            if paste.len() <= MAX_LINE {
                paste.push(pasted);
            }
        }
        Vec::new()
    }

    /// Advances the state machine by one character, and adds any completed presses to `presses`.
    fn feed(&mut self, c: char, presses: &mut Vec<KeyPress>) {
        // The state is now `Ready`, unless one of the steps below sets another.
        let state = std::mem::take(&mut self.state);
        if matches!(state, DecoderState::AfterEscape) && !SEQUENCE_STARTS.contains(&c) {
            presses.push(KeyPress::Escape);
        }
        if c == ESCAPE {
            self.state = DecoderState::AfterEscape;
            return;
        }
        match state {
            DecoderState::Ready => presses.extend(character_press(c)),
            DecoderState::AfterEscape => presses.extend(self.after_escape(c)),
            DecoderState::Keypad => presses.extend(self.on_keypad(c)),
            DecoderState::Sequence(parameters) => presses.extend(self.in_sequence(parameters, c)),
            DecoderState::Report if c != BELL => self.state = DecoderState::Report,
            DecoderState::Skipping(left @ 2..) => self.state = DecoderState::Skipping(left - 1),
            DecoderState::Report | DecoderState::Skipping(_) => {}
        }
    }

    /// Takes the character after `ESC`, which says what kind of sequence follows.
    fn after_escape(&mut self, c: char) -> Option<KeyPress> {
        match c {
            '[' => self.state = DecoderState::Sequence(String::new()),
            'O' => self.state = DecoderState::Keypad,
            ']' | 'P' | '^' | '_' => self.state = DecoderState::Report,
            // `ESC \` ends a report.
            '\\' => {}
            _ => return character_press(c),
        }
        None
    }

    /// Takes the character after `ESC O`.
    fn on_keypad(&mut self, c: char) -> Option<KeyPress> {
        match c {
            'M' => Some(KeyPress::Enter),
            // The keypad sends its digits 0 to 9 as the letters `p` to `y`.
            'p'..='y' => character_press(char::from(c as u8 - b'p' + b'0')),
            _ if PARAMETERS.contains(&c) => self.in_sequence(String::new(), c),
            _ => self.finish_sequence("", c),
        }
    }

    /// Takes a character that follows `ESC [` and these `parameters`.
    fn in_sequence(&mut self, mut parameters: String, c: char) -> Option<KeyPress> {
        /// Parameters are cut off at this length. The keys that the game uses have shorter ones.
        const MAX_PARAMETER_BYTES: usize = 8;
        match c {
            // A function key of the Linux console has one more character.
            '[' if parameters.is_empty() => self.state = DecoderState::Skipping(1),
            // An old-style report of the mouse has three more.
            'M' if parameters.is_empty() => self.state = DecoderState::Skipping(3),
            // The rxvt terminal ends some keys with a number and `$`, as in `ESC [ 3 $`.
            '$' if parameters.parse::<u8>().is_ok() => {}
            _ if PARAMETERS.contains(&c) => {
                if parameters.len() < MAX_PARAMETER_BYTES {
                    parameters.push(c);
                }
                self.state = DecoderState::Sequence(parameters);
            }
            _ if FINALS.contains(&c) => return self.finish_sequence(&parameters, c),
            _ => return character_press(c),
        }
        None
    }

    /// Returns the press for a complete sequence. For example, `ESC [ 3 ~` has the parameters `"3"`
    /// and the last character `'~'`, and is Delete. 200 starts a paste, and 201 ends it.
    fn finish_sequence(&mut self, parameters: &str, last: char) -> Option<KeyPress> {
        match (parameters, last) {
            ("", 'A') => named_key(&Key::ArrowUp),
            ("", 'B') => named_key(&Key::ArrowDown),
            ("", 'C') => named_key(&Key::ArrowRight),
            ("", 'D') => named_key(&Key::ArrowLeft),
            ("3", '~') => Some(KeyPress::Delete),
            ("", 'H') | ("1" | "7", '~') => named_key(&Key::Home),
            ("", 'F') | ("4" | "8", '~') => named_key(&Key::End),
            // The 5 stands for Ctrl, and the 3 for Alt.
            ("1;5" | "1;3", 'D') => Some(KeyPress::Jump(Jump::WordLeft)),
            ("1;5" | "1;3", 'C') => Some(KeyPress::Jump(Jump::WordRight)),
            ("200", '~') => {
                self.paste.get_or_insert_default();
                None
            }
            ("201", '~') => self.paste.take().map(KeyPress::Paste),
            _ => None,
        }
    }
}

/// The press for a special key that `console` has decoded, if the game uses that key.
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
        Key::Home => KeyPress::Jump(Jump::Home),
        Key::End => KeyPress::Jump(Jump::End),
        _ => return None,
    })
}

/// The press for a single character. The codes 1 to 26 are Ctrl-A to Ctrl-Z, except that a line
/// break is Enter.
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
        keys.into_iter().flat_map(|key| decoder.decode(key, Duration::ZERO)).collect()
    }

    /// Decodes `text` as if it arrived one character at a time.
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
            "\x1b[1;2C",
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
        assert!(
            "\x1b[200~a\x1b]"
                .chars()
                .all(|c| decoder.decode(Key::Char(c), Duration::ZERO).is_empty())
        );
        assert_eq!(decoder.decode(Key::Char('u'), 2 * LONG_PAUSE), [KeyPress::Character('u')]);
    }
}
