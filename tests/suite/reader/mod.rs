//! The reader, which finds squares in text that people and other programs have written.

mod formats;
mod generated_expressions;
mod generated_styles;
mod several_squares;
