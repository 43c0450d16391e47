//! Generates exercises. A [`SquareSource`] supplies full magic squares, and
//! [`ScaledSquare::exercise`] then blanks some of their cells.
//!
//! A 3×3 comes from Lucas's formula, which builds it from its centre and two differences. A larger
//! square comes from a *stretch*, which multiplies and shifts the numbers of a square of 1 to n².
//! For example, doubling each number and adding 1 turns 1 to 16 into 3, 5, 7 and so on.

mod larger;
mod lucas;
mod scaled_square;

use std::collections::VecDeque;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{NumberKind, SumRange};
use crate::solve::{Level, Random};
use crate::square::{Notation, Number};
use larger::Stretch;
use lucas::LucasSquare;
use scaled_square::ScaledSquare;

/// The settings for generating exercises. `order` must be in [`NumberKind::orders`], and `level`
/// must be one of `Level::OF_ANY_NUMBERS`.
#[derive(Clone, Copy)]
pub(crate) struct ExerciseKind {
    pub number_kind: NumberKind,
    pub order: usize,
    pub level: Level,
}

/// An endless supply of full squares for one sheet of exercises.
pub(super) struct SquareSource {
    pub kind: ExerciseKind,
    /// For a 3×3, every suitable square in the order of use. A used one goes to the back.
    listed: VecDeque<LucasSquare>,
    /// For a larger square, the stretches from which one is picked at random.
    stretches: Vec<Stretch>,
}

impl SquareSource {
    /// Makes a source of squares whose sums lie in `sums`, if that is given. If there is no such
    /// square, the error holds the nearest possible sums below and above the range.
    pub fn new(
        kind: ExerciseKind,
        sums: Option<SumRange>,
        random: &mut Random,
    ) -> Result<Self, Vec<Number>> {
        let mut source = Self { kind, listed: VecDeque::new(), stretches: Vec::new() };
        if kind.order == 3 {
            source.listed = in_order_of_use(lucas::all(kind, sums), kind, random).into();
        } else {
            source.stretches = larger::stretches(kind, sums);
        }
        match sums {
            Some(sums) if source.listed.is_empty() && source.stretches.is_empty() => {
                Err(sums.nearest(&possible_sums(kind)))
            }
            _ => Ok(source),
        }
    }

    pub fn next(&mut self, random: &mut Random) -> Option<ScaledSquare> {
        if let Some(square) = self.listed.pop_front() {
            self.listed.push_back(square);
            return Some(square.random_orientation(random));
        }
        Some(self.stretches.choose(random)?.build_square(self.kind.order, random))
    }
}

/// Shuffles the squares so that those with easier arithmetic (a higher [`LucasSquare::weight`])
/// tend to come first. It then deals them into three piles and puts this level's pile first, so
/// that the easy, medium and hard sheets of one seed tend to start with different squares.
fn in_order_of_use(
    squares: Vec<LucasSquare>,
    kind: ExerciseKind,
    random: &mut Random,
) -> Vec<LucasSquare> {
    let mut keyed: Vec<(f64, LucasSquare)> = Vec::new();
    for square in squares {
        // Sorting by -ln(u) / weight, for a uniform random u, gives a weighted shuffle.
        let key = -random.random::<f64>().ln() / square.weight(kind.number_kind);
        keyed.push((key, square));
    }
    keyed.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
    let shuffled: Vec<LucasSquare> = keyed.into_iter().map(|(_, square)| square).collect();
    kind.level.own_pile_first(&shuffled)
}

/// Lists the sums that a square of this kind can have. The list is unsorted and may have repeats.
fn possible_sums(kind: ExerciseKind) -> Vec<Number> {
    let any_sum = SumRange { low: i32::MIN.into(), high: i32::MAX.into() };
    // Each sum is held as a numerator and a denominator.
    let mut sums: Vec<(i32, i32)> = match kind.order {
        3 => lucas::all(kind, Some(any_sum))
            .iter()
            .map(|square| (3 * square.centre, square.denominator))
            .collect(),
        _ => larger::stretches(kind, Some(any_sum))
            .iter()
            .map(|stretch| (stretch.sum, stretch.denominator))
            .collect(),
    };
    sums.dedup();
    let notation = if kind.number_kind == NumberKind::Decimal {
        Notation::Decimal { places: 0, mark: '.' }
    } else {
        Notation::Fraction
    };
    sums.into_iter()
        .filter_map(|(numerator, denominator)| {
            Number::fraction(numerator.into(), denominator.into(), notation)
        })
        .collect()
}
