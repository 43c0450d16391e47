//! The tests that use the real program and the public library. They form one binary, so that the
//! library is linked only once. Each folder tests one part of the program, and `support` holds the
//! helpers that they share.

#![allow(clippy::unwrap_used, clippy::expect_used, reason = "a test should stop at a surprise")]

mod commands;
mod game;
mod library;
#[cfg(unix)]
mod manual;
mod reader;
mod saves;
#[cfg_attr(not(unix), allow(dead_code, reason = "some helpers serve only the Unix tests"))]
mod support;
#[cfg(unix)]
mod terminal;
