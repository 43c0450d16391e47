//! What is asked of a player or of `solve`, whatever its numbers.

mod recipe;
pub(crate) mod solve;
mod task;

pub(crate) use recipe::Recipe;
pub(crate) use task::Task;
