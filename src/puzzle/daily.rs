//! The puzzle of the day, which is made from the date alone.

use jiff::civil::{Date, Weekday};

use super::{Puzzle, Recipe, classic};
use crate::solve::{Level, random_square, seeded};

/// The puzzles get harder from Monday to Sunday.
pub(crate) fn recipe(date: Date) -> Recipe {
    let (order, level) = match date.weekday() {
        Weekday::Monday => (4, Level::Easy),
        Weekday::Tuesday => (4, Level::Medium),
        Weekday::Wednesday => (5, Level::Medium),
        Weekday::Thursday => (4, Level::Hard),
        Weekday::Friday => (5, Level::Hard),
        Weekday::Saturday => (4, Level::Expert),
        Weekday::Sunday => (5, Level::Expert),
    };
    Recipe::classic(order, level)
}

/// Makes the day's puzzle. It does not go through a sheet, whose choice of squares depends on a hash
/// that may differ between systems.
pub(crate) fn puzzle(date: Date) -> Puzzle {
    let Recipe { order, level, .. } = recipe(date);
    let seed = i64::from(date.year()) * 1000 + i64::from(date.day_of_year());
    let mut random = seeded(seed as u64);
    loop {
        let answer = random_square(order, &mut random);
        if let Some(puzzle) = classic::puzzle_with_answer(answer, level, None, &mut random) {
            return puzzle;
        }
    }
}
