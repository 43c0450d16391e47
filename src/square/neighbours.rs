//! Sums of the cells around a number.

use super::{Cell, Square};

impl Square {
    /// The sum of the up to eight neighbours of `value`, or `None` if it is not in the square.
    ///
    /// Nothing wraps around. Of a repeated value, the first in reading order counts.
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

fn sum_around(square: &Square, centre: Cell) -> i64 {
    let near = |place: usize| place.saturating_sub(1)..(place + 2).min(square.order());
    near(centre.row)
        .flat_map(|row| near(centre.column).map(move |column| Cell::new(row, column)))
        .filter(|&cell| cell != centre)
        .map(|cell| i64::from(square.get(cell)))
        .sum()
}

/// Knows where each of 1 to n² stands, so that many questions cost one pass over the square.
pub(crate) struct Neighbours<'a> {
    square: &'a Square,
    /// Reading-order places by value; `ABSENT` for a value that is not there.
    places: Vec<u32>,
}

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

    pub fn sum(&self, value: i64) -> Option<i64> {
        let place = *self.places.get(usize::try_from(value).ok()?)?;
        let cell = Cell::at(place as usize, self.square.order());
        if place == ABSENT { None } else { Some(sum_around(self.square, cell)) }
    }
}
