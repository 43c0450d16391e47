//! The commands other than `play`. Their flags, exit codes and JSON fields must never change.

mod any_numbers;
mod check;
mod examples;
mod file_patterns;
mod marking;
mod puzzle;
