//! Adds up the rows, columns and diagonals of a square.

use super::Square;

/// The sum of each line: the rows, the columns, then the diagonals from the top left and the top
/// right. Each value first goes through `weigh`, which can square it, for example. The square is
/// read once, row by row, for speed.
pub(super) fn line_sums(square: &Square, weigh: impl Fn(i32) -> i64) -> Vec<i64> {
    let order = square.order();
    let mut sums = vec![0; 2 * order + 2];
    let (row_sums, rest) = sums.split_at_mut(order);
    let (column_sums, diagonal_sums) = rest.split_at_mut(order);
    for (row, values) in square.rows().enumerate() {
        for (column_sum, &value) in column_sums.iter_mut().zip(values) {
            *column_sum += weigh(value);
            row_sums[row] += weigh(value);
        }
        diagonal_sums[0] += weigh(values[row]);
        diagonal_sums[1] += weigh(values[order - 1 - row]);
    }
    sums
}

/// Whether all the sums are equal.
pub(super) fn all_agree<T: PartialEq>(sums: &[T]) -> bool {
    sums.windows(2).all(|pair| pair[0] == pair[1])
}
