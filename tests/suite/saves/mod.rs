//! The data folder, which holds the score log and the unfinished puzzles.

mod scores;
mod unfinished_puzzles;
