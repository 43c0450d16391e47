//! Finds the numbers of a square that are repeated, missing or out of range, compared with the
//! numbers that it should hold.

use super::{AnySquare, Checked, GivenNumbers, Number, Square};

/// What is wrong with a square's numbers. Each list is in ascending order, without duplicates.
#[derive(Clone, Debug, Default)]
pub(crate) struct NumberFaults {
    pub repeated: ValueList,
    pub missing: ValueList,
    /// The numbers in the square that are not among those that it should hold.
    pub out_of_range: ValueList,
}

/// A list of numbers that may be millions long, and so stores them as `i32` for as long as it can.
#[derive(Clone, Debug, Default)]
pub(crate) struct ValueList {
    /// The start of the list, in which every number fits an `i32`.
    first_wholes: Vec<i32>,
    /// The numbers that follow `first_wholes`.
    rest: Vec<Number>,
}

impl ValueList {
    fn of_wholes(first_wholes: Vec<i32>) -> Self {
        Self { first_wholes, rest: Vec::new() }
    }

    /// All the numbers of the square in ascending order, including repeats.
    fn sorted(square: &AnySquare) -> Self {
        let mut values = match square {
            AnySquare::Whole(square) => Self::of_wholes(square.values().into()),
            AnySquare::Exact(values) => Self { first_wholes: Vec::new(), rest: values.clone() },
        };
        values.first_wholes.sort_unstable();
        values.rest.sort();
        values
    }

    pub fn len(&self) -> usize {
        self.first_wholes.len() + self.rest.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Number> + Clone {
        self.first_wholes.iter().map(|&whole| whole.into()).chain(self.rest.iter().copied())
    }

    /// Appends the value, unless the list already ends with it.
    fn push_once(&mut self, value: Number) {
        if self.iter().next_back() == Some(value) {
            return;
        }
        match value.to_i32() {
            Some(whole) if self.rest.is_empty() => self.first_wholes.push(whole),
            _ => self.rest.push(value),
        }
    }
}

impl NumberFaults {
    /// Compares whole numbers with 1 to n² by counting them, which is fast enough for millions.
    pub(super) fn of_1_to_n(square: &Square) -> Self {
        let mut counts = vec![0_u8; square.values().len()];
        let mut out_of_range = Vec::new();
        for &value in square.values() {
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
        let [repeated, missing, out_of_range] =
            [repeated, counted(|count| count == 0), out_of_range].map(ValueList::of_wholes);
        Self { repeated, missing, out_of_range }
    }

    /// Compares the square with the numbers that it should hold. Without `given_numbers` any number
    /// is allowed, and only repeats are listed.
    pub(super) fn of(square: &AnySquare, given_numbers: Option<&GivenNumbers>) -> Checked<Self> {
        if let Some(whole) = square.as_whole()
            && given_numbers.is_some_and(GivenNumbers::is_1_to_n)
        {
            return Ok(Self::of_1_to_n(whole));
        }
        let held = ValueList::sorted(square);
        let mut faults = Self::default();
        for (value, next) in held.iter().zip(held.iter().skip(1)) {
            if value == next {
                faults.repeated.push_once(value);
            }
        }
        if let Some(given_numbers) = given_numbers {
            faults.add_missing_and_out_of_range(&held, given_numbers)?;
        }
        Ok(faults)
    }

    /// Walks through the square's sorted numbers and the given numbers side by side, as in a merge.
    fn add_missing_and_out_of_range(
        &mut self,
        held: &ValueList,
        given_numbers: &GivenNumbers,
    ) -> Checked<()> {
        let mut held = held.iter().peekable();
        // An extra copy of the previous wanted number is a repeat, and is not out of range.
        let mut previous_wanted = None;
        for index in 0..given_numbers.len() {
            let wanted = given_numbers.number_at(index)?;
            while let Some(extra) = held.next_if(|&value| value < wanted) {
                if Some(extra) != previous_wanted {
                    self.out_of_range.push_once(extra);
                }
            }
            if held.next_if_eq(&wanted).is_none() {
                self.missing.push_once(wanted);
            }
            previous_wanted = Some(wanted);
        }
        for extra in held {
            if Some(extra) != previous_wanted {
                self.out_of_range.push_once(extra);
            }
        }
        Ok(())
    }
}
