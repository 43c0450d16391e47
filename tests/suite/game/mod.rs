//! The game, played through a pipe: answers go in as lines, and plain text comes out.

mod algebra;
mod daily;
mod entry;
mod hints;
mod homework;
mod lessons;
mod menu;
mod nudges;
mod practice;
mod presets;
mod printed_sums;
mod prompts;
mod puzzles;
mod start_here;
#[cfg(unix)]
mod transcripts;
