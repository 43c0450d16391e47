//! What kind of exercise to make.

use crate::practice::Family;
use crate::puzzle::Level;

/// The order must be one of the family's, and the level one of `Exercise::LEVELS`.
#[derive(Clone, Copy)]
pub(crate) struct Kind {
    pub family: Family,
    pub order: usize,
    pub level: Level,
}
