//! The user interface in plain lines, for pipes, dumb terminals and screen readers.

use std::io::{self, BufRead, IsTerminal, Read};
use std::time::Duration;

use encoding_rs::UTF_8;

use super::event_queue::EventQueue;
use super::input_event::InputEvent;
use super::output::{print_to_stderr, write, write_lines};
use super::{message, system};
use crate::game::{AnswerKind, MAX_LINE, Message, SearchJob, SearchResult, Stop, Ui};
use crate::round::Round;
use crate::text::printable;
use crate::view::{OutputMode, words};

pub(crate) struct PlainUi {
    events: EventQueue,
    /// Whether the input is typed at a terminal, which echoes it. Piped input is echoed by the
    /// game.
    is_stdin_terminal: bool,
}

impl PlainUi {
    pub fn open() -> io::Result<Self> {
        console::set_colors_enabled(false);
        Ok(Self { events: EventQueue::open()?, is_stdin_terminal: io::stdin().is_terminal() })
    }
}

impl Ui for PlainUi {
    fn ask(&mut self, prompt: &str, _: AnswerKind) -> Result<String, Stop> {
        write(&format!("{prompt}: "))?;
        let answer = self.events.read_line(read_line);
        // The prompt's line must be ended in the output. A terminal that shows input and output
        // has done so by echoing Enter. A piped answer is echoed here.
        match &answer {
            Ok(_) if self.is_stdin_terminal && io::stdout().is_terminal() => {}
            Ok(answer) if !self.is_stdin_terminal => write_lines(&[printable(answer)])?,
            _ => write("\n")?,
        }
        answer
    }

    fn output_mode(&self) -> OutputMode {
        OutputMode::Plain
    }

    fn tell(&mut self, message: Message) -> Result<(), Stop> {
        match message {
            Message::Warning(warning) => {
                print_to_stderr(&words::warning(warning));
                return Ok(());
            }
            Message::Refused(_) if self.is_stdin_terminal => system::discard_input(),
            _ => {}
        }
        write_lines(&message::lines_of(message, OutputMode::Plain))
    }

    fn wait_for(&mut self, _: &Round, search: SearchJob) -> Result<SearchResult, Stop> {
        // The notice appears only after a delay, so it is left out for piped input, whose output
        // must not depend on the machine's speed.
        let notice: &[String] =
            if self.is_stdin_terminal { &[words::THINKING.into()] } else { &[] };
        self.events.wait_for(search, || write_lines(notice))
    }

    fn clock(&self) -> Duration {
        self.events.clock()
    }
}

/// Reads one line of standard input, without its line ending or a byte order mark.
fn read_line() -> InputEvent {
    let mut bytes = Vec::new();
    let longest = (MAX_LINE + "\r\n".len()) as u64;
    match io::stdin().lock().take(longest).read_until(b'\n', &mut bytes) {
        Ok(0) => InputEvent::Stop(Stop::Quit),
        Ok(_) => {
            let line = bytes.strip_suffix(b"\n").unwrap_or(&bytes);
            let line = line.strip_suffix(b"\r").unwrap_or(line);
            if line.len() > MAX_LINE {
                return InputEvent::Stop(Stop::LineTooLong);
            }
            InputEvent::Line(UTF_8.decode_with_bom_removal(line).0.into())
        }
        Err(error) => error.into(),
    }
}
