//! Build, read and check magic squares.
mod square;
pub use square::{Kind, OrderError, Property, ReadError, ShapeError, Square, Verdict};
