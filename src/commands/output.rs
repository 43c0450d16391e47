//! Writes a command's results to standard output and its notes to standard error, without the panic
//! of `println!` on a closed pipe.

use std::fmt::Display;
use std::io::{self, BufWriter, Stdout, Write};

use serde::Serialize;

use super::exit::Failure;
use crate::terminal::output::{for_terminal_font, is_screen, print_to_stderr, window_size};
use crate::text::count;
use crate::view::{self, OutputMode, Text};

const BUFFER_BYTES: usize = 64 * 1024;

/// Whether the environment allows colour. The console crate is not left to decide, because it
/// treats an empty `NO_COLOR` as set, and lets `CLICOLOR_FORCE` override `NO_COLOR`.
fn wants_colour() -> bool {
    !anstyle_query::no_color()
        && (anstyle_query::clicolor() != Some(false) || anstyle_query::clicolor_force())
}

/// Buffered standard output. If the program at the other end closes the pipe, as `head` does, later
/// writes are dropped, so that the command ends quietly and with its true exit code.
pub(super) struct Output {
    /// This is `None` once a write has failed.
    writer: Option<BufWriter<Stdout>>,
    /// `Screen` if the output goes to a terminal that can show frames and colour. It is `Plain`
    /// otherwise, as for a pipe or a file, and with `--plain`.
    pub output_mode: OutputMode,
}

impl Output {
    pub fn new(is_plain: bool) -> Self {
        let output_mode = if !is_plain && is_screen() {
            OutputMode::Screen(window_size())
        } else {
            OutputMode::Plain
        };
        // Colours and bold are used only on a screen, even if `CLICOLOR_FORCE` is set.
        console::set_colors_enabled(output_mode != OutputMode::Plain && wants_colour());
        Self { writer: Some(BufWriter::with_capacity(BUFFER_BYTES, io::stdout())), output_mode }
    }

    /// Whether a write has failed, so that nothing more will be printed.
    pub fn is_closed(&self) -> bool {
        self.writer.is_none()
    }

    /// Prints the value exactly as it is, followed by a line break.
    pub fn line(&mut self, line: impl Display) -> Result<(), Failure> {
        self.write(|out| writeln!(out, "{line}"))
    }

    /// Prints lines without wrapping them. On a screen, symbols that the terminal's font lacks are
    /// replaced.
    pub fn text(&mut self, text: Text) -> Result<(), Failure> {
        for line in text {
            match self.output_mode {
                OutputMode::Screen(_) => self.line(for_terminal_font(&line))?,
                OutputMode::Plain => self.line(line)?,
            }
        }
        Ok(())
    }

    /// Prints lines as [`Self::text`] does, but on a screen it first wraps them to the width of the
    /// window.
    pub fn prose(&mut self, text: Text) -> Result<(), Failure> {
        match self.output_mode {
            OutputMode::Screen(size) => self.text(view::wrap_lines(text, size.columns)),
            OutputMode::Plain => self.text(text),
        }
    }

    /// Prints the value as one line of JSON.
    pub fn json(&mut self, value: &impl Serialize) -> Result<(), Failure> {
        self.write(|out| {
            value.serialize(&mut serde_json::Serializer::with_formatter(
                &mut *out,
                EscapeControls,
            ))?;
            writeln!(out)
        })
    }

    pub fn flush(&mut self) -> Result<(), Failure> {
        self.write(Write::flush)
    }

    /// Runs one write, unless an earlier one has failed. A closed pipe does not count as a failure
    /// of the command.
    fn write(
        &mut self,
        write: impl FnOnce(&mut BufWriter<Stdout>) -> io::Result<()>,
    ) -> Result<(), Failure> {
        let Some(writer) = &mut self.writer else {
            return Ok(());
        };
        let Err(error) = write(writer) else {
            return Ok(());
        };
        self.writer = None;
        match error.kind() {
            io::ErrorKind::BrokenPipe => Ok(()),
            _ => Err(Failure(format!("cannot write the result: {error}"))),
        }
    }
}

/// A JSON formatter that escapes every control character. JSON allows DEL and U+0080 to U+009F
/// unescaped, but a terminal would obey them if a file name held them.
struct EscapeControls;

impl serde_json::ser::Formatter for EscapeControls {
    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        out: &mut W,
        fragment: &str,
    ) -> io::Result<()> {
        for c in fragment.chars() {
            if c.is_control() {
                write!(out, "\\u{:04x}", u32::from(c))?;
            } else {
                write!(out, "{c}")?;
            }
        }
        Ok(())
    }
}

/// Prints a note on standard error, where it does not disturb the result.
pub(super) fn note(note: impl Display) {
    print_to_stderr(&format!("Note: {note}"));
}

/// Prints the first few notes, and says how many more there are.
pub(super) fn notes(notes: impl IntoIterator<Item = impl Display>) {
    const MAX_NOTES: usize = 20;
    let mut notes = notes.into_iter();
    notes.by_ref().take(MAX_NOTES).for_each(note);
    let more = notes.count();
    if more > 0 {
        note(format!("and {}.", count(more, "more note", "more notes")));
    }
}
