//! How the numbers of a square differ from those that it should hold.

use super::{AnySquare, Checked, Number, Stock, Verdict};

/// Each list is ascending, with a value once.
#[derive(Clone, Debug, Default)]
pub(crate) struct Census {
    pub repeated: Values,
    pub missing: Values,
    pub out_of_range: Values,
}

/// A list that stays compact while its numbers are whole: there may be millions.
#[derive(Clone, Debug, Default)]
pub(crate) struct Values {
    first_wholes: Vec<i32>,
    rest: Vec<Number>,
}

impl Values {
    fn of_wholes(wholes: &[i32]) -> Self {
        Self { first_wholes: wholes.into(), rest: Vec::new() }
    }

    fn sorted(square: &AnySquare) -> Self {
        let mut values = match square {
            AnySquare::Whole(square) => Self::of_wholes(square.values()),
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

    fn push_once(&mut self, value: Number) {
        match value.to_i32() {
            _ if self.iter().next_back() == Some(value) => {}
            Some(whole) if self.rest.is_empty() => self.first_wholes.push(whole),
            _ => self.rest.push(value),
        }
    }
}

impl Census {
    pub(super) fn of_verdict(verdict: &Verdict) -> Self {
        let [repeated, missing, out_of_range] =
            [verdict.repeated(), verdict.missing(), verdict.out_of_range()].map(Values::of_wholes);
        Self { repeated, missing, out_of_range }
    }

    /// Without a stock, any number belongs.
    pub(super) fn of(square: &AnySquare, stock: Option<&Stock>) -> Checked<Self> {
        let (held, mut census) = (Values::sorted(square), Self::default());
        for (value, _) in held.iter().zip(held.iter().skip(1)).filter(|(value, next)| value == next)
        {
            census.repeated.push_once(value);
        }
        let Some(stock) = stock else {
            return Ok(census);
        };
        let (mut held, mut last_wanted) = (held.iter().peekable(), None);
        for index in 0..=stock.len() {
            let wanted = if index < stock.len() { Some(stock.get(index)?) } else { None };
            while let Some(spare) =
                held.next_if(|&value| wanted.is_none_or(|wanted| value < wanted))
            {
                if Some(spare) != last_wanted {
                    census.out_of_range.push_once(spare);
                }
            }
            if let Some(wanted) = wanted.filter(|wanted| held.next_if_eq(wanted).is_none()) {
                census.missing.push_once(wanted);
            }
            last_wanted = wanted;
        }
        Ok(census)
    }
}
