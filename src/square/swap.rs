//! Spotting a square that is one swap away from magic.

use super::{AnySquare, Cell, Line, Number};

/// Two cells whose swap takes away the `excess` of every line.
pub(super) fn mending(square: &AnySquare, excess: impl Fn(Line) -> Number) -> Option<[Cell; 2]> {
    let order = square.order();
    // A swap changes two rows or none, and likewise columns, which leaves few pairs to try.
    let pairs = |line: fn(usize) -> Line| -> Vec<(usize, usize)> {
        let off: Vec<usize> =
            (0..order).filter(|&place| excess(line(place)) != Number::ZERO).collect();
        match off[..] {
            [] => (0..order).map(|place| (place, place)).collect(),
            [first, second] => vec![(first, second), (second, first)],
            _ => Vec::new(),
        }
    };
    let mends = |&[a, b]: &[Cell; 2]| {
        let loss = square.get(a).minus(square.get(b));
        let holds = |line: Line, cell: Cell| i32::from(line.contains(cell, order));
        let mut touched =
            a.lines(order).chain([Line::Diagonal, Line::AntiDiagonal]).chain(b.lines(order));
        touched.all(|line| {
            loss.and_then(|loss| loss.times(holds(line, a) - holds(line, b))) == Ok(excess(line))
        })
    };
    if Line::all(order).take(2 * order).all(|line| excess(line) == Number::ZERO) {
        return None;
    }
    let columns = pairs(Line::Column);
    pairs(Line::Row)
        .into_iter()
        .flat_map(|(r1, r2)| {
            columns.iter().map(move |&(c1, c2)| [Cell::new(r1, c1), Cell::new(r2, c2)])
        })
        .filter(|[a, b]| a < b)
        .find(mends)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::square::{Judgement, Square};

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
                match Judgement::classic(square.clone()).mending_swap {
                    Some(swap) => assert!(swapped(&square, swap).is_magic()),
                    None => assert!(!pairs(order).any(|swap| swapped(&square, swap).is_magic())),
                }
            }
        }
    }
}
