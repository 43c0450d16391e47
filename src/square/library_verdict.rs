//! The library's view of a verdict on 1 to n², in plain integers. `lib.rs` exports it as `Verdict`.

use super::{Line, Number, Property, Square, ValueList, Verdict, VerdictKind, target};

/// Whether a square is magic, and the evidence. Made by [`Square::check`].
///
/// ```
/// use magic_square::{VerdictKind, Square};
///
/// let verdict = Square::from_rows([[4, 9, 2], [3, 5, 8], [8, 1, 6]])?.check();
/// assert_eq!(verdict.kind(), VerdictKind::NotMagic);
/// assert_eq!(verdict.target(), 15);
/// assert_eq!(verdict.row_sums(), [15, 16, 15]);
/// assert_eq!((verdict.repeated(), verdict.missing()), (&[8][..], &[7][..]));
/// # Ok::<(), magic_square::ShapeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassicVerdict {
    order: usize,
    kind: VerdictKind,
    /// The sum of each line, in the order of [`Line::all`].
    sums: Vec<i64>,
    repeated: Vec<i32>,
    missing: Vec<i32>,
    out_of_range: Vec<i32>,
    properties: Vec<Property>,
}

impl Square {
    /// Whether it holds 1 to n² once each, and all rows, columns and both diagonals agree.
    pub fn is_magic(&self) -> bool {
        self.check().is_magic()
    }

    /// Whether it is the Lo Shu, the only magic square of order 3, in any of its eight rotations
    /// and reflections.
    pub fn is_lo_shu(&self) -> bool {
        self.order == 3 && self.is_magic()
    }

    /// Judges the square, with the sums and faults behind the verdict.
    pub fn check(&self) -> ClassicVerdict {
        let Verdict { kind, sums, number_faults, properties, .. } = Verdict::classic(self.clone());
        let wholes = |list: ValueList| list.iter().filter_map(Number::to_i32).collect();
        ClassicVerdict {
            order: self.order,
            kind,
            sums: sums.iter().map(|sum| sum.parts().0 as i64).collect(),
            repeated: wholes(number_faults.repeated),
            missing: wholes(number_faults.missing),
            out_of_range: wholes(number_faults.out_of_range),
            properties,
        }
    }
}

impl ClassicVerdict {
    /// How close the square is to magic.
    pub fn kind(&self) -> VerdictKind {
        self.kind
    }

    /// n(n²+1)/2: what each line of a magic square of this order adds up to.
    pub fn target(&self) -> i64 {
        target(self.order)
    }

    /// The sums of the rows, top to bottom.
    pub fn row_sums(&self) -> &[i64] {
        &self.sums[..self.order]
    }

    /// The sums of the columns, left to right.
    pub fn column_sums(&self) -> &[i64] {
        &self.sums[self.order..2 * self.order]
    }

    /// The sums of the diagonals, the one from the top left first.
    pub fn diagonal_sums(&self) -> [i64; 2] {
        [Line::Diagonal, Line::AntiDiagonal].map(|line| self.sums[line.index(self.order)])
    }

    /// The values that occur more than once, ascending.
    pub fn repeated(&self) -> &[i32] {
        &self.repeated
    }

    /// The values from 1 to n² that do not occur, ascending.
    pub fn missing(&self) -> &[i32] {
        &self.missing
    }

    /// The values below 1 or above n², ascending, each once.
    pub fn out_of_range(&self) -> &[i32] {
        &self.out_of_range
    }

    /// What is special about a magic square of order 3 or more, in alphabetical order.
    pub fn properties(&self) -> &[Property] {
        &self.properties
    }

    /// Whether the kind is [`VerdictKind::Magic`].
    pub fn is_magic(&self) -> bool {
        self.kind == VerdictKind::Magic
    }
}
