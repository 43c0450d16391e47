//! Turns some clues and a goal into a puzzle of any numbers, by solving the square and grading its
//! level.

use super::{Origin, Puzzle, WinRule};
use crate::solve::algebra::answer::one_answer;
use crate::solve::algebra::example::Repeats;
use crate::solve::algebra::rules;
use crate::solve::classic::search::Budget;
use crate::solve::given_numbers::{self, GivenNumbersError};
use crate::solve::question::unrepeated_letters;
use crate::solve::result::find_obstacle;
use crate::solve::{
    AnyGrid, GeneralSolution, Givens, Level, ORDERS, Obstacle, Question, SolveResult, Uniqueness,
};
use crate::square::{AnySquare, GivenNumbers, Goal, GoalError, Number, Overflow};

/// A reason why some clues cannot be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Unplayable {
    /// Squares of this order cannot be played.
    Order(usize),
    /// The square has no blank to fill in.
    Full,
    /// No magic square has these `clues` and this `sum`. `obstacle` says why.
    Impossible {
        obstacle: Obstacle,
        clues: AnyGrid,
        sum: Option<Number>,
    },
    Goal(GoalError),
    GivenNumbers(GivenNumbersError),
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

impl Puzzle {
    /// Makes homework of a question, which must have no formulas.
    pub fn of_question(question: &Question) -> Result<Self, Unplayable> {
        let mut puzzle = Self::new(Origin::Homework, question.clues.clone(), &question.goal)?;
        // A letter in several blanks names no one number, so it is not kept as a label.
        puzzle.letters = unrepeated_letters(&question.letters);
        puzzle.letters.sort_unstable();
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

fn solve_with_any_numbers(
    clues: &AnyGrid,
    sum: Option<Number>,
) -> Result<(AnySquare, WinRule), Unplayable> {
    let givens = Givens::without_letters(clues, sum);
    let Some(general) = GeneralSolution::of(givens)? else {
        return Err(Unplayable::Impossible {
            obstacle: find_obstacle(givens)?,
            clues: clues.clone(),
            sum,
        });
    };
    // `free` lists the values that can be chosen at will, so without any there is one answer.
    // `can_differ` tells whether some answer has no number twice.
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
