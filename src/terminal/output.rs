//! The game's output.

use std::borrow::Cow;
use std::io::{self, IsTerminal, Write};

use console::Term;

use super::classic_console::with_classic_symbols;
use crate::game::Stop;
use crate::text::printable;
use crate::view::WindowSize;

/// Writes in one piece and at once, so that a frame never shows half drawn.
pub(super) fn write(text: &str) -> Result<(), Stop> {
    let mut out = io::stdout().lock();
    out.write_all(for_terminal_font(text).as_bytes()).and_then(|()| out.flush()).map_err(Stop::Io)
}

pub(super) fn write_lines(text: &[String]) -> Result<(), Stop> {
    write(&text.iter().flat_map(|line| [line, "\n"]).collect::<String>())
}

/// Below this, dialoguer and the frames have no room to work.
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
        // On Windows this turns escape codes on, which console does only if it wants colour.
        && anstyle_query::windows::enable_ansi_colors() != Some(false)
        && size.columns >= SMALLEST_SCREEN.columns
        && size.rows >= SMALLEST_SCREEN.rows
}

/// The text in marks that this terminal's font has.
pub(crate) fn for_terminal_font(text: &str) -> Cow<'_, str> {
    // console wants emoji in Windows Terminal, and not in the classic console.
    if cfg!(windows) && io::stdout().is_terminal() && !Term::stdout().features().wants_emoji() {
        return with_classic_symbols(text).into();
    }
    text.into()
}

/// Writes a line to standard error. If that fails, there is nowhere left to say so.
pub(crate) fn print_to_stderr(line: &str) {
    let _ = writeln!(io::stderr(), "{}", printable(line));
}
