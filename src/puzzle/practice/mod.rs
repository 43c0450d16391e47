//! Generates exercises. A [`SquareSource`] supplies full magic squares, and
//! [`ScaledSquare::exercise`] then blanks some of their cells.
//!
//! A 3×3 comes from Lucas's formula, which builds it from its centre and two differences. A larger
//! square comes from a *stretch*, which multiplies and shifts the numbers of a square of 1 to n².
//! For example, doubling each number and adding 1 turns 1 to 16 into 3, 5, 7 and so on.

mod larger;
mod lucas;
mod scaled_square;

use rand::RngExt;

use super::{NumberKind, SumRange};
use crate::solve::{Level, Random, random_square};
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
pub(crate) struct SquareSource {
    kind: ExerciseKind,
    strategy: Strategy,
}

enum Strategy {
    /// For 3×3s, every suitable square is listed in the order of use. `taken` counts the squares
    /// handed out so far, and the list starts again when it runs out.
    Listed { squares: Vec<LucasSquare>, taken: usize },
    /// Larger squares that must have certain sums are each made by one of these stretches.
    WithSums(Vec<Stretch>),
    /// Larger squares with any sum are drawn at random until one suits the number kind.
    Any,
}

impl SquareSource {
    /// Makes a source of squares whose sums lie in `sums`, if that is given. If there is no such
    /// square, the error holds the nearest possible sums below and above the range.
    pub fn new(
        kind: ExerciseKind,
        sums: Option<SumRange>,
        random: &mut Random,
    ) -> Result<Self, Vec<Number>> {
        let strategy = if kind.order == 3 {
            let squares = in_order_of_use(lucas::all(kind, sums), kind, random);
            Strategy::Listed { squares, taken: 0 }
        } else if let Some(sums) = sums {
            Strategy::WithSums(larger::stretches(kind, sums))
        } else {
            Strategy::Any
        };
        let is_empty = match &strategy {
            Strategy::Listed { squares, .. } => squares.is_empty(),
            Strategy::WithSums(stretches) => stretches.is_empty(),
            Strategy::Any => false,
        };
        match sums {
            Some(sums) if is_empty => Err(sums.nearest(&possible_sums(kind))),
            _ => Ok(Self { kind, strategy }),
        }
    }

    /// Returns whether the squares come from a list, and so repeat only after all have been used.
    pub fn is_listed(&self) -> bool {
        matches!(self.strategy, Strategy::Listed { .. })
    }

    pub fn next(&mut self, random: &mut Random) -> ScaledSquare {
        let ExerciseKind { number_kind, order, .. } = self.kind;
        match &mut self.strategy {
            Strategy::Listed { squares, taken } => {
                let square = squares[*taken % squares.len()];
                *taken += 1;
                square.random_orientation(random)
            }
            Strategy::WithSums(stretches) => {
                stretches[random.random_range(0..stretches.len())].build_square(order, random)
            }
            Strategy::Any => {
                // Finding a square is most of the work, so every try stretches the same one.
                let base = random_square(order, random);
                loop {
                    let square = larger::random_candidate(self.kind, &base, random);
                    let values = square.values();
                    let not_whole = values.iter().filter(|value| !value.is_whole()).count();
                    // At least half of a square of decimals or fractions must not be whole.
                    let has_enough_fractions =
                        square.denominator == 1 || 2 * not_whole >= values.len();
                    if number_kind.admits(&values) && has_enough_fractions {
                        return square;
                    }
                }
            }
        }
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
        _ => larger::stretches(kind, any_sum)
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
