//! The 3×3 puzzles of 1 to 9, whose answer is a *Lo Shu*. They are few enough to be listed, so a
//! worksheet never repeats one, and ends when it has them all.

use std::collections::VecDeque;

use rand::seq::SliceRandom;

use super::classic::{has_spare_clue, is_too_hard_below};
use super::{Puzzle, Recipe};
use crate::solve::classic::level_rules::solve;
use crate::solve::{Grid, Random};
use crate::square::{Cell, Square, construction};

pub(super) struct LoShuPuzzles {
    recipe: Recipe,
    /// The eight rotations and reflections of the Lo Shu take turns to be the answer.
    pools: VecDeque<AnswerPool>,
}

struct AnswerPool {
    answer: Square,
    /// The clues that are not on the sheet yet, or `None` before this answer's first turn.
    unused: Option<Vec<Grid>>,
}

impl LoShuPuzzles {
    pub fn new(recipe: Recipe, random: &mut Random) -> Self {
        let mut answers = construction::build(3).symmetries();
        answers.shuffle(random);
        // Each level starts with other answers, so an easy worksheet does not give a hard one away.
        let answers = recipe.level.own_pile_first(&answers).into_iter();
        Self { recipe, pools: answers.map(|answer| AnswerPool { answer, unused: None }).collect() }
    }

    /// Takes a puzzle from the answer at the front of the queue, and sends that answer to the back.
    /// An answer that has no puzzle left drops out.
    pub fn next(&mut self, random: &mut Random) -> Option<Puzzle> {
        loop {
            let AnswerPool { answer, unused } = self.pools.pop_front()?;
            let mut unused = unused.unwrap_or_else(|| {
                let mut all = every_set_of_clues(&answer, self.recipe);
                all.shuffle(random);
                all
            });
            if let Some(clues) = unused.pop() {
                self.pools.push_back(AnswerPool { answer: answer.clone(), unused: Some(unused) });
                return Some(Puzzle::classic(&clues, answer, self.recipe.level));
            }
        }
    }
}

/// Lists the clues of every puzzle with this answer, whose level is the easiest that solves it.
fn every_set_of_clues(answer: &Square, Recipe { level, blanks, .. }: Recipe) -> Vec<Grid> {
    // Only an easy puzzle has a chosen number of blanks, and it can have at most 6. Any other has
    // no clue that the rest would give, which is possible only with 6 or 7 blanks.
    let blank_counts = blanks.map_or(6..=7, |blanks| blanks.min(6)..=blanks.min(6));
    let mut all = Vec::new();
    // A pattern has one bit for each of the nine cells, which is set if the cell is blank.
    for pattern in 0..1_u16 << 9 {
        if !blank_counts.contains(&(pattern.count_ones() as usize)) {
            continue;
        }
        let mut clues = Grid::filled(answer);
        for cell in Cell::all(3).filter(|cell| pattern & (1 << cell.index(3)) != 0) {
            clues.set(cell, None);
        }
        if is_too_hard_below(&clues, level)
            && solve(&clues, level).is_some()
            && (blanks.is_some() || !has_spare_clue(&clues, level))
        {
            all.push(clues);
        }
    }
    all
}
