//! A square that the user brings to be solved or played, such as a homework question.
//!
//! A blank may be named by a letter. A lone letter, like the `a` of "find a", only labels its
//! blank. A formula, such as `x+1`, ties its blank to the other cells that use the same letter.

use crate::algebra::{AnyGrid, GeneralSolution, Givens};
use crate::practice::{Exercise, Unplayable};
use crate::read::{CellSymbol, SquareReading};
use crate::square::{Cell, Expression, Goal, GoalError, Number};

/// A grid with blanks, and the conditions that its answer must meet.
#[derive(Clone, Debug)]
pub(crate) struct Question {
    /// The numbers that are given. A cell with a letter or a formula is a blank here.
    pub clues: AnyGrid,
    /// The blanks that hold a formula. A cell that holds just `x` is among them if another formula
    /// uses `x`.
    pub formulas: Vec<(Cell, Expression)>,
    /// The blanks that hold a lone letter. Two blanks with the same lone letter need not be equal.
    pub letters: Vec<(Cell, char)>,
    /// The sum or the numbers that the answer must have, if any.
    pub goal: Goal,
}

impl Question {
    /// Makes a question that has no letters or formulas.
    pub fn of_clues(clues: AnyGrid, goal: Goal) -> Self {
        Self { clues, formulas: Vec::new(), letters: Vec::new(), goal }
    }

    /// Makes a question from a square that was read from text. The caller must check that its order
    /// can be solved. A 0 stays a number until [`Self::with_zeros_as_blanks`] is called.
    pub fn of_reading(reading: SquareReading, goal: Goal) -> Self {
        let mut question = Self::of_clues(AnyGrid::new(reading.cells.into_vec()), goal);
        for (cell, written) in reading.letters {
            match written {
                CellSymbol::Letter(letter) => question.letters.push((cell, letter)),
                CellSymbol::Formula(formula) => question.formulas.push((cell, formula)),
            }
        }
        // A letter that a formula uses is not a lone letter, so it moves to the formulas.
        for (cell, letter) in std::mem::take(&mut question.letters) {
            if question
                .formulas
                .iter()
                .any(|(_, formula)| formula.coefficients.contains_key(&letter))
            {
                question.formulas.push((cell, Expression::letter(letter)));
            } else {
                question.letters.push((cell, letter));
            }
        }
        question
    }

    /// Turns each 0 into a blank, unless 0 is meant as a number. It is meant as one if the goal
    /// asks for a 0, or if the goal is not 1 to n² and the grid marks its blanks in another way.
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

    /// Returns a lone letter that stands in several blanks, and so may have been meant as one
    /// number. A repeated `x` is not returned, because it is a usual way to write a blank.
    pub fn ambiguous_letter(&self) -> Option<char> {
        find_repeated(&self.letters).into_iter().find(|letter| !matches!(letter, 'x' | 'X'))
    }

    /// Whether more than one square with equal line sums fits the clues and formulas, if any
    /// numbers and any sum are allowed.
    pub fn has_many_answers(&self) -> bool {
        matches!(GeneralSolution::of(self.givens(None)), Ok(Some(general)) if !general.free.is_empty())
    }

    /// Turns the question into an exercise that can be played. The question must have no formulas.
    pub fn to_exercise(&self) -> Result<Exercise, Unplayable> {
        let mut exercise = Exercise::new(None, self.clues.clone(), &self.goal)?;
        exercise.letters.clone_from(&self.letters);
        // An `x` or `X` in several cells only marks them as blank, so it is not kept as a label.
        for placeholder in
            find_repeated(&self.letters).into_iter().filter(|letter| matches!(letter, 'x' | 'X'))
        {
            exercise.letters.retain(|&(_, letter)| letter != placeholder);
        }
        Ok(exercise)
    }
}

/// Returns, once each and sorted, the letters that stand in more than one cell.
fn find_repeated(letters: &[(Cell, char)]) -> Vec<char> {
    let mut all: Vec<char> = letters.iter().map(|&(_, letter)| letter).collect();
    all.sort_unstable();
    all.chunk_by(char::eq).filter(|run| run.len() > 1).map(|run| run[0]).collect()
}

/// Returns the letters that stand in exactly one cell, with their cells, sorted by letter. Only
/// these letters name a single number: of `b`, `x`, `a`, `x`, they are `a` and `b`.
pub(crate) fn unrepeated_letters(letters: &[(Cell, char)]) -> Vec<(Cell, char)> {
    let repeated = find_repeated(letters);
    let mut single: Vec<(Cell, char)> =
        letters.iter().copied().filter(|(_, letter)| !repeated.contains(letter)).collect();
    single.sort_by_key(|&(_, letter)| letter);
    single
}
