//! Homework with expressions such as `x+1`, in option 7. The player finds each letter, and then
//! fills the blanks as in any other homework. Nothing is saved until the letters are found.

use crate::algebra::letter_plan::{self, LetterQuestion};
use crate::algebra::result::find_obstacle;
use crate::algebra::{AnyGrid, GeneralSolution};
use crate::game::asking::Leave;
use crate::game::{
    Expected, Game, LetterNews, Message, Prompt, Refusal, UnfinishedTask, homework, typed,
};
use crate::practice::Unplayable;
use crate::square::{Goal, Judgement, Number};
use crate::task::Task;
use crate::task::question::Question;

/// What the clues and the goal of a question say about its letters.
enum LetterOutlook {
    Fixed(Box<FixedLetters>),
    /// These letters can have many values.
    Free {
        letters: Vec<char>,
        would_sum_fix: bool,
    },
}

struct FixedLetters {
    questions: Vec<LetterQuestion>,
    /// The homework with a number in place of each expression.
    in_numbers: Question,
}

impl Game<'_> {
    /// Asks for the letters, and returns the round in which the blanks are filled. Returns `None`
    /// after a verdict on a square with no blanks, or after saying why it cannot be played.
    pub(super) fn find_letters(
        &mut self,
        mut question: Question,
    ) -> Result<Option<UnfinishedTask>, Leave> {
        if let Ok(LetterOutlook::Free { would_sum_fix: true, .. }) = outlook(&question) {
            self.tell(Message::Letters(LetterNews::SumNeeded))?;
            question.goal =
                self.ask(Prompt::Sum, |answer| homework::goal::parse(answer, &question.clues))?;
        }
        let fixed = match self.ok_or_report(outlook(&question).map_err(refusal))? {
            Some(LetterOutlook::Fixed(fixed)) => fixed,
            Some(LetterOutlook::Free { letters, .. }) => {
                self.tell(Message::Letters(LetterNews::Free(&letters)))?;
                return Ok(None);
            }
            None => return Ok(None),
        };
        self.tell(Message::Letters(LetterNews::Square(&question)))?;
        let mut hints = 0;
        for letter_question in &fixed.questions {
            hints += self.ask_letter(letter_question, &question.clues)?;
        }
        let start = self.start_with_numbers(fixed.in_numbers)?;
        Ok(start.map(|start| UnfinishedTask { hints, ..start }))
    }

    /// Asks until the player or a second hint gives the value. Returns the number of hints taken.
    fn ask_letter(&mut self, question: &LetterQuestion, clues: &AnyGrid) -> Result<u32, Leave> {
        let letter = question.equation.letter;
        let mut hints = 0;
        loop {
            let answer = self.ask_line(Prompt::Letter(letter))?;
            if answer.eq_ignore_ascii_case("hint") || answer == "?" {
                hints += 1;
                if hints > 1 {
                    self.tell(Message::Letters(LetterNews::SecondHint(question)))?;
                    return Ok(hints);
                }
                self.tell(Message::Letters(LetterNews::FirstHint(question)))?;
                continue;
            }
            let Some(value) = self.ok_or_report(typed_value(&answer, letter, clues))? else {
                continue;
            };
            if value == question.value {
                self.tell(Message::Letters(LetterNews::Right(question)))?;
                return Ok(hints);
            }
            self.tell(Message::Letters(LetterNews::Wrong(question, value)))?;
        }
    }

    /// Prepares the round for a square whose letters are found, or judges it if it is full.
    fn start_with_numbers(&mut self, question: Question) -> Result<Option<UnfinishedTask>, Leave> {
        if let Some(square) = question.clues.to_square() {
            let judged = Judgement::new(square, &question.goal).map_err(Unplayable::Goal);
            if let Some(judgement) = self.ok_or_report(judged.map_err(refusal))? {
                self.tell(Message::Checked(&judgement))?;
            }
            return Ok(None);
        }
        let exercise = if question.goal == Goal::Any {
            self.own_exercise(question)?
        } else {
            self.ok_or_report(question.to_exercise().map_err(refusal))?
        };
        Ok(exercise.map(|exercise| UnfinishedTask::fresh(Task::Practice(exercise))))
    }
}

fn outlook(question: &Question) -> Result<LetterOutlook, Unplayable> {
    let sum = question.goal.sum(question.clues.order()).map_err(Unplayable::Goal)?;
    let givens = question.givens(sum);
    let Some(general) = GeneralSolution::of(givens)? else {
        let obstacle = find_obstacle(givens)?;
        return Err(Unplayable::Impossible { obstacle, clues: question.clues.clone(), sum });
    };
    let letters = free_letters(&general);
    if !letters.is_empty() {
        // One possible sum fixes the same letters as any other.
        let with_sum = GeneralSolution::of(question.givens(Some(general.sum.constant)))?;
        let would_sum_fix = with_sum.is_some_and(|general| free_letters(&general).is_empty());
        return Ok(LetterOutlook::Free { letters, would_sum_fix });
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

fn free_letters(general: &GeneralSolution) -> Vec<char> {
    let free = general.letters.iter().filter(|(_, form)| form.fixed().is_none());
    free.map(|&(letter, _)| letter).collect()
}

/// Parses the value of a letter, typed as `7` or as `p = 7`.
fn typed_value(answer: &str, letter: char, clues: &AnyGrid) -> Result<Number, Refusal> {
    let invalid = Refusal::Invalid(Expected::LetterValue(letter));
    let number = match answer.split_once('=') {
        Some((name, number)) if name.trim().eq_ignore_ascii_case(&letter.to_string()) => number,
        Some(_) => return Err(invalid),
        None => answer,
    };
    if number.contains(char::is_alphabetic) {
        return Err(invalid);
    }
    typed::any_number(number.trim(), clues)
}

fn refusal(why: Unplayable) -> Refusal {
    Refusal::Unplayable(why.into())
}
