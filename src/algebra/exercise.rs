//! A puzzle of any numbers, with one answer.

use super::{Answer, AnyGrid, Family, Obstacle, Others, by_algebra, rules};
use crate::puzzle::{Level, ORDERS};
use crate::square::{AnySquare, Goal, Inexact, Number};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Exercise {
    /// `None` for the player's own square.
    pub family: Option<Family>,
    pub clues: AnyGrid,
    pub solution: AnySquare,
    pub sum: Number,
    pub is_sum_shown: bool,
    pub level: Level,
}

/// Why some clues make no exercise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Unplayable {
    Order(usize),
    Full,
    /// With the clues, and the sum if one was given.
    Impossible(Obstacle, AnyGrid, Option<Number>),
    /// The sum would leave one answer.
    NeedsSum,
    /// It takes this many more clues, besides the sum if that is open too.
    NeedsClues {
        count: usize,
        and_sum: bool,
    },
    TooLarge,
}

impl From<Inexact> for Unplayable {
    fn from(_: Inexact) -> Self {
        Self::TooLarge
    }
}

impl Exercise {
    pub const LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

    pub fn new(
        family: Option<Family>,
        clues: AnyGrid,
        shown_sum: Option<Number>,
    ) -> Result<Self, Unplayable> {
        if !ORDERS.contains(&clues.order()) {
            return Err(Unplayable::Order(clues.order()));
        }
        clues.blanks().next().ok_or(Unplayable::Full)?;
        let solution = match by_algebra(&clues, shown_sum)? {
            Answer::Found { square, others: Others::None } => square,
            Answer::Found {
                others: Others::Endless { free_blanks: count @ 1.., is_sum_open: and_sum },
                ..
            } => return Err(Unplayable::NeedsClues { count, and_sum }),
            Answer::Found { .. } | Answer::Unknown => return Err(Unplayable::NeedsSum),
            Answer::Impossible(obstacle) => {
                return Err(Unplayable::Impossible(obstacle, clues, shown_sum));
            }
        };
        let mut values: Vec<Number> = solution.values().collect();
        if !values.iter().all(|value| value.is_within_limit()) {
            return Err(Unplayable::TooLarge);
        }
        if let Some(notation) = family.map(|family| family.notation(&values)) {
            values.iter_mut().for_each(|value| *value = value.written_as(notation));
        }
        let clues = AnyGrid::new(
            clues.cells().iter().zip(&values).map(|(clue, &value)| clue.and(Some(value))),
        );
        let sum = Number::total(values[..clues.order()].iter().copied())?;
        let level =
            Self::LEVELS.into_iter().find(|&level| rules::finishes(&clues, shown_sum, level));
        let (solution, level) = (AnySquare::new(values), level.unwrap_or(Level::Hard));
        Ok(Self { family, clues, solution, sum, is_sum_shown: shown_sum.is_some(), level })
    }

    /// What its solution meets, as far as the player is told.
    pub fn goal(&self) -> Goal {
        self.shown_sum().map_or(Goal::Any, Goal::Sum)
    }

    pub fn shown_sum(&self) -> Option<Number> {
        self.is_sum_shown.then_some(self.sum)
    }
}
