//! Chooses the easiest next move in a square of 1 to n², and explains it as a [`Step`].
//!
//! [`level_rules`] finds the cells that can be filled. This file picks one and collects the arithmetic
//! that proves it, for hints and for `solve --explain`.

use std::cmp::Reverse;

use super::level_rules::{self, Constraint, Finding, Refutation, Rule};
use super::{Grid, LineGap, NumberSet};
use crate::solve::step::{
    Exclusion, Forced, LineTerms, Narrowing, Proof, Reason, RestFault, Survivor, Trial, TrialNeed,
};
use crate::solve::{Level, Step};
use crate::square::{Cell, Number};

/// A cell that a rule can fill, with only the constraints that its explanation needs.
struct Deduction {
    finding: Finding,
    level: Level,
    constraints: Vec<Constraint>,
}

/// The step to show as a hint, or `None` if the rules find nothing. In a 3×3 with a blank centre,
/// "the centre is 5" replaces any step above the easy level, because it is simpler to follow.
pub(crate) fn hint(grid: &Grid) -> Option<Step> {
    let deduction = easiest(grid)?;
    let centre = Cell::CENTRE_OF_3;
    if grid.order() == 3 && grid.get(centre).is_none() && deduction.level != Level::Easy {
        let (level, reason) = (deduction.level, Reason::LoShuCentre);
        return Some(Step { cell: Some(centre), value: 5.into(), level, reason });
    }
    Some(deduction.explained(grid))
}

/// Takes the easiest step again and again, until the grid is full or the rules are stuck. Returns
/// the steps, and the grid after the last of them.
pub(crate) fn all_steps(clues: &Grid) -> (Vec<Step>, Grid) {
    let (mut steps, mut grid) = (Vec::new(), clues.clone());
    while let Some(deduction) = easiest(&grid) {
        steps.push(deduction.explained(&grid));
        grid.set(deduction.finding.cell, Some(deduction.finding.value));
    }
    (steps, grid)
}

/// The deduction that is easiest to follow, if reasoning finds any.
fn easiest(grid: &Grid) -> Option<Deduction> {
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

    /// Builds the step for this deduction. `grid` is the grid before the cell is filled.
    fn explained(&self, grid: &Grid) -> Step {
        let Finding { cell, value, ref rule } = self.finding;
        let reason = match rule {
            &Rule::LastBlank(gap) => last_blank(grid, gap),
            Rule::OnlyCandidate => Reason::OnlyCandidate(narrowings(grid, &self.constraints)),
            Rule::OnlyPlace => Reason::OnlyPlace(
                self.constraints
                    .iter()
                    .map(|constraint| exclusion(grid, value, constraint.gap))
                    .collect(),
            ),
            Rule::WhatIf(refutation) => {
                Reason::WhatIf(narrowings(grid, &self.constraints), trial(grid, cell, refutation))
            }
        };
        Step { cell: Some(cell), value: value.into(), level: self.level, reason }
    }
}

/// Explains the last blank of a line: in `4 9 _`, the numbers add up to 13 of the target 15.
fn last_blank(grid: &Grid, gap: LineGap) -> Reason {
    let values = gap.line.cells(grid.order()).map(|cell| grid.get(cell).map(Number::from));
    Reason::LastBlank {
        terms: LineTerms { line: gap.line, values: values.collect() },
        so_far: (grid.target() - gap.need).into(),
        sum: grid.target().into(),
    }
}

/// Applies the constraints on one cell in turn, and records which candidates each one leaves.
fn narrowings(grid: &Grid, constraints: &[Constraint]) -> Vec<Narrowing> {
    let free = grid.free();
    let mut narrowings: Vec<Narrowing> = Vec::new();
    for &Constraint { gap, allowed } in constraints {
        let earlier = narrowings.last().map(|narrowing| narrowing.kept);
        let kept = earlier.unwrap_or(free) & allowed;
        let survivor = |value: i32| Survivor {
            value,
            partners: free.without(value).ways_to_make(gap.blanks - 1, gap.need - value),
        };
        let proof = match earlier {
            None => Proof::Fillings(free.ways_to_make(gap.blanks, gap.need)),
            Some(earlier) => {
                Proof::Survivors { earlier, survivors: kept.iter().map(survivor).collect() }
            }
        };
        narrowings.push(Narrowing { gap, target: grid.target(), kept, proof });
    }
    narrowings
}

/// Explains why `value` cannot go in the line of `gap`, which has two or three blanks.
fn exclusion(grid: &Grid, value: i32, gap: LineGap) -> Exclusion {
    let rest = gap.need - value;
    // `rest` is what the line's other blanks would have to add up to if it held `value`.
    let fault = if gap.blanks > 2 {
        RestFault::NoPair
    } else if rest == value {
        RestFault::SameNumber
    } else if rest < 1 {
        RestFault::TooSmall
    } else if rest > grid.largest() {
        RestFault::TooBig
    } else {
        RestFault::Used
    };
    Exclusion { gap, rest, fault }
}

/// Replays a refutation on the grid, and records the arithmetic of each line that it uses.
fn trial(grid: &Grid, cell: Cell, refutation: &Refutation) -> Trial {
    let need = |supposed: &Grid, gap: LineGap| TrialNeed {
        gap,
        before: grid.gap(gap.line).need,
        supposed: grid.blanks_in(gap.line).filter_map(|blank| supposed.get(blank)).collect(),
    };
    let mut supposed = grid.with(cell, Some(refutation.tried));
    let mut forced = Vec::new();
    for &gap in &refutation.steps {
        let Some(cell) = supposed.blanks_in(gap.line).next() else { continue };
        forced.push(Forced { cell, need: need(&supposed, gap) });
        supposed.set(cell, Some(gap.need));
    }
    Trial { tried: refutation.tried, forced, broken: need(&supposed, refutation.broken) }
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
