//! Uses the sum that a line needs to remove candidates from its blanks, when it has three or more.
//! A blank's *candidates* are the numbers that it could still hold.

use crate::solve::classic::NumberSet;

/// Takes the candidates of three blanks, and keeps those that occur in some choice of three
/// different numbers, one for each blank, that adds up to `need`. For 6, the sets {1, 5}, {2, 4}
/// and {3} become {1}, {2} and {3}.
///
/// The time is proportional to the size of the first set, so pass the smallest first.
pub(super) fn in_triples([firsts, seconds, thirds]: [NumberSet; 3], need: i32) -> [NumberSet; 3] {
    let mirrored_thirds = thirds.mirrored();
    let mut used = [NumberSet::NONE; 3];
    for first in firsts.iter() {
        let (rest, own) = (need - first, NumberSet::only(first));
        // These second numbers would repeat a number: the second would equal the first, the third
        // would equal the first, or the second would equal the third.
        let repeats = own | NumberSet::only(rest - first) | NumberSet::half_of(rest);
        // These are the second numbers for which `rest` minus the number is among the thirds.
        let fitting = (seconds & mirrored_thirds.shifted(rest - 127)) - repeats;
        used[0] = used[0] | if fitting.is_empty() { NumberSet::NONE } else { own };
        used[1] = used[1] | fitting;
        // The third numbers are collected mirrored (v as 127 − v), and turned back at the end.
        used[2] = used[2] | fitting.shifted(127 - rest);
    }
    [used[0], used[1], used[2].mirrored()]
}

/// Bounds on the blanks of a line that has four or more.
pub(super) struct Slack {
    /// How far a blank can be above its lowest candidate, if all the others take their lowest.
    above: i32,
    /// How far a blank can be below its highest candidate, if all the others take their highest.
    below: i32,
}

impl Slack {
    /// Computes the slack from the candidates of each blank and the sum that they `need`. Returns
    /// `None` if the slack is so large that it rules out no candidate.
    pub fn of(blanks: impl Iterator<Item = NumberSet>, need: i32) -> Option<Self> {
        let (mut above, mut below, mut widest) = (need, -need, 0);
        for (low, high) in blanks.map(|candidates| (candidates.lowest(), candidates.highest())) {
            (above, below, widest) = (above - low, below + high, widest.max(high - low));
        }
        if above.min(below) < widest { Some(Self { above, below }) } else { None }
    }

    /// The range of numbers that the slack allows in a blank with these candidates.
    pub fn allows(&self, candidates: NumberSet) -> NumberSet {
        NumberSet::between(candidates.highest() - self.below, candidates.lowest() + self.above)
    }
}
