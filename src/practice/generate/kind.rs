//! What kind of exercise to make.

use crate::practice::NumberKind;
use crate::puzzle::Level;

/// The order must be one of the family's, and the level one of `Exercise::LEVELS`.
#[derive(Clone, Copy)]
pub(crate) struct ExerciseKind {
    pub number_kind: NumberKind,
    pub order: usize,
    pub level: Level,
}
