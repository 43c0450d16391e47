//! Adds up the neighbours of a number: the up to eight cells that touch its cell at a side or a
//! corner.

use super::{Cell, Square};

impl Square {
    /// The sum of the up to eight neighbours of `value`, or `None` if it is not in the square.
    ///
    /// Nothing wraps around. If the value is repeated, the first in reading order is used.
    ///
    /// ```
    /// let square = magic_square::Square::magic(5)?;
    /// assert_eq!(square.adjacent_sum(16), Some(79));
    /// assert_eq!(square.adjacent_sum(35), None);
    /// # Ok::<(), magic_square::OrderError>(())
    /// ```
    pub fn adjacent_sum(&self, value: i32) -> Option<i64> {
        let index = self.values.iter().position(|&held| held == value)?;
        Some(sum_around(self, Cell::at(index, self.order)))
    }
}

/// The sum of the cells that touch `centre`, without `centre` itself.
fn sum_around(square: &Square, centre: Cell) -> i64 {
    let near = |place: usize| place.saturating_sub(1)..(place + 2).min(square.order());
    near(centre.row)
        .flat_map(|row| near(centre.column).map(move |column| Cell::new(row, column)))
        .filter(|&cell| cell != centre)
        .map(|cell| i64::from(square.get(cell)))
        .sum()
}

/// An index of where each of 1 to n² is in a square, so that many sums of neighbours cost only one
/// pass over the square.
pub(crate) struct Neighbours<'a> {
    square: &'a Square,
    /// `places[v]` is the reading-order index of the cell that holds v, or [`ABSENT`].
    places: Vec<u32>,
}

/// Marks a value that no cell holds.
const ABSENT: u32 = u32::MAX;

impl<'a> Neighbours<'a> {
    pub fn new(square: &'a Square) -> Self {
        let mut places = vec![ABSENT; square.values().len() + 1];
        for (place, &value) in (0..).zip(square.values()) {
            if let Some(slot) = usize::try_from(value).ok().and_then(|v| places.get_mut(v)) {
                *slot = place;
            }
        }
        Self { square, places }
    }

    /// The sum of the neighbours of `value`, or `None` if the value is not in the index.
    pub fn sum(&self, value: i64) -> Option<i64> {
        let place = *self.places.get(usize::try_from(value).ok()?)?;
        let cell = Cell::at(place as usize, self.square.order());
        if place == ABSENT { None } else { Some(sum_around(self.square, cell)) }
    }
}
