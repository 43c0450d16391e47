//! Decides whether the letters of a homework square with expressions can be found, and parses the
//! values that the player gives them.

use crate::game::typed;
use crate::puzzle::Unplayable;
use crate::round::Refusal;
use crate::solve::algebra::letter_plan::{self, LetterQuestion};
use crate::solve::result::find_obstacle;
use crate::solve::{AnyGrid, GeneralSolution, Question};
use crate::square::Number;

/// What the clues and the goal of a question say about its letters.
pub(crate) enum LetterOutlook {
    Fixed(Box<FixedLetters>),
    /// Some letters can have many values.
    Free {
        would_sum_fix: bool,
    },
}

pub(crate) struct FixedLetters {
    pub questions: Vec<LetterQuestion>,
    /// The homework with a number in place of each expression.
    pub in_numbers: Question,
}

/// Solves the question to see whether its letters are fixed, and plans how to ask for them.
pub(crate) fn outlook(question: &Question) -> Result<LetterOutlook, Unplayable> {
    let sum = question.goal.sum(question.clues.order())?;
    let givens = question.givens(sum);
    let Some(general) = GeneralSolution::of(givens)? else {
        let obstacle = find_obstacle(givens)?;
        return Err(Unplayable::Impossible { obstacle, clues: question.clues.clone(), sum });
    };
    if has_free_letter(&general) {
        // Setting every free unknown to 0 leaves the constant term as one possible sum. Any other
        // possible sum would fix the same letters.
        let with_sum = GeneralSolution::of(question.givens(Some(general.sum.constant)))?;
        let would_sum_fix = with_sum.is_some_and(|general| !has_free_letter(&general));
        return Ok(LetterOutlook::Free { would_sum_fix });
    }
    let values: Vec<(char, Number)> =
        general.letters.iter().map(|(letter, form)| (*letter, form.constant)).collect();
    let mut in_numbers = Question { formulas: Vec::new(), ..question.clone() };
    for (cell, formula) in &question.formulas {
        in_numbers.clues.set(*cell, letter_plan::with_values(formula, &values)?.as_number());
    }
    let clues = in_numbers.clues.cells().iter().flatten();
    if !clues.chain(values.iter().map(|(_, value)| value)).all(|value| value.is_within_limit()) {
        return Err(Unplayable::TooLarge);
    }
    let questions = letter_plan::plan(givens, &values)?;
    Ok(LetterOutlook::Fixed(FixedLetters { questions, in_numbers }.into()))
}

fn has_free_letter(general: &GeneralSolution) -> bool {
    general.letters.iter().any(|(_, form)| form.fixed().is_none())
}

/// Parses the value of a letter, typed as `7`, `p = 7` or `p is 7`.
pub(crate) fn typed_value(answer: &str, letter: char, clues: &AnyGrid) -> Result<Number, Refusal> {
    let invalid =
        Refusal::Invalid(format!("Enter one number, such as 7 or {letter} = 7. Or type hint."));
    let number = match answer.split_once('=').or(answer.split_once(" is ")) {
        Some((name, number)) if name.trim().eq_ignore_ascii_case(&letter.to_string()) => number,
        Some(_) => return Err(invalid),
        None => answer,
    };
    if number.contains(char::is_alphabetic) {
        return Err(invalid);
    }
    typed::any_number(number.trim(), clues)
}
