//! The tests that use the real program and the public library, grouped by feature.

#![allow(clippy::unwrap_used, clippy::expect_used, reason = "a test should stop at a surprise")]

mod any_numbers;
mod arithmetic;
mod between_rounds;
mod commands;
mod forms;
mod game;
mod hints;
mod homework;
mod kept;
mod library;
#[cfg(unix)]
mod manual;
mod marking;
#[cfg(unix)]
mod picture;
mod plain_rules;
mod practice;
#[cfg(unix)]
mod prompts;
mod puzzles;
mod reading;
mod saves;
#[cfg(unix)]
mod screens;
mod several;
mod sheets;
#[cfg(unix)]
mod signals;
mod support;
mod systems;
#[cfg(unix)]
mod terminal;
#[cfg(unix)]
mod transcripts;
#[cfg(unix)]
mod words;
