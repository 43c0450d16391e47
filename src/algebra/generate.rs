//! Making exercises: a square of whole steps is blanked, and then scaled to the family's numbers.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::make::spread_cells;
use super::stocked::ORDER_3;
use super::{AnyGrid, Exercise, Family, rules};
use crate::puzzle::{Level, Random, TRIES_PER_SQUARE, nearest, random_square};
use crate::square::{Cell, Goal, Notation, Number, Square};

/// The order must be one of the family's, and the level one of [`Exercise::LEVELS`].
pub(crate) fn exercise(
    family: Family,
    order: usize,
    level: Level,
    blanks: Option<usize>,
    random: &mut Random,
) -> Exercise {
    // Finding a square is most of the work, so every try scales the same one. A 3×3 has a formula.
    let base = (order > 3).then(|| random_square(order, random));
    loop {
        let (steps, parts) = square_of(family, base.as_ref(), random);
        let scaled =
            |steps: Number| Number::fraction(steps.parts().0, parts.into(), Notation::Fraction);
        let full = AnyGrid::new(steps.iter().map(|&steps| Some(steps.into())));
        let values: Vec<Number> =
            full.cells().iter().flatten().copied().filter_map(scaled).collect();
        let not_whole = values.iter().filter(|value| !value.is_whole()).count();
        if !family.admits(&values) || parts > 1 && 2 * not_whole < values.len() {
            continue;
        }
        let sum = (level == Level::Easy).then(|| steps[..order].iter().sum::<i32>().into());
        let mut blanked = || blank(&full, sum, level, blanks.unwrap_or(usize::MAX), random);
        let clues = match (blanks, level) {
            (Some(blanks), _) => Some(nearest(blanks, blanked, |clues| clues.blanks().count())),
            (_, Level::Hard) => std::iter::repeat_with(blanked)
                .take(TRIES_PER_SQUARE)
                .find(|clues| !rules::finishes(clues, sum, Level::Medium)),
            _ => Some(blanked()),
        };
        let clues =
            clues.map(|clues| AnyGrid::new(clues.cells().iter().map(|clue| clue.and_then(scaled))));
        if let Some(Ok(exercise)) = clues.map(|clues| {
            Exercise::new(Some(family), clues, &sum.and_then(scaled).map_or(Goal::Any, Goal::Sum))
        }) {
            return exercise;
        }
    }
}

/// A square's cells as counts of a part, and how many parts make 1. Some cells may be equal.
fn square_of(family: Family, base: Option<&Square>, random: &mut Random) -> (Vec<i32>, i32) {
    let order = base.map_or(3, Square::order);
    let mut any_of = |choices: &[i32]| choices[random.random_range(0..choices.len())];
    // With more cells, finer parts keep the numbers small.
    let (parts, width) = match (family, order) {
        (Family::Small, _) => (1, 20),
        (Family::Whole, 3) => (1, any_of(&[30, 50, 80])),
        (Family::Whole, _) => (1, any_of(&[40, 60, 80])),
        (Family::Negative, 3) => (1, any_of(&[16, 24, 40])),
        (Family::Negative, _) => (1, 40),
        (Family::Decimal, 3) => (any_of(&[10, 10, 10, 10, 4, 20]), 24),
        (Family::Decimal, _) => (any_of(&[10, 10, 10, 10, 4]), 36),
        (Family::Fraction, 3) => (any_of(&[3, 4, 4, 5, 6, 6, 8, 8, 10, 12, 12]), 14),
        (Family::Fraction, _) => (any_of(&[4, 6, 8, 10, 12]), (order * order + 2) as i32),
    };
    let mut steps = match base {
        Some(base) => stretched(base, width, random),
        None => by_formula(width, random),
    };
    let (low, high) = steps
        .iter()
        .fold((i32::MAX, i32::MIN), |(low, high), &step| (low.min(step), high.max(step)));
    let span = (high - low).min(width);
    let lowest = random.random_range(match family {
        Family::Small => 0..=20 - span,
        Family::Whole => 1..=(100 - span).min(width / 2),
        Family::Negative => -3 * span / 4..=-span / 4,
        Family::Decimal => 1..=2 * parts,
        Family::Fraction => 1..=3,
    });
    steps.iter_mut().for_each(|step| *step += lowest - low);
    (steps, parts)
}

/// A magic 3×3 of whole numbers that are `width` apart at most.
fn by_formula(width: i32, random: &mut Random) -> Vec<i32> {
    let reach = random.random_range(4..=width / 2);
    let a = random.random_range(1..reach);
    let [a, b] = [a, reach - a].map(|size| if random.random() { size } else { -size });
    ORDER_3.map(|(of_a, of_b)| of_a * a + of_b * b).into()
}

/// A magic square like `base`, of whole numbers that are about `width` apart at most.
fn stretched(base: &Square, width: i32, random: &mut Random) -> Vec<i32> {
    let order = base.order();
    let span = (order * order - 1) as i32;
    let step = random.random_range(1..=width / span);
    let mut steps: Vec<i32> = base.values().iter().map(|value| value * step).collect();
    // Raising one cell on each line changes the sum, and breaks the even spacing.
    for _ in 0..20 {
        let (mut raised, by) = (steps.clone(), random.random_range(1..=step + 2));
        spread_cells(order, random).into_iter().for_each(|cell| raised[cell.index(order)] += by);
        let is_new = |index: usize| !raised[..index].contains(&raised[index]);
        if (0..raised.len()).all(is_new) && raised.iter().all(|&value| value <= step + width) {
            steps = raised;
            break;
        }
    }
    steps
}

/// Blanks cells in random order, for as long as the level's rules still finish the square.
fn blank(
    full: &AnyGrid,
    sum: Option<Number>,
    level: Level,
    most: usize,
    random: &mut Random,
) -> AnyGrid {
    let (mut clues, mut cells) = (full.clone(), Cell::all(full.order()).collect::<Vec<_>>());
    cells.shuffle(random);
    for cell in cells {
        clues.set(cell, None);
        if clues.blanks().count() > most || !rules::finishes(&clues, sum, level) {
            clues.set(cell, full.get(cell));
        }
    }
    clues
}
