//! The things on the menu, each from its first question to its end.

mod discover;
mod entry;
mod learn;
mod practice;
mod preset;
mod puzzle;
