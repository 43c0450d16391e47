//! Making exercises: a square of whole steps is blanked, and then scaled to the family's numbers.

mod larger;
mod lucas;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::generate::larger::Stretch;
use super::generate::lucas::Lucas;
use super::{Exercise, Family, Sums};
use crate::algebra::{AnyGrid, rules};
use crate::puzzle::{Level, Random, TRIES_PER_SQUARE, nearest, random_square};
use crate::square::{Cell, Goal, Notation, Number};

/// The order must be one of the family's, and the level one of [`Exercise::LEVELS`].
#[derive(Clone, Copy)]
pub(crate) struct Kind {
    pub family: Family,
    pub order: usize,
    pub level: Level,
}

/// A magic square whose cells, in reading order, count `parts` of 1.
pub(crate) struct Steps {
    pub(super) cells: Vec<i32>,
    pub(super) parts: i32,
}

/// Where the squares of a sheet come from.
pub(crate) struct Supply {
    kind: Kind,
    source: Source,
}

enum Source {
    /// Every 3×3, in the order of use, and how many have been taken.
    Listed(Vec<Lucas>, usize),
    WithSums(Vec<Stretch>),
    Any,
}

impl Supply {
    /// If no square has one of the `sums`, gives the nearest that some square has.
    pub fn new(kind: Kind, sums: Option<Sums>, random: &mut Random) -> Result<Self, Vec<Number>> {
        let source = match sums {
            _ if kind.order == 3 => {
                Source::Listed(in_order_of_use(lucas::all(kind, sums), kind, random), 0)
            }
            Some(sums) => Source::WithSums(larger::stretches(kind, sums)),
            None => Source::Any,
        };
        let is_empty = match &source {
            Source::Listed(squares, _) => squares.is_empty(),
            Source::WithSums(stretches) => stretches.is_empty(),
            Source::Any => false,
        };
        match sums {
            Some(sums) if is_empty => Err(sums.nearest(&possible_sums(kind))),
            _ => Ok(Self { kind, source }),
        }
    }

    /// Whether it repeats a square only when it has run out of others.
    pub fn is_listed(&self) -> bool {
        matches!(self.source, Source::Listed(..))
    }

    pub fn next(&mut self, random: &mut Random) -> Steps {
        let Kind { family, order, .. } = self.kind;
        match &mut self.source {
            Source::Listed(squares, taken) => {
                *taken += 1;
                squares[(*taken - 1) % squares.len()].steps(random)
            }
            Source::WithSums(stretches) => {
                stretches[random.random_range(0..stretches.len())].steps(order, random)
            }
            Source::Any => {
                // Finding a square is most of the work, so every try stretches the same one.
                let base = random_square(order, random);
                loop {
                    let steps = larger::any(self.kind, &base, random);
                    let values = steps.values();
                    let not_whole = values.iter().filter(|value| !value.is_whole()).count();
                    if family.admits(&values) && (steps.parts == 1 || 2 * not_whole >= values.len())
                    {
                        return steps;
                    }
                }
            }
        }
    }
}

/// A weighted shuffle that is the same for every level. Each level then starts with a share of its own.
fn in_order_of_use(squares: Vec<Lucas>, kind: Kind, random: &mut Random) -> Vec<Lucas> {
    let mut keyed: Vec<(f64, Lucas)> = Vec::new();
    for square in squares {
        keyed.push((-random.random::<f64>().ln() / square.weight(kind.family), square));
    }
    keyed.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
    let shuffled: Vec<Lucas> = keyed.into_iter().map(|(_, square)| square).collect();
    kind.level.share_first(&shuffled)
}

fn possible_sums(kind: Kind) -> Vec<Number> {
    let any = Sums { low: i32::MIN.into(), high: i32::MAX.into() };
    let mut sums: Vec<(i32, i32)> = match kind.order {
        3 => lucas::all(kind, Some(any))
            .iter()
            .map(|square| (3 * square.centre, square.parts))
            .collect(),
        _ => larger::stretches(kind, any)
            .iter()
            .map(|stretch| (stretch.sum, stretch.parts))
            .collect(),
    };
    sums.dedup();
    let notation = if kind.family == Family::Decimal {
        Notation::Decimal { places: 0, mark: '.' }
    } else {
        Notation::Fraction
    };
    sums.into_iter()
        .filter_map(|(steps, parts)| Number::fraction(steps.into(), parts.into(), notation))
        .collect()
}

impl Steps {
    fn scaled(&self, steps: Number) -> Option<Number> {
        Number::fraction(steps.parts().0, self.parts.into(), Notation::Fraction)
    }

    pub fn values(&self) -> Vec<Number> {
        self.cells.iter().filter_map(|&steps| self.scaled(steps.into())).collect()
    }

    /// An exercise with this answer, unless a few tries find none of its kind.
    pub fn exercise(
        &self,
        kind: Kind,
        blanks: Option<usize>,
        random: &mut Random,
    ) -> Option<Exercise> {
        let Kind { family, order, level } = kind;
        let full = AnyGrid::new(self.cells.iter().map(|&steps| Some(steps.into())));
        let first_row: i32 = self.cells[..order].iter().sum();
        let sum = if level == Level::Easy { Some(first_row.into()) } else { None };
        // A puzzle with negative numbers should look like one from the start.
        let negatives: Vec<Cell> =
            Cell::all(order).filter(|&cell| self.cells[cell.index(order)] < 0).collect();
        let mut blanked = || {
            let kept = negatives.choose(random).copied();
            blank(&full, sum, level, blanks.unwrap_or(usize::MAX), kept, random)
        };
        let clues = match (blanks, level) {
            (Some(blanks), _) => nearest(blanks, blanked, |clues| clues.blanks().count()),
            (_, Level::Hard) => std::iter::repeat_with(blanked)
                .take(4 * TRIES_PER_SQUARE)
                .find(|clues| !rules::finishes(clues, sum, Level::Medium))?,
            _ => blanked(),
        };
        let clues = AnyGrid::new(clues.cells().iter().map(|clue| self.scaled((*clue)?)));
        let goal = sum.and_then(|sum| self.scaled(sum)).map_or(Goal::Any, Goal::Sum);
        Exercise::new(Some(family), clues, &goal).ok()
    }
}

/// Blanks cells in random order, for as long as the level's rules still finish the square.
fn blank(
    full: &AnyGrid,
    sum: Option<Number>,
    level: Level,
    most: usize,
    kept: Option<Cell>,
    random: &mut Random,
) -> AnyGrid {
    let (mut clues, mut cells) = (full.clone(), Cell::all(full.order()).collect::<Vec<_>>());
    cells.retain(|&cell| Some(cell) != kept);
    cells.shuffle(random);
    for cell in cells {
        clues.set(cell, None);
        if clues.blanks().count() > most || !rules::finishes(&clues, sum, level) {
            clues.set(cell, full.get(cell));
        }
    }
    clues
}
