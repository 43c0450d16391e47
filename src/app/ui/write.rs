//! The game's output.

use std::io::{self, Write};

use crate::app::output::in_its_font;
use crate::game::Stop;

/// Writes in one piece and at once, so that a frame never shows half drawn.
pub(super) fn write(text: &str) -> Result<(), Stop> {
    let mut out = io::stdout().lock();
    out.write_all(in_its_font(text).as_bytes()).and_then(|()| out.flush()).map_err(Stop::Io)
}

pub(super) fn write_lines(text: &[String]) -> Result<(), Stop> {
    write(&text.iter().flat_map(|line| [line, "\n"]).collect::<String>())
}
