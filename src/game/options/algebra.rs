//! Homework with expressions such as `x+1`, in option 7. The player finds each letter, and then
//! fills the blanks as in any other homework. Nothing is saved until the letters are found.

use crate::game::asking::Leave;
use crate::game::homework::letters::{LetterOutlook, outlook, typed_value};
use crate::game::{Game, LetterNews, Message, homework};
use crate::puzzle::{Puzzle, Unplayable};
use crate::round::{Progress, Prompt, Refusal};
use crate::solve::algebra::letter_plan::LetterQuestion;
use crate::solve::{AnyGrid, Question};
use crate::square::{Goal, Verdict};

impl Game<'_> {
    /// Asks for the letters, and returns the round in which the blanks are filled. Returns `None`
    /// after a verdict on a square with no blanks, or after saying why it cannot be played.
    pub(super) fn find_letters(
        &mut self,
        mut question: Question,
    ) -> Result<Option<Progress>, Leave> {
        let mut letters = outlook(&question);
        if let Ok(LetterOutlook::Free { would_sum_fix: true, .. }) = letters {
            self.tell(Message::Letters(LetterNews::SumNeeded))?;
            let goal =
                self.ask(Prompt::Sum, |answer| homework::goal::parse_for(answer, &question))?;
            question.set_goal(goal);
            letters = outlook(&question);
        }
        let fixed = match self.ok_or_report(letters.map_err(Refusal::from))? {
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
        Ok(start.map(|start| Progress { hints, ..start }))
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
    fn start_with_numbers(&mut self, question: Question) -> Result<Option<Progress>, Leave> {
        if let Some(square) = question.clues.to_square() {
            let judged = Verdict::new(square, &question.goal).map_err(Unplayable::Goal);
            if let Some(verdict) = self.ok_or_report(judged.map_err(Refusal::from))? {
                self.tell(Message::Checked(&verdict))?;
            }
            return Ok(None);
        }
        let exercise = if question.goal == Goal::Any {
            self.exercise_from_homework(question)?
        } else {
            self.ok_or_report(Puzzle::of_question(&question).map_err(Refusal::from))?
        };
        Ok(exercise.map(|exercise| Progress::fresh(exercise)))
    }
}
