//! What a line's sum says about the candidates of its blanks.

use crate::puzzle::NumberSet;

/// The numbers of each set that are part of three different ones, one from each, making `need`.
/// The time goes with the size of the first set.
pub(super) fn in_triples([firsts, seconds, thirds]: [NumberSet; 3], need: i32) -> [NumberSet; 3] {
    let mirrored_thirds = thirds.mirrored();
    let mut used = [NumberSet::NONE; 3];
    for first in firsts.iter() {
        let (rest, own) = (need - first, NumberSet::only(first));
        let repeats = own | NumberSet::only(rest - first) | NumberSet::half_of(rest);
        let fitting = (seconds & mirrored_thirds.shifted(rest - 127)) - repeats;
        used[0] = used[0] | if fitting.is_empty() { NumberSet::NONE } else { own };
        used[1] = used[1] | fitting;
        used[2] = used[2] | fitting.shifted(127 - rest);
    }
    [used[0], used[1], used[2].mirrored()]
}

/// How far one blank of a long line can be above its lowest candidate, and below its highest.
pub(super) struct Slack {
    above: i32,
    below: i32,
}

impl Slack {
    /// `None` if there is so much that it rules nothing out.
    pub fn of(blanks: impl Iterator<Item = NumberSet>, need: i32) -> Option<Self> {
        let (mut above, mut below, mut widest) = (need, -need, 0);
        for (low, high) in blanks.map(|candidates| (candidates.lowest(), candidates.highest())) {
            (above, below, widest) = (above - low, below + high, widest.max(high - low));
        }
        if above.min(below) < widest { Some(Self { above, below }) } else { None }
    }

    pub fn allows(&self, candidates: NumberSet) -> NumberSet {
        NumberSet::between(candidates.highest() - self.below, candidates.lowest() + self.above)
    }
}
