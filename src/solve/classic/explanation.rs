//! Explains deductions as [`Step`]s, for hints and for `solve --explain`.
//!
//! The rules work on *ranks*: with the numbers 10, 20, …, 160, the rank of 30 is 3. Any evenly
//! spaced numbers are magic exactly where their ranks are, so this file only has to write each
//! deduction in the square's own numbers.

use super::LineGap;
use super::deduction::{self, Deduction};
use super::level_rules::{Constraint, Finding, Refutation, Rule};
use crate::solve::step::{
    Exclusion, Forced, LineNeed, LineTerms, Narrowing, Reason, RestFault, Trial, TrialNeed,
};
use crate::solve::{AnyGrid, Grid, Level, Step, given_numbers};
use crate::square::{Cell, Checked, GivenNumbers, Line, Number};

/// A partly filled square of evenly spaced numbers.
pub(crate) struct RankedGrid {
    ranks: Grid,
    /// The numbers to use, in ascending order.
    numbers: Vec<Number>,
}

impl RankedGrid {
    /// Returns `None` unless the numbers are evenly spaced, and each clue is a different one of
    /// them.
    pub fn new(clues: &AnyGrid, given: &GivenNumbers) -> Option<Self> {
        let GivenNumbers::Spaced { .. } = given else { return None };
        let numbers = given.to_vec().ok()?;
        Some(Self { ranks: given_numbers::ranks(clues, &numbers).ok()?, numbers })
    }

    pub fn blank_count(&self) -> usize {
        self.ranks.free().len()
    }

    /// The step to show as a hint, or `None` if the rules find nothing. In a 3×3 with a blank
    /// centre, the centre replaces any step above the easy level, because it is simpler to follow.
    pub fn hint(&self) -> Option<Step> {
        let deduction = deduction::easiest(&self.ranks)?;
        let centre = Cell::CENTRE_OF_3;
        if self.ranks.order() > 3
            || self.ranks.get(centre).is_some()
            || deduction.level == Level::Easy
        {
            return self.explain(&deduction).ok();
        }
        let is_lo_shu = (1..=9).all(|rank| self.number(rank) == rank.into());
        let reason =
            if is_lo_shu { Reason::LoShuCentre } else { Reason::ThirdOf(self.sum().ok()?) };
        Some(Step { cell: Some(centre), value: self.number(5), level: deduction.level, reason })
    }

    /// Fills in every cell that the rules can find, and returns the steps.
    pub fn take_all_steps(&mut self) -> Checked<Vec<Step>> {
        let mut steps = Vec::new();
        for deduction in deduction::all(&self.ranks) {
            steps.push(self.explain(&deduction)?);
            self.ranks.set(deduction.finding.cell, Some(deduction.finding.value));
        }
        Ok(steps)
    }

    /// Finds a line that no choice of free numbers brings to the sum.
    pub fn unfinishable_line(&self) -> Checked<Option<LineNeed>> {
        self.ranks.unfinishable_line().map(|gap| self.need(gap)).transpose()
    }

    fn number(&self, rank: i32) -> Number {
        self.numbers[rank as usize - 1]
    }

    fn all_numbers(&self, ranks: impl IntoIterator<Item = i32>) -> Vec<Number> {
        ranks.into_iter().map(|rank| self.number(rank)).collect()
    }

    /// What `count` numbers add up to if their ranks add up to `rank_total`.
    fn total(&self, count: usize, rank_total: i32) -> Checked {
        let first = self.number(1);
        let step = self.number(2).minus(first)?;
        first.times(count)?.plus(step.times(rank_total - count as i32)?)
    }

    fn sum(&self) -> Checked {
        self.total(self.ranks.order(), self.ranks.target())
    }

    fn need(&self, LineGap { line, blanks, need }: LineGap) -> Checked<LineNeed> {
        let are_numbers_positive = self.number(1) > Number::ZERO;
        Ok(LineNeed { line, blanks, need: self.total(blanks, need)?, are_numbers_positive })
    }

