//! Describes the exercises that are to be generated.

use crate::puzzle::NumberKind;
use crate::solve::Level;

/// The settings for generating exercises. `order` must be in [`NumberKind::orders`], and `level`
/// must be one of `Level::OF_ANY_NUMBERS`.
#[derive(Clone, Copy)]
pub(crate) struct ExerciseKind {
    pub number_kind: NumberKind,
    pub order: usize,
    pub level: Level,
}
