//! The game in a pseudo-terminal, where it draws a board and reads single keys.

mod keys;
mod prompts;
mod screens;
mod signals;
mod typed_words;
