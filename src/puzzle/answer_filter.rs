//! Decides which squares may be the answers on a sheet.
//!
//! A sheet avoids using an answer twice. The sheets that one seed gives at different levels also
//! avoid sharing answers, so that an easy sheet does not give away a hard one. Both aims give way
//! when there are too few squares.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::Recipe;
use crate::solve::Level;
use crate::square::{Number, Square};

/// Each small square belongs to one level, chosen by its fingerprint. After this many squares are
/// refused for one puzzle, a square of another level will do.
const REFUSALS_BEFORE_ANY_LEVEL: usize = 200;
/// After this many squares are refused for one puzzle, an answer that is already used will do.
const REFUSALS_BEFORE_REUSE: usize = 400;
/// Squares above this order are not divided among the levels. There are so many of them that two
/// levels are very unlikely to draw the same one.
const LARGEST_DIVIDED_ORDER: usize = 4;

pub(super) struct AnswerFilter {
    recipe: Recipe,
    /// A random number that goes into every fingerprint. It does not depend on the level, so the
    /// sheets of one seed agree on which level each square belongs to.
    salt: u64,
    /// The eight rotations and reflections of a square of cell indices.
    orientations: Vec<Square>,
    /// The fingerprints of the answers that are on the sheet.
    used: HashSet<u64>,
    /// The fingerprint of the square that was offered last.
    latest: u64,
    /// How many squares have been refused since the last puzzle.
    refusals: usize,
}

impl AnswerFilter {
    pub fn new(recipe: Recipe, salt: u64) -> Self {
        let indices = Square::from_fn(recipe.order, |cell| cell.index(recipe.order) as i32);
        let orientations = indices.symmetries();
        Self { recipe, salt, orientations, used: HashSet::new(), latest: 0, refusals: 0 }
    }

    /// Whether the square with these values belongs to this level and is not on the sheet yet.
    pub fn accepts(&mut self, values: &[Number]) -> bool {
        self.latest = self.fingerprint(values);
        let suits_level = self.recipe.order > LARGEST_DIVIDED_ORDER
            || self.latest % Level::ALL.len() as u64 == self.recipe.level as u64
            || self.refusals > REFUSALS_BEFORE_ANY_LEVEL;
        let is_fresh = !self.used.contains(&self.latest) || self.refusals > REFUSALS_BEFORE_REUSE;
        if !suits_level || !is_fresh {
            self.refusals += 1;
        }
        suits_level && is_fresh
    }

    /// Records that the square which was offered last has become an answer on the sheet.
    pub fn keep_latest(&mut self) {
        self.used.insert(self.latest);
        self.refusals = 0;
    }

    /// Hashes a square so that all its rotations and reflections have the same hash.
    fn fingerprint(&self, values: &[Number]) -> u64 {
        let hash = |indices: &Square| {
            let mut hasher = DefaultHasher::new();
            self.salt.hash(&mut hasher);
            for &index in indices.values() {
                values[index as usize].parts().hash(&mut hasher);
            }
            hasher.finish()
        };
        self.orientations.iter().map(hash).fold(0, u64::wrapping_add)
    }
}
