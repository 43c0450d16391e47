//! What a square must satisfy to count as magic, besides having the same sum on every line.

use super::{Cell, Checked, MAX_EXACT_ORDER, Number, Overflow};

/// Which numbers a square must hold, or which sum its lines must have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// The square must hold 1 to n².
    Classic,
    /// Any numbers and any sum will do.
    Any,
    /// Any numbers will do, but every line must have this sum.
    Sum(Number),
    /// The square must hold these numbers. They determine the sum, so a `sum` is only checked
    /// against them.
    Numbers { numbers: NumberChoice, sum: Option<Number> },
}

/// The numbers as they were asked for, before the order is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum NumberChoice {
    /// Evenly spaced numbers between these two ends, inclusive. Either end may be the smaller.
    Range(Number, Number),
    List(Vec<Number>),
}

/// The n² numbers that a square must hold, in ascending order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum GivenNumbers {
    /// An arithmetic progression. It is not stored as a list, because it may have millions of
    /// terms.
    Spaced {
        first: Number,
        step: Number,
        count: usize,
    },
    Listed(Vec<Number>),
}

/// Why a goal cannot apply to a square of some order, or to its clues.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum GoalError {
    #[error(transparent)]
    Overflow(#[from] Overflow),
    #[error(
        "{first}..{last} cannot be split into {count} different whole numbers, evenly spaced. Change the first or the last, or list the numbers"
    )]
    /// The range has equal ends, or is too short for a whole step, as `1..5` is for nine numbers.
    NoWholeStep { first: Number, last: Number, count: usize },
    #[error("this square takes {count} numbers, and the list has {listed}")]
    TooFew { listed: usize, count: usize },
    #[error(
        "this square takes {count} numbers, and {what} has {offered}. The program cannot choose among them: give the {count} to use, or only the sum"
    )]
    /// More numbers are `offered` than the `count` of cells. `what` names their source: "the list",
    /// or a range such as `1..20`.
    TooMany { what: String, offered: Number, count: usize },
    #[error("with these numbers every line must make {makes}, not {sum}")]
    /// The numbers force each line to add up to `makes`, but a different `sum` was asked for.
    WrongSum { makes: Number, sum: Number },
    #[error("{0} in {1} is not one of the numbers")]
    NotGiven(Number, Cell),
    #[error("{0} in {1} is repeated. Use each of the numbers once")]
    Repeated(Number, Cell),
    #[error(
        "above order 3, the numbers must be evenly spaced. For unevenly spaced numbers, give only the sum"
    )]
    Uneven,
    #[error("with fractions or decimals, the largest order is {MAX_EXACT_ORDER}")]
    OrderTooLarge,
}

impl Goal {
    /// Returns this goal with the clues added to its numbers, if it leaves them out: eight numbers
    /// and one clue make the nine of a 3×3. `cells` is the whole grid, with `None` for a blank.
    pub fn completed_by(&self, cells: &[Option<Number>]) -> Option<Self> {
        let Self::Numbers { numbers, sum } = self else { return None };
        let mut list = numbers.short_list(cells.len())?;
        let mut clues: Vec<Number> = cells.iter().flatten().copied().collect();
        // A clue that is in the list counts once, unless the square is meant to repeat numbers.
        let is_one_for_each_blank = list.len() + clues.len() == cells.len();
        if !(is_one_for_each_blank && (has_repeat(&list) || has_repeat(&clues))) {
            clues.retain(|clue| !list.contains(clue));
        }
        list.append(&mut clues);
        if list.len() != cells.len() {
            return None;
        }
        Some(Self::Numbers { numbers: NumberChoice::List(list), sum: *sum })
    }

    /// The numbers that a square of this order must hold, or `None` if any numbers will do.
    pub fn given_numbers(&self, order: usize) -> Result<Option<GivenNumbers>, GoalError> {
        let (numbers, sum) = match self {
            Self::Any | Self::Sum(_) => return Ok(None),
            Self::Classic => return Ok(Some(GivenNumbers::classic(order))),
            Self::Numbers { numbers, sum } => (numbers, *sum),
        };
        let given_numbers = numbers.given_numbers(order)?;
        let makes = given_numbers.target()?;
        match sum {
            Some(sum) if sum != makes => Err(GoalError::WrongSum { makes, sum }),
            _ => Ok(Some(given_numbers)),
        }
    }

    /// The sum that every line must have, or `None` if any sum will do.
    pub fn sum(&self, order: usize) -> Result<Option<Number>, GoalError> {
        match (self, self.given_numbers(order)?) {
            (Self::Sum(sum), _) => Ok(Some(*sum)),
            (_, Some(given_numbers)) => Ok(Some(given_numbers.target()?)),
            (_, None) => Ok(None),
        }
    }
}

