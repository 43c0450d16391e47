//! The commands other than `play`. Their flags, exit codes and JSON fields must never change.

mod adjacent;
mod any_numbers;
mod check;
mod draw;
mod examples;
mod file_patterns;
mod make;
mod marking;
mod marking_grids;
mod marking_tables;
mod practice_puzzles;
mod puzzle;
mod solve;
mod solve_algebra;
mod spaced_numbers;
#[cfg(unix)]
mod transcripts;
mod usage;
mod worksheets;
