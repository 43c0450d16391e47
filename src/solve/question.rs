//! A square that the user brings to be solved or played, such as a homework question.
//!
//! A blank may be named by a letter. A lone letter, like the `a` of "find a", only labels its
//! blank. A formula, such as `x+1`, ties its blank to the other cells that use the same letter, and
//! so does a letter that is repeated.

use super::note::QuestionNote;
use super::{AnyGrid, GeneralSolution, Givens};
use crate::read::{Amount, CellSymbol, ReadError, SquareReading, Unit};
use crate::square::{Cell, Expression, Goal, GoalError, Number};

/// A grid with blanks, and the conditions that its answer must meet.
#[derive(Clone, Debug)]
pub(crate) struct Question {
    /// The numbers that are given. A cell with a letter or a formula is a blank here.
    pub clues: AnyGrid,
    /// The blanks that hold a formula, or a letter that is tied to another cell.
    pub formulas: Vec<(Cell, Expression)>,
    /// The blanks that hold a lone letter. Two blanks with the same lone letter need not be equal.
    pub letters: Vec<(Cell, char)>,
    /// The letters among `formulas` that are tied only by standing in several blanks.
    pub repeated_letters: Vec<char>,
    /// The unit that every clue was written with.
    pub unit: Option<Unit>,
    /// The sum or the numbers that the answer must have, if any.
    pub goal: Goal,
}

/// Why a sum does not go with the unit of a question.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum UnitError {
    #[error(transparent)]
    OtherUnit(#[from] ReadError),
    #[error(
        "the {0} is read as a unit, and then the lines cannot make {1}. For an unknown, write x"
    )]
    MayBeUnknown(Unit, Number),
    #[error("the sum has the unit {0}, but the square is algebra. Give the sum as a plain number")]
    InAlgebra(Unit),
}

impl Question {
    /// Makes a question that has no letters or formulas.
    pub fn of_clues(clues: AnyGrid, goal: Goal) -> Self {
        let (formulas, letters) = (Vec::new(), Vec::new());
        Self { clues, formulas, letters, repeated_letters: Vec::new(), unit: None, goal }
    }

    /// Makes a question from a square that was read from text. The caller must check that its order
    /// can be solved. A 0 stays a number until [`Self::with_zeros_as_blanks`] is called.
    pub fn of_reading(reading: SquareReading, goal: Goal) -> Self {
        let mut question = Self::of_clues(AnyGrid::new(reading.cells.into_vec()), Goal::Any);
        question.unit = reading.unit;
        for (cell, written) in reading.letters {
            match written {
                CellSymbol::Letter(letter) => question.letters.push((cell, letter)),
                CellSymbol::Formula(formula) => question.formulas.push((cell, formula)),
            }
        }
        let in_formulas: Vec<char> = question
            .formulas
            .iter()
            .flat_map(|(_, formula)| formula.coefficients.keys().copied())
            .collect();
        question.tie(&in_formulas);
        if !question.has_one_letter_for_all_blanks() {
            question.repeated_letters = find_repeated(&question.letters);
            question.tie(&question.repeated_letters.clone());
        }
        question.set_goal(goal);
        question
    }

    /// Whether every blank has the same letter, which then only marks the blanks.
    fn has_one_letter_for_all_blanks(&self) -> bool {
        self.letters.len() == self.clues.blanks().count()
            && self.letters.windows(2).all(|pair| pair[0].1.eq_ignore_ascii_case(&pair[1].1))
    }

    /// Makes each of these letters stand for one number, wherever it is.
    fn tie(&mut self, tied: &[char]) {
        for (cell, letter) in self.letters.extract_if(.., |(_, letter)| tied.contains(letter)) {
            self.formulas.push((cell, Expression::letter(letter)));
        }
    }

    /// Sets the goal. If it fixes the numbers, they all differ, so a repeated letter is no longer
    /// one number.
    pub fn set_goal(&mut self, goal: Goal) {
        if matches!(goal, Goal::Classic | Goal::Numbers { .. }) {
            for letter in std::mem::take(&mut self.repeated_letters) {
                let has_letter =
                    |(_, formula): &mut (Cell, Expression)| formula.as_letter() == Some(letter);
                self.letters.extend(
                    self.formulas.extract_if(.., has_letter).map(|(cell, _)| (cell, letter)),
                );
            }
            self.letters.sort_unstable();
        }
        self.goal = goal;
    }