impl NumberChoice {
    /// Whether this is a range, or a list of more than one number.
    pub fn has_several(&self) -> bool {
        match self {
            Self::Range(..) => true,
            Self::List(list) => list.len() > 1,
        }
    }

    /// Lists the numbers if there are fewer than `count`. A range that is too short to be spread
    /// over the square, as `1..8` is for a 3×3, goes in steps of 1.
    fn short_list(&self, count: usize) -> Option<Vec<Number>> {
        let list = match *self {
            Self::List(ref list) => list.clone(),
            Self::Range(first, last) => {
                let spread = GivenNumbers::from_range(first, last, count);
                if !matches!(spread, Err(GoalError::NoWholeStep { .. })) {
                    return None;
                }
                let (low, high) = (first.min(last).to_i32()?, first.max(last).to_i32()?);
                (low..=high).map(|value| Number::whole(value.into())).collect()
            }
        };
        if list.len() < count { Some(list) } else { None }
    }

    /// Works out the n² numbers for a square of this order.
    fn given_numbers(&self, order: usize) -> Result<GivenNumbers, GoalError> {
        let count = order * order;
        match self {
            Self::Range(first, last) => GivenNumbers::from_range(*first, *last, count),
            Self::List(list) => GivenNumbers::from_list(list, count),
        }
    }
}

fn has_repeat(numbers: &[Number]) -> bool {
    (1..numbers.len()).any(|index| numbers[..index].contains(&numbers[index]))
}

/// The difference between neighbours among `count` evenly spaced numbers from `low` to `high`.
fn step_between(low: Number, high: Number, count: usize) -> Checked {
    high.minus(low)?.divided_by((count - 1).max(1))
}

impl GivenNumbers {
    /// The numbers 1 to n².
    pub fn classic(order: usize) -> Self {
        Self::Spaced { first: 1.into(), step: 1.into(), count: order * order }
    }

    /// Spreads `count` different numbers evenly over a range: nine over `2..18` are 2, 4, … 18.
    /// If both ends are whole numbers, the step must be whole too.
    fn from_range(first: Number, last: Number, count: usize) -> Result<Self, GoalError> {
        let (low, high) = (first.min(last), first.max(last));
        let step = step_between(low, high, count)?;
        let ends_suit_count = if count == 1 { first == last } else { first != last };
        let adds_fractions = first.is_whole() && last.is_whole() && !step.is_whole();
        if ends_suit_count && !adds_fractions {
            return Ok(Self::Spaced { first: low, step, count });
        }
        // `offered` counts the range in steps of 1, so `1..20` offers 20 numbers.
        let offered = last.minus(first)?.abs().plus(1.into())?;
        if offered > count.into() {
            return Err(GoalError::TooMany { what: format!("{first}..{last}"), offered, count });
        }
        Err(GoalError::NoWholeStep { first, last, count })
    }

    /// Sorts a list, which must have `count` numbers. Different numbers that turn out to be evenly
    /// spaced become [`Self::Spaced`].
    fn from_list(list: &[Number], count: usize) -> Result<Self, GoalError> {
        if list.len() < count {
            return Err(GoalError::TooFew { listed: list.len(), count });
        }
        if list.len() > count {
            let offered = list.len().into();
            return Err(GoalError::TooMany { what: "the list".into(), offered, count });
        }
        let mut sorted = list.to_vec();
        sorted.sort();
        let (first, last) = (sorted[0], sorted[count - 1]);
        if first != last
            && let Ok(step) = step_between(first, last, count)
        {
            let spaced = Self::Spaced { first, step, count };
            if (0..count).all(|index| spaced.number_at(index) == Ok(sorted[index])) {
                return Ok(spaced);
            }
        }
        Ok(Self::Listed(sorted))
    }

    pub fn len(&self) -> usize {
        match self {
            Self::Spaced { count, .. } => *count,
            Self::Listed(list) => list.len(),
        }
    }

    /// The number at `index` in ascending order, counted from 0.
    pub fn number_at(&self, index: usize) -> Checked {
        match self {
            Self::Spaced { first, step, .. } => first.plus(step.times(index)?),
            Self::Listed(list) => Ok(list[index]),
        }
    }

    /// Whether the numbers are 1 to n².
    pub fn is_1_to_n(&self) -> bool {
        matches!(self, Self::Spaced { first, step, .. } if *first == 1.into() && *step == 1.into())
    }

    pub fn to_vec(&self) -> Checked<Vec<Number>> {
        (0..self.len()).map(|index| self.number_at(index)).collect()
    }

    /// What each line of a magic square of these numbers adds up to.
    pub fn target(&self) -> Checked {
        let order = self.len().isqrt();
        match self {
            Self::Spaced { first, .. } => {
                first.plus(self.number_at(self.len() - 1)?)?.times(order)?.divided_by(2)
            }
            Self::Listed(list) => Number::total(list.iter().copied())?.divided_by(order),
        }
    }
}
