//! Homework with expressions such as `x+1`, in option 7. The player finds each letter, and then
//! fills the blanks as in any other homework. Nothing is saved until the letters are found.

use super::practice::SUM;
use crate::game::asking::{Leave, Prompt};
use crate::game::homework::letters::{LetterOutlook, outlook, typed_value};
use crate::game::homework::{self, letter_hints};
use crate::game::{Game, Message};
use crate::puzzle::{Puzzle, Unplayable};
use crate::round::{Progress, Refusal};
use crate::solve::algebra::letter_plan::LetterQuestion;
use crate::solve::{AnyGrid, Question};
use crate::square::{Goal, Verdict};
use crate::text;
use crate::view::layout::{indented, lines, wrap_sentences};
use crate::view::pages::outcome;
use crate::view::{OutputMode, Text};

const LETTER_HELP: &str = "Type the number that the letter stands for. Mistakes cost nothing.\n\
    Type hint to see an equation, and hint again to see it solved.";

impl Game<'_> {
    /// Asks for the letters, and returns the round in which the blanks are filled. Returns `None`
    /// after a verdict on a square with no blanks, or after saying why it cannot be played.
    pub(super) fn find_letters(
        &mut self,
        mut question: Question,
    ) -> Result<Option<Progress>, Leave> {
        let mut letters = outlook(&question);
        if let Ok(LetterOutlook::Free { would_sum_fix: true, .. }) = letters {
            self.say(indented(["The letters depend on the sum. Give the sum, or type none."]))?;
            let goal = self.ask(SUM, |answer| homework::goal::parse_for(answer, &question))?;
            question.set_goal(goal);
            letters = outlook(&question);
        }
        let fixed = match self.ok_or_report(letters.map_err(Refusal::from))? {
            Some(LetterOutlook::Fixed(fixed)) => fixed,
            Some(LetterOutlook::Free { letters, .. }) => {
                self.say(vec![
                    format!("These clues allow many values of {}.", text::list(letters, "and")),
                    "  Check that you copied every clue.".into(),
                    "  If the question gives their values, type the square with numbers instead."
                        .into(),
                    "  To see what can be worked out, use `magic-square solve --any`.".into(),
                ])?;
                return Ok(None);
            }
            None => return Ok(None),
        };
        self.say(letter_hints::square(&question))?;
        let mut hints = 0;
        for letter_question in &fixed.questions {
            hints += self.ask_letter(letter_question, &question.clues)?;
        }
        let start = self.start_with_numbers(fixed.in_numbers)?;
        Ok(start.map(|start| Progress { hints, ..start }))
    }

    /// Asks until the player or a second hint gives the value. Returns the number of hints taken.
    fn ask_letter(&mut self, question: &LetterQuestion, clues: &AnyGrid) -> Result<u32, Leave> {
        let letter = question.letter;
        let words = format!("Enter the value of {letter}");
        let mut hints = 0;
        loop {
            let answer = self.ask_line(Prompt::new(&words, LETTER_HELP))?;
            if answer.eq_ignore_ascii_case("hint") || answer == "?" {
                hints += 1;
                if hints > 1 {
                    self.tell(Message::News(self.as_working(letter_hints::second_hint(question))))?;
                    return Ok(hints);
                }
                self.say(self.as_working(letter_hints::first_hint(question)))?;
                continue;
            }
            let Some(value) = self.ok_or_report(typed_value(&answer, letter, clues))? else {
                continue;
            };
            if value == question.value {
                self.tell(Message::News(indented([format!("Yes, {letter} = {value}.")])))?;
                return Ok(hints);
            }
            let reply = letter_hints::wrong_value(question, value);
            self.say(self.as_working(
                reply.unwrap_or_else(|| lines("Not quite. Try again, or type hint.")),
            ))?;
        }
    }

    /// Indents the working of a hint. A screen wraps it by itself, and plain output does not.
    fn as_working(&self, text: Text) -> Text {
        match self.ui.output_mode() {
            OutputMode::Plain => wrap_sentences(indented(text)),
            OutputMode::Screen(_) => indented(text),
        }
    }

    /// Prepares the round for a square whose letters are found, or judges it if it is full.
    fn start_with_numbers(&mut self, question: Question) -> Result<Option<Progress>, Leave> {
        if let Some(square) = question.clues.to_square() {
            let judged = Verdict::new(square, &question.goal).map_err(Unplayable::Goal);
            if let Some(verdict) = self.ok_or_report(judged.map_err(Refusal::from))? {
                self.say(outcome::checked(&verdict, self.ui.output_mode()))?;
            }
            return Ok(None);
        }
        let puzzle = if question.goal == Goal::Any {
            self.puzzle_from_homework(question)?
        } else {
            self.ok_or_report(Puzzle::of_question(&question).map_err(Refusal::from))?
        };
        Ok(puzzle.map(Progress::fresh))
    }
}
