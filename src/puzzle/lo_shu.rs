//! The 3×3 puzzles of 1 to 9. They are so few that a sheet lists them, and so knows when it has had
//! them all.

use std::collections::VecDeque;

use rand::seq::SliceRandom;

use super::classic::{has_spare_clue, needs_level};
use super::{Puzzle, Recipe};
use crate::solve::classic::level_rules::solve;
use crate::solve::{Grid, Random};
use crate::square::{Cell, Square, construction};

pub(super) struct LoShuPuzzles {
    recipe: Recipe,
    /// The eight rotations and reflections of the Lo Shu take turns to be the answer.
    turns: VecDeque<Turn>,
}

struct Turn {
    answer: Square,
    /// The clues that are not on the sheet yet, or `None` before this answer's first turn.
    unused: Option<Vec<Grid>>,
}

impl LoShuPuzzles {
    pub fn new(recipe: Recipe, random: &mut Random) -> Self {
        let mut answers = construction::build(3).symmetries();
        answers.shuffle(random);
        let answers = recipe.level.own_pile_first(&answers).into_iter();
        Self { recipe, turns: answers.map(|answer| Turn { answer, unused: None }).collect() }
    }

    /// Takes a puzzle from the answer at the front of the queue, and sends that answer to the back.
    /// An answer that has no puzzle left drops out.
    pub fn next(&mut self, random: &mut Random) -> Option<Puzzle> {
        loop {
            let Turn { answer, unused } = self.turns.pop_front()?;
            let mut unused = unused.unwrap_or_else(|| {
                let mut all = every_set_of_clues(&answer, self.recipe);
                all.shuffle(random);
                all
            });
            if let Some(clues) = unused.pop() {
                self.turns.push_back(Turn { answer: answer.clone(), unused: Some(unused) });
                return Some(Puzzle::classic(&clues, answer, self.recipe.level));
            }
        }
    }
}

/// Lists the clues of every puzzle with this answer. With a number of `blanks`, the puzzles have
/// that many, but at most six. Without it, they are the puzzles with no spare clue.
fn every_set_of_clues(answer: &Square, Recipe { level, blanks, .. }: Recipe) -> Vec<Grid> {
    // Fewer than two clues never decide a 3×3, and an easy puzzle needs three. Among more than
    // three, one is always spare.
    let blank_counts = blanks.map_or(6..=7, |blanks| blanks.min(6)..=blanks.min(6));
    let mut all = Vec::new();
    // A pattern has one bit for each of the nine cells, which is set if the cell is blank.
    for pattern in 0..1_u16 << 9 {
        if !blank_counts.contains(&(pattern.count_ones() as usize)) {
            continue;
        }
        let mut clues = Grid::filled(answer);
        for cell in Cell::all(3).filter(|cell| pattern >> cell.index(3) & 1 == 1) {
            clues.set(cell, None);
        }
        if needs_level(&clues, level)
            && solve(&clues, level).is_some()
            && (blanks.is_some() || !has_spare_clue(&clues, level))
        {
            all.push(clues);
        }
    }
    all
}
