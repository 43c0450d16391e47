//! Values to text and pictures. Nothing here reads or writes anything, or works anything out.

pub(crate) mod classic;
pub(crate) mod colour;
pub(crate) mod dialogue;
pub(crate) mod explain;
pub(crate) mod export;
mod help;
mod layout;
pub(crate) mod marks;
mod message;
mod plain;
pub(crate) mod report;
pub(crate) mod screen;
mod words;

pub(crate) use layout::{Look, Size, Text, fit};
pub(crate) use message::message;
