//! What is asked of a player or of `solve`, whatever its numbers.

use crate::algebra::{AnyGrid, GeneralSolution, Givens};
use crate::practice::{Exercise, Unplayable};
use crate::read::{CellSymbol, SquareReading};
use crate::square::{Cell, Expression, Goal, GoalError, Number};

/// Homework as it is set: a grid, perhaps a sum, and perhaps the numbers to use.
#[derive(Clone, Debug)]
pub(crate) struct Question {
    pub clues: AnyGrid,
    /// The blanks that hold an expression, or a letter that occurs in one.
    pub formulas: Vec<(Cell, Expression)>,
    /// The blanks that hold any other letter. Each is a blank of its own.
    pub letters: Vec<(Cell, char)>,
    pub goal: Goal,
}

impl Question {
    pub fn of_clues(clues: AnyGrid, goal: Goal) -> Self {
        Self { clues, formulas: Vec::new(), letters: Vec::new(), goal }
    }

    /// The reading must be of an order that can be solved. Its zeros are still numbers.
    pub fn of_reading(reading: SquareReading, goal: Goal) -> Self {
        let mut question = Self::of_clues(AnyGrid::new(reading.cells.into_vec()), goal);
        for (cell, written) in reading.letters {
            match written {
                CellSymbol::Letter(letter) => question.letters.push((cell, letter)),
                CellSymbol::Formula(formula) => question.formulas.push((cell, formula)),
            }
        }
        for (cell, letter) in std::mem::take(&mut question.letters) {
            if question.formulas.iter().any(|(_, formula)| formula.factors.contains_key(&letter)) {
                question.formulas.push((cell, Expression::letter(letter)));
            } else {
                question.letters.push((cell, letter));
            }
        }
        question
    }

    /// With a blank for each 0, unless the goal and the other blanks show that 0 is a number.
    pub fn with_zeros_as_blanks(self) -> Result<Self, GoalError> {
        Ok(Self { clues: self.clues.with_zeros_read_for(&self.goal)?, ..self })
    }

    pub fn known(&self, sum: Option<Number>) -> Givens<'_> {
        Givens { grid: &self.clues, formulas: &self.formulas, sum }
    }

    /// The lone letters that stand in more than one blank.
    pub fn repeated_letters(&self) -> Vec<char> {
        find_repeated(&self.letters)
    }

    /// Whether the clues alone have many answers.
    pub fn is_open(&self) -> bool {
        matches!(GeneralSolution::of(self.known(None)), Ok(Some(general)) if !general.free.is_empty())
    }

    /// The question as a round plays it. It must have no formulas.
    pub fn to_exercise(&self) -> Result<Exercise, Unplayable> {
        let mut exercise = Exercise::new(None, self.clues.clone(), &self.goal)?;
        exercise.letters.clone_from(&self.letters);
        // Several of these only mark blanks.
        for placeholder in
            self.repeated_letters().into_iter().filter(|letter| matches!(letter, 'x' | 'X'))
        {
            exercise.letters.retain(|&(_, letter)| letter != placeholder);
        }
        Ok(exercise)
    }
}

fn find_repeated(letters: &[(Cell, char)]) -> Vec<char> {
    let mut all: Vec<char> = letters.iter().map(|&(_, letter)| letter).collect();
    all.sort_unstable();
    all.chunk_by(char::eq).filter(|run| run.len() > 1).map(|run| run[0]).collect()
}

/// Those that stand in just one blank, and so for one number, in alphabetical order.
pub(crate) fn unrepeated_letters(letters: &[(Cell, char)]) -> Vec<(Cell, char)> {
    let repeated = find_repeated(letters);
    let mut single: Vec<(Cell, char)> =
        letters.iter().copied().filter(|(_, letter)| !repeated.contains(letter)).collect();
    single.sort_by_key(|&(_, letter)| letter);
    single
}
