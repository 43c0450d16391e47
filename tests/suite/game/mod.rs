//! The game, played through a pipe: answers go in as lines, and plain text comes out.

mod entry;
mod hints;
mod homework;
mod menu;
mod practice;
mod printed_sums;
#[cfg(unix)]
mod transcripts;
