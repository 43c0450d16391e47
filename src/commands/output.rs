//! Standard output and standard error, without the panics of `println!`.

use std::fmt::Display;
use std::io::{self, BufWriter, Stdout, Write};

use serde::Serialize;

use super::exit::Failure;
use crate::terminal::output::{for_terminal_font, is_screen, window_size};
use crate::view::{self, OutputMode, Text};

/// console takes an empty `NO_COLOR` for a set one, and lets `CLICOLOR_FORCE` win over it.
fn wants_colour() -> bool {
    !anstyle_query::no_color()
        && (anstyle_query::clicolor() != Some(false) || anstyle_query::clicolor_force())
}

/// A command's results. Once the reader has closed the pipe they go nowhere, so that the command
/// ends quietly and with its true exit code.
pub(super) struct Output {
    writer: Option<BufWriter<Stdout>>,
    pub output_mode: OutputMode,
}

impl Output {
    pub fn new(is_plain: bool) -> Self {
        let output_mode = if !is_plain && is_screen() {
            OutputMode::Screen(window_size())
        } else {
            OutputMode::Plain
        };
        // Only a screen gets styles, whatever `CLICOLOR_FORCE` says.
        console::set_colors_enabled(output_mode != OutputMode::Plain && wants_colour());
        Self { writer: Some(BufWriter::with_capacity(1 << 16, io::stdout())), output_mode }
    }

    pub fn is_closed(&self) -> bool {
        self.writer.is_none()
    }

    pub fn line(&mut self, line: impl Display) -> Result<(), Failure> {
        self.write(|out| writeln!(out, "{line}"))
    }

    pub fn text(&mut self, text: Text) -> Result<(), Failure> {
        for line in text {
            match self.output_mode {
                OutputMode::Screen(_) => self.line(for_terminal_font(&line))?,
                OutputMode::Plain => self.line(line)?,
            }
        }
        Ok(())
    }

    /// Like [`Self::text`], but wrapped to the window if there is one.
    pub fn prose(&mut self, text: Text) -> Result<(), Failure> {
        match self.output_mode {
            OutputMode::Screen(size) => self.text(view::wrap_lines(text, size.columns)),
            OutputMode::Plain => self.text(text),
        }
    }

    pub fn json(&mut self, value: &impl Serialize) -> Result<(), Failure> {
        self.write(|out| {
            value.serialize(&mut serde_json::Serializer::with_formatter(&mut *out, NoControls))?;
            writeln!(out)
        })
    }

    pub fn flush(&mut self) -> Result<(), Failure> {
        self.write(Write::flush)
    }

    fn write(
        &mut self,
        write: impl FnOnce(&mut BufWriter<Stdout>) -> io::Result<()>,
    ) -> Result<(), Failure> {
        let Some(Err(error)) = self.writer.as_mut().map(write) else {
            return Ok(());
        };
        self.writer = None;
        match error.kind() {
            io::ErrorKind::BrokenPipe => Ok(()),
            _ => Err(Failure(format!("cannot write the result: {error}"))),
        }
    }
}

/// JSON allows DEL and the C1 controls unescaped, but a terminal would obey them in a file name.
struct NoControls;

impl serde_json::ser::Formatter for NoControls {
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
