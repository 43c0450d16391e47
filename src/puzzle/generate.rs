//! Making puzzles: blank a random square for as long as the level's rules can still finish it.

use std::collections::HashSet;

use rand::seq::SliceRandom;

use super::rules::{finish, reason_until};
use super::{Grid, Level, ORDERS, Puzzle, PuzzleError, Random, random_square};
use crate::square::{Cell, Square};

/// A new square costs more than a new order of blanking, so each square gets a few tries.
const TRIES_PER_SQUARE: usize = 4;

fn check(order: usize, level: Level) -> Result<(), PuzzleError> {
    if !ORDERS.contains(&order) {
        return Err(PuzzleError::Order(order));
    }
    Level::offered(order).contains(&level).then_some(()).ok_or(PuzzleError::NoExpert)
}

pub(crate) fn generate(
    order: usize,
    level: Level,
    random: &mut Random,
) -> Result<Puzzle, PuzzleError> {
    check(order, level)?;
    loop {
        let solution = random_square(order, random);
        for _ in 0..TRIES_PER_SQUARE {
            let clues = fewest_clues(&solution, level, random);
            if needs(&clues, level) {
                return Ok(Puzzle { clues, solution, level });
            }
        }
    }
}

/// Different puzzles, endlessly, except at order 3, where they run out.
pub(crate) fn distinct_puzzles(
    order: usize,
    level: Level,
    mut random: Random,
) -> Result<Box<dyn Iterator<Item = Puzzle>>, PuzzleError> {
    let first = generate(order, level, &mut random)?;
    let others: Box<dyn Iterator<Item = Puzzle>> = if order == 3 {
        let mut all = every_lo_shu_puzzle(&first.solution, level);
        all.shuffle(&mut random);
        Box::new(all.into_iter())
    } else {
        Box::new(std::iter::from_fn(move || generate(order, level, &mut random).ok()))
    };
    let mut seen: HashSet<Grid> = HashSet::new();
    Ok(Box::new(
        std::iter::once(first)
            .chain(others)
            .filter(move |puzzle| seen.insert(puzzle.clues.clone())),
    ))
}

/// Whether the level below gets stuck.
fn needs(clues: &Grid, level: Level) -> bool {
    level.below().is_none_or(|easier| finish(clues, easier).is_none())
}

/// Whether the rules would find this clue again. From there they finish as they did with it.
fn is_spare(clues: &Grid, cell: Cell, level: Level) -> bool {
    reason_until(&clues.with(cell, None), level, |grid| grid.get(cell).is_some()).is_some()
}

fn fewest_clues(solution: &Square, level: Level, random: &mut Random) -> Grid {
    let mut clues = Grid::filled(solution);
    let mut cells: Vec<Cell> = Cell::all(solution.order()).collect();
    cells.shuffle(random);
    for cell in cells {
        if is_spare(&clues, cell, level) {
            clues.set(cell, None);
        }
    }
    clues
}

fn every_lo_shu_puzzle(lo_shu: &Square, level: Level) -> Vec<Puzzle> {
    let mut puzzles = Vec::new();
    for solution in lo_shu.symmetries() {
        for blanks in 0..1_u16 << 9 {
            let is_clue = |cell: &Cell| blanks >> cell.index(3) & 1 == 0;
            let mut clues = Grid::empty(3);
            Cell::all(3).filter(is_clue).for_each(|cell| clues.set(cell, Some(solution.get(cell))));
            if finish(&clues, level).is_some()
                && needs(&clues, level)
                && !Cell::all(3).filter(is_clue).any(|cell| is_spare(&clues, cell, level))
            {
                puzzles.push(Puzzle { clues, solution: solution.clone(), level });
            }
        }
    }
    puzzles
}
