//! Turns the game's values into lines of text and pictures. Nothing here reads input or prints.
//!
//! The view decides no rule of the game, but it does compute what it needs in order to show things:
//! layouts, the turtle's path, totals for the scores page, and the sums in an explanation. It also
//! asks the lower layers for facts, such as the line sums of a lesson's square.
//!
//! `board` draws the full-screen board, and `plain` shows a round without one. `pages` holds whole
//! pages, and `explain` words verdicts and hints.

pub(crate) mod board;
mod braille;
pub(crate) mod colour;
pub(crate) mod explain;
pub(crate) mod frame;
pub(crate) mod layout;
pub(crate) mod pages;
pub(crate) mod plain;
pub(crate) mod turtle;
pub(crate) mod words;

pub(crate) use layout::{OutputMode, Text, WindowSize, wrap_lines};
