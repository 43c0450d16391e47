//! Completes a grid of 1 to n², and counts its solutions, by a backtracking search.
//!
//! A *node* is one position in the search, and each guess costs one node of a [`Budget`]. The limit
//! is not a time, so a search gives the same result on every run and every machine.

mod branch;
mod node;
mod sums;

use rand::RngExt;

use super::{Grid, Random, deduction, seeded};
use crate::solve::Uniqueness;
use crate::square::{Cell, Square};
use node::{Layout, Node};

/// What became of a search for a magic square with given clues.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Completion {
    /// This magic square has all the clues. There may be others.
    Solved(Square),
    /// No magic square has them.
    Impossible,
    /// The search gave up before it knew.
    Unknown,
}

/// How many more nodes a search may visit.
#[derive(Debug)]
pub(crate) struct Budget(u64);

impl Budget {
    /// The budget for a hint, which a player is waiting for.
    pub const fn hint() -> Self {
        Self(500_000)
    }

    /// The budget for a question that may be left unanswered.
    pub const fn short() -> Self {
        Self(50_000)
    }

    /// The budget for a detail that is not worth a noticeable wait.
    pub const fn very_short() -> Self {
        Self(2_000)
    }

    /// The budget for solving and counting. Spending all of it can take tens of seconds.
    pub const fn solve() -> Self {
        Self(6_000_000)
    }

    /// Runs `spend` with half of the remaining budget, and takes back what it does not use. One
    /// hard search then cannot leave the next with nothing.
    pub fn lend_half<T>(&mut self, spend: impl FnOnce(&mut Self) -> T) -> T {
        let mut half = Self(self.0 / 2);
        self.0 -= half.0;
        let result = spend(&mut half);
        self.0 += half.0;
        result
    }
}

impl Grid {
    /// Fills the blanks to make a magic square, or proves that it cannot be done.
    ///
    /// The search gives up after visiting a fixed number of positions, so the result is the same on
    /// every machine. The time is not fixed: giving up can take tens of seconds.
    pub fn complete(&self) -> Completion {
        complete(self, &mut Budget::solve())
    }
}

/// Searches for one magic square that has the grid's clues.
pub(crate) fn complete(grid: &Grid, budget: &mut Budget) -> Completion {
    Search::new(grid).next_solution(budget)
}

/// How many magic squares have the clues.
#[derive(Clone, Copy)]
pub(crate) struct Count {
    pub found: u64,
    pub end: CountEnd,
}

/// Why counting stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CountEnd {
    /// Every solution was counted.
    Exact,
    /// There are more solutions than the limit.
    Limit,
    /// The budget ran out, so there may be more solutions.
    GaveUp,
}

/// Counts the solutions up to `limit`, which is at least 1. It calls `progress` at intervals with
/// the count so far.
pub(crate) fn count(grid: &Grid, limit: u64, mut progress: impl FnMut(u64)) -> Count {
    const NODES_PER_REPORT: u64 = 50_000;
    let mut search = Search::new(grid);
    let mut found = 0;
    let mut reports_left = Budget::solve().0 / NODES_PER_REPORT;
    let mut budget = Budget(0);
    let end = loop {
        match search.next_solution(&mut budget) {
            Completion::Solved(_) if found == limit => break CountEnd::Limit,
            Completion::Solved(_) => found += 1,
            Completion::Impossible => break CountEnd::Exact,
            Completion::Unknown if reports_left == 0 => break CountEnd::GaveUp,
            Completion::Unknown => {
                progress(found);
                (budget, reports_left) = (Budget(NODES_PER_REPORT), reports_left - 1);
            }
        }
    };
    Count { found, end }
}

/// A depth-first search that now and then jumps back to the untried position with the most blanks.
///
/// An unlucky early guess can cost far more than starting afresh. The jump has the effect of a
/// restart but forgets nothing, so a proof or a count never does the same work twice.
pub(crate) struct Search<'a> {
    grid: &'a Grid,
    layout: Layout,
    random: Random,
    /// The stack of nodes that remain to be searched. The last one is being worked on.
    untried: Vec<Node>,
    /// The number of guesses between jumps. It grows by a tenth at each jump, which keeps `untried`
    /// short.
    jump_interval: u64,
    until_jump: u64,
}

impl<'a> Search<'a> {
    const FIRST_JUMP_INTERVAL: u64 = 50;

