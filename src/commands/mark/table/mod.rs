//! Reads a table that has one row for each pupil.

use super::class::Class;
use crate::commands::exit::Failure;
use crate::task::Task;

pub(super) fn read(_text: &str, _tasks: &[Task]) -> Option<Result<Class, Failure>> {
    None
}
