//! Values to text and pictures. Nothing here reads or writes anything, or works anything out.

pub(crate) mod board;
mod braille;
pub(crate) mod colour;
pub(crate) mod dialogue;
pub(crate) mod explain;
pub(crate) mod frame;
mod help;
pub(crate) mod layout;
mod message;
pub(crate) mod pages;
pub(crate) mod plain;
pub(crate) mod turtle;
pub(crate) mod words;

pub(crate) use layout::{OutputMode, Text, WindowSize, wrap_lines};
pub(crate) use message::message;
