//! One position in the search, and the constraint propagation that finds what follows from it
//! without guessing.
//!
//! A blank's *candidates* are the numbers that it could still hold. A blank is *open* until its one
//! remaining candidate is placed. To *revise* a line is to remove the candidates that cannot be
//! part of its sum.

use super::sums;
use crate::solve::Grid;
use crate::solve::classic::NumberSet;
use crate::solve::classic::grid::{MAX_CELLS, MAX_LINES};
use crate::solve::classic::number_set::bits;
use crate::square::Cell;

/// Which blanks lie on which lines. This does not change during a search. Blanks are numbered in
/// reading order, and lines as in [`crate::square::Line::all`]. A set of either is a bit mask.
pub(super) struct Layout {
    pub order: usize,
    /// The cell of each blank.
    cells: Vec<Cell>,
    blanks_of_line: [u128; MAX_LINES],
    pub lines_of_blank: [u32; MAX_CELLS],
}

impl Layout {
    pub fn of(grid: &Grid) -> Self {
        let order = grid.order();
        let cells: Vec<Cell> = grid.blanks().collect();
        let mut blanks_of_line = [0; MAX_LINES];
        let mut lines_of_blank = [0; MAX_CELLS];
        for (blank, &cell) in cells.iter().enumerate() {
            for line in cell.lines(order).map(|line| line.index(order)) {
                lines_of_blank[blank] |= 1 << line;
                blanks_of_line[line] |= 1 << blank;
            }
        }
        Self { order, cells, blanks_of_line, lines_of_blank }
    }
}

/// A position in the search. A method that returns `None` has found that it has no solution.
#[derive(Clone)]
pub(super) struct Node {
    pub candidates: [NumberSet; MAX_CELLS],
    /// A mask of the blanks whose number has not been placed yet.
    pub open: u128,
    /// The numbers that have not been placed yet.
    pub free: NumberSet,
    /// What the open blanks of each line must add up to.
    pub need: [i32; MAX_LINES],
    /// How many open blanks each line has.
    pub blanks: [u8; MAX_LINES],
    /// `lines_with[k]` is a mask of the lines that have exactly k open blanks.
    lines_with: [u32; 10],
    /// A mask of the open blanks that are down to one candidate and are waiting to be placed.
    decided: u128,
    /// A mask of the lines that have changed and need to be revised.
    stale: u32,
    /// The blank whose candidates are being tried in turn.
    pub guessing: Option<usize>,
}

impl Node {
    /// Makes the node at which the search of a grid starts.
    pub fn root(grid: &Grid, layout: &Layout) -> Option<Self> {
        let mut node = Self {
            candidates: [grid.free(); MAX_CELLS],
            open: (1 << layout.cells.len()) - 1,
            free: grid.free(),
            need: [0; MAX_LINES],
            blanks: [0; MAX_LINES],
            lines_with: [0; 10],
            decided: 0,
            stale: u32::MAX,
            guessing: None,
        };
        for (line, gap) in grid.gaps().enumerate() {
            (node.need[line], node.blanks[line]) = (gap.need, gap.blanks as u8);
            node.lines_with[gap.blanks] |= 1 << line;
        }
        node.propagate(layout)?;
        Some(node)
    }

    /// The grid with a finished node's numbers in its blanks.
    pub fn fill(&self, grid: &Grid, layout: &Layout) -> Grid {
        let mut full = grid.clone();
        for (&cell, candidates) in layout.cells.iter().zip(self.candidates) {
            full.set(cell, candidates.single());
        }
        full
    }

    /// Puts `value` in the blank and propagates the consequences.
    pub fn assume(&mut self, blank: usize, value: i32, layout: &Layout) -> Option<()> {
        self.narrow(blank, NumberSet::only(value), layout)?;
        self.propagate(layout)
    }

    /// Removes `value` from the blank's candidates. That seldom has consequences, so it propagates
    /// only when a single candidate is left.
    pub fn rule_out(&mut self, blank: usize, value: i32, layout: &Layout) -> Option<()> {
        self.narrow(blank, self.candidates[blank].without(value), layout)?;
        if self.decided == 0 { Some(()) } else { self.propagate(layout) }
    }

    /// Keeps only the `allowed` candidates of the blank, and marks its lines as stale if it lost
    /// any.
    #[inline(always)]
    fn narrow(&mut self, blank: usize, allowed: NumberSet, layout: &Layout) -> Option<()> {
        let kept = self.candidates[blank] & allowed;
        let has_changed = kept != self.candidates[blank];
        self.candidates[blank] = kept;
        self.stale |= if has_changed { layout.lines_of_blank[blank] } else { 0 };
        if !kept.has_several() {
            self.decided |= 1 << blank;
        }
        if !kept.is_empty() { Some(()) } else { None }
    }

