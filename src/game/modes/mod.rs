//! The things on the menu, each from its first question to its end.

mod entry;
mod learn;
mod preset;
mod puzzle;
