//! Sets of small numbers, stored as bit masks, and the sums that can be made from them.

use std::ops::{BitAnd, BitOr, Sub};

use num_traits::PrimInt;

/// A set of numbers from 0 to 127, in which bit v stands for the number v. A grid uses 1 to 81. `&`
/// is intersection, `|` is union and `-` is difference.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct NumberSet(u128);

impl NumberSet {
    pub const NONE: Self = Self(0);

    /// The set that holds only `value`. It is empty if `value` is outside 0 to 127.
    pub fn only(value: i32) -> Self {
        Self(if (0..128).contains(&value) { 1 << value } else { 0 })
    }

    /// The numbers from `low` to `high` inclusive, leaving out any outside 0 to 127.
    pub fn between(low: i32, high: i32) -> Self {
        let below = |bound: i32| {
            if bound > 127 { u128::MAX } else { (1 << bound.max(0)) - 1 }
        };
        Self(below(high + 1) & !below(low))
    }

    pub fn contains(self, value: i32) -> bool {
        !(self & Self::only(value)).is_empty()
    }

    pub fn without(self, value: i32) -> Self {
        self - Self::only(value)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The number in the set, if the set holds exactly one.
    pub fn single(self) -> Option<i32> {
        if self.is_empty() || self.has_several() { None } else { Some(self.lowest()) }
    }

    /// Whether the set holds two numbers or more.
    pub fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// The smallest number. The set must not be empty.
    pub fn lowest(self) -> i32 {
        self.0.trailing_zeros() as i32
    }

    /// The largest number. The set must not be empty.
    pub fn highest(self) -> i32 {
        127 - self.0.leading_zeros() as i32
    }

    /// The numbers in ascending order.
    pub fn iter(self) -> impl Iterator<Item = i32> + Clone {
        bits(self.0).map(|place| place as i32)
    }

    /// Replaces each number v by 127 − v. Shifting the result by s − 127 then gives s − v for every
    /// v at once.
    pub fn mirrored(self) -> Self {
        Self(self.0.reverse_bits())
    }

    /// Adds `by` to each number, and drops the results outside 0 to 127. For example, {1, 4}
    /// shifted by 2 is {3, 6}.
    pub fn shifted(self, by: i32) -> Self {
        Self(match by {
            0..128 => self.0 << by,
            -127..0 => self.0 >> -by,
            _ => 0,
        })
    }

    /// The numbers that add up to `sum` with a different number from this set. For the sum 10, the
    /// partners of {1, 3, 5} are {7, 9}, because 5 cannot be used twice.
    pub fn partners(self, sum: i32) -> Self {
        self.mirrored().shifted(sum - 127) - Self::half_of(sum)
    }

    /// The set that holds only half of `sum`. It is empty if `sum` is odd.
    pub fn half_of(sum: i32) -> Self {
        if sum % 2 == 0 { Self::only(sum / 2) } else { Self::NONE }
    }

    /// Whether `count` different numbers of this set add up to `sum`.
    pub fn can_make(self, count: usize, sum: i32) -> bool {
        match count {
            0 => sum == 0,
            1 => self.contains(sum),
            2 => !(self & self.partners(sum)).is_empty(),
            3 => self.iter().any(|value| self.without(value).can_make(2, sum - value)),
            _ => self.can_make_by_table(count, sum),
        }
    }

    /// Lists every choice of `count` different numbers that add up to `sum`, each in ascending
    /// order. From {1, 2, 3, 4}, two numbers make 5 as `[1, 4]` and `[2, 3]`. `count` must be at
    /// least 1.
    pub fn ways_to_make(self, count: usize, sum: i32) -> Vec<Vec<i32>> {
        if count == 1 {
            return if self.contains(sum) { vec![vec![sum]] } else { Vec::new() };
        }
        let starting_with = |first: i32| {
            let rests = (self - Self::between(0, first)).ways_to_make(count - 1, sum - first);
            rests.into_iter().map(move |rest| [vec![first], rest].concat())
        };
        self.iter().flat_map(starting_with).collect()
    }

    /// Answers [`Self::can_make`] with the subset-sum table of dynamic programming, which avoids
    /// trying every combination. `count` is at most 9.
    fn can_make_by_table(self, count: usize, sum: i32) -> bool {
        // `reachable[k]` is a mask of 384 bits in three words. Its bit s is set if k of the numbers
        // seen so far add up to s. That is wide enough for 369, the target of a 9×9.
        let mut reachable = [[0_u128; 3]; 10];
        reachable[0][0] = 1;
        let is_reached = |words: [u128; 3]| {
            let word = usize::try_from(sum).ok().and_then(|sum| words.get(sum / 128));
            word.is_some_and(|word| word >> (sum % 128) & 1 == 1)
        };
        for value in self.iter() {
            for chosen in (1..=count).rev() {
                // Adding `value` to the sums of one number fewer shifts their mask left.
                let mut carry = 0;
                for (fewer, word) in reachable[chosen - 1].into_iter().zip(&mut reachable[chosen]) {
                    *word |= fewer << value | carry;
                    carry = fewer >> (128 - value);
                }
            }
            if is_reached(reachable[count]) {
                return true;
            }
        }
        false
    }
}

/// The positions of the set bits, lowest first: `0b1010` gives 1 and 3.
pub(super) fn bits<Mask: PrimInt>(mut mask: Mask) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        if mask.is_zero() {
            return None;
        }
        let lowest = mask.trailing_zeros() as usize;
        mask = mask & (mask - Mask::one());
        Some(lowest)
    })
}

impl BitAnd for NumberSet {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for NumberSet {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for NumberSet {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<i32> for NumberSet {
    fn from_iter<I: IntoIterator<Item = i32>>(values: I) -> Self {
        values.into_iter().fold(Self::NONE, |set, value| set | Self::only(value))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn can_make_agrees_with_trying_every_subset() {
        let values = [1, 2, 7, 30, 44, 63, 64, 65, 70, 79, 80, 81];
        let set: NumberSet = values.into_iter().collect();
        let mut made = std::collections::HashSet::new();
        for subset in 0_u32..1 << values.len() {
            let chosen = (0..values.len()).filter(|bit| subset >> bit & 1 == 1);
            made.insert((subset.count_ones() as usize, chosen.map(|bit| values[bit]).sum::<i32>()));
        }
        for (count, sum) in (0..=9).flat_map(|count| (-300..=369).map(move |sum| (count, sum))) {
            assert_eq!(
                set.can_make(count, sum),
                made.contains(&(count, sum)),
                "{count} make {sum}"
            );
        }
    }
}
