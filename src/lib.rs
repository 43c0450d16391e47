//! Build, read and check magic squares.
mod puzzle;
mod square;
pub use puzzle::{Completion, Grid, GridError, IdError, Level, Puzzle, PuzzleError};
pub use square::{Kind, OrderError, Property, ReadError, ShapeError, Square, Verdict};
