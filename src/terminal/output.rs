//! Writes to standard output and standard error, and finds out what the terminal can show.

use std::borrow::Cow;
use std::io::{self, IsTerminal, Write};

use console::Term;

use super::classic_console::with_classic_symbols;
use crate::game::Stop;
use crate::text::printable;
use crate::view::WindowSize;

/// Writes the text in one piece and flushes it, so that a frame does not appear half drawn.
pub(super) fn write(text: &str) -> Result<(), Stop> {
    let mut out = io::stdout().lock();
    out.write_all(for_terminal_font(text).as_bytes()).and_then(|()| out.flush()).map_err(Stop::Io)
}

pub(super) fn write_lines(text: &[String]) -> Result<(), Stop> {
    write(&text.iter().flat_map(|line| [line, "\n"]).collect::<String>())
}

/// The smallest window in which dialoguer's prompts and the framed squares have room.
const SMALLEST_SCREEN: WindowSize = WindowSize { columns: 30, rows: 8 };

pub(crate) fn window_size() -> WindowSize {
    let (rows, columns) = Term::stdout().size();
    WindowSize { columns: columns.into(), rows: rows.into() }
}

/// Whether standard output can show frames and colour.
pub(crate) fn is_screen() -> bool {
    let size = window_size();
    io::stdout().is_terminal()
        && !console::is_dumb()
        && enable_escape_codes()
        && size.columns >= SMALLEST_SCREEN.columns
        && size.rows >= SMALLEST_SCREEN.rows
}

/// Turns escape codes on for standard output, which only Windows needs. Returns whether they work.
fn enable_escape_codes() -> bool {
    // The first call also fails if only standard error is redirected. The second asks about
    // standard output alone, but says no under `NO_COLOR`.
    anstyle_query::windows::enable_ansi_colors() != Some(false)
        || Term::stdout().features().colors_supported()
}

/// Replaces the symbols that the classic Windows console cannot show, if the output goes there.
pub(crate) fn for_terminal_font(text: &str) -> Cow<'_, str> {
    // `wants_emoji` is true if `WT_SESSION` is set. Windows Terminal sets it, except in a window
    // that it opens as the default terminal, which therefore gets the classic symbols too.
    if cfg!(windows) && io::stdout().is_terminal() && !Term::stdout().features().wants_emoji() {
        return with_classic_symbols(text).into();
    }
    text.into()
}

/// Writes a line to standard error. A failure is ignored, as there is nowhere left to report it.
pub(crate) fn print_to_stderr(line: &str) {
    let _ = writeln!(io::stderr(), "{}", printable(line));
}
