//! Checks a square of any numbers against a [`Goal`], and finds the lines whose sums are wrong.
//! Lines *agree* when they have the same sum.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::number_faults::NumberFaults;
use super::sums::{all_agree, line_sums};
use super::{AnySquare, Cell, Goal, GoalError, Line, Number, Property, Square, swap, target};

/// How close a square is to magic: the first of these that holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum VerdictKind {
    /// It holds 1 to n², and all lines agree.
    Magic,
    /// All lines agree, but the numbers are not 1 to n².
    EqualSums,
    /// All rows and columns agree, but a diagonal does not.
    SemiMagic,
    /// None of the above.
    NotMagic,
}

impl VerdictKind {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Magic => "magic",
            Self::EqualSums => "equal-sums",
            Self::SemiMagic => "semi-magic",
            Self::NotMagic => "not-magic",
        }
    }
}

/// The result of checking a square against a goal.
#[derive(Clone, Debug)]
pub(crate) struct Verdict {
    pub square: AnySquare,
    pub goal: Goal,
    pub kind: VerdictKind,
    /// The sum that the goal calls for, or the most common line sum if the goal allows any.
    pub target: Number,
    /// The sum that each line is compared with. It is `target`, unless required numbers are missing
    /// and at least half of the lines agree on another sum.
    pub expected: Number,
    /// The sum of each line, in the order of [`Line::all`].
    pub sums: Vec<Number>,
    pub number_faults: NumberFaults,
    /// The special properties of the square. This is empty unless it is a magic square of 1 to n².
    pub properties: Vec<Property>,
    /// Two cells whose swap would make the square magic.
    pub mending_swap: Option<[Cell; 2]>,
}

impl Verdict {
    /// Checks a square against the goal of holding 1 to n².
    pub fn classic(square: Square) -> Self {
        let sums = line_sums(&square, i64::from).into_iter().map(Number::whole).collect();
        let (target, number_faults) =
            (Number::whole(target(square.order())), NumberFaults::of_1_to_n(&square));
        Self::assemble(AnySquare::Whole(square), Goal::Classic, Some(target), sums, number_faults)
    }

    pub fn new(square: AnySquare, goal: &Goal) -> Result<Self, GoalError> {
        let square = match square {
            AnySquare::Whole(square) if *goal == Goal::Classic => return Ok(Self::classic(square)),
            other => other,
        };
        let order = square.order();
        let (given_numbers, target) = (goal.given_numbers(order)?, goal.sum(order)?);
        let (sums, number_faults) =
            (square.sums()?, NumberFaults::of(&square, given_numbers.as_ref())?);
        let verdict = Self::assemble(square, goal.clone(), target, sums, number_faults);
        // Any overflow is reported here, so that `excess` does not have to return an error.
        for sum in &verdict.sums {
            sum.minus(verdict.expected)?;
        }
        Ok(verdict)
    }

    /// Works out the rest of a verdict from the sums and the faults.
    fn assemble(
        square: AnySquare,
        goal: Goal,
        target: Option<Number>,
        sums: Vec<Number>,
        number_faults: NumberFaults,
    ) -> Self {
        let (commonest, agreeing) = commonest_sum(&sums, square.order());
        let target = target.unwrap_or(commonest);
        let has_right_numbers = number_faults.missing.is_empty();
        let expected =
            if !has_right_numbers && 2 * agreeing >= sums.len() { commonest } else { target };
        let kind = kind_of(&sums, has_right_numbers && sums[0] == target);
        let properties = match square.as_whole() {
            Some(whole) if kind == VerdictKind::Magic && holds_1_to_n(whole, &goal) => {
                Property::all_of(whole)
            }
            _ => Vec::new(),
        };
        let verdict = Self {
            square,
            goal,
            kind,
            target,
            expected,
            sums,
            number_faults,
            properties,
            mending_swap: None,
        };
        if !has_right_numbers {
            return verdict;
        }
        let mending_swap = swap::mending(&verdict.square, |line| verdict.excess(line));
        Self { mending_swap, ..verdict }
    }

    pub fn is_magic(&self) -> bool {
        self.kind == VerdictKind::Magic
    }

    pub fn sum(&self, line: Line) -> Number {
        self.sums[line.index(self.square.order())]
    }

    /// The line's sum minus the expected sum. That cannot overflow, because whole squares have
    /// small sums and [`Self::new`] checks all others.
    pub fn excess(&self, line: Line) -> Number {
        self.sum(line).minus(self.expected).unwrap_or(Number::ZERO)
    }

    /// Whether the line's sum differs from the expected sum.
    pub fn is_off(&self, line: Line) -> bool {
        self.sum(line) != self.expected
    }

    pub fn lines_off(&self) -> Vec<Line> {
        Line::all(self.square.order()).filter(|&line| self.is_off(line)).collect()
    }
}

/// Classifies a square by its line sums, which are in the order of [`Line::all`]. `meets_goal` says
/// whether it has the required numbers and sum, and matters only if all the lines agree.
fn kind_of(sums: &[Number], meets_goal: bool) -> VerdictKind {
    if all_agree(sums) {
        return if meets_goal { VerdictKind::Magic } else { VerdictKind::EqualSums };
    }
    // The last two sums belong to the diagonals.
    let rows_and_columns = &sums[..sums.len() - 2];
    if all_agree(rows_and_columns) { VerdictKind::SemiMagic } else { VerdictKind::NotMagic }
}

/// Whether a square that meets this goal holds 1 to n².
fn holds_1_to_n(square: &Square, goal: &Goal) -> bool {
    *goal == Goal::Classic || NumberFaults::of_1_to_n(square).missing.is_empty()
}

/// The lines that have one sum. Comparison goes field by field, so the later fields break ties.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct SumVotes {
    lines: usize,
    lines_avoiding_centre: usize,
    first_line: Reverse<usize>,
}

/// Returns the most common line sum, and how many lines have it.
///
/// A wrong centre spoils four of the eight lines of a 3×3, which makes a tie. A tie therefore goes
/// to the sum with more lines that avoid the centre, and after that to the sum that occurs first.
fn commonest_sum(sums: &[Number], order: usize) -> (Number, usize) {
    let centre = if order % 2 == 1 { Some(Cell::new(order / 2, order / 2)) } else { None };
    let mut votes: BTreeMap<Number, SumVotes> = BTreeMap::new();
    for (line, &sum) in Line::all(order).zip(sums) {
        let first_line = Reverse(line.index(order));
        let entry =
            votes.entry(sum).or_insert(SumVotes { lines: 0, lines_avoiding_centre: 0, first_line });
        entry.lines += 1;
        if centre.is_none_or(|centre| !line.contains(centre, order)) {
            entry.lines_avoiding_centre += 1;
        }
    }
    votes
        .into_iter()
        .max_by_key(|&(_, votes)| votes)
        .map_or((Number::ZERO, 0), |(sum, votes)| (sum, votes.lines))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn of_two_sums_as_common_the_one_that_misses_the_centre_is_expected() {
        // Row 2 and a diagonal make 20; row 3 and column 1 make 30.
        let sums = [1, 20, 30, 30, 2, 3, 20, 4].map(Number::from);
        assert_eq!(commonest_sum(&sums, 3), (30.into(), 2));
    }
}
