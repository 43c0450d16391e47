//! The README and the pages under `docs/` must show what the program really does.

mod examples;
mod picture;
