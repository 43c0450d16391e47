//! A square of any numbers to fill in: one that is made for practice, or the player's own.

use super::Family;
use crate::algebra::given_numbers::{self, StockError};
use crate::algebra::positive::Repeats;
use crate::algebra::result::obstacle;
use crate::algebra::solve::one_answer;
use crate::algebra::{Answer, AnyGrid, General, Known, Obstacle, Others, rules};
use crate::puzzle::search::Budget;
use crate::puzzle::{Level, ORDERS};
use crate::square::{AnySquare, Cell, Choice, Goal, GoalError, Inexact, Number, Stock};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Exercise {
    /// `None` for the player's own square.
    pub family: Option<Family>,
    pub clues: AnyGrid,
    /// The blanks that the player has written as letters.
    pub letters: Vec<(Cell, char)>,
    /// The numbers to use, if they are given.
    pub stock: Option<Stock>,
    pub answers: Answers,
    /// Of many answers, one.
    pub solution: AnySquare,
    /// That of the `solution`.
    pub sum: Number,
    pub is_sum_shown: bool,
    pub level: Level,
}

/// Which squares win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answers {
    One,
    /// Any that meets the question and has no number twice.
    AnyThatDiffers,
    /// Any that meets the question. Its numbers are given, or cannot all differ.
    Any,
}

/// Why some clues make no exercise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Unplayable {
    Order(usize),
    Full,
    Impossible { obstacle: Obstacle, clues: AnyGrid, sum: Option<Number> },
    Goal(GoalError),
    Stock(StockError),
    GaveUp,
    TooLarge,
}

impl From<Inexact> for Unplayable {
    fn from(_: Inexact) -> Self {
        Self::TooLarge
    }
}

impl Exercise {
    pub const LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

    pub fn new(family: Option<Family>, clues: AnyGrid, goal: &Goal) -> Result<Self, Unplayable> {
        let order = clues.order();
        if !ORDERS.contains(&order) {
            return Err(Unplayable::Order(order));
        }
        if clues.is_full() {
            return Err(Unplayable::Full);
        }
        let stock = goal.stock(order).map_err(Unplayable::Goal)?;
        let shown_sum = goal.sum(order).map_err(Unplayable::Goal)?;
        let (solution, answers) = match &stock {
            Some(stock) => with_stock(&clues, stock)?,
            None => with_any_numbers(&clues, shown_sum)?,
        };
        let mut values: Vec<Number> = solution.values().collect();
        if !values.iter().all(|value| value.is_within_limit()) {
            return Err(Unplayable::TooLarge);
        }
        let level = Self::LEVELS
            .into_iter()
            .find(|&level| rules::finishes(&clues, shown_sum, level))
            .unwrap_or(Level::Hard);
        if let Some(family) = family {
            let notation = family.notation(&values, level);
            for value in &mut values {
                *value = value.written_as(notation);
            }
        }
        let clues = AnyGrid::new(
            clues.cells().iter().zip(&values).map(|(clue, &value)| clue.and(Some(value))),
        );
        Ok(Self {
            family,
            clues,
            letters: Vec::new(),
            stock,
            answers,
            sum: Number::total(values[..order].iter().copied())?,
            solution: AnySquare::new(values),
            is_sum_shown: shown_sum.is_some(),
            level,
        })
    }

    pub fn is_open(&self) -> bool {
        self.answers != Answers::One
    }

    /// What its solution meets, as far as the player is told.
    pub fn goal(&self) -> Goal {
        match self.numbers() {
            Some(numbers) => Goal::Numbers { numbers: Choice::List(numbers), sum: None },
            None => self.shown_sum().map_or(Goal::Any, Goal::Sum),
        }
    }

    /// The numbers to use, ascending, if they are given.
    pub fn numbers(&self) -> Option<Vec<Number>> {
        self.stock.as_ref()?.to_vec().ok()
    }

    pub fn shown_sum(&self) -> Option<Number> {
        if self.is_sum_shown { Some(self.sum) } else { None }
    }
}

fn with_any_numbers(
    clues: &AnyGrid,
    sum: Option<Number>,
) -> Result<(AnySquare, Answers), Unplayable> {
    let known = Known::numbers(clues, sum);
    let Some(general) = General::of(known)? else {
        return Err(Unplayable::Impossible {
            obstacle: obstacle(known)?,
            clues: clues.clone(),
            sum,
        });
    };
    let (answers, repeats) = if general.free.is_empty() {
        (Answers::One, Repeats::Allowed)
    } else if general.can_differ() {
        (Answers::AnyThatDiffers, Repeats::Avoided)
    } else {
        (Answers::Any, Repeats::Allowed)
    };
    Ok((one_answer(known, &general, repeats)?, answers))
}

fn with_stock(clues: &AnyGrid, stock: &Stock) -> Result<(AnySquare, Answers), Unplayable> {
    let survey = given_numbers::survey(clues, stock, &[], Budget::hint(), Budget::very_short());
    match survey.map_err(Unplayable::Stock)?.answer {
        Answer::Found { square, others: Others::None } => Ok((square, Answers::One)),
        Answer::Found { square, .. } => Ok((square, Answers::Any)),
        Answer::Impossible(obstacle) => Err(Unplayable::Impossible {
            obstacle,
            clues: clues.clone(),
            sum: Some(stock.target()?),
        }),
        Answer::Formulas { .. } | Answer::Unknown => Err(Unplayable::GaveUp),
    }
}
