//! Steps of reasoning with their evidence, for hints and for `solve --explain`.

use std::cmp::Reverse;

pub(crate) use super::rules::Limit;
use super::rules::{self, Finding, Rule};
pub(crate) use super::what_if::Refutation;
use super::{Gap, Grid, Level, Numbers};
use crate::square::{Cell, Line};

/// One cell that follows from the visible numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Deduction {
    /// The numbers that it follows from.
    pub before: Grid,
    pub cell: Cell,
    pub value: i32,
    pub level: Level,
    pub evidence: Evidence,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Evidence {
    LastBlank(Gap),
    /// These lines through the cell agree on one number only.
    OnlyCandidate(Vec<Limit>),
    /// These lines, which hold every other blank, have no use for the number.
    OnlyPlace(Vec<Limit>),
    /// These lines through the cell agree on two numbers, and the other one fails.
    WhatIf(Vec<Limit>, Refutation),
}

/// The step that is easiest to follow, if reasoning finds any.
pub(crate) fn next(grid: &Grid) -> Option<Deduction> {
    if grid.broken_line().is_some() {
        return None;
    }
    let (level, findings) = rules::easiest_findings(grid, Level::Expert)?;
    let limits = rules::limits(grid, level);
    let deductions =
        findings.into_iter().map(|finding| Deduction::new(grid, finding, level, &limits));
    deductions.min_by_key(Deduction::effort)
}

/// Every step in turn, as far as reasoning goes.
pub(crate) fn steps(grid: &Grid) -> Vec<Deduction> {
    std::iter::successors(next(grid), |step| next(&step.after())).collect()
}

impl Deduction {
    fn new(
        grid: &Grid,
        Finding { cell, value, rule }: Finding,
        level: Level,
        limits: &[Limit],
    ) -> Self {
        let evidence = match rule {
            Rule::LastBlank(gap) => Evidence::LastBlank(gap),
            Rule::OnlyCandidate => Evidence::OnlyCandidate(limits_on_cell(grid, cell, limits)),
            Rule::OnlyPlace => Evidence::OnlyPlace(limits_against(grid, cell, value, limits)),
            Rule::WhatIf(refutation) => {
                Evidence::WhatIf(limits_on_cell(grid, cell, limits), refutation)
            }
        };
        Self { before: grid.clone(), cell, value, level, evidence }
    }

    pub fn after(&self) -> Grid {
        self.before.with(self.cell, Some(self.value))
    }

    /// The lines to look at.
    pub fn lines(&self) -> Vec<Line> {
        match &self.evidence {
            Evidence::LastBlank(gap) => vec![gap.line],
            Evidence::OnlyCandidate(limits)
            | Evidence::OnlyPlace(limits)
            | Evidence::WhatIf(limits, _) => limits.iter().map(|limit| limit.gap.line).collect(),
        }
    }

    /// How many different lines its reasoning draws on.
    pub(super) fn breadth(&self) -> usize {
        let mut lines = self.lines();
        if let Evidence::WhatIf(_, Refutation { steps, broken, .. }) = &self.evidence {
            lines.extend(steps.iter().chain([broken]).map(|gap| gap.line));
        }
        Line::all(self.before.order()).filter(|line| lines.contains(line)).count()
    }

    /// Roughly how much there is to read and work out.
    fn effort(&self) -> usize {
        let to_narrow = |limits: &[Limit]| {
            let listed = limits.first().map_or(0, |limit| limit.allowed.len());
            listed + limits.iter().map(|limit| 2 * limit.gap.blanks).sum::<usize>()
        };
        match &self.evidence {
            Evidence::LastBlank(_) => 0,
            Evidence::OnlyCandidate(limits) => to_narrow(limits),
            Evidence::OnlyPlace(limits) => limits.iter().map(|limit| 3 * limit.gap.blanks).sum(),
            Evidence::WhatIf(limits, refutation) => {
                to_narrow(limits) + 4 * refutation.steps.len() + refutation.broken.blanks.pow(2)
            }
        }
    }
}

/// Few limits on the cell that say all that its limits say, the tightest first.
fn limits_on_cell(grid: &Grid, cell: Cell, limits: &[Limit]) -> Vec<Limit> {
    let on_cell = limits.iter().filter(|limit| limit.gap.line.contains(cell, grid.order()));
    let mut useful: Vec<Limit> = on_cell.copied().collect();
    let mut candidates: Numbers = grid.free();
    let mut chosen = Vec::new();
    loop {
        let tightness = |limit: &&Limit| ((candidates & limit.allowed).len(), limit.gap.blanks);
        let Some(&tightest) = useful.iter().min_by_key(tightness) else {
            return chosen;
        };
        chosen.push(tightest);
        candidates = candidates & tightest.allowed;
        useful.retain(|limit| !(candidates - limit.allowed).is_empty());
    }
}

/// Few limits that between them keep `value` out of every blank but `cell`.
fn limits_against(grid: &Grid, cell: Cell, value: i32, limits: &[Limit]) -> Vec<Limit> {
    let mut open: Vec<Cell> = grid.blanks().filter(|&blank| blank != cell).collect();
    let holds = |limit: &Limit, blank: Cell| limit.gap.line.contains(blank, grid.order());
    let mut chosen: Vec<Limit> = Vec::new();
    loop {
        let covered = |limit: &Limit| open.iter().filter(|&&blank| holds(limit, blank)).count();
        let useful =
            limits.iter().filter(|limit| !limit.allowed.contains(value) && covered(limit) > 0);
        let Some(&limit) = useful.min_by_key(|limit| (Reverse(covered(limit)), limit.gap.blanks))
        else {
            chosen.sort_by_key(|limit| limit.gap.line.index(grid.order()));
            return chosen;
        };
        open.retain(|&blank| !holds(&limit, blank));
        chosen.push(limit);
    }
}