    /// Builds the step for a deduction whose cell is still blank.
    fn explain(&self, deduction: &Deduction) -> Checked<Step> {
        let Deduction { finding: Finding { cell, value, rule }, level, constraints } = deduction;
        let reason = match rule {
            Rule::LastBlank(gap) => self.last_blank(gap.line, self.number(*value))?,
            Rule::OnlyCandidate => Reason::OnlyCandidate(self.narrowings(constraints)?),
            Rule::OnlyPlace => {
                let exclusions =
                    constraints.iter().map(|constraint| self.exclusion(*value, constraint.gap));
                Reason::OnlyPlace(exclusions.collect::<Checked<_>>()?)
            }
            Rule::WhatIf(refutation) => {
                Reason::WhatIf(self.narrowings(constraints)?, self.trial(*cell, refutation)?)
            }
        };
        Ok(Step { cell: Some(*cell), value: self.number(*value), level: *level, reason })
    }

    /// Explains the last blank of a line: in `4 9 _`, the numbers add up to 13 of the sum 15.
    fn last_blank(&self, line: Line, value: Number) -> Checked<Reason> {
        let ranks = line.cells(self.ranks.order()).map(|cell| self.ranks.get(cell));
        let values = ranks.map(|rank| Some(self.number(rank?))).collect();
        let sum = self.sum()?;
        Ok(Reason::LastBlank { terms: LineTerms { line, values }, so_far: sum.minus(value)?, sum })
    }

    /// Applies the constraints on one cell in turn, and records which candidates each one leaves.
    fn narrowings(&self, constraints: &[Constraint]) -> Checked<Vec<Narrowing>> {
        let free = self.ranks.free();
        let mut candidates = free;
        let mut narrowings: Vec<Narrowing> = Vec::new();
        for &Constraint { gap, allowed } in constraints {
            candidates = candidates & allowed;
            let ways = free
                .ways_to_make(gap.blanks, gap.need)
                .into_iter()
                .map(|way| self.all_numbers(way))
                .collect();
            let (gap, sum) = (self.need(gap)?, self.sum()?);
            let kept = self.all_numbers(candidates.iter());
            narrowings.push(Narrowing { gap, sum, so_far: sum.minus(gap.need)?, kept, ways });
        }
        Ok(narrowings)
    }

    /// Explains why the number of this `rank` cannot go in a line that has two or three blanks.
    fn exclusion(&self, rank: i32, gap: LineGap) -> Checked<Exclusion> {
        // `rest` is what the line's other blanks would have to add up to if it held that number.
        let rest = gap.need - rank;
        let fault = if gap.blanks > 2 {
            RestFault::NoPair
        } else if rest == rank {
            RestFault::SameNumber
        } else if rest < 1 {
            RestFault::TooSmall
        } else if rest > self.ranks.largest() {
            RestFault::TooBig
        } else {
            RestFault::Used
        };
        Ok(Exclusion { gap: self.need(gap)?, rest: self.total(gap.blanks - 1, rest)?, fault })
    }

    /// Replays a refutation on the grid, and records the arithmetic of each line that it uses.
    fn trial(&self, cell: Cell, refutation: &Refutation) -> Checked<Trial> {
        let mut supposed = self.ranks.with(cell, Some(refutation.tried));
        let mut forced = Vec::new();
        for &gap in &refutation.steps {
            let Some(cell) = supposed.blanks_in(gap.line).next() else { continue };
            forced.push(Forced { cell, need: self.trial_need(&supposed, gap)? });
            supposed.set(cell, Some(gap.need));
        }
        let broken = self.trial_need(&supposed, refutation.broken)?;
        Ok(Trial { tried: self.number(refutation.tried), forced, broken })
    }

    fn trial_need(&self, supposed: &Grid, gap: LineGap) -> Checked<TrialNeed> {
        let placed = self.ranks.blanks_in(gap.line).filter_map(|blank| supposed.get(blank));
        Ok(TrialNeed {
            gap: self.need(gap)?,
            before: self.need(self.ranks.gap(gap.line))?.need,
            supposed: self.all_numbers(placed),
        })
    }
}
