//! Turns some clues and a goal into a puzzle of any numbers, by solving the square and grading its
//! level.

use super::{Origin, Puzzle, WinRule};
use crate::solve::algebra::{Repeats, rules, solve_by_elimination};
use crate::solve::classic::search::Budget;
use crate::solve::{
    AnyGrid, Givens, Level, ORDERS, Obstacle, Question, SolveResult, Uniqueness, given_numbers,
};

use crate::square::{AnySquare, Goal, GoalError, Number, Overflow};

/// A reason why some clues cannot be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Unplayable {
    /// Squares of this order cannot be played.
    Order(usize),
    /// The square has no blank to fill in.
    Full,
    /// No magic square has these `clues` and this `sum`. `obstacle` says why.
    Impossible { obstacle: Obstacle, clues: AnyGrid, sum: Option<Number> },
    /// The numbers to use do not fit the square, for this reason.
    WrongNumbers(String),
    /// The search gave up before it found an answer.
    GaveUp,
    /// The arithmetic overflowed, or the answer holds a number too large for the player to type.
    TooLarge,
}

impl From<Overflow> for Unplayable {
    fn from(_: Overflow) -> Self {
        Self::TooLarge
    }
}

impl From<GoalError> for Unplayable {
    fn from(error: GoalError) -> Self {
        Self::WrongNumbers(error.to_string())
    }
}

impl Puzzle {
    /// Makes homework of a question, which must have no formulas.
    pub fn of_question(question: &Question) -> Result<Self, Unplayable> {
        let mut puzzle = Self::new(Origin::Homework, question.clues.clone(), &question.goal)?;
        // A letter in several blanks names no one number, so it is not kept as a label.
        puzzle.letters = question.lone_letters();
        Ok(puzzle)
    }

    /// Solves the clues and makes a puzzle of them. Its level is the lowest whose rules fill
    /// every blank, or hard if the rules cannot finish it.
    pub fn new(origin: Origin, clues: AnyGrid, goal: &Goal) -> Result<Self, Unplayable> {
        let order = clues.order();
        if !ORDERS.contains(&order) {
            return Err(Unplayable::Order(order));
        }
        if clues.is_full() {
            return Err(Unplayable::Full);
        }
        let goal = goal.completed_by(clues.cells()).unwrap_or_else(|| goal.clone());
        let (given_numbers, shown_sum) = (goal.given_numbers(order)?, goal.sum(order)?);
        let result = match &given_numbers {
            Some(numbers) => {
                given_numbers::survey(&clues, numbers, &[], Budget::hint(), Budget::very_short())?
                    .answer
            }
            None => {
                solve_by_elimination(Givens::without_letters(&clues, shown_sum), Repeats::Avoided)?
            }
        };
        let (solution, win_rule) = match result {
            SolveResult::Found { square, uniqueness } => (square, WinRule::of(uniqueness)),
            SolveResult::Impossible(obstacle) => {
                return Err(Unplayable::Impossible { obstacle, clues, sum: shown_sum });
            }
            SolveResult::Formulas { .. } | SolveResult::Unknown => return Err(Unplayable::GaveUp),
        };

        let mut values: Vec<Number> = solution.values().collect();
        if !values.iter().all(|value| value.is_within_limit()) {
            return Err(Unplayable::TooLarge);
        }
        let level = Level::OF_ANY_NUMBERS
            .into_iter()
            .find(|&level| rules::can_finish(&clues, shown_sum, level))
            .unwrap_or(Level::Hard);
        if let Origin::Practice(number_kind) = origin {
            let notation = number_kind.notation(&values, level);
            for value in &mut values {
                *value = value.written_as(notation);
            }
        }
        // Copying the clues from the solution gives them the solution's notation.
        let clues = AnyGrid::new(
            clues.cells().iter().zip(&values).map(|(clue, &value)| clue.and(Some(value))),
        );
        Ok(Self {
            origin,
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
}

impl WinRule {
    fn of(uniqueness: Uniqueness) -> Self {
        match uniqueness {
            Uniqueness::Unique => Self::OnlyAnswer,
            Uniqueness::Infinite { can_differ: true, .. } => Self::AnyWithoutRepeats,
            _ => Self::AnyAnswer,
        }
    }
}