    /// Refuses a sum in another unit than the clues. Also refuses a sum without a unit that cannot
    /// be met, if the clues' unit is a letter that may have been meant as an unknown.
    pub fn check_unit_of(&self, sum: Amount) -> Result<(), UnitError> {
        let number = sum.in_unit(self.unit)?;
        let is_algebra = self.formulas.iter().any(|(_, formula)| formula.as_letter().is_none());
        match (self.unit, sum.unit) {
            (None, Some(unit)) if is_algebra => Err(UnitError::InAlgebra(unit)),
            (Some(unit), None)
                if unit.as_letter().is_some() && !self.has_answer_with(Some(number)) =>
            {
                Err(UnitError::MayBeUnknown(unit, number))
            }
            _ => Ok(()),
        }
    }

    /// Whether some square of any numbers fits the clues and has this sum, if one is given.
    pub fn has_answer_with(&self, sum: Option<Number>) -> bool {
        !matches!(GeneralSolution::of(self.givens(sum)), Ok(None))
    }

    /// Returns what the user may have meant otherwise, which is worth saying if there is no answer.
    pub fn doubts(&self) -> Vec<QuestionNote> {
        let mut doubts: Vec<QuestionNote> = self.note_on_repeated_letter().into_iter().collect();
        if self.clues.find(Number::ZERO).is_some() {
            doubts.push(QuestionNote::ZeroIsNumber);
        }
        doubts
    }

    /// Returns the lone letters that stand in exactly one blank, with their cells. Only these name
    /// a single number: of `b`, `x`, `a`, `x`, they are `b` and `a`.
    pub fn lone_letters(&self) -> Vec<(Cell, char)> {
        let repeated = find_repeated(&self.letters);
        self.letters.iter().copied().filter(|(_, letter)| !repeated.contains(letter)).collect()
    }

    /// Says how a letter that stands in several blanks is understood, unless it marks them all.
    pub fn note_on_repeated_letter(&self) -> Option<QuestionNote> {
        if let Some(&letter) = self.repeated_letters.first() {
            return Some(QuestionNote::SameLetter(letter));
        }
        let &letter = find_repeated(&self.letters).first()?;
        if self.has_one_letter_for_all_blanks() {
            None
        } else {
            Some(QuestionNote::SeparateLetter(letter))
        }
    }

    /// Turns each 0 into a blank, unless 0 is meant as a number. [`AnyGrid::with_zeros_as_blanks`]
    /// says when it is.
    pub fn with_zeros_as_blanks(self) -> Result<Self, GoalError> {
        // A list of numbers that leaves out the clues does not fill the square, so the clues are
        // added to it first.
        let clues = self.clues.clone().with_zeros_as_blanks(&Goal::Any)?;
        if let Some(goal) = self.goal.completed_by(clues.cells()) {
            return Ok(Self { clues, goal, ..self });
        }
        Ok(Self { clues: self.clues.with_zeros_as_blanks(&self.goal)?, ..self })
    }

    /// Bundles the clues and the formulas with `sum`, in the form that the algebra takes.
    pub fn givens(&self, sum: Option<Number>) -> Givens<'_> {
        Givens { grid: &self.clues, formulas: &self.formulas, sum }
    }

    /// Whether more than one square with equal line sums fits the clues and formulas, if any
    /// numbers and any sum are allowed.
    pub fn has_many_answers(&self) -> bool {
        matches!(GeneralSolution::of(self.givens(None)), Ok(Some(general)) if !general.free.is_empty())
    }
}

/// Returns, once each and sorted, the letters that stand in more than one cell.
fn find_repeated(letters: &[(Cell, char)]) -> Vec<char> {
    let mut all: Vec<char> = letters.iter().map(|&(_, letter)| letter).collect();
    all.sort_unstable();
    all.chunk_by(char::eq).filter(|run| run.len() > 1).map(|run| run[0]).collect()
}
