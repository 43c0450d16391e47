//! Turns a full square into clues, by removing as many of its numbers as the rules allow.

use rand::seq::SliceRandom;

use crate::solve::Random;
use crate::square::Cell;

/// How many times a square's clues are removed, each time in another sequence, before the square is
/// given up. Making a new square costs more than another try.
pub(super) const TRIES_PER_SQUARE: usize = 16;

/// Offers the cells to `try_to_blank` in random order, until it has blanked `most_blanks` of them.
pub(super) fn remove_clues(
    mut cells: Vec<Cell>,
    most_blanks: usize,
    random: &mut Random,
    mut try_to_blank: impl FnMut(Cell) -> bool,
) {
    cells.shuffle(random);
    let mut blanks = 0;
    for cell in cells {
        if blanks < most_blanks && try_to_blank(cell) {
            blanks += 1;
        }
    }
}

/// Calls `attempt` up to 12 times, and returns the first result with at least `wanted` blanks, or
/// else the result with the most. `blanks` counts the blanks of a result.
pub(super) fn closest_to_blank_count<T>(
    wanted: usize,
    mut attempt: impl FnMut() -> T,
    blanks: impl Fn(&T) -> usize,
) -> T {
    const TRIES: usize = 12;
    let mut best = attempt();
    for _ in 1..TRIES {
        if blanks(&best) < wanted {
            best = std::cmp::max_by_key(best, attempt(), &blanks);
        }
    }
    best
}
