//! Build, read, check and complete magic squares, and make puzzles of them.
//!
//! A square of *order* n has n rows and n columns. It is *magic* when it holds 1 to n² once each,
//! and every row, every column and both diagonals add up to n(n²+1)/2.
//!
//! | Type | What it is |
//! |---|---|
//! | [`Square`] | A full square, magic or not. [`Square::check`] gives its [`Verdict`]. |
//! | [`Grid`] | A square with blanks. [`Grid::complete`] fills them. |
//! | [`Puzzle`] | A grid with one solution, a [`Level`] and an ID. |
//!
//! ```
//! use magic_square::{Property, Square};
//!
//! let duerer: Square = "16 3 2 13\n5 10 11 8\n9 6 7 12\n4 15 14 1".parse()?;
//! assert!(duerer.is_magic());
//! assert_eq!(duerer.check().properties(), [Property::Associative]);
//! # Ok::<(), magic_square::ReadError>(())
//! ```

mod commands;
mod game;
mod puzzle;
mod read;
mod round;
mod saves;
mod solve;
mod square;
mod terminal;
mod text;
mod view;

#[doc(hidden)]
pub use commands::run_program;
pub use puzzle::{ClassicPuzzle as Puzzle, IdError, PuzzleError};
pub use read::ReadError;
pub use solve::{Completion, Grid, GridError, Level};
pub use square::{
    ClassicVerdict as Verdict, OrderError, Property, ShapeError, Square, VerdictKind,
};
