//! Chooses the easiest next move in a square of 1 to n².
//!
//! [`level_rules`] finds the cells that can be filled. This file picks one, with the few lines that
//! prove it.

use std::cmp::Reverse;

use super::level_rules::{self, Constraint, Finding, Rule};
use super::{Grid, LineGap, NumberSet};
use crate::solve::Level;
use crate::square::Cell;

/// A cell that a rule can fill, with only the constraints that its explanation needs.
pub(crate) struct Deduction {
    pub(super) finding: Finding,
    pub level: Level,
    pub(super) constraints: Vec<Constraint>,
}

/// Makes the easiest deduction again and again, until the grid is full or the rules are stuck.
pub(crate) fn all(clues: &Grid) -> Vec<Deduction> {
    let (mut deductions, mut grid) = (Vec::new(), clues.clone());
    while let Some(deduction) = easiest(&grid) {
        grid.set(deduction.finding.cell, Some(deduction.finding.value));
        deductions.push(deduction);
    }
    deductions
}

/// The deduction that is easiest to follow, if reasoning finds any.
pub(super) fn easiest(grid: &Grid) -> Option<Deduction> {
    if grid.unfinishable_line().is_some() {
        return None;
    }
    let (level, findings) = level_rules::easiest_findings(grid, Level::Expert)?;
    let all_constraints = level_rules::constraints(grid, level);
    let deduce = |finding: Finding| {
        let constraints = match finding.rule {
            Rule::LastBlank(_) => Vec::new(),
            Rule::OnlyCandidate | Rule::WhatIf(_) => {
                constraints_on_cell(grid, finding.cell, &all_constraints)
            }
            Rule::OnlyPlace => {
                constraints_against(grid, finding.cell, finding.value, &all_constraints)
            }
        };
        Deduction { finding, level, constraints }
    };
    findings.into_iter().map(deduce).min_by_key(Deduction::effort)
}

impl Deduction {
    /// Estimates how much a player must read and calculate to follow the explanation. The weights
    /// are rough, and serve only to rank deductions.
    fn effort(&self) -> usize {
        let blanks: usize = self.constraints.iter().map(|constraint| constraint.gap.blanks).sum();
        // `listed` counts the numbers that the first line of the explanation allows.
        let listed = self.constraints.first().map_or(0, |constraint| constraint.allowed.len());
        match &self.finding.rule {
            Rule::LastBlank(_) => 0,
            Rule::OnlyCandidate => listed + 2 * blanks,
            Rule::OnlyPlace => 3 * blanks,
            Rule::WhatIf(refutation) => {
                listed + 2 * blanks + 4 * refutation.steps.len() + refutation.broken.blanks.pow(2)
            }
        }
    }

    /// How many different lines the deduction involves, including those of its trial.
    pub fn line_count(&self) -> usize {
        let mut gaps: Vec<LineGap> =
            self.constraints.iter().map(|constraint| constraint.gap).collect();
        match &self.finding.rule {
            Rule::LastBlank(gap) => gaps.push(*gap),
            Rule::WhatIf(refutation) => {
                gaps.extend(refutation.steps.iter().chain([&refutation.broken]))
            }
            Rule::OnlyCandidate | Rule::OnlyPlace => {}
        }
        let is_first =
            |&index: &usize| gaps[..index].iter().all(|gap| gap.line != gaps[index].line);
        (0..gaps.len()).filter(is_first).count()
    }
}

/// Picks a few of the constraints on `cell` that leave the same candidates as all of them do. Each
/// pick is the constraint that leaves the fewest candidates.
fn constraints_on_cell(grid: &Grid, cell: Cell, constraints: &[Constraint]) -> Vec<Constraint> {
    let on_cell =
        constraints.iter().filter(|constraint| constraint.gap.line.contains(cell, grid.order()));
    let mut useful: Vec<Constraint> = on_cell.copied().collect();
    let mut candidates: NumberSet = grid.free();
    let mut chosen = Vec::new();
    loop {
        let tightness = |constraint: &&Constraint| {
            ((candidates & constraint.allowed).len(), constraint.gap.blanks)
        };
        let Some(&tightest) = useful.iter().min_by_key(tightness) else {
            return chosen;
        };
        chosen.push(tightest);
        candidates = candidates & tightest.allowed;
        useful.retain(|constraint| !(candidates - constraint.allowed).is_empty());
    }
}

/// Picks a few constraints that together keep `value` out of every blank except `cell`. Each pick
/// is the constraint that covers most of the remaining blanks. The result is in the order of lines.
fn constraints_against(
    grid: &Grid,
    cell: Cell,
    value: i32,
    constraints: &[Constraint],
) -> Vec<Constraint> {
    let mut open: Vec<Cell> = grid.blanks().filter(|&blank| blank != cell).collect();
    let holds =
        |constraint: &Constraint, blank: Cell| constraint.gap.line.contains(blank, grid.order());
    let mut chosen: Vec<Constraint> = Vec::new();
    loop {
        let covered = |constraint: &Constraint| {
            open.iter().filter(|&&blank| holds(constraint, blank)).count()
        };
        let useful = constraints
            .iter()
            .filter(|constraint| !constraint.allowed.contains(value) && covered(constraint) > 0);
        let Some(&constraint) =
            useful.min_by_key(|constraint| (Reverse(covered(constraint)), constraint.gap.blanks))
        else {
            chosen.sort_by_key(|constraint| constraint.gap.line.index(grid.order()));
            return chosen;
        };
        open.retain(|&blank| !holds(&constraint, blank));
        chosen.push(constraint);
    }
}
