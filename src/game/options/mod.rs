//! The menu entries that start a round or a lesson, one to a file. Each runs from its first
//! question to its end, and returns what "Play again?" should offer.

mod algebra;
mod daily;
mod discover;
mod entry;
mod learn;
mod practice;
mod preset;
mod puzzle;