    /// Draws conclusions, the cheapest first, until there are no more: it places decided blanks,
    /// then revises stale lines from the fullest up, then looks for numbers that fit only one
    /// blank.
    fn propagate(&mut self, layout: &Layout) -> Option<()> {
        self.guessing = None;
        // Revising a line of three or more blanks is expensive. After one revision, such a line
        // joins the mask `resting` and is skipped until one of its own blanks is filled.
        let mut resting = 0;
        loop {
            let due = self.stale & !resting;
            if let Some(blank) = bits(self.decided).next() {
                self.place(blank, layout)?;
                resting &= !layout.lines_of_blank[blank];
            } else if let Some(line) =
                self.lines_with.iter().find_map(|lines| bits(lines & due).next())
            {
                self.revise(line, layout)?;
                self.stale &= !(1 << line);
                resting |= u32::from(self.blanks[line] >= 3) << line;
            } else if !self.decide_lone_numbers(layout)? {
                // When several lines have just two blanks, guessing finds a dead end more cheaply
                // than `parallel_lines_fit` does.
                let has_pairs = self.lines_with[2].count_ones() > 1;
                return (has_pairs || self.parallel_lines_fit(layout.order)).then_some(());
            }
        }
    }

    /// Places the one candidate of a decided blank. The number is subtracted from what the blank's
    /// lines need, and removed from the candidates of the other blanks.
    fn place(&mut self, blank: usize, layout: &Layout) -> Option<()> {
        let (number, lines) = (self.candidates[blank], layout.lines_of_blank[blank]);
        self.decided &= !(1 << blank);
        self.open &= !(1 << blank);
        self.free = self.free - number;
        for line in bits(lines) {
            self.need[line] -= number.lowest();
            self.lines_with[usize::from(self.blanks[line])] ^= 1 << line;
            self.blanks[line] -= 1;
            self.lines_with[usize::from(self.blanks[line])] ^= 1 << line;
        }
        let stale = self.stale | lines;
        bits(self.open).try_for_each(|other| self.narrow(other, self.free, layout))?;
        // A line that does not contain this blank has only lost one candidate number. That is worth
        // another revision only if the line has two blanks.
        self.stale = stale | self.stale & self.lines_with[2];
        Some(())
    }

    /// Finds the free numbers that are candidates of only one blank, and decides those blanks.
    /// Returns whether there were any.
    fn decide_lone_numbers(&mut self, layout: &Layout) -> Option<bool> {
        let (mut once, mut twice) = (NumberSet::NONE, NumberSet::NONE);
        for blank in bits(self.open) {
            twice = twice | once & self.candidates[blank];
            once = once | self.candidates[blank];
        }
        if once != self.free {
            return None;
        }
        let lone = once - twice;
        if lone.is_empty() {
            return Some(false);
        }
        for blank in bits(self.open) {
            let own = self.candidates[blank] & lone;
            if !own.is_empty() {
                self.narrow(blank, NumberSet::only(own.single()?), layout)?;
            }
        }
        Some(true)
    }

    /// Drops the candidates that cannot be part of the line's sum.
    fn revise(&mut self, line: usize, layout: &Layout) -> Option<()> {
        let need = self.need[line];
        let mut blanks = bits(layout.blanks_of_line[line] & self.open);
        match self.blanks[line] {
            0 => (need == 0).then_some(()),
            1 => self.narrow(blanks.next()?, NumberSet::only(need), layout),
            2 => {
                let (a, b) = (blanks.next()?, blanks.next()?);
                self.narrow(a, self.candidates[b].partners(need), layout)?;
                self.narrow(b, self.candidates[a].partners(need), layout)
            }
            3 => {
                let mut three = [blanks.next()?, blanks.next()?, blanks.next()?];
                let fewest = (0..3).min_by_key(|&index| self.candidates[three[index]].len())?;
                three.swap(0, fewest);
                let used = sums::in_triples(three.map(|blank| self.candidates[blank]), need);
                (0..3).try_for_each(|index| self.narrow(three[index], used[index], layout))
            }
            _ => match sums::Slack::of(blanks.clone().map(|blank| self.candidates[blank]), need) {
                Some(slack) => blanks.try_for_each(|blank| {
                    self.narrow(blank, slack.allows(self.candidates[blank]), layout)
                }),
                None => Some(()),
            },
        }
    }

    /// Checks that the free numbers are small enough for the rows, and then for the columns.
    ///
    /// The lines are sorted by what they need per blank. For every k, the first k lines must
    /// together need at least the sum of the smallest free numbers that would fill their blanks.
    /// This rejects grids whose rows were filled without regard to the columns.
    fn parallel_lines_fit(&self, order: usize) -> bool {
        [0..order, order..2 * order].into_iter().all(|parallel| {
            let (mut gaps, mut count) = ([(0, 0); 9], 0);
            for line in parallel.filter(|&line| self.blanks[line] > 0) {
                gaps[count] = (self.need[line], i32::from(self.blanks[line]));
                count += 1;
            }
            // Sort by need divided by blanks. Cross-multiplying avoids the division.
            gaps[..count].sort_unstable_by(|a, b| (a.0 * b.1).cmp(&(b.0 * a.1)));
            let (mut smallest, mut spare) = (self.free.iter(), 0);
            gaps[..count].iter().all(|&(need, blanks)| {
                spare += need - smallest.by_ref().take(blanks as usize).sum::<i32>();
                spare >= 0
            })
        })
    }
}
