//! One of many answers, as like a schoolbook's as a few tries can make it.

use std::collections::BTreeSet;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::AnyGrid;
use super::elimination::System;
use crate::puzzle::seeded;
use crate::square::{Checked, Number};

/// Tries cost more in a large square, and are less likely to succeed.
const CELLS_TO_TRY: usize = 4000;

/// Prefers numbers no finer than the clues, then different ones, then none below zero.
pub(super) fn pick(grid: &AnyGrid, sum: Option<Number>, system: &System) -> Checked<AnyGrid> {
    let clues: Vec<Number> = grid.cells().iter().flatten().copied().collect();
    let (order, cells) = (grid.order(), grid.cells().len());
    let unit = clues.iter().chain(&sum).map(|clue| clue.unit()).min().unwrap_or(1.into());
    let mean = match sum {
        Some(sum) => sum.over(order)?,
        None if clues.is_empty() => cells.into(),
        None => Number::total(clues.iter().map(|clue| clue.floor()))?.over(clues.len())?,
    };
    let middle = mean.over(unit)?.floor();
    let near = |steps: i32| middle.plus(steps.into())?.times(unit);
    let flaws = |full: &AnyGrid| {
        let values = full.cells().iter().flatten();
        let too_fine =
            values.clone().filter(|value| !value.over(unit).is_ok_and(Number::is_whole)).count();
        let negative = values.clone().filter(|&&value| value < Number::ZERO).count();
        (too_fine, cells - values.collect::<BTreeSet<_>>().len(), negative)
    };

    let (mut random, tries) = (seeded(0), CELLS_TO_TRY / cells);
    let mut attempt = |number: usize| {
        // Wider choices collide less, so they are for when close ones have failed.
        let reach = (cells + number * number * cells * cells / (2 * tries * tries)) as i32;
        let mut steps: Vec<i32> = (-reach..=reach).collect();
        let chosen = steps.partial_shuffle(&mut random, system.freedom().0).0;
        let chosen: Vec<Number> =
            chosen.iter().map(|&steps| near(steps)).collect::<Checked<_>>()?;
        let sum = near(random.random_range(0..=reach / 2))?.times(order)?;
        let full = system.fill(grid, &chosen, sum)?;
        Ok((flaws(&full), full))
    };
    let (unavoidable, mut best) = (
        (
            0,
            clues.len() - clues.iter().collect::<BTreeSet<_>>().len(),
            clues.iter().filter(|&&clue| clue < Number::ZERO).count(),
        ),
        attempt(0)?,
    );
    for number in 1..tries {
        if best.0 == unavoidable {
            break;
        }
        best = std::cmp::min_by_key(best, attempt(number)?, |(flaws, _)| *flaws);
    }
    Ok(best.1)
}
