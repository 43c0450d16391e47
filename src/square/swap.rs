//! Finds two cells whose swap would make a square magic.
//!
//! The *excess* of a line is its sum minus the sum that it should have.

use super::{AnySquare, Cell, Line, Number};

/// Finds two cells whose swap brings the `excess` of every line to zero. Returns `None` if there
/// are none, or if the rows and columns are all correct already.
pub(super) fn mending(square: &AnySquare, excess: impl Fn(Line) -> Number) -> Option<[Cell; 2]> {
    let order = square.order();
    let mut rows_and_columns = Line::all(order).take(2 * order);
    if rows_and_columns.all(|line| excess(line) == Number::ZERO) {
        return None;
    }
    let row_pairs = possible_pairs(order, |row| excess(Line::Row(row)));
    let column_pairs = possible_pairs(order, |column| excess(Line::Column(column)));
    for &[first_row, second_row] in &row_pairs {
        for &[first_column, second_column] in &column_pairs {
            let first = Cell::new(first_row, first_column);
            let second = Cell::new(second_row, second_column);
            // Each pair of cells comes up in both orders, and only one order needs testing.
            if first < second && swap_cancels_excess(square, [first, second], &excess) {
                return Some([first, second]);
            }
        }
    }
    None
}

/// Lists the pairs of rows (or of columns) that the two swapped cells could be in.
///
/// A swap changes the sums of two rows or of none. If two rows are wrong, there is one cell in
/// each. If none is wrong, both cells are in the same row, which could be any of them.
fn possible_pairs(order: usize, excess: impl Fn(usize) -> Number) -> Vec<[usize; 2]> {
    let wrong: Vec<usize> = (0..order).filter(|&index| excess(index) != Number::ZERO).collect();
    match wrong[..] {
        [] => (0..order).map(|index| [index, index]).collect(),
        [first, second] => vec![[first, second], [second, first]],
        _ => Vec::new(),
    }
}

/// Whether the swap corrects both diagonals and every line through either cell.
fn swap_cancels_excess(
    square: &AnySquare,
    [first, second]: [Cell; 2],
    excess: impl Fn(Line) -> Number,
) -> bool {
    let order = square.order();
    let Ok(difference) = square.get(first).minus(square.get(second)) else {
        return false;
    };
    let diagonals = [Line::Diagonal, Line::AntiDiagonal];
    first.lines(order).chain(diagonals).chain(second.lines(order)).all(|line| {
        // A line through only `first` loses the difference, and one through only `second` gains it.
        let sign = i32::from(line.contains(first, order)) - i32::from(line.contains(second, order));
        difference.times(sign) == Ok(excess(line))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::square::{Square, Verdict};

    fn swapped(square: &Square, [a, b]: [Cell; 2]) -> Square {
        let mut copy = square.clone();
        copy.values.swap(a.index(square.order), b.index(square.order));
        copy
    }

    fn pairs(order: usize) -> impl Iterator<Item = [Cell; 2]> {
        Cell::all(order)
            .flat_map(move |a| Cell::all(order).filter(move |&b| a < b).map(move |b| [a, b]))
    }

    #[test]
    fn a_swap_is_offered_exactly_when_one_mends_the_square() {
        for order in [3, 4] {
            let magic = Square::magic(order).unwrap();
            for twice in pairs(order).flat_map(|p| pairs(order).map(move |q| (p, q))) {
                let square = swapped(&swapped(&magic, twice.0), twice.1);
                match Verdict::classic(square.clone()).mending_swap {
                    Some(swap) => assert!(swapped(&square, swap).is_magic()),
                    None => assert!(!pairs(order).any(|swap| swapped(&square, swap).is_magic())),
                }
            }
        }
    }
}
