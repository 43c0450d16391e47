//! One position in the search, and what follows from it without guessing.

use super::sums;
use crate::puzzle::lines::{LineSet, MAX_LINES};
use crate::puzzle::number_set::bits;
use crate::puzzle::{Grid, NumberSet};
use crate::square::Cell;

pub(super) const MAX_BLANKS: usize = 81;

/// Which blanks share lines. Blanks are numbered in reading order, and a set of them is a mask.
pub(super) struct Layout {
    pub order: usize,
    cells: Vec<Cell>,
    blanks_of_line: [u128; MAX_LINES],
    pub lines_of_blank: [LineSet; MAX_BLANKS],
}

impl Layout {
    pub fn of(grid: &Grid) -> Self {
        let order = grid.order();
        let cells: Vec<Cell> = grid.blanks().collect();
        let mut blanks_of_line = [0; MAX_LINES];
        let mut lines_of_blank = [LineSet::default(); MAX_BLANKS];
        for (blank, &cell) in cells.iter().enumerate() {
            lines_of_blank[blank] = LineSet::through(cell, order);
            lines_of_blank[blank].iter().for_each(|line| blanks_of_line[line] |= 1 << blank);
        }
        Self { order, cells, blanks_of_line, lines_of_blank }
    }
}

/// A method that returns `None` has found that the node has no solution.
#[derive(Clone)]
pub(super) struct Node {
    pub candidates: [NumberSet; MAX_BLANKS],
    /// The blanks whose number has not been taken off their lines yet.
    pub open: u128,
    pub free: NumberSet,
    pub need: [i32; MAX_LINES],
    /// How many open blanks each line has.
    pub blanks: [u8; MAX_LINES],
    /// The reverse: a mask of the lines that have no open blank, one, two…
    lines_with: [u32; 10],
    /// Open blanks that are down to one candidate.
    decided: u128,
    /// Lines that are due to be revised.
    stale: u32,
    /// The blank whose candidates are being tried in turn.
    pub guessing: Option<usize>,
}

impl Node {
    pub fn root(grid: &Grid, layout: &Layout) -> Option<Self> {
        let mut node = Self {
            candidates: [grid.free(); MAX_BLANKS],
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

    pub fn assume(&mut self, blank: usize, value: i32, layout: &Layout) -> Option<()> {
        self.narrow(blank, NumberSet::only(value), layout)?;
        self.propagate(layout)
    }

    /// One candidate fewer seldom has consequences, so they wait until one is left.
    pub fn rule_out(&mut self, blank: usize, value: i32, layout: &Layout) -> Option<()> {
        self.narrow(blank, self.candidates[blank].without(value), layout)?;
        if self.decided == 0 { Some(()) } else { self.propagate(layout) }
    }

    #[inline(always)]
    fn narrow(&mut self, blank: usize, allowed: NumberSet, layout: &Layout) -> Option<()> {
        let kept = self.candidates[blank] & allowed;
        let has_changed = kept != self.candidates[blank];
        self.candidates[blank] = kept;
        self.stale |= if has_changed { layout.lines_of_blank[blank].0 } else { 0 };
        if !kept.has_several() {
            self.decided |= 1 << blank;
        }
        if !kept.is_empty() { Some(()) } else { None }
    }

    /// Takes the cheapest step first, until none is left.
    fn propagate(&mut self, layout: &Layout) -> Option<()> {
        self.guessing = None;
        // A line of three or more blanks is dear, so it rests until one of its own is filled.
        let mut resting = 0;
        loop {
            let due = self.stale & !resting;
            if let Some(blank) = bits(self.decided).next() {
                self.place(blank, layout)?;
                resting &= !layout.lines_of_blank[blank].0;
            } else if let Some(line) =
                self.lines_with.iter().find_map(|lines| LineSet(lines & due).iter().next())
            {
                self.revise(line, layout)?;
                self.stale &= !(1 << line);
                resting |= u32::from(self.blanks[line] >= 3) << line;
            } else if !self.decide_lone_numbers(layout)? {
                // With several pairs to guess at, a dead end shows sooner than this check pays.
                let has_pairs = self.lines_with[2].count_ones() > 1;
                return if has_pairs || self.parallel_lines_fit(layout.order) {
                    Some(())
                } else {
                    None
                };
            }
        }
    }

    fn place(&mut self, blank: usize, layout: &Layout) -> Option<()> {
        let (number, lines) = (self.candidates[blank], layout.lines_of_blank[blank]);
        self.decided &= !(1 << blank);
        self.open &= !(1 << blank);
        self.free = self.free - number;
        for line in lines.iter() {
            self.need[line] -= number.lowest();
            self.lines_with[usize::from(self.blanks[line])] ^= 1 << line;
            self.blanks[line] -= 1;
            self.lines_with[usize::from(self.blanks[line])] ^= 1 << line;
        }
        let stale = self.stale | lines.0;
        bits(self.open).try_for_each(|other| self.narrow(other, self.free, layout))?;
        // Of the lines that only lost this number, just the pairs repay another look.
        self.stale = stale | self.stale & self.lines_with[2];
        Some(())
    }

    /// Decides each blank that is the last to hold some number, and says whether there was one.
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
            0 => {
                if need == 0 {
                    Some(())
                } else {
                    None
                }
            }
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

    /// The rows that need least cannot together need less than the smallest free numbers make, and
    /// neither can the columns. This refutes squares whose rows were filled without a look at the
    /// columns.
    fn parallel_lines_fit(&self, order: usize) -> bool {
        [0..order, order..2 * order].into_iter().all(|parallel| {
            let (mut gaps, mut count) = ([(0, 0); 9], 0);
            for line in parallel.filter(|&line| self.blanks[line] > 0) {
                gaps[count] = (self.need[line], i32::from(self.blanks[line]));
                count += 1;
            }
            // By the need for each blank.
            gaps[..count].sort_unstable_by(|a, b| (a.0 * b.1).cmp(&(b.0 * a.1)));
            let (mut smallest, mut spare) = (self.free.iter(), 0);
            gaps[..count].iter().all(|&(need, blanks)| {
                spare += need - smallest.by_ref().take(blanks as usize).sum::<i32>();
                spare >= 0
            })
        })
    }
}
