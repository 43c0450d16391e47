//! The special properties that a magic square can have, and the test for each.

use super::sums::{all_agree, line_sums};
use super::{Cell, Square, target};

/// Something special about a magic square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Property {
    /// Cells opposite each other through the centre add up to n²+1.
    Associative,
    /// The squares of the numbers also have equal sums on every line.
    Bimagic,
    /// n is a multiple of 4; every 2×2 block, wrapping included, adds up to 2(n²+1);
    /// and cells n/2 apart on any diagonal add up to n²+1.
    MostPerfect,
    /// The broken diagonals have the same sum as the rows. A broken diagonal runs parallel to a
    /// main one, and wraps around at the edge of the square.
    Pandiagonal,
}

impl Property {
    /// The properties of a magic square of 1 to n², in alphabetical order. A 1×1 has none.
    pub(super) fn all_of(magic: &Square) -> Vec<Self> {
        [Self::Associative, Self::Bimagic, Self::MostPerfect, Self::Pandiagonal]
            .into_iter()
            .filter(|property| magic.order() >= 3 && property.holds(magic))
            .collect()
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Associative => "associative",
            Self::Bimagic => "bimagic",
            Self::MostPerfect => "most-perfect",
            Self::Pandiagonal => "pandiagonal",
        }
    }

    fn holds(self, magic: &Square) -> bool {
        let n = magic.order();
        // `pair` is the sum of the smallest and the largest number: 17 in a 4×4 square.
        let pair = (n * n + 1) as i64;
        // Rows and columns wrap around at the edges.
        let at = |row: usize, column: usize| i64::from(magic.get(Cell::new(row % n, column % n)));
        match self {
            Self::Associative => {
                let values = magic.values().iter();
                values.clone().zip(values.rev()).all(|(a, b)| i64::from(a + b) == pair)
            }
            Self::Bimagic => all_agree(&line_sums(magic, |value| i64::from(value).pow(2))),
            Self::MostPerfect => {
                n.is_multiple_of(4)
                    && Cell::all(n).all(|Cell { row: r, column: c }| {
                        at(r, c) + at(r, c + 1) + at(r + 1, c) + at(r + 1, c + 1) == 2 * pair
                            && at(r, c) + at(r + n / 2, c + n / 2) == pair
                    })
            }
            Self::Pandiagonal => (0..n).all(|start| {
                let falling: i64 = (0..n).map(|row| at(row, start + row)).sum();
                let rising: i64 = (0..n).map(|row| at(row, start + n - row)).sum();
                falling == target(n) && rising == target(n)
            }),
        }
    }
}
