//! Homework with expressions such as `x+1`, in option 7. The player finds each letter, and then
//! fills the blanks as in any other homework. Nothing is saved until the letters are found.

use crate::game::asking::{Leave, Prompt};
use crate::game::homework::letter_hints;
use crate::game::homework::letters::{LetterOutlook, outlook, typed_value};
use crate::game::next_round::RoundEnd;
use crate::game::{Game, Message, move_words};
use crate::puzzle::{Puzzle, Unplayable};
use crate::round::{Progress, Refusal};
use crate::solve::algebra::letter_plan::LetterQuestion;
use crate::solve::classic::search::Budget;
use crate::solve::solution::{SolveExtras, solve};
use crate::solve::{AnyGrid, Question};
use crate::square::{Goal, Number, Verdict};
use crate::text::sentence;
use crate::view::explain::solution::describe;
use crate::view::layout::{indented, lines, wrap_sentences};
use crate::view::pages::outcome;
use crate::view::{OutputMode, Text, words};

const LETTER_HELP: &str = "Type the number that the letter stands for. Mistakes cost nothing.\n\
    Type hint to see an equation, and hint again to see it solved.\n\
    Type reveal to see the whole solution, which counts as a loss.";

/// The help that the player has had with the letters.
#[derive(Clone, Copy, Default)]
struct LetterHelp {
    hints: u32,
    is_revealed: bool,
}

impl Game<'_> {
    /// Asks for the letters, and plays the round in which the blanks are filled. Returns `None` if
    /// there is no round, after the answer or the reason has been shown.
    pub(super) fn play_algebra(
        &mut self,
        mut question: Question,
    ) -> Result<Option<RoundEnd>, Leave> {
        if let Ok(LetterOutlook::Free { would_sum_fix: true }) = outlook(&question) {
            let advice = "The letters depend on the sum. Give the sum, or type none.";
            question = self.ask_for_goal(&question, advice, |with_goal| {
                outlook(&with_goal).map(|_| with_goal)
            })?;
        }
        let is_full = question.clues.blanks().count() == question.formulas.len();
        let fixed = match outlook(&question) {
            Ok(LetterOutlook::Fixed(fixed)) => fixed,
            Ok(LetterOutlook::Free { .. }) => return self.show_solution(question).map(|()| None),
            Err(Unplayable::Impossible { .. }) if is_full => {
                return self.show_solution(question).map(|()| None);
            }
            Err(why) => return Ok(self.ok_or_report(Err(why))?),
        };
        self.say(letter_hints::square(&question))?;
        let help = self.ask_letters(&fixed.questions, &question.clues)?;
        let Some(start) = self.start_with_numbers(fixed.in_numbers, help)? else { return Ok(None) };
        let start = Progress { hints: help.hints, ..start };
        if help.is_revealed {
            self.reveal_puzzle(start).map(Some)
        } else {
            self.start_puzzle(start).map(Some)
        }
    }

    /// Shows what `solve --any` says about a square whose letters have no single value.
    fn show_solution(&mut self, question: Question) -> Result<(), Leave> {
        let extras = SolveExtras {
            budget: Budget::hint(),
            count_limit: None,
            on_progress: &mut |_| {},
            explains: false,
        };
        let solved = solve(question, extras).map_err(|error| Refusal::Invalid(sentence(error)));
        if let Some(solution) = self.ok_or_report(solved)? {
            self.say(describe(&solution))?;
        }
        Ok(())
    }

    fn ask_letters(
        &mut self,
        questions: &[LetterQuestion],
        clues: &AnyGrid,
    ) -> Result<LetterHelp, Leave> {
        let mut all = LetterHelp::default();
        for question in questions {
            let LetterHelp { hints, is_revealed } = self.ask_letter(question, clues)?;
            all = LetterHelp { hints: all.hints + hints, is_revealed };
            if is_revealed {
                let values: Vec<(char, Number)> =
                    questions.iter().map(|each| (each.letter, each.value)).collect();
                self.say(indented(words::letters(&values)))?;
                break;
            }
        }
        Ok(all)
    }

    /// Asks until the player or a second hint gives the value, or the player gives up.
    fn ask_letter(
        &mut self,
        question: &LetterQuestion,
        clues: &AnyGrid,
    ) -> Result<LetterHelp, Leave> {
        let letter = question.letter;
        let words = format!("Enter the value of {letter}");
        let mut hints = 0;
        loop {
            let answer = self.ask_line(Prompt::new(&words, LETTER_HELP))?;
            if move_words::is_reveal(&answer.to_ascii_lowercase()) {
                return Ok(LetterHelp { hints, is_revealed: true });
            }
            if answer.eq_ignore_ascii_case("hint") || answer == "?" {
                hints += 1;
                if hints > 1 {
                    self.tell(Message::News(self.as_working(letter_hints::second_hint(question))))?;
                    return Ok(LetterHelp { hints, is_revealed: false });
                }
                self.say(self.as_working(letter_hints::first_hint(question)))?;
                continue;
            }
            let Some(value) = self.ok_or_report(typed_value(&answer, letter, clues))? else {
                continue;
            };
            if value == question.value {
                self.tell(Message::News(indented([format!("Yes, {letter} = {value}.")])))?;
                return Ok(LetterHelp { hints, is_revealed: false });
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
    fn start_with_numbers(
        &mut self,
        question: Question,
        help: LetterHelp,
    ) -> Result<Option<Progress>, Leave> {
        if let Some(square) = question.clues.to_square() {
            let judged = Verdict::new(square, &question.goal);
            if let Some(verdict) = self.ok_or_report(judged)? {
                self.say(outcome::unscored_page(&verdict, self.ui.output_mode()))?;
            }
            return Ok(None);
        }
        let puzzle = if question.goal == Goal::Any && !help.is_revealed {
            self.puzzle_from_homework(question)?
        } else {
            self.ok_or_report(Puzzle::of_question(&question))?
        };
        Ok(puzzle.map(Progress::fresh))
    }
}