    pub fn new(grid: &'a Grid) -> Self {
        let layout = Layout::of(grid);
        Self {
            grid,
            untried: Node::root(grid, &layout).into_iter().collect(),
            layout,
            random: seeded(0),
            jump_interval: Self::FIRST_JUMP_INTERVAL,
            until_jump: Self::FIRST_JUMP_INTERVAL,
        }
    }

    /// Finds a solution that this search has not returned before. `Impossible` means that there are
    /// no more. After `Unknown`, another call with a new budget carries on from the same place.
    pub fn next_solution(&mut self, budget: &mut Budget) -> Completion {
        while let Some(node) = self.untried.last_mut() {
            let Some(blank) = branch::blank_to_guess(node, &self.layout) else {
                let square = node.fill(self.grid, &self.layout).to_square();
                self.untried.pop();
                return square.map_or(Completion::Unknown, Completion::Solved);
            };
            if budget.0 == 0 {
                return Completion::Unknown;
            }
            budget.0 -= 1;

            let candidates = node.candidates[blank];
            let pick = self.random.random_range(0..candidates.len());
            let value = candidates.iter().nth(pick).unwrap_or(candidates.lowest());
            // The node splits in two: `guess` has the value in the blank, and `node` does not.
            let mut guess = node.clone();
            if node.rule_out(blank, value, &self.layout).is_none() {
                self.untried.pop();
            }
            if guess.assume(blank, value, &self.layout).is_some() {
                self.untried.push(guess);
            }
            self.jump_when_due();
        }
        Completion::Impossible
    }

    /// Looks for other solutions than `first`, and keeps in `same_in_all` only the cells that are
    /// proved to hold the same number in all of them.
    pub fn compare_others_with(
        mut self,
        first: &Square,
        same_in_all: &mut Vec<Cell>,
        mut budget: Budget,
    ) -> Uniqueness {
        let mut has_others = false;
        while !(has_others && same_in_all.is_empty()) {
            match self.next_solution(&mut budget) {
                Completion::Solved(other) => {
                    has_others = true;
                    same_in_all.retain(|&cell| other.get(cell) == first.get(cell));
                }
                Completion::Impossible if has_others => break,
                Completion::Impossible => return Uniqueness::Unique,
                Completion::Unknown => {
                    // Some solutions may be unseen, so only the cells that the rules fill are certain.
                    let deduced = deduction::all(self.grid);
                    same_in_all
                        .retain(|&cell| deduced.iter().any(|step| step.finding.cell == cell));
                    break;
                }
            }
        }
        if has_others { Uniqueness::Several } else { Uniqueness::Unknown }
    }

    /// Counts one guess. When a jump is due, it moves the node with the most unfilled blanks to the
    /// top of the stack, breaking ties at random.
    fn jump_when_due(&mut self) {
        self.until_jump -= 1;
        if self.until_jump == 0 {
            self.jump_interval += self.jump_interval / 10;
            self.until_jump = self.jump_interval;
            let openness =
                |&index: &usize| (self.untried[index].free.len(), self.random.random::<u16>());
            if let Some(index) = (0..self.untried.len()).max_by_key(openness) {
                self.untried[index..].rotate_left(1);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spent_budget_is_never_called_impossible() {
        let grid = Grid::empty(7);
        for nodes in 0..20 {
            assert_eq!(complete(&grid, &mut Budget(nodes)), Completion::Unknown);
        }
    }

    /// If a pruning rule stopped working, the search would stay correct but need more nodes. This
    /// test pins the number of nodes to catch that.
    #[test]
    fn the_everyday_positions_cost_the_same_nodes() {
        let (mut budget, start) = (Budget::solve(), Budget::solve().0);
        for line in include_str!("../../../../tests/data/positions.jsonl").lines() {
            let position: serde_json::Value = serde_json::from_str(line).unwrap();
            if position["set"] == "everyday" {
                complete(&position["grid"].to_string().parse().unwrap(), &mut budget);
            }
        }
        assert_eq!(start - budget.0, 64_847);
    }

    #[test]
    fn order_4_has_384_pandiagonal_and_384_associative_squares_among_7040() {
        use crate::square::Property;
        let grid = Grid::empty(4);
        let (mut search, mut budget) = (Search::new(&grid), Budget::solve());
        let mut all = std::collections::HashSet::new();
        while let Completion::Solved(square) = search.next_solution(&mut budget) {
            assert!(square.is_magic() && all.insert(square));
        }
        let with =
            |property| all.iter().filter(|s| s.check().properties().contains(&property)).count();
        assert_eq!(
            (all.len(), with(Property::Pandiagonal), with(Property::Associative)),
            (7040, 384, 384)
        );
    }
}
