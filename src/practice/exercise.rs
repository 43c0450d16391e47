//! A square of any numbers to fill in: one that is made for practice, or the player's own.

use super::NumberKind;
use crate::algebra::given_numbers::{self, GivenNumbersError};
use crate::algebra::positive::Repeats;
use crate::algebra::result::find_obstacle;
use crate::algebra::solve::one_answer;
use crate::algebra::{AnyGrid, GeneralSolution, Givens, Obstacle, SolveResult, Uniqueness, rules};
use crate::puzzle::search::Budget;
use crate::puzzle::{Level, ORDERS};
use crate::square::{
    AnySquare, Cell, GivenNumbers, Goal, GoalError, Number, NumberChoice, Overflow,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Exercise {
    /// `None` for the player's own square.
    pub number_kind: Option<NumberKind>,
    pub clues: AnyGrid,
    /// The blanks that the player has written as letters.
    pub letters: Vec<(Cell, char)>,
    /// The numbers to use, if they are given.
    pub given_numbers: Option<GivenNumbers>,
    pub win_rule: WinRule,
    /// Of many answers, one.
    pub solution: AnySquare,
    /// That of the `solution`.
    pub sum: Number,
    pub is_sum_shown: bool,
    pub level: Level,
}

/// Which squares win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WinRule {
    OnlyAnswer,
    /// Any that meets the question and has no number twice.
    AnyWithoutRepeats,
    /// Any that meets the question. Its numbers are given, or cannot all differ.
    AnyAnswer,
}

/// Why some clues make no exercise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Unplayable {
    Order(usize),
    Full,
    Impossible { obstacle: Obstacle, clues: AnyGrid, sum: Option<Number> },
    Goal(GoalError),
    GivenNumbers(GivenNumbersError),
    GaveUp,
    TooLarge,
}

impl From<Overflow> for Unplayable {
    fn from(_: Overflow) -> Self {
        Self::TooLarge
    }
}

impl Exercise {
    pub const LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

    pub fn new(
        number_kind: Option<NumberKind>,
        clues: AnyGrid,
        goal: &Goal,
    ) -> Result<Self, Unplayable> {
        let order = clues.order();
        if !ORDERS.contains(&order) {
            return Err(Unplayable::Order(order));
        }
        if clues.is_full() {
            return Err(Unplayable::Full);
        }
        let given_numbers = goal.given_numbers(order).map_err(Unplayable::Goal)?;
        let shown_sum = goal.sum(order).map_err(Unplayable::Goal)?;
        let (solution, win_rule) = match &given_numbers {
            Some(given_numbers) => solve_with_given_numbers(&clues, given_numbers)?,
            None => solve_with_any_numbers(&clues, shown_sum)?,
        };
        let mut values: Vec<Number> = solution.values().collect();
        if !values.iter().all(|value| value.is_within_limit()) {
            return Err(Unplayable::TooLarge);
        }
        let level = Self::LEVELS
            .into_iter()
            .find(|&level| rules::can_finish(&clues, shown_sum, level))
            .unwrap_or(Level::Hard);
        if let Some(number_kind) = number_kind {
            let notation = number_kind.notation(&values, level);
            for value in &mut values {
                *value = value.written_as(notation);
            }
        }
        let clues = AnyGrid::new(
            clues.cells().iter().zip(&values).map(|(clue, &value)| clue.and(Some(value))),
        );
        Ok(Self {
            number_kind,
            clues,
            letters: Vec::new(),
            given_numbers,
            win_rule,
            sum: Number::total(values[..order].iter().copied())?,
            solution: AnySquare::new(values),
            is_sum_shown: shown_sum.is_some(),
            level,
        })
    }

    pub fn is_open(&self) -> bool {
        self.win_rule != WinRule::OnlyAnswer
    }

    /// What its solution meets, as far as the player is told.
    pub fn goal(&self) -> Goal {
        match self.numbers() {
            Some(numbers) => Goal::Numbers { numbers: NumberChoice::List(numbers), sum: None },
            None => self.shown_sum().map_or(Goal::Any, Goal::Sum),
        }
    }

    /// The numbers to use, ascending, if they are given.
    pub fn numbers(&self) -> Option<Vec<Number>> {
        self.given_numbers.as_ref()?.to_vec().ok()
    }

    pub fn shown_sum(&self) -> Option<Number> {
        if self.is_sum_shown { Some(self.sum) } else { None }
    }
}

fn solve_with_any_numbers(
    clues: &AnyGrid,
    sum: Option<Number>,
) -> Result<(AnySquare, WinRule), Unplayable> {
    let givens = Givens::numbers(clues, sum);
    let Some(general) = GeneralSolution::of(givens)? else {
        return Err(Unplayable::Impossible {
            obstacle: find_obstacle(givens)?,
            clues: clues.clone(),
            sum,
        });
    };
    let (win_rule, repeats) = if general.free.is_empty() {
        (WinRule::OnlyAnswer, Repeats::Allowed)
    } else if general.can_differ() {
        (WinRule::AnyWithoutRepeats, Repeats::Avoided)
    } else {
        (WinRule::AnyAnswer, Repeats::Allowed)
    };
    Ok((one_answer(givens, &general, repeats)?, win_rule))
}

fn solve_with_given_numbers(
    clues: &AnyGrid,
    given_numbers: &GivenNumbers,
) -> Result<(AnySquare, WinRule), Unplayable> {
    let survey =
        given_numbers::survey(clues, given_numbers, &[], Budget::hint(), Budget::very_short());
    match survey.map_err(Unplayable::GivenNumbers)?.answer {
        SolveResult::Found { square, uniqueness: Uniqueness::Unique } => {
            Ok((square, WinRule::OnlyAnswer))
        }
        SolveResult::Found { square, .. } => Ok((square, WinRule::AnyAnswer)),
        SolveResult::Impossible(obstacle) => Err(Unplayable::Impossible {
            obstacle,
            clues: clues.clone(),
            sum: Some(given_numbers.target()?),
        }),
        SolveResult::Formulas { .. } | SolveResult::Unknown => Err(Unplayable::GaveUp),
    }
}
