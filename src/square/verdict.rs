//! Checks whether a square is a magic square of 1 to n². Lines *agree* when they have the same sum.

use super::sums::{all_agree, line_sums};
use super::{Line, Property, Square, target};

/// How close a square is to magic: the first of these that holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum VerdictKind {
    /// It holds 1 to n², and all lines agree.
    Magic,
    /// All lines agree, but the numbers are not 1 to n².
    EqualSums,
    /// All rows and columns agree, but a diagonal does not.
    SemiMagic,
    /// None of the above.
    NotMagic,
}

impl VerdictKind {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Magic => "magic",
            Self::EqualSums => "equal-sums",
            Self::SemiMagic => "semi-magic",
            Self::NotMagic => "not-magic",
        }
    }
}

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
pub struct Verdict {
    order: usize,
    kind: VerdictKind,
    /// The sum of each line, in the order of [`Line::all`].
    sums: Vec<i64>,
    faults: ValueFaults,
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

    /// Judges the square, with the sums and faults behind the judgement.
    pub fn check(&self) -> Verdict {
        Verdict::of(self)
    }
}

impl Verdict {
    pub(super) fn of(square: &Square) -> Self {
        let order = square.order();
        let sums = line_sums(square, i64::from);
        let faults = ValueFaults::of(square.values());
        let kind = kind_of(&sums, faults.missing.is_empty());
        let properties =
            if kind == VerdictKind::Magic { Property::all_of(square) } else { Vec::new() };
        Self { order, kind, sums, faults, properties }
    }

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
        [Line::Diagonal, Line::AntiDiagonal].map(|line| self.sum(line))
    }

    /// The values that occur more than once, ascending.
    pub fn repeated(&self) -> &[i32] {
        &self.faults.repeated
    }

    /// The values from 1 to n² that do not occur, ascending.
    pub fn missing(&self) -> &[i32] {
        &self.faults.missing
    }

    /// The values below 1 or above n², ascending, each once.
    pub fn out_of_range(&self) -> &[i32] {
        &self.faults.out_of_range
    }

    /// What is special about a magic square of order 3 or more, in alphabetical order.
    pub fn properties(&self) -> &[Property] {
        &self.properties
    }

    /// Whether the kind is [`VerdictKind::Magic`].
    pub fn is_magic(&self) -> bool {
        self.kind == VerdictKind::Magic
    }

    pub(crate) fn sum(&self, line: Line) -> i64 {
        self.sums[line.index(self.order)]
    }
}

/// Classifies a square by its line sums, which are in the order of [`Line::all`]. `meets_goal` says
/// whether it has the required numbers and sum, and matters only if all the lines agree.
pub(super) fn kind_of<T: PartialEq>(sums: &[T], meets_goal: bool) -> VerdictKind {
    if all_agree(sums) {
        return if meets_goal { VerdictKind::Magic } else { VerdictKind::EqualSums };
    }
    // The last two sums belong to the diagonals.
    let rows_and_columns = &sums[..sums.len() - 2];
    if all_agree(rows_and_columns) { VerdictKind::SemiMagic } else { VerdictKind::NotMagic }
}

/// How the values differ from 1 to n² once each.
#[derive(Clone, Debug, PartialEq, Eq)]
struct ValueFaults {
    repeated: Vec<i32>,
    missing: Vec<i32>,
    out_of_range: Vec<i32>,
}

impl ValueFaults {
    fn of(values: &[i32]) -> Self {
        let mut counts = vec![0_u8; values.len()];
        let mut out_of_range = Vec::new();
        for &value in values {
            let index = usize::try_from(i64::from(value) - 1).ok();
            match index.and_then(|index| counts.get_mut(index)) {
                Some(count) => *count = count.saturating_add(1),
                None => out_of_range.push(value),
            }
        }
        let counted = |wanted: fn(u8) -> bool| -> Vec<i32> {
            let numbered = (1..).zip(&counts);
            numbered.filter(|&(_, &count)| wanted(count)).map(|(value, _)| value).collect()
        };
        out_of_range.sort_unstable();
        let mut repeated = counted(|count| count > 1);
        repeated
            .extend(out_of_range.chunk_by(i32::eq).filter(|run| run.len() > 1).map(|run| run[0]));
        repeated.sort_unstable();
        out_of_range.dedup();
        Self { repeated, missing: counted(|count| count == 0), out_of_range }
    }
}
